"""Clears up after a visitor. It has no screen, so its code leaves the heap to the attract loop."""

from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, MAX_PEGS
from ...saves.progress import Progress
from ...saves.room import SOLVED, Room
from ...saves.scores import Scores
from ...saves.visitors import WALKED_AWAY, Visitors

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


def start(context: "Context", take_best_scores: "Callable[[list[bytes]], None]") -> None:
    save, config = context.save, context.config
    progress = Progress(save)
    with save.together():
        if progress.kind() == "solo":
            Visitors(save).add_ending(WALKED_AWAY, len(progress.rows(MAX_PEGS)))
        progress.end()
    room = Room(save, config.secret)
    room.keep_flags(room.flags() & ~SOLVED)
    context.options.restore()  # what the last visitor changed ends with the visit
    context.apply_options()
    if config.kiosk_level and not config.secret:
        take_best_scores(Scores(save, LEVEL_KEYS.index(config.kiosk_level)).entries[:3])
