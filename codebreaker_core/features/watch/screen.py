"""Set a code, and watch the computer crack it."""

from ... import words as common
from ...buttons import HISTORY, PLACE
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS
from ...ui import sound
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.glass import TIP_MS
from ..cracking.screen import CrackingScreen
from ..menu.levels import LevelMenu
from ..registry import CODE_EDITOR
from . import words
from .view import write_watched

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass


class WatchScreen(CrackingScreen):
    glass_ms = TIP_MS
    _title: "Text" = words.TITLE

    def played(self) -> None:
        game = self.game
        self.context.sound.play(sound.WON if game.won else sound.clue_tune(self.board))
        if self.over():
            self._title = (words.CRACKED, game.rows_played) if game.won else words.BEATEN

    def press(self, button: int) -> None:
        if button == HISTORY:
            self.context.navigator.pop()
        elif self.over():
            start(self.context, 0)

    def draw_glass(self, glass: "Glass") -> None:
        write_watched(glass, self.board, self._title, self.remaining, self.over())
        if self.over():
            glass.show_notice(words.AGAIN)
            glass.describe_spot(0, WIDTH, LAST_LINE, 2, "act", "again")

    def describe(self, description: "Description") -> None:
        description.title = self._title
        if self.remaining >= 0:
            description.say((common.CODES_LEFT, self.remaining))
        description.show(self.board, self.game.secret)
        if self.over():
            description.offer_button("again", PLACE, common.AGAIN)
        description.offer_button("back", HISTORY)


def start(context: "Context", _: int) -> None:
    navigator = context.navigator

    def edit(level: int) -> None:
        rules = LEVELS[LEVEL_KEYS[level]]

        def watch(code: bytes) -> None:
            screen = WatchScreen(context)
            screen.crack(rules, code)
            navigator.reset(screen)

        context.visit(CODE_EDITOR, rules, common.YOUR_CODE, watch)

    navigator.reset(LevelMenu(context, edit))
