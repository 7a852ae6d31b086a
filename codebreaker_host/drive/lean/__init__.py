"""Makes the firmware lighter for a board.

A board keeps every name that it has ever read, and finds each by a linear search, so names cost
both heap and time. Comments and annotations go, constants become their values, and the names that
only the firmware uses become a few short ones. Every statement stays on its line, so a traceback
still points into the source.
"""

from .constants import fold_constants
from .members import shorten_members
from .modules import CannotShrink, Module, Program
from .names import shorten_locals
from .printing import print_on_same_lines
from .unused import drop_unused

__all__ = ["CannotShrink", "lean"]


def lean(sources: dict[str, bytes], users: dict[str, bytes] | None = None) -> dict[str, bytes]:
    """Takes all the modules at once, by their paths on the drive, and returns those still needed.

    `users` are programs that run beside them unchanged. Whatever they name is kept.
    """
    program = Program(
        [Module(path, source) for path, source in sources.items()],
        [Module(path, source) for path, source in (users or {}).items()],
    )
    fold_constants(program)
    drop_unused(program)
    shorten_locals(program)
    shorten_members(program)
    return {module.path: print_on_same_lines(module).encode() for module in program.modules}
