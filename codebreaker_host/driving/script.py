"""The scripts of `replay` and `emulate`: one step a line."""

from difflib import get_close_matches
from typing import NamedTuple

from codebreaker_core.ui.sound import MARK_MS
from codebreaker_host.boards.board import Board
from codebreaker_host.boards.parts import BUTTONS
from codebreaker_host.support.errors import UserError
from codebreaker_host.wires.notices import held_up

_FORMS = {
    "turn": ("N",),
    "press": ("NAME",),
    "double-press": ("NAME",),
    "hold": ("NAME", "MS"),
    "wait": ("MS",),
    "power-cycle": (),
}
_RANGES = {"N": (-10_000, 10_000), "MS": (0, 86_400_000)}
_SETTLE_MS = 300
_STILL_MS = MARK_MS + 30  # so that a clue has arrived whole


class Step(NamedTuple):
    line: int
    action: str
    arguments: list[str | int]


def _one_of(word: str, known: list[str], kind: str) -> str:
    if word not in known:
        close = get_close_matches(word, known, 1)
        cure = f"Did you mean {close[0]}?" if close else f"Use {', '.join(known)}."
        raise ValueError(f"there is no {kind} {word[:30]!r}. {cure}")
    return word


def _argument(word: str, form: str) -> str | int:
    if form == "NAME":
        return _one_of(word, list(BUTTONS), "button")
    low, high = _RANGES[form]
    try:
        number = int(word.removesuffix("ms" if form == "MS" else "").replace("\u2212", "-"))
    except ValueError:
        number = low - 1
    if not low <= number <= high:
        raise ValueError(f"{form} must be a whole number from {low} to {high}, not {word[:30]!r}.")
    return number


def parse_script(content: bytes) -> list[Step]:
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    steps = []
    for line, text in enumerate(content.decode(encoding, "replace").splitlines(), 1):
        words = text.partition("#")[0].lower().split()
        if not words:
            continue
        try:
            forms = _FORMS[_one_of(words[0], list(_FORMS), "step")]
            if len(words) != 1 + len(forms):
                raise ValueError(f"write it as: {' '.join((words[0], *forms))}")
            steps.append(Step(line, words[0], list(map(_argument, words[1:], forms))))
        except ValueError as error:
            raise UserError(f"line {line}: {error}") from None
    return steps


def run_script(board: Board, steps: list[Step]) -> None:
    """Switches the board on, and at the end lets the displays catch up."""
    for line, action, arguments in steps:
        if "NAME" in _FORMS[action] and board.parts.button_pin(str(arguments[0])) is None:
            raise UserError(f"line {line}: with these settings there is no {arguments[0]} button.")
    board.power_cycle()
    for _, action, arguments in steps:
        getattr(board, action.replace("-", "_"))(*arguments)
    _catch_up(board)


def _catch_up(board: Board) -> None:
    """The glass is sent a page at a time, and some screens move, so it must be seen to rest."""
    wires, written = board.wires, board.now

    def hear(time: float, wire: str, _: object) -> None:
        nonlocal written
        if wire == "oled":
            written = time / 1000

    def rests() -> bool:
        return board.now - written >= _STILL_MS and not held_up(wires.oled.text())

    wires.listeners.append(hear)
    board.wait(_SETTLE_MS)
    board.wait_for(rests, 10_000, "finish drawing")
    wires.listeners.remove(hear)
