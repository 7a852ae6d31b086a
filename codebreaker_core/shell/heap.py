"""Keeps CircuitPython's allocator from holding up the next press."""

import gc

from ..compat import const

_WORDS_FOR_A_PRESS = const(1500)
_EARLY_GAPS = const(90)  # about so many, of 16 bytes, lie among the code that always stays


def make_way() -> None:
    """Call it just after a collection. All that it allocates is garbage at once."""
    # A board gives up the empty end of its heap, and collects for 20 ms before it takes it back.
    # With collections off, it takes it back at once.
    gc.disable()
    try:
        ([0] * _WORDS_FOR_A_PRESS).clear()
    except MemoryError:
        pass  # the heap has no more to take
    gc.enable()
    # Each search for memory starts at the first gap, however small, and can take 0.6 ms.
    for _ in range(_EARLY_GAPS):
        object()
