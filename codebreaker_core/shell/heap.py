"""Keeps CircuitPython's allocator from holding up a press. Both are for just after a collection."""

import gc

from ..compat import const

_ROOM_IN_WORDS = const(1500)
_EARLY_GAPS = const(90)  # about so many, of 16 bytes, lie among the code that always stays


def open_room() -> None:
    """A board gives up the empty end of its heap, and collects for 20 ms before taking it back."""
    gc.disable()  # so that it takes it back at once
    try:
        ([0] * _ROOM_IN_WORDS).clear()
    except MemoryError:
        pass  # there is no more to take
    gc.enable()


def fill_early_gaps() -> None:
    """A board searches for memory from the first gap, however small, for up to 0.6 ms each time."""
    for _ in range(_EARLY_GAPS):
        object()
