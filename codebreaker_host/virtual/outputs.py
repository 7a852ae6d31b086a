"""Stand-ins for the pins that drive something: the LED wire, the I2C bus and the piezo."""

from codebreaker_host.boards.parts import Parts

from .chip import Chip
from .memory import Eeprom


class DigitalInOut:
    """The wire "solved" carries each change of that pin."""

    def __init__(self, chip: Chip, gpio: int, parts: Parts | None = None) -> None:
        chip.claim(gpio)
        self._chip, self.gpio = chip, gpio
        self._is_watched = parts is not None and gpio == parts.pins.get("SOLVED")

    def switch_to_output(self, value: bool = False) -> None:
        before, self._chip.driven[self.gpio] = self._chip.driven.get(self.gpio, False), value
        if self._is_watched and value != before:
            self._chip.send("solved", value, 0)

    def switch_to_input(self, pull: str) -> None:
        self._chip.driven.pop(self.gpio, None)

    def _level(self) -> bool:
        return self._chip.driven.get(self.gpio, self.gpio not in self._chip.low_pins)

    value = property(_level, switch_to_output)
    direction = property(None, lambda self, _: self.switch_to_output())

    def deinit(self) -> None:
        self._chip.claimed.remove(self.gpio)
        self._chip.driven.pop(self.gpio, None)


def neopixel_write(chip: Chip, parts: Parts, pin: DigitalInOut, frame: bytearray) -> None:
    wire = "leds" if pin.gpio == parts.pins["LEDS"] else "unconnected"
    chip.send(wire, bytes(frame), 10 * len(frame) + 300)


class Bus:
    """What is on the two I2C wires. Parts can be unplugged while the toy runs."""

    def __init__(self, parts: Parts, eeprom: Eeprom) -> None:
        self.pins = parts.pins["SCL"], parts.pins["SDA"]
        self.oled_address = parts.oled_address
        self.eeprom_address = parts.eeprom
        self.eeprom = eeprom


class I2C:
    """With `any_pins` it is `bitbangio`'s."""

    def __init__(
        self,
        chip: Chip,
        bus: Bus,
        scl: int,
        sda: int,
        frequency: int = 100_000,
        any_pins: bool = False,
    ) -> None:
        if not any_pins and (sda % 2 or scl % 4 != sda % 4 + 1):
            raise ValueError("Invalid pins")
        if {scl, sda} != set(bus.pins) or not (bus.oled_address or bus.eeprom_address):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        chip.claim(scl)
        chip.claim(sda)
        self._chip, self._bus, self._pins = chip, bus, (scl, sda)
        self._byte_time = 9e6 / frequency
        self._locked = False

    def deinit(self) -> None:
        self._chip.claimed -= set(self._pins)

    def scan(self) -> list[int]:
        addresses = self._bus.oled_address, self._bus.eeprom_address
        return sorted(filter(None, addresses)) if self._pins == self._bus.pins else []

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        message = bytes(buffer[start:end])
        self._chip.spend(self._byte_time * (len(message) + 1))
        if self._pins != self._bus.pins:
            raise OSError(19, "No such device")
        if address == self._bus.oled_address:
            self._chip.send("oled", message, 0)
        elif address == self._bus.eeprom_address and self._bus.eeprom.answers():
            self._bus.eeprom.write(message)
        else:
            raise OSError(19, "No such device")

    def writeto_then_readfrom(self, address: int, message: bytes, into: memoryview) -> None:
        self.writeto(address, message)
        self._chip.spend(self._byte_time * len(into))
        into[:] = self._bus.eeprom.read(len(into))


class PWMOut:
    def __init__(
        self, chip: Chip, parts: Parts, gpio: int, *, frequency: int, variable_frequency: bool
    ) -> None:
        chip.claim(gpio)
        self._chip, self._variable = chip, variable_frequency
        self._wire = "tone" if gpio == parts.pins["PIEZO"] else "unconnected"
        self._frequency, self._duty = frequency, 0

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable or hertz <= 0:
            raise ValueError("Invalid frequency")
        self._frequency = hertz

    @property
    def duty_cycle(self) -> int:
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        if duty != self._duty:
            self._chip.send(self._wire, self._frequency if duty else 0, 0)
        self._duty = duty
