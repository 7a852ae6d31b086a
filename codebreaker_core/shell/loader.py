"""Keeps in memory the code of the open features and no other: all of it would not fit the heap."""

import gc
import sys

from .. import words
from ..compat import TYPE_CHECKING, forget
from .feature import SOLVER
from .heap import open_room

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


class Loader:
    def __init__(self, displays: "Displays", coach: "Coach", staying: "Sequence[Feature]") -> None:
        """What is in memory now is never released. The `staying` features are loaded at once."""
        self._displays = displays
        self._coach = coach
        # Features hand rules to each other, and those of a second copy would not pass for rules.
        self._resident = list(sys.modules) + [_CORE + "rules"]
        self.staying = with_needs(staying)
        self._open: "list[Feature]" = []
        # For each wanted feature, by its `modules`: their full names, after all that they brought.
        self._code: "dict[str, list[str]]" = {}
        self._expected: "list[tuple[str, Feature]]" = []
        self.collected = False
        for feature in self.staying:
            self._import_all(feature)

    def settle(self, features: "list[Feature]") -> None:
        """These are open, the last on top. Release all that they do not need."""
        if features == self._open:
            return
        self._open = features
        staying = [] if features[0].alone else self.staying
        wanted = staying + with_needs(features[-1].later) + with_needs(features)
        if SOLVER not in wanted:
            self._coach.forget_search()
        self._code = {feature.modules: self._code_of(feature) for feature in wanted}
        self._expected, kept = [], self._resident[:]
        for feature in wanted:
            names = self._code[feature.modules]
            self._expected += [(name, feature) for name in names if name not in sys.modules]
            kept += names
        others = [name for name in sys.modules if name not in kept]
        forget(*[name for name in others if _CORE in name or name.startswith(BUNDLES)])

    def has(self, feature: "Feature") -> bool:
        return self._code_of(feature)[-1] in sys.modules

    def load(self, feature: "Feature") -> "Any":
        """Import it now, and say so if that will take a moment. Returns its last module."""
        if not self.has(feature):
            self._displays.announce(words.LOADING)
            if self._displays.drawn:  # at the start there is little garbage, and no time
                self.collect()
            for needed in with_needs((feature,)):
                self._import_all(needed)
            open_room()  # an import ends with a collection
        return sys.modules[self._code_of(feature)[-1]]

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

    def _code_of(self, feature: "Feature") -> "list[str]":
        """For a board, the build has put bundles in the declaration, with names such as `b7`."""
        if feature.modules not in self._code:  # a board is slow to make strings
            self._code[feature.modules] = [
                (BUNDLES + "." if name[1:].isdigit() else _CORE) + name
                for name in feature.modules.split()
            ]
        return self._code[feature.modules]

    def _import_all(self, feature: "Feature") -> None:
        for name in self._code_of(feature)[:]:
            self._import(name, feature)

    def _import(self, name: str, feature: "Feature") -> None:
        if name in sys.modules:
            return
        names = self._code_of(feature)
        before = list(sys.modules) + names
        __import__(name)
        names[:0] = [new for new in sys.modules if new not in before]
        self.collected = False
        self._expected = [pair for pair in self._expected if pair[0] not in sys.modules]
