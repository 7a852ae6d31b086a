"""How a feature says what it needs. The loader and the build both read these declarations."""

from collections import namedtuple

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import NamedTuple

    class Feature(NamedTuple):
        modules: str
        needs: "tuple[Feature, ...]"
        later: "tuple[Feature, ...]"
        label: int
        saves: str
        alone: bool
else:
    Feature = namedtuple("Feature", ("modules", "needs", "later", "label", "saves", "alone"))


def feature(
    modules: str, needs: "tuple[Feature, ...]" = (), later: "tuple[Feature, ...]" = ()
) -> Feature:
    """One that others build on, or that `Context.visit` opens over another.

    `modules` are imported in this order, and the last has `start`, if the feature can be opened.
    `needs` are loaded first, and are the only features whose code it may import.
    `later` are loaded in the player's pauses, for as long as no other feature lies over this one.
    """
    return Feature(modules, needs, later, 0, "", False)


def mode(
    modules: str,
    label: int = 0,
    needs: "tuple[Feature, ...]" = (),
    later: "tuple[Feature, ...]" = (),
    saves: str = "",
    alone: bool = False,
) -> Feature:
    """A feature that the navigator opens in place of another, with `start(context, argument)`.

    `label` is its entry in a menu. It `saves` games of one kind, or none. The mode that goes on
    with a saved game of that kind has `resume(context)` too.
    If it is `alone`, even the staying features that it does not need are released.
    """
    return Feature(modules, needs, later, label, saves, alone)


# The coach's code, for a feature's `later`. The leaves come first, so that each import is short.
SOLVER = feature(
    "solver.tree solver.clues solver.multisets solver.splits solver.halves solver.sample"
    " solver.summaries solver.counting solver.choosing solver.search"
)
