"""The settings that are changed on the toy. Each is a byte, at one of these indices."""

from ..compat import TYPE_CHECKING
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

BRIGHTNESS = 0
SOUND = 1
THEME = 2
LABELS = 3
MARKS = 4
JUNIOR = 5
COUNT = 6
HINTS = 7
WARNINGS = 8
REVIEW = 9
HANDOVERS = 10
ROW_LABELS = 11
LANGUAGE = 12
KIOSK_CHOICE = 13  # a bit for each level

# In the order above: how many values each has, and its default.
_RANGES = (
    (5, 2),  # BRIGHTNESS
    (2, 1),  # SOUND
    (3, 0),  # THEME
    (2, 0),  # LABELS
    (3, 0),  # MARKS
    (2, 0),  # JUNIOR
    (2, 1),  # COUNT
    (2, 1),  # HINTS
    (2, 0),  # WARNINGS
    (2, 1),  # REVIEW
    (2, 1),  # HANDOVERS
    (2, 0),  # ROW_LABELS
    (16, 0),  # LANGUAGE
    (128, 0),  # KIOSK_CHOICE
)
# These are the same for all players.
_SHARED = (BRIGHTNESS, SOUND, HANDOVERS, KIOSK_CHOICE)


class Options(Record):
    """`values` are the ones in force. They may differ from what is saved until `keep`.

    Each is stored XOR its default, so that a byte never written means the default.
    """

    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.OPTIONS, len(_RANGES))
        self._shared = Record(save, tags.TOY_OPTIONS, len(_RANGES))
        self.values = bytearray(len(_RANGES))
        self.restore()

    def keep(self) -> None:
        own, shared = bytearray(len(_RANGES)), bytearray(len(_RANGES))
        for option, (_, default) in enumerate(_RANGES):
            (shared if option in _SHARED else own)[option] = self.values[option] ^ default
        self._shared.write(0, shared)
        self.keep_bytes(0, own)

    def restore(self) -> None:
        self.values[:] = self._saved()

    def saved(self, option: int) -> int:
        return self._saved()[option]

    def _saved(self) -> bytearray:
        values, shared = bytearray(self.read()), self._shared.read()
        for option, (count, default) in enumerate(_RANGES):
            stored = shared[option] if option in _SHARED else values[option]
            values[option] = (stored ^ default) % count
        return values
