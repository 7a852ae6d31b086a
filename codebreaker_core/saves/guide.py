"""What the set-up guide found out. It holds until settings.toml says something new."""

from binascii import crc32

from ..compat import TYPE_CHECKING, const
from ..config.defaults import COLOUR_ORDERS
from . import tags
from .save import Record

if TYPE_CHECKING:
    from ..config.defaults import Config
    from .save import Save

# The record has four answers, the fingerprint and the order of the panels, and then these.
_SHIFTED = const(9)
_SIZE_FOUND = const(10)  # width, height, and whether the grid is made of 8x8 panels
_DECLINED = const(13)


def _answers(config: "Config") -> bytes:
    order = COLOUR_ORDERS.index(config.colour_order)
    return bytes((config.knob_steps, config.knob_reversed, config.wiring, order))


def _record(save: "Save") -> Record:
    return Record(save, tags.GUIDE, _DECLINED + 1)


def fingerprint(config: "Config") -> bytes:
    # Format 1 knew no panels, and its fingerprints must still match.
    said = _answers(config) + bytes(config.grid) + bytes((config.panel_order,)).rstrip(b"\0")
    return crc32(said).to_bytes(4, "little")


def is_due(save: "Save") -> bool:
    """It has been neither finished nor declined."""
    return not any(_record(save).read())


def decline(save: "Save") -> None:
    _record(save).keep_number(_DECLINED, 1)


def remember(save: "Save", config: "Config", file_fingerprint: bytes) -> None:
    size = config.grid + (config.panel is not None,) if config.size_from_guide else (0, 0, 0)
    later_answers = bytes((config.panel_order, config.oled_shifted) + size)
    _record(save).keep_bytes(0, _answers(config) + file_fingerprint + later_answers)


def recall(save: "Save", config: "Config") -> bool:
    """Put the remembered answers into a config that is fresh from the file.

    False if those about the knob and the LEDs do not hold.
    """
    kept = _record(save).read()
    config.oled_shifted = bool(kept[_SHIFTED]) and config.oled == "ssd1306"
    steps, backwards, wiring, order = kept[:4]
    if kept[4:8] != fingerprint(config) or steps not in (1, 2, 4):
        return False
    config.knob_steps = steps
    config.knob_reversed = bool(backwards)
    config.wiring = wiring & 15
    config.colour_order = COLOUR_ORDERS[order % len(COLOUR_ORDERS)]
    config.panel_order = kept[8]
    width, height, tiled = kept[_SIZE_FOUND:_DECLINED]
    if 0 < width * height <= 256 and not (width % 8 or height % 8):
        config.grid, config.panel = (width, height), (8, 8) if tiled else None
        config.size_from_guide = True
        config.check_current()
    return True
