"""Modes are imported when opened and released when left: together they would not fit the heap.

Each has `start(app, ...)`. One whose games are saved also has `resume(app)`.
"""

import gc
import sys

from ..compat import TYPE_CHECKING, forget
from ..solver import MODULES

if TYPE_CHECKING:
    from typing import Any

_CORE = "codebreaker_core."
# What most modes share is never released. Leaves come first, so that each import is short.
_SHARED = (
    "saves saves.layout words words.common rules scoring game editor"
    " ui.board ui.look ui.play_view ui.play ui.coached ui.menu modes.pause"
)
_KEPT = tuple(_CORE + name for name in _SHARED.split()) + MODULES


class Loader:
    def __init__(self) -> None:
        self._loaded: "list[str]" = []
        self.expected = list(_KEPT)  # to be imported while the player is not pressing
        self.collected = False

    def has(self, mode: str) -> bool:
        return _CORE + "modes." + mode in sys.modules

    def load(self, mode: str) -> "Any":
        if not self.has(mode):
            self.collect()
        return self._import(_CORE + "modes." + mode)

    def expect(self, *names: str) -> None:
        self.expected += [_CORE + name for name in names if _CORE + name not in sys.modules]

    def collect(self) -> None:
        """Names and screens live long. Allocated among garbage, they would split the heap."""
        gc.collect()
        self.collected = True

    def load_next(self) -> None:
        self._import(self.expected[0])

    def release(self) -> None:
        self.expected = [name for name in self.expected if name in _KEPT]
        forget(*self._loaded)
        self._loaded = []

    def _import(self, name: str) -> "Any":
        self.collected = False
        if name not in sys.modules:
            before = list(sys.modules)
            __import__(name)
            self._loaded += [new for new in sys.modules if new not in before and new not in _KEPT]
        self.expected = [name for name in self.expected if name not in sys.modules]
        return sys.modules[name]
