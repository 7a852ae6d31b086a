"""The `codebreaker` command."""

import argparse
import importlib
import io
import re
import sys
from importlib import metadata
from pathlib import Path

from codebreaker_host import solve, usb
from codebreaker_host.support.errors import FirmwareError, UserError
from codebreaker_host.support.files import require_usable


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="codebreaker", description="A Mastermind toy. With no command, it plays."
    )
    parser.add_argument("--version", action="store_true")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(module=f"codebreaker_host.{module}")
        return command

    play = add("play", "play", "play in a window, or in the terminal if there is no display")
    web = add("web", "web", "write the toy for a browser, as one HTML file or an app")
    replay = add("replay", "driving.replay", "run a script on the virtual board")
    emulate = add("emulate", "driving.replay", "run a script on real CircuitPython, emulated")
    deploy = add("deploy", "deploy", "install onto a board")
    usb.add_arguments(
        add("doctor", "usb.doctor", "find out over USB why a toy does not work"),
        add("backup", "usb.backups", "copy a toy's save to a file, over USB"),
        add("restore", "usb.backups", "give a toy the save in a file, over USB"),
    )
    site = add("site", "site", "write a web site with the game, the guides and the downloads")
    stats = add("stats", "stats", "print a save's visitors, statistics and high scores")
    stats.add_argument("file", type=Path, metavar="SAVE", help="a backup, or the page's export")
    stats.add_argument("--csv", action="store_true", help="for a spreadsheet")
    solve.add_arguments(add("solve", "solve", "advise on a game played elsewhere"))
    bench = add("bench", "bench", "measure speed, memory and the solver's strength")
    soak = add("soak", "driving.soak", "run a kiosk for virtual weeks, with power cuts")

    for command in (play, web, replay, emulate, deploy):
        command.add_argument("--settings", type=Path, metavar="FILE", help="a settings.toml")
    for command in (play, replay, emulate):
        command.add_argument("--save", type=Path, metavar="FILE", help="the board's nvm")
    for command in (emulate, bench):
        command.add_argument(
            "--firmware", type=Path, metavar="UF2", help="a Pico's image; or set CODEBREAKER_UF2"
        )
    for command in (replay, emulate):
        command.add_argument("script", type=Path, metavar="SCRIPT", help="a file, or - for stdin")
        command.add_argument("--json", action="store_true", help="print both displays as JSON")
        command.add_argument("--png", type=Path, metavar="FILE", help="draw the toy at the end")
    play.add_argument("--kiosk", action="store_true", help="kiosk mode, full screen")
    play.add_argument("--terminal", action="store_true", help="even if there is a display")
    web.add_argument(
        "file", metavar="PATH", help="a page, such as toy.html, or a folder/ for an app"
    )
    web.add_argument("--kiosk", action="store_true", help="kiosk mode")
    deploy.add_argument(
        "drive",
        type=Path,
        nargs="?",
        metavar="DRIVE",
        help="a folder, or a .zip or .uf2 to write; default CIRCUITPY",
    )
    deploy.add_argument(
        "--firmware", type=Path, metavar="UF2", help="CircuitPython's image, to go inside a .uf2"
    )
    deploy.add_argument(
        "--source", action="store_true", help="install .py files, not compiled ones"
    )
    site.add_argument("folder", type=Path, metavar="FOLDER")
    site.add_argument(
        "--firmware",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="UF2",
        help="CircuitPython's image for each board that gets a file to drag",
    )
    site.add_argument("--no-cases", action="store_true", help="leave out the STL files")
    sections = (
        "start",
        "input",
        "modes",
        "heap",
        "family",
        "solver",
        "review",
        "computer",
        "source",
        "strength",
    )
    bench.add_argument("--only", nargs="+", choices=sections)
    soak.add_argument("--days", type=int, default=30)
    soak.add_argument("--cuts", type=int, default=1000, help="power cuts in all")
    soak.add_argument("--visitors", type=int, default=100, help="each day")
    soak.add_argument("--seed", type=int, default=1)
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    """`solve` takes rows after an option too, which argparse leaves over."""
    parser = _parser()
    arguments, rest = parser.parse_known_args(words)
    if arguments.command != "solve" or any(re.match("--?[a-z]", word) for word in rest):
        return parser.parse_args(words)
    arguments.played += rest
    return arguments


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if not words or words[0].startswith("-") and words[0] not in ("-h", "--help", "--version"):
        words = ["play", *words]
    arguments = _parse(words)
    if arguments.version:
        print(metadata.version("codebreaker-handheld"))
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old Windows console has no ● or ○
    try:
        for value in vars(arguments).values():
            if isinstance(value, Path):
                require_usable(value)
        return importlib.import_module(arguments.module).run(arguments)
    except UserError as error:
        print(f"codebreaker: {error}", file=sys.stderr)
        return 2
    except FirmwareError as error:
        print(f"codebreaker: the firmware failed.\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
