"""A visitor's choice among the levels that the keeper has opened."""

from ...compat import TYPE_CHECKING
from ..menu.levels import ALL_LEVELS, LevelMenu

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


class LevelChoice(LevelMenu):
    def back(self) -> None:
        self.context.navigator.home()


def start(context: "Context", begin: "Callable[[int], None]", own: int, others: int) -> None:
    """`others` has a bit for each level."""
    levels = [own] + [level for level in ALL_LEVELS if others >> level & 1]
    context.navigator.reset(LevelChoice(context, begin, levels))
