"""Keeps in memory the code of the open features and no other: all of it would not fit the heap."""

import gc
import sys

from .. import words
from ..compat import TYPE_CHECKING, forget
from .feature import SOLVER

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..coach import Coach
    from .displays import Displays
    from .feature import Feature

_CORE = "codebreaker_core."
# The package of a board's bundles. A board keeps the name and the path of each that it has loaded.
BUNDLES = "_cb"


def with_needs(features: "Sequence[Feature]") -> "list[Feature]":
    """Each comes after all that it needs."""
    found = list(features)
    for feature in found:
        found += feature.needs
    ordered: "list[Feature]" = []
    for feature in reversed(found):
        if feature not in ordered:
            ordered.append(feature)
    return ordered


def _names(feature: "Feature") -> "list[str]":
    """For a board, the build has put bundles in the declaration, with names such as `b7`."""
    return [
        (BUNDLES + "." if name[1:].isdigit() else _CORE) + name for name in feature.modules.split()
    ]


class Loader:
    def __init__(self, displays: "Displays", coach: "Coach", staying: "Sequence[Feature]") -> None:
        """What is in memory now is never released. The `staying` features are loaded at once."""
        self._displays = displays
        self._coach = coach
        self._resident = list(sys.modules)
        self.staying = with_needs(staying)
        self._open: "list[Feature]" = []
        self._brought: "dict[str, Feature]" = {}  # the feature for which each module was imported
        self._expected: "list[tuple[str, Feature]]" = []
        self.collected = False
        for feature in self.staying:
            for name in _names(feature):
                self._import(name, feature)

    def settle(self, features: "list[Feature]") -> None:
        """These are open, the last on top. Release all that they do not need."""
        if features == self._open:
            return
        self._open = features
        staying = [] if features[0].alone else self.staying
        wanted = staying + with_needs(features[-1].later) + with_needs(features)
        if SOLVER not in wanted:
            self._coach.forget_search()
        listed = [(name, feature) for feature in wanted for name in _names(feature)]
        self._expected = [pair for pair in listed if pair[0] not in sys.modules]
        self._brought = {name: user for name, user in self._brought.items() if user in wanted}
        self._brought.update(listed)
        ours = [name for name in sys.modules if _CORE in name or BUNDLES + "." in name]
        forget(*[name for name in ours if name not in self._brought and name not in self._resident])

    def load(self, feature: "Feature") -> "Any":
        """Import it now, and say so if that will take a moment. Returns its last module."""
        last = _names(feature)[-1]
        if last not in sys.modules:
            self._displays.announce(words.LOADING)
            if self._displays.drawn:  # at the start there is little garbage, and no time
                self.collect()
            for needed in with_needs((feature,)):
                for name in _names(needed):
                    self._import(name, needed)
        return sys.modules[last]

    def expects(self) -> bool:
        """Whether there is code to load in a pause. A game without the coach loads no solver."""
        expected = self._expected
        return bool(expected) and (self._coach.on_call or expected[0][1] is not SOLVER)

    def load_next(self) -> None:
        self._import(*self._expected[0])

    def collect(self) -> None:
        """Names and screens live long. Allocated among garbage, they would split the heap."""
        gc.collect()
        self.collected = True

    def _import(self, name: str, feature: "Feature") -> None:
        if name in sys.modules:
            return
        before = list(sys.modules)
        __import__(name)
        for new in sys.modules:
            if new not in before and new not in self._brought:
                self._brought[new] = feature
        self.collected = False
        self._expected = [pair for pair in self._expected if pair[0] not in sys.modules]
