"""What the doctor asks the board itself."""

from codebreaker_core.saves.journal import DAMAGED, EMPTY, NEWER, OPENED
from codebreaker_host.boards.board import READY
from codebreaker_host.boards.parts import BUTTONS
from codebreaker_host.boards.pinouts import PICO
from codebreaker_host.drive.bundles import MAP
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.saves import opened

from .console import BoardError, LinkLost
from .drive_checks import DEPLOY
from .memory import read_memory
from .report import Report
from .toy import Toy
from .tracebacks import first_traceback

_REPLUG = "Unplug the toy and plug it in again."
_SEND = "If it happens again, send the report below to whoever gave you Codebreaker."
POWER = (
    "The supply may sag when the LEDs light. Try another cable or USB port, look for a short"
    " circuit, and lower CODEBREAKER_CURRENT_MA."
)
_SAFE_MODE_CURES = {
    "BROWNOUT": f"{POWER} {_REPLUG}",
    "USER": f"BOOTSEL or RESET was pressed just after power-on. {_REPLUG}",
    "PROGRAMMATIC": f"A program asked for that. {_REPLUG}",
    "NO_CIRCUITPY": "Its drive is damaged. Back up the save, and install the toy afresh.",
}
_SAVE_STATES = {OPENED: "sound", EMPTY: "none yet", DAMAGED: "damaged", NEWER: "of a newer version"}
_OLED_ADDRESSES = (0x3C, 0x3D)


def check_board(toy: Toy, report: Report, listen_seconds: float) -> None:
    report.facts["Board"] = f"CircuitPython {toy.version} on {toy.board_id} ({toy.chip})"
    report.facts["Last reset"] = f"{toy.reset}; crashes in a row: {toy.ask('crashes')}"
    report.facts["Safe mode"] = toy.safe_mode or "no"
    if toy.safe_mode:
        report.cures[f"The board is in safe mode ({toy.safe_mode}), so the toy does not run."] = (
            _SAFE_MODE_CURES.get(toy.safe_mode, f"CircuitPython crashed. {_REPLUG} {_SEND}")
        )
    report.add_settings(toy.config)
    checks = {"Supply": _supply, "I2C": _i2c, "Buttons": _buttons, "Save": _save}
    for name, check in checks.items():
        try:
            report.facts[name] = check(toy, report)
        except BoardError as error:  # such as a pin that a boot.py has kept
            report.facts[name] = f"not checked, since {error}"
    if not toy.safe_mode:
        _watch_start(toy, report, listen_seconds)


def _supply(toy: Toy, report: Report) -> str:
    on_a_pico = toy.board_id.startswith(PICO)
    return f"{toy.ask('millivolts') / 1000:.1f} V at VSYS" if on_a_pico else "not measured"


def _pin_name(pin: int | str | None) -> str:
    return f"GP{pin}" if isinstance(pin, int) else str(pin)


def _i2c(toy: Toy, report: Report) -> str:
    found, (clock, data), wanted = toy.scan(), toy.bus_pins(), toy.config.oled_address
    wires = f"SDA goes to {_pin_name(data)}, and SCL to {_pin_name(clock)}."
    oleds = [address for address in found or () if address in _OLED_ADDRESSES]
    if found is None:
        report.cures["Nothing with power is on the OLED's wires."] = (
            f"Check all four: VCC goes to 3V3, GND to ground, {wires}"
        )
    elif not found and toy.ask("scan", data, clock, True):
        report.cures["The OLED's SDA and SCL are swapped."] = wires
    elif not oleds:
        report.cures["No OLED answers."] = f"It must be the I2C kind, with four pins. {wires}"
    elif wanted and wanted not in oleds:
        report.cures[f"The OLED answers at 0x{oleds[0]:02X}, not at 0x{wanted:02X}."] = (
            "Delete the line CODEBREAKER_OLED_ADDRESS from settings.toml."
        )
    if found is None:
        return "no pull-ups"
    return ", ".join(f"0x{address:02X}" for address in found) or "nothing answers"


def _buttons(toy: Toy, report: Report) -> str:
    stuck = []
    for button in BUTTONS:
        role = "KNOB_PUSH" if button == "knob" else button.upper()
        pin = toy.config.pins[role]
        if pin is not None and toy.ask("stays_low", pin):
            stuck.append(role)
            report.cures[f"The button {role}, on {_pin_name(pin)}, is stuck down."] = (
                "Look for a bridge of solder, or a cap that jams. On a button with four legs, use"
                " two at opposite corners: those on one side may be joined inside."
            )
    return ", ".join(stuck) + " down" if stuck else "all up"


def _save(toy: Toy, report: Report) -> str:
    try:
        return _SAVE_STATES[opened(read_memory(toy)).found]
    except (BoardError, LinkLost):
        raise
    except UserError as error:
        fault, _, cure = str(error).partition(". ")
        report.cures[f"The save cannot be read: {fault.rstrip('.')}."] = cure or "Use a Pico."
        return "not read"


def _watch_start(toy: Toy, report: Report, listen_seconds: float) -> None:
    line_map = toy.file(MAP).decode(errors="replace")
    printed = toy.start()
    started = READY in printed
    report.facts["Start"] = "ready" if started else "failed"
    if started and listen_seconds:
        print(f"Listening for {listen_seconds:g} s. Do what made the toy fail.", flush=True)
        printed = toy.listen(listen_seconds)
    if traceback := first_traceback(printed, line_map):
        report.facts["Traceback"] = "\n".join(traceback)
        report.cures[f"The toy stopped with {traceback[-1]}."] = f"{DEPLOY} {_SEND}"
    elif not started:
        report.cures["The board runs, but Codebreaker does not start."] = DEPLOY
    else:
        free = toy.free_heap()
        report.facts["Free heap"] = f"{free:,} bytes at the first screen" if free else "unknown"
        if READY not in toy.start():
            report.cures["The toy did not start a second time."] = f"{_REPLUG} {_SEND}"
