"""Finds the messages that the firmware declares, and says how much room each kind has."""

import ast
import inspect
import re
from itertools import takewhile
from typing import NamedTuple

from codebreaker_core import messages
from codebreaker_core.ui.canvas import BESIDE, WIDTH
from codebreaker_host.drive.firmware import CORE


class Room(NamedTuple):
    width: int
    lines: int
    bold: bool = False  # where that fits
    hides: bool = False  # a second line would cover part of the screen


ROOMS = {
    "message": Room(WIDTH, 1),
    "title": Room(WIDTH, 1, bold=True),
    "notice": Room(WIDTH, 2, hides=True),
    "prose": Room(WIDTH, 3),
    "beside": Room(WIDTH - BESIDE, 1, bold=True),
    "caption": Room(WIDTH - BESIDE, 2, bold=True),
    "brief": Room(66, 1, bold=True),
    "label": Room(15, 1),
    "button": Room(WIDTH - 8, 1, bold=True),
    "entry": Room(WIDTH - BESIDE, 2, bold=True),
    "dial": Room(WIDTH, 1, bold=True),
    "plural": Room(WIDTH - BESIDE, 1),
    "small": Room(WIDTH, 5),
}
# In the comment above a message, this narrows its room, for one that shares its line.
_SHARED_LINE = r" ?Room: (\d+) px\."
_NOT_WORDS = r"\{\w+\}|PLACE|CHECK|HISTORY|CODEBREAKER|settings\.toml"


class Declared(NamedTuple):
    number: int
    kind: str  # the function of `messages` that declares it
    text: str  # or a picture's name
    many: str
    icon: str
    context: str
    place: str
    name: str  # of the constant that holds it
    note: str  # for translators
    room: Room
    translated: bool


def declared() -> list[Declared]:
    """Those that the toy draws."""
    return [use for use in declared_or_spoken() if use.kind != "spoken"]


def declared_or_spoken() -> list[Declared]:
    found = []
    for path in sorted(CORE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        tree, lines = ast.parse(source), source.split("\n")
        imported = {
            alias.name
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module == "messages"
            for alias in node.names
        }
        for statement in tree.body:
            for node in ast.walk(statement):
                if isinstance(node, ast.Call) and ast.unparse(node.func) in imported:
                    found.append(_read(node, statement, lines, path.relative_to(CORE).as_posix()))
    return found


def _comment_above(lines: list[str], number: int) -> str:
    above = takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines[: number - 1]))
    return " ".join(line.strip("# ") for line in reversed(list(above)))


def _read(call: ast.Call, statement: ast.stmt, lines: list[str], file: str) -> Declared:
    kind = ast.unparse(call.func)
    function = getattr(messages, kind)
    given = inspect.signature(function).bind(
        *map(ast.literal_eval, call.args),
        **{str(word.arg): ast.literal_eval(word.value) for word in call.keywords},
    )
    given.apply_defaults()
    text = given.args[0]
    many, icon, context = (given.arguments.get(name, "") for name in ("many", "icon", "context"))
    name = ast.unparse(statement.targets[0]) if isinstance(statement, ast.Assign) else "MENU"
    starts = sorted({statement.lineno, call.lineno})
    note = " ".join(_comment_above(lines, start) for start in starts).strip()
    room = ROOMS.get(kind, Room(0, 0))
    if widths := re.findall(_SHARED_LINE, note):
        room = room._replace(width=int(widths[-1]))
    english = (
        kind in ("picture", "small")
        or not re.search("[A-Za-z]", re.sub(_NOT_WORDS, "", text))
        or "It stays English." in note
        or any("It stays English from here on." in line for line in lines[: call.lineno])
    )
    number, place = function(*given.args), f"{file}:{call.lineno}"
    note = re.sub(_SHARED_LINE, "", note).strip()
    return Declared(number, kind, text, many, icon, context, place, name, note, room, not english)
