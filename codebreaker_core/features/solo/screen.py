"""One player against the toy's code."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS, STARTER, Rules, rules_of
from ...saves import options
from ...solo import FIXED, JUNIOR, NUMBERED, SoloGame, junior_marks, saved_game
from ...ui.clues import repeat_rule
from ..lock import CRACKED
from ..play.coached import CoachedScreen
from ..registry import LOCK, OWNERS_LINE, RESULT
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description

    Level = int | tuple[int, ...]  # a place in LEVEL_KEYS, or the fields of other rules


def new_game(
    context: "Context",
    level: "Level",
    secret: "bytes | None" = None,
    flags: int = 0,
    number: int = 0,
) -> SoloGame:
    """It is not in the save until its `begin`."""
    config = context.config
    rules = LEVELS[LEVEL_KEYS[level]] if isinstance(level, int) else Rules(*level)
    fixed = config.secret_level()
    is_its_level = fixed is not None and rules_of(fixed, config.kiosk_rules) == rules
    if secret is None and config.secret and is_its_level:
        secret, flags = config.secret, FIXED
    if context.options.values[options.JUNIOR] or level == STARTER:
        flags |= JUNIOR
    return SoloGame(context.save, rules, secret, flags, number)


class SoloScreen(CoachedScreen):
    def __init__(self, context: "Context", game: SoloGame) -> None:
        super().__init__(context, game.rules, game.history)
        self.game = game
        self.hints_allowed = not game.flags & FIXED
        if game.flags & JUNIOR:
            self.coached = False
            self.board.mark_each_peg([junior_marks(game.secret, row) for row, _ in game.history])
            self.view.tips = words.JUNIOR_TIPS
        else:
            self.view.tips = common.TIPS + (common.NOTES_TIP,)
        if game.flags & NUMBERED:
            self.view.notes[0] = words.NUMBERED, b"%04d" % game.number
        self.recount()

    def took_help(self) -> None:
        self.game.took_help()

    def submit(self, row: bytes) -> None:
        game = self.game
        game.confirm(row)
        if self.board.junior is not None:
            self.board.junior.append(junior_marks(game.secret, row))
        if game.won or game.lost:
            self.leave()
        else:
            self.next_row()
            self.recount()

    def leave(self) -> None:
        context, game = self.context, self.game
        config = context.config
        fixed_code = game.secret if game.flags & FIXED else None
        context.coach.cancel()
        context.announce_loading()
        with context.save.together():
            self.finish()
            if game.won and config.has_lock:
                context.visit(LOCK, CRACKED, fixed_code)
        if game.won and config.solved_text and fixed_code == config.secret:
            context.navigator.switch(OWNERS_LINE, True)
        else:
            context.navigator.switch(RESULT, (game.outcome(), False))

    def finish(self) -> None:
        self.game.finish()

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if self.game.history:  # a page has room to keep these in sight
            named = self.view.notes[0] if self.game.flags & NUMBERED else 0
            description.lines[:0] = [(named,), (repeat_rule(self.rules),)]


def play_new(context: "Context", game: SoloGame) -> None:
    context.navigator.reset(SoloScreen(context, game))
    context.once_shown = game.begin


def start(context: "Context", level: "Level") -> None:
    play_new(context, new_game(context, level))


def resume(context: "Context") -> None:
    screen = SoloScreen(context, saved_game(context.save))
    screen.restore_draft()
    context.navigator.push(screen)
