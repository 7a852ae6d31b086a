"""What the doctor can tell from the drive alone. It changes nothing there."""

from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_host.boards.pinouts import PICO, fit
from codebreaker_host.deploy.archive import zip_files
from codebreaker_host.deploy.boot_out import read_boot_out
from codebreaker_host.deploy.drives import is_source, major_version
from codebreaker_host.deploy.economies import is_dispensable
from codebreaker_host.deploy.manifest import listed_on
from codebreaker_host.deploy.plan import Plan
from codebreaker_host.deploy.settings import warnings_of
from codebreaker_host.drive.bytecode import VERSIONS
from codebreaker_host.drive.firmware import board_files, driver_files, files_for, safemode_file
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file

from .report import Report
from .toy import SETTINGS_FILES

DEPLOY = "Run `codebreaker deploy`. It keeps your settings, your save and any file that you edited."
GET_CIRCUITPYTHON = "Install CircuitPython 9 or 10 from https://circuitpython.org/downloads."
_NAMED = 3  # files, of a long list


def check_drive(drive: Path, report: Report) -> None:
    if (drive / "INFO_UF2.TXT").exists():
        report.cures["The board is waiting for a .uf2 file."] = GET_CIRCUITPYTHON
        return
    if is_source(drive):
        raise UserError(f"{drive} holds Codebreaker's source. Name the board's drive, or none.")
    board, major = read_boot_out(drive), major_version(drive)
    report.facts["Drive"] = (
        f"CircuitPython {board.version} on {board.board_id}" if major else "a plain folder"
    )
    if major is not None and major < 9:
        report.cures[f"CircuitPython {board.version} is too old."] = GET_CIRCUITPYTHON
    try:
        _check_files(drive, major, report)
    except OSError as error:
        report.cures[f"The drive cannot be read: {error.strerror}."] = "Plug the toy in afresh."
    except UserError as error:
        report.cures["The drive cannot take this version."] = _sentence(str(error))
    paths = [drive / name for name in SETTINGS_FILES if (drive / name).is_file()]
    settings = next(filter(None, map(read_file, paths)), b"")
    report.add_settings(fit(parse_config(settings), board.board_id or PICO, board.chip or "rp2040"))
    for warning in board.warnings() + warnings_of(settings, board, drive):
        fault, _, cure = warning.partition(". ")
        if cure:
            report.cures[_sentence(fault) + "."] = cure
        else:
            report.facts["Note"] = warning


def _check_files(drive: Path, major: int | None, report: Report) -> None:
    core = drive / "codebreaker_core"
    if not core.is_dir():
        report.cures["Codebreaker is not on the drive."] = DEPLOY
        return
    kind, files = _due_files(core, major)
    if (drive / "safemode.py").exists():
        files = files | safemode_file()
    else:
        report.cures["There is no safemode.py, which restarts the toy after a crash."] = (
            "Rename safemode.sample.py to safemode.py, or run `codebreaker deploy`."
        )
    listed = {line.partition(" ")[2] for line in listed_on(drive)}
    left_out = [name for name in files if listed and name not in listed and is_dispensable(name)]
    plan = Plan(drive, {name: files[name] for name in files if name not in left_out})
    missing = [name for name in plan.changed if not (drive / name).exists()]
    edited = [name for name in plan.changed if name in plan.backups]
    sources = (name for name in plan.stale if name[:-2] + "mpy" in files)
    # A zip cannot remove the drivers that an older one left as source, and they work as well.
    drivers = driver_files()
    hiding = [name for name in sources if drivers.get(name) != (drive / name).read_bytes()]
    hiding += plan.moved_aside
    others = [name for name in plan.changed if name not in missing + edited]
    for names, fault in (
        (missing, "Missing from the drive"),
        (edited, "Edited or damaged"),
        (others, "From another version than this computer's"),
        (hiding, "Hiding a file of Codebreaker's"),
    ):
        if names:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            report.cures[f"{fault}: {', '.join(names[:_NAMED])}{more}."] = DEPLOY
    report.facts["Files"] = f"{kind}; {len(plan.changed)} differ from this computer's"


def _due_files(core: Path, major: int | None) -> tuple[str, dict[str, bytes]]:
    """The kind of install that this is, and what it should hold."""
    if (core / "mpy").is_dir():
        files = zip_files(None)
        return "from a zip", {name: files[name] for name in files if ".sample." not in name}
    if any(core.glob("*.mpy")):
        return "compiled", files_for(major or max(VERSIONS))
    return "source", board_files()


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
