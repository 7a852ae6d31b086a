"""What was soldered to a simulated board. It need not be what settings.toml claims."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Self

from codebreaker_core.config.defaults import Config
from codebreaker_host.boards.pinouts import PICO, fit

BUTTONS = ("left", "right", "place", "check", "history", "knob", "previous", "next")


def settings_for(**keys: object) -> bytes:
    """A settings.toml: `grid="8x32"` is CODEBREAKER_GRID."""
    return "".join(f'CODEBREAKER_{key.upper()} = "{keys[key]}"\n' for key in keys).encode()


@dataclass(frozen=True)
class Parts:
    pins: dict[str, int | None]
    grid: tuple[int, int]
    wiring: int
    colour_order: str
    oled: str
    oled_address: int | None  # None: there is no OLED
    oled_flipped: bool
    knob_steps: int
    knob_reversed: bool
    eeprom: int | None
    has_nvm: bool = True
    has_alarm: bool = True  # an RP2350 has not
    board_id: str = PICO  # a key of `pinouts.NAMES`
    chip: str = "rp2040"
    circuitpython: tuple[int, int, int] = (10, 2, 1)  # what the virtual board behaves like
    panel: tuple[int, int] | None = None
    panel_order: int = 0
    skip_leds: int = 0
    oled_rows: int = 64

    @classmethod
    def described_by(cls, config: Config, board_id: str = PICO) -> Self:
        pins = fit(deepcopy(config), board_id).pins
        return cls(
            {role: pin if isinstance(pin, int) else None for role, pin in pins.items()},
            config.grid,
            config.wiring,
            config.colour_order,
            config.oled,
            config.oled_address or 0x3C,
            config.oled_flipped,
            config.knob_steps,
            config.knob_reversed,
            config.eeprom,
            board_id=board_id,
            panel=config.panel,
            panel_order=config.panel_order,
            skip_leds=config.skip_leds,
        )

    def button_pin(self, name: str) -> int | None:
        return self.pins["KNOB_PUSH" if name == "knob" else name.upper()]
