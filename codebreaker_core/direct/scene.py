"""A screen's description as plain data, in the player's language.

title, texts    the screen's words, a line each
urgent          those of the texts that ask something, or say what is wrong
table           lines of a label, a value and a bar from 0 to 10
picture         the screen's icon, as icons.py gives it, or None
notice          a passing message that lies over the screen
boards          each has a `name`, its number of `pegs` and of rows `allowed` (or 0), the rows
                `played`, the index of the one in `focus` (or -1), and its `code`: None if it has
                none, and no pegs while it is covered. A `junior` one marks each peg. In a duel
                `owner` says whose the code is, and a row may be `unscored` until the round ends
names, shades   of the palette's colours, from colour 1; the shades are the LEDs' bytes
digits          their labels
colours, colour how many of them the screen offers, and which is the knob's
wanted          the colour that a lesson asks for, or 0
row, cursor     the row being made, or None. It belongs to the first board
private, shut   that row is for its maker's eyes alone; and nobody has touched it for a while
picked          the peg picked in history, or -1
guess           a row whose clue the player is giving, or None
notes           for each slot the colours `struck` and the peg `held`; the colours `absent` from the
                code and `ticked` as being in it; the slot that is `open`, -1 for all, or None
typing          the `alphabet`, `text` and `cursor` of what is being spelt, or None
actions         each has an `id` and a `name`, a `value` or "", an `icon` or None, and says
                whether it is a `dial` or `chosen`
takes           the orders with values that the screen obeys: see touch.py
signs           the top and height on the grid of each row that can be copied
finished        a result is there to be copied
home, paused    it is the main menu, or a game's own
unattended      a kiosk may be left on it
screen          a number that changes when another screen comes on top
"""

from ..compat import TYPE_CHECKING
from ..notes import EVERY_SLOT, TICKED
from ..rules import MAX_COLOURS
from .wording import wording
from .words import ACTIONS, REWORDED

if TYPE_CHECKING:
    from typing import Any

    from ..compat import Pegs
    from ..shell.description import Description, Shown
    from ..ui.catalogue import Text
    from .icons import Icons

_COLOURS = range(1, MAX_COLOURS + 1)


def scene_of(description: "Description", icons: "Icons") -> "dict[str, Any]":
    """All that comes from the description. `DirectApp.describe` adds the rest."""
    editor, typing = description.editor, description.typing
    lines = [" ".join([_text(text) for text in line if text]) for line in description.lines]
    return {
        "title": _text(description.title),
        "texts": [line for line in lines if line],
        "urgent": [wording(text) for text in description.urgent if text],
        "table": [(_text(label), wording(value), bar) for label, value, bar in description.table],
        "picture": icons.of(description.picture),
        "boards": [_board(shown) for shown in description.boards],
        "names": [wording(description.colour_names[colour]) for colour in _COLOURS],
        "colours": description.colours,
        "colour": description.colour,
        "wanted": description.wanted,
        "row": editor and list(editor.row),
        "cursor": editor.cursor if editor else -1,
        "private": description.private,
        "picked": description.picked,
        "guess": description.guess and _row(*description.guess),
        "notes": _notes(description),
        "typing": typing and _typing(*typing),
        "actions": [_action(description, id, icons) for id in description.ids],
        "takes": sorted(description.orders),
    }


def _text(text: "Text") -> str:
    if isinstance(text, int):
        text = REWORDED.get(text, text)
    return wording(text) if text else ""


def _typing(alphabet: bytes, text: "Pegs", cursor: int) -> "dict[str, Any]":
    return {"alphabet": alphabet.decode(), "text": bytes(text).decode(), "cursor": cursor}


def _row(pegs: "Pegs", clue: int) -> "dict[str, Any]":
    return {"pegs": list(pegs), "exact": clue >> 4, "misplaced": clue & 15}


def _board(shown: "Shown") -> "dict[str, Any]":
    board = shown.board
    played = [_row(guess, clue) for guess, clue in board.history]
    for index, row in enumerate(played):
        row["number"] = shown.numbers[index] + 1
        row["marks"] = None if board.junior is None else list(board.junior[index])
    return {
        "name": _text(shown.name),
        "pegs": board.pegs,
        "allowed": shown.allowed,
        "junior": board.junior is not None,
        "played": played,
        "focus": board.focus,
        "code": None if shown.code is None else list(shown.code),
        "owner": _text(shown.code_name) if shown.code else "",
        "unscored": list(shown.unscored),
    }


def _notes(description: "Description") -> "dict[str, Any] | None":
    notes, slot = description.notes, description.noting
    if not notes:
        return None

    def colours(bits: int) -> "list[int]":
        return [colour for colour in _COLOURS if bits >> colour & 1]

    pegs = description.boards[0].board.pegs
    return {
        "struck": [colours(notes.struck(slot)) for slot in range(pegs)],
        "held": list(notes.held(pegs)),
        "absent": colours(notes.struck(EVERY_SLOT)),
        "ticked": colours(notes.words[TICKED]),
        "open": None if slot < 0 else -1 if slot == EVERY_SLOT else slot,
    }


def _action(description: "Description", id: str, icons: "Icons") -> "dict[str, Any]":
    action = description.actions[id]
    return {
        "id": id,
        "name": wording(action.name or ACTIONS[id]),
        "value": "" if action.value is None else wording(action.value),
        "icon": icons.of(action.name),
        "dial": bool(action.undo),
        "chosen": id == description.chosen,
    }
