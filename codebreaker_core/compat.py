"""The little that differs between the three interpreters."""

import sys

# A board has no `typing`. Type checkers go by this name and take it as true.
TYPE_CHECKING = False

if TYPE_CHECKING:
    Pegs = bytes | bytearray
    History = list[tuple[bytes, int]]


def const(value: int) -> int:
    """A board's compiler inlines `_NAME = const(n)`, so the name takes no heap."""
    return value


def forget(*names: str) -> None:
    """Let the heap have these modules back, once nothing uses them."""
    for name in names:
        package, _, leaf = name.rpartition(".")
        if sys.modules.pop(name, None) and hasattr(sys.modules.get(package), leaf):
            delattr(sys.modules[package], leaf)


def data_path(name: str) -> str:
    """Where a file of the `data` folder is. A board has no `os.path`."""
    # Not beside this file, which a zip puts one folder deeper.
    return __file__[: __file__.rindex("_core") + len("_core/")] + "data/" + name
