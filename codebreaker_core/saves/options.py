"""The settings that a player changes on the toy. Each is a byte, at one of these indices."""

from ..compat import TYPE_CHECKING
from . import layout
from .save import Record

if TYPE_CHECKING:
    from .save import Save

BRIGHTNESS = layout.BRIGHTNESS
SOUND = layout.SOUND
THEME = layout.THEME
LABELS = layout.LABELS
MARKS = layout.MARKS
JUNIOR = layout.JUNIOR
COUNT = layout.COUNT
HINTS = layout.HINTS
WARNINGS = layout.WARNINGS
REVIEW = layout.REVIEW
HANDOVERS = layout.HANDOVERS
# A new option takes the next index and a limit below. Its default is 0.
ROW_LABELS = 11
LANGUAGE = 12
KIOSK_CHOICE = 13  # a bit for each level

_LIMITS = layout.OPTION_LIMITS + b"\2\x10\x80"  # how many values each has


class Options(Record):
    """`values` are the ones in force. They may differ from what is saved until `keep`."""

    def __init__(self, save: "Save") -> None:
        super().__init__(save, layout.OPTIONS_TAG, len(_LIMITS), 0, HANDOVERS + 1)
        self.values = bytearray(len(_LIMITS))
        self.restore()

    def keep(self) -> None:
        self.keep_bytes(0, self.values)

    def restore(self) -> None:
        for option, value in enumerate(self.read()):
            self.values[option] = value % _LIMITS[option]

    def saved(self, option: int) -> int:
        return self.read()[option] % _LIMITS[option]
