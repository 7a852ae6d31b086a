"""What the set-up guide found out. It holds until settings.toml says something new."""

from binascii import crc32

from ..compat import TYPE_CHECKING
from ..config.defaults import COLOUR_ORDERS
from . import tags
from .save import Record

if TYPE_CHECKING:
    from ..config.defaults import Config
    from .save import Save


def _answers(config: "Config") -> bytes:
    order = COLOUR_ORDERS.index(config.colour_order)
    return bytes((config.knob_steps, config.knob_reversed, config.wiring, order))


def _record(save: "Save") -> Record:
    """Four answers, the fingerprint, and the order of the panels."""
    return Record(save, tags.GUIDE, 9)


def _panel_order(config: "Config") -> bytes:
    return bytes((getattr(config, "panel_order", 0),))


def fingerprint(config: "Config") -> bytes:
    # Format 1 knew no panels, and its fingerprints must still match.
    said = _answers(config) + bytes(config.grid) + _panel_order(config).rstrip(b"\0")
    return crc32(said).to_bytes(4, "little")


def remember(save: "Save", config: "Config", file_fingerprint: bytes) -> None:
    _record(save).keep_bytes(0, _answers(config) + file_fingerprint + _panel_order(config))


def recall(save: "Save", config: "Config") -> bool:
    """Put the remembered answers into a config that is fresh from the file."""
    kept = _record(save).read()
    steps, backwards, wiring, order = kept[:4]
    if kept[4:8] != fingerprint(config) or steps not in (1, 2, 4):
        return False
    config.knob_steps = steps
    config.knob_reversed = bool(backwards)
    config.wiring = wiring & 15
    config.colour_order = COLOUR_ORDERS[order % len(COLOUR_ORDERS)]
    setattr(config, "panel_order", kept[8])  # noqa: B010
    return True
