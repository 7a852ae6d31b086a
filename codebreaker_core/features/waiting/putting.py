"""Leaves the open game for later, with its half-made row."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.progress import Progress
from ...shell.idling import put_away
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context") -> None:
    with context.save.together():
        put_away(context)
        Progress(context.save).put_down()
    context.navigator.home()
    context.tell(common.SAVE_FULL if context.save.full else words.KEPT)
