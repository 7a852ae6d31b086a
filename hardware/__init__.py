"""The only code that touches pins and drivers."""

from codebreaker_core.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from microcontroller import Pin

    from codebreaker_core.config.defaults import Config


def find_pin(config: "Config", role: str) -> "Pin | None":
    gpio = config.pins.get(role)
    if not isinstance(gpio, int):
        return None
    # Half of all RP2040 boards have no `board.GP4`. Imported late: a desktop imports `boards`.
    return getattr(__import__("microcontroller").pin, "GPIO%d" % gpio, None)
