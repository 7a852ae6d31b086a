"""What the displays show, as plain data: for a tray of buttons, and for speech.

texts           the words on the glass, less those that the fields below say better
shown           rows on the grid outside a turn: their pegs, and their clue if they have one
entries, chosen a menu's labels and values
finished        a result is there to be copied
row, cursor     the row being made, or None. In history the cursor is the peg picked
covered         the grid hides that row, so the tray must too
colour          the knob's; `names` and `shades` (LED bytes) have the level's, from colour 1
played, focus   that game's rows, and in history the index of one, or else -1
signs           the top and height on the grid of each row that can be copied
"""

from .. import words
from ..compat import TYPE_CHECKING
from ..features.code_editor.view import SecretView
from ..features.guesser.clues import ClueDial
from ..features.menu.screen import Menu
from ..features.play import words as play_words
from ..rules import MAX_COLOURS
from ..saves.options import THEME
from ..ui.catalogue import FIRST_MESSAGE
from ..ui.grid import INKS
from ..ui.lights import STEPS
from .spots import copyable, making_row
from .survey import Survey
from .wording import read, wording

if TYPE_CHECKING:
    from typing import Any

    from ..features.play.screen import PlayScreen
    from ..shell.screen import Screen
    from ..ui.board import Board
    from ..ui.lights import Lights
    from .listening import ListeningGlass


def describe(top: "Screen", glass: "ListeningGlass", lights: "Lights") -> "dict[str, Any]":
    screen, survey = making_row(top), Survey(top, lights.grid)
    colours = range(1, 1 + (screen.rules.colours if screen else MAX_COLOURS))
    scene: "dict[str, Any]" = {
        "names": [wording(words.COLOURS[glass.options[THEME]][colour]) for colour in colours],
        "shades": [lights._colours[(STEPS - 1) * INKS + colour] for colour in colours],
        "shown": [],
        "entries": [],
        "chosen": -1,
        "row": None,
        "played": [],
        "focus": -1,
        "signs": [],
    }
    if screen:
        scene.update(_turn(screen, survey))
        scene["texts"] = _remarks(screen, glass)
        return scene
    entry: "list[object]" = []
    if isinstance(top, Menu):
        view = top.view
        scene["chosen"] = view.chosen
        scene["entries"] = [
            {"label": wording(label), "value": wording(value) if value else ""}
            for label, value in zip(view.labels, view.values)
        ]
        entry = list(scene["entries"][view.chosen].values())
    scene["texts"] = _lines(glass, entry)
    if isinstance(top, ClueDial):
        exact, misplaced = top._marks
        scene["shown"] = [{"pegs": list(top._guess), "exact": exact, "misplaced": misplaced}]
    elif not top.unattended:
        scene["shown"] = _shown(survey)
    return scene


def _turn(screen: "PlayScreen", survey: Survey) -> "dict[str, Any]":
    board, editor, view = screen.board, screen.editor, screen.view
    return {
        "row": list(editor.row),
        "cursor": view.picked if view.browsing else editor.cursor,
        "covered": isinstance(view, SecretView),
        "colour": editor.colour,
        "played": [_played(board, index) for index in range(len(board.history))],
        "focus": board.focus if view.browsing else -1,
        "signs": [(row.top, row.height) for row in copyable(screen, survey)],
    }


def _played(board: "Board", index: int) -> "dict[str, Any]":
    guess, clue = board.history[index]
    marks = None if board.junior is None else list(board.junior[index])
    return {"pegs": list(guess), "exact": clue >> 4, "misplaced": clue & 15, "marks": marks}


def _shown(survey: Survey) -> "list[dict[str, Any]]":
    """Each code, and of each board the row in focus, or else the newest."""
    rows = []
    for row in survey.pegs:
        history, focus = row.board.history, row.board.focus
        if row.index >= 0:
            if row.index == focus % len(history):
                rows.append(_played(row.board, row.index))
        elif isinstance(row.pegs, bytes) and 0 < max(row.pegs + b"\0") <= MAX_COLOURS:
            rows.append({"pegs": list(row.pegs)})
    return rows


def _remarks(screen: "PlayScreen", glass: "ListeningGlass") -> "list[str]":
    """Beside a row only messages count: not its pegs and clues, nor the tips that come and go."""
    theme = glass.options[THEME]
    mute: "list[object]" = [words.CLUE, words.PLACE, play_words.CHECK, words.COUNTING, words.WAIT]
    mute += list(screen.view.tips) + list(words.COLOURS[theme])
    mute += list(words.LABELS[theme % len(words.LABELS)])
    texts = [
        wording(writing.words)
        for writing in glass.writings
        if isinstance(writing.word, int) and writing.word >= FIRST_MESSAGE
        if writing.word not in mute
    ]
    return [text for text in texts if text]


def _lines(glass: "ListeningGlass", mute: "list[object]") -> "list[str]":
    lines = []
    for page in range(8):
        writings = [writing for writing in glass.writings if writing.page == page]
        writings.sort(key=lambda writing: writing.left)
        texts = [
            read(writing, glass.options) for writing in writings if writing.word != words.POINTER
        ]
        lines.append(" ".join(text for text in texts if text and text not in mute))
    return [line for line in lines if line]
