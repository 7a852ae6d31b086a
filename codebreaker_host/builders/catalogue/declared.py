"""Finds the messages that the firmware declares, and says how much room each kind has."""

import ast
import inspect
from typing import NamedTuple

from codebreaker_core import messages
from codebreaker_core.ui.canvas import BESIDE, WIDTH
from codebreaker_host.firmware import CORE


class Room(NamedTuple):
    width: int
    lines: int
    bold: bool = False  # where that fits


ROOMS = {
    "message": Room(WIDTH, 1),
    "title": Room(WIDTH, 1, bold=True),
    "notice": Room(WIDTH, 2),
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


class Declared(NamedTuple):
    number: int
    kind: str  # the function of `messages` that declares it
    text: str  # or a picture's name
    many: str
    icon: str
    context: str
    place: str


def declared() -> list[Declared]:
    found = []
    for path in sorted(CORE.rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        imported = {
            alias.name
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module == "messages"
            for alias in node.names
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and (kind := ast.unparse(node.func)) in imported:
                found.append(
                    _read(kind, node, f"{path.relative_to(CORE).as_posix()}:{node.lineno}")
                )
    return found


def _read(kind: str, call: ast.Call, place: str) -> Declared:
    function = getattr(messages, kind)
    given = inspect.signature(function).bind(
        *map(ast.literal_eval, call.args),
        **{str(word.arg): ast.literal_eval(word.value) for word in call.keywords},
    )
    given.apply_defaults()
    many, icon, context = (given.arguments.get(name, "") for name in ("many", "icon", "context"))
    return Declared(function(*given.args), kind, given.args[0], many, icon, context, place)
