"""The pins of some boards, for `deploy` and the simulated boards. A real one knows its own."""

import importlib.util
import re
import sys
from typing import TYPE_CHECKING

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import Config
from codebreaker_host.drive.firmware import ROOT

if TYPE_CHECKING:
    from hardware.boards import Pinout
else:
    # An installed package keeps `hardware` among its data, where no import finds it.
    _spec = importlib.util.spec_from_file_location(
        __name__ + "_rules", ROOT / "hardware" / "boards" / "__init__.py"
    )
    _rules = sys.modules[_spec.name] = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(_rules)
    Pinout = _rules.Pinout

PICO = "raspberry_pi_pico"
# The Pico's pins 1 to 40: down the left side from the USB socket, then up the right.
HEADER = re.findall(
    r"\S+",
    """GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS""",
)


def pin_number(name: str) -> int:
    return HEADER.index(name) + 1


def _names(text: str, numbered: range = range(0)) -> dict[str, int]:
    pairs = (pair.split("=") for pair in text.split())
    return {f"GP{gpio}": gpio for gpio in numbered} | {name: int(gpio) for name, gpio in pairs}


_PICO = _names("A0=26 A1=27 A2=28 A3=29 VOLTAGE_MONITOR=29 LED=25", range(29))
# By the "Board ID" in boot_out.txt.
NAMES = {
    **dict.fromkeys((PICO, PICO + "_w", PICO + "2", PICO + "2_w"), _PICO),
    "adafruit_feather_rp2040": _names(
        """A0=26 A1=27 A2=28 A3=29 D24=24 D25=25 SCK=18 MOSI=19 MISO=20 D0=1 RX=1 D1=0 TX=0 D4=6
        SDA=2 SCL=3 D5=7 D6=8 D9=9 D10=10 D11=11 D12=12 D13=13 LED=13 BUTTON=4 BOOT=4 NEOPIXEL=16"""
    ),
    "adafruit_qtpy_rp2040": _names(
        """A0=29 D0=29 A1=28 D1=28 A2=27 D2=27 A3=26 D3=26 SDA=24 D4=24 SCL=25 D5=25 TX=20 D6=20
        RX=5 D7=5 SCK=6 D8=6 MISO=4 D9=4 MOSI=3 D10=3 SDA1=22 SCL1=23
        NEOPIXEL=12 NEOPIXEL_POWER=11 BUTTON=21"""
    ),
    "waveshare_rp2040_zero": _names("A0=26 A1=27 A2=28 A3=29 TX=0 RX=1 NEOPIXEL=16", range(30)),
}


def fit(config: Config, board_id: str = PICO, chip: str = "rp2040") -> Config:
    """Apply the rules that the firmware will apply on that board, as far as they are known."""
    Pinout(board_id, chip, NAMES.get(board_id)).fit(config)
    return config


def problems_of(settings: bytes, board_id: str = PICO, chip: str = "rp2040") -> list[str]:
    return fit(parse_config(settings), board_id, chip).problems
