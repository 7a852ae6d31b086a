"""Which pins a board has, and what its chip allows. No hardware is imported: `deploy` uses it."""

from codebreaker_core.compat import TYPE_CHECKING
from codebreaker_core.config.pins import AnyBoard, assign

if TYPE_CHECKING:
    from codebreaker_core.config.defaults import Config
    from codebreaker_core.config.pins import Pin, Roles

# A pin with no name but these is wired to something on the board, and has no pad.
_ON_BOARD = "BOOT BUTTON LED NEOPIXEL NEOPIXEL_POWER VOLTAGE_MONITOR"


def _is_uart(tx: int, rx: int) -> bool:
    """An RP chip's two UARTs take turns along its pins, eight pins each from GP4 on."""
    return (tx % 4, rx % 4) == (0, 1) and (tx + 4) & 8 == (rx + 4) & 8


class Pinout(AnyBoard):
    """`names` are the GPIOs in the board's `board` module, or None if they are not known."""

    def __init__(self, board_id: str, chip: str, names: "dict[str, int] | None") -> None:
        self._is_pico = board_id.startswith("raspberry_pi_pico")
        self._is_rp = "rp2" in chip
        self._names = names

    def fit(self, config: "Config") -> None:
        """Turn the pins of `config` into numbers that will work here."""
        wanted = dict(config.pins)
        wanted.update(config.refused_pins or {})
        assign(config, wanted, self)

    def look_up(self, roles: "Roles", pins: "list[Pin]") -> "list[Pin]":
        pins = [self._gpio(role, pin) for role, pin in zip(roles, pins)]
        first, second = pins[0], pins[-1]
        cure = ""
        if self._is_rp and isinstance(first, int) and isinstance(second, int):
            if roles[0] == "KNOB_A" and abs(first - second) > 1:
                cure = "must be adjacent, such as GP6 and GP7."
            if roles[0] == "SDA" and first != second and (first % 2 or second % 4 != first % 4 + 1):
                cure = "are no I2C pair. Use an even pin and the next, such as GP4 and GP5."
            if roles[0] == "LINK_TX" and first != second and not _is_uart(first, second):
                cure = "are no UART pair. Use GP0 and GP1, GP16 and GP17, or GP20 and GP21."
        if cure:
            raise ValueError("CODEBREAKER_PIN_%s and CODEBREAKER_PIN_%s %s" % (roles + (cure,)))
        return pins

    def usual_pins(self, roles: "Roles") -> "list[list[Pin]]":
        return super().usual_pins(roles) + ([["SDA", "SCL"]] if roles[0] == "SDA" else [])

    def _gpio(self, role: str, pin: "Pin") -> "Pin":
        names = self._names
        if names is None:
            return pin
        if isinstance(pin, str):
            gpio = names.get({"MO": "MOSI", "MI": "MISO"}.get(pin, pin))
        else:
            inside = _ON_BOARD.split()
            gpio = pin if pin in [names[name] for name in names if name not in inside] else None
        if gpio is not None and not (self._is_pico and gpio in (23, 24, 25, 29)):
            return gpio
        cure = "Use a pin that is printed on it."
        if self._is_pico:
            cure = "Use GP0 to GP22 or GP26 to GP28."
        name = "GP%d" % pin if isinstance(pin, int) else pin
        raise ValueError("CODEBREAKER_PIN_%s: this board has no %s. %s" % (role, name, cure))
