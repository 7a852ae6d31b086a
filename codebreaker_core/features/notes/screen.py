"""The screen on which notes are made: the colours of one slot, or of all."""

from ...buttons import CHECK, HISTORY, LEFT, PLACE
from ...compat import TYPE_CHECKING, const
from ...editor import RowEditor
from ...notes import EVERY_SLOT
from ...shell.screen import Screen
from ...ui import sound
from ...ui.board import Board
from ...ui.glass import TIP_MS
from ..menu.screen import confirm
from ..play.words import NOTES
from . import words
from .game_pencil import GamePencil
from .view import NotesView

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from .game_pencil import Noted

_FIRST_SAVE_MS = const(3000)
_STUCK_MS = const(2000)


class Notebook(Screen):
    """It saves on leaving, and in pauses that must be longer each time, to spare the flash."""

    glass_ms = TIP_MS
    takes_double_press = True

    def __init__(self, context: "Context", game: "Noted") -> None:
        rules = game.rules
        self._context = context
        self._game = game
        self._pencil = GamePencil(context.save, game)
        board = Board(context.config.grid, rules.pegs, game.board.history)
        board.mark_each_peg(game.board.junior)
        self.editor = RowEditor(rules.pegs, rules.colours)
        self.editor.colour = self._gripped = game.editor.colour
        self.view = NotesView(rules, board, self.editor)
        self.view.open(game.view.own_notes, self._pencil, bool(game.asking_why[0]))
        self.holds = game.asking_why[1], 0, words.HOLD_CLEAR, 0, 0
        self._save_after = _FIRST_SAVE_MS

    def turn(self, clicks: int) -> None:
        self.editor.turn(clicks)

    def grip(self) -> None:
        self._gripped = self.editor.colour

    def press(self, button: int) -> None:
        context, pencil = self._context, self._pencil
        slot = self.view.slot
        if button == HISTORY:
            pencil.put_down()
            context.navigator.pop()
        elif button == PLACE:
            colour = self.editor.colour = self._gripped
            if pencil.is_struck(colour, slot):
                pencil.restore(colour, slot)
            else:
                pencil.strike(colour, slot)
            context.sound.play(sound.CLEARED)
        elif button == CHECK:
            if pencil.is_kept(self.editor.colour, slot):
                pencil.let_go(self.editor.colour, slot)
            else:
                pencil.keep(self.editor.colour, slot)
            context.sound.play(sound.PLACED)
        else:
            pegs = self._game.rules.pegs
            slot = (min(slot, pegs) + (-1 if button == LEFT else 1)) % (pegs + 1)
            self.view.slot = slot if slot < pegs else EVERY_SLOT

    def hold(self, button: int) -> None:
        if button == LEFT:
            self._game.why()
        else:
            confirm(self._context, words.ASK_CLEAR, self._pencil.clear)

    def tick(self, elapsed: int, idle: int) -> None:
        if idle >= _STUCK_MS and self._context.is_down(HISTORY):
            self.press(HISTORY)  # it opened this by being stuck, and can never close it
        elif idle >= self._save_after and self._pencil.unsaved():
            self._pencil.put_down()
            self._save_after *= 2

    def suspend(self) -> None:
        self._pencil.put_down()

    def draw_grid(self, grid: "Grid") -> None:
        self.view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self.view.draw_glass(glass)

    def describe(self, description: "Description") -> None:
        view, pencil = self.view, self._pencil

        def go_to(slot: int) -> None:
            view.slot = slot

        def mark(colour: int) -> None:
            """A colour goes from open to struck out, then to kept, and back."""
            self.editor.colour = colour
            marked = pencil.is_struck(colour, view.slot) or pencil.is_kept(colour, view.slot)
            description.press(CHECK if marked else PLACE)

        description.title = NOTES
        description.say(words.ALL_SLOTS if view.slot == EVERY_SLOT else (words.SLOT, view.slot + 1))
        description.show(view.board, b"")
        description.colours, description.colour = view.rules.colours, self.editor.colour
        description.notes, description.noting = view.own_notes, view.slot
        description.take("colour", mark)
        description.take("slot", go_to)
        description.offer("all slots", lambda: go_to(EVERY_SLOT), words.ALL_SLOTS)
        description.offer_hold("why", LEFT)
        description.offer_hold("clear all", PLACE)
        description.offer_button("back", HISTORY)


def start(context: "Context", game: "Noted") -> None:
    context.navigator.push(Notebook(context, game))
