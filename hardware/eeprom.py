"""A 24LC64 to 24LC256 EEPROM, or an MB85RC64 or MB85RC256 FRAM, as a store with two banks."""

import time

from codebreaker_core.compat import TYPE_CHECKING

from .oled import answers, send

if TYPE_CHECKING:
    from busio import I2C

_CHUNK = 32  # the smallest page of these chips; a write must not cross one


class Eeprom:
    banks = 2
    # A cut can spoil the whole page being written, so no two records share one.
    page = 64

    def __init__(self, i2c: "I2C", address: int) -> None:
        self._i2c = i2c
        self._address = address

    def fault(self) -> "str | None":
        if not answers(self._i2c, self._address):
            return "No chip answers there. Check its wires."
        # A 4 KB chip shows its one bank twice. Two real banks never hold the same generation.
        first, second = memoryview(bytearray(8)), memoryview(bytearray(8))
        self.read_into(0, first)
        self.read_into(4096, second)
        if bytes(first) == bytes(second) and bytes(first[:4]) == b"CBRK":
            return "That chip is too small. Use 8 KB (a 24LC64) or more."
        return None

    def read_into(self, address: int, buffer: memoryview) -> None:
        self._i2c.writeto_then_readfrom(self._address, address.to_bytes(2, "big"), buffer)

    def write(self, address: int, data: bytearray) -> None:
        """`address` is the start of a page. A bank's header must be written last."""
        starts = range(0, len(data), _CHUNK)
        for start in reversed(starts) if len(data) == 4096 else starts:
            message = (address + start).to_bytes(2, "big") + data[start : start + _CHUNK]
            if not send(self._i2c, self._address, message, len(message)):
                raise OSError("the memory chip does not answer")
            for _ in range(20):  # an EEPROM is deaf for up to 5 ms while it writes
                if answers(self._i2c, self._address):
                    break
                time.sleep(0.001)
