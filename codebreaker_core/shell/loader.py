"""Imports code when it is wanted, and releases it after: all of it would not fit the heap."""

import gc
import sys

from .. import words
from ..compat import TYPE_CHECKING, forget

if TYPE_CHECKING:
    from .displays import Displays

_CORE = "codebreaker_core."
_SOLVER = (
    "solver.tree solver.clues solver.multisets solver.splits solver.halves solver.sample"
    " solver.counting solver.choosing solver.search"
)


class Loader:
    """Modules are named without the core's own name, as in "screens.pause"."""

    def __init__(self, displays: "Displays", shared: str) -> None:
        """What is loaded now stays for good, and so do the `shared` modules once they are."""
        self._displays = displays
        self._kept = list(sys.modules)
        self.expected: "list[str]" = []  # to be imported while the player is not pressing
        self.collected = False
        self.expect(shared)
        self._kept += self.expected

    def has(self, name: str) -> bool:
        return _CORE + name in sys.modules

    def load(self, name: str) -> object:
        """Import it now, and say so if that will take a moment."""
        if not self.has(name):
            if self._displays.drawn:  # at the start, a notice would only delay the first screen
                self._displays.announce(words.LOADING)
            self.collect()
            __import__(_CORE + name)
            self._imported()
        return sys.modules[_CORE + name]

    def expect(self, names: str) -> None:
        """Give the leaves first, so that each import is short."""
        for name in names.split():
            name = _CORE + name
            if not (name in sys.modules or name in self.expected):
                self.expected.append(name)

    def expect_solver(self) -> None:
        self.expect(_SOLVER)

    def drop_solver(self) -> None:
        """Once the coach has forgotten its search."""
        self.drop(_SOLVER)

    def load_next(self) -> None:
        __import__(self.expected[0])
        self._imported()

    def collect(self) -> None:
        """Names and screens live long. Allocated among garbage, they would split the heap."""
        gc.collect()
        self.collected = True

    def drop(self, names: str) -> None:
        """The open mode has done with these."""
        dropped = [_CORE + name for name in names.split()]
        self.expected = [name for name in self.expected if name not in dropped]
        forget(*dropped)

    def release(self) -> None:
        kept = self._kept
        self.expected = [name for name in self.expected if name in kept]
        forget(*[name for name in sys.modules if name.startswith(_CORE) and name not in kept])

    def _imported(self) -> None:
        self.collected = False
        self.expected = [name for name in self.expected if name not in sys.modules]
