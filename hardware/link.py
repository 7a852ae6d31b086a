"""The UART that leads to a second toy."""

import busio

from codebreaker_core.compat import TYPE_CHECKING, const

from . import find_pin

if TYPE_CHECKING:
    from codebreaker_core.config.defaults import Config

# Slow enough for the series resistors and a few metres of cable. A message takes 8 ms.
_BAUD = const(38400)


def open_link(config: "Config") -> "busio.UART | None":
    tx, rx = find_pin(config, "LINK_TX"), find_pin(config, "LINK_RX")
    if not (tx and rx):
        return None
    return busio.UART(tx, rx, baudrate=_BAUD, timeout=0, receiver_buffer_size=128)
