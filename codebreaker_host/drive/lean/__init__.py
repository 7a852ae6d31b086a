"""Leaves out of the firmware what a board does not need.

Comments, annotations and descriptions go, and constants and messages become their values. No name
changes, and every statement stays on its line, so a traceback still points into the source.
"""

from codebreaker_core.ui.catalogue import FIRST_MESSAGE, GLYPHS_AT, GRID_PICTURE, ICON, SLOTS_AT
from codebreaker_host.support.errors import UserError

from .constants import Constants
from .imports import drop_unread_imports
from .modules import CannotShrink, Module
from .printing import print_on_same_lines

__all__ = ["CannotShrink", "lean"]


def lean(sources: dict[str, bytes], english: bytes | None = None) -> dict[str, bytes]:
    """Takes all the modules at once, by their paths on the drive, and the content of en.bin."""
    modules = [Module(path, source) for path, source in sources.items()]
    constants = Constants(modules)
    for module in modules:
        module.refuse_the_doubtful()
        constants.fold(module)
    if english is not None:
        _require_in_catalogue(constants.messages, english)
    drop_unread_imports(constants)
    return {module.path: print_on_same_lines(module).encode() for module in modules}


def _require_in_catalogue(messages: dict[int, str], english: bytes) -> None:
    """A message that the catalogue lacks would be blank on the glass."""
    known = {
        FIRST_MESSAGE + int.from_bytes(english[at : at + 3], "little")
        for at in range(SLOTS_AT, GLYPHS_AT, 6)
    }
    for number, place in messages.items():
        # A picture may be only an icon, only for the grid, or an alphabet.
        if known.isdisjoint(number + part for part in (0, ICON, GRID_PICTURE, ord("A"))):
            raise UserError(
                f"{place} is not in the text catalogue yet."
                " Run: python -m codebreaker_host.builders.catalogue"
            )
