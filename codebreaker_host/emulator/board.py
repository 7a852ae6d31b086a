"""The firmware on real CircuitPython, with the same parts around it as on the virtual board."""

from pathlib import Path
from typing import Any

from codebreaker_host.boards.board import Board
from codebreaker_host.boards.parts import BUTTONS, Parts
from codebreaker_host.drive.firmware import files_for, safemode_file

from .chip import Chip
from .image import flash_image, major_version, ready_made_flash


class EmulatedBoard(Board):
    """`files` are added to CIRCUITPY, or replace what is there. A `.py` replaces its `.mpy`.

    A UF2 that `deploy` wrote is booted as it is, and `settings` then only describe the parts.
    """

    def __init__(
        self,
        firmware: Path,
        settings: bytes = b"",
        save: bytes = b"",
        parts: Parts | None = None,
        files: dict[str, bytes] | None = None,
    ) -> None:
        super().__init__(settings, parts)
        flash = None if files else ready_made_flash(firmware, save[:4096])
        if not flash:
            drive = files_for(major_version(firmware)) | safemode_file()
            drive |= {"settings.toml": settings} | (files or {})
            for source in (name for name in files or () if name.endswith(".py")):
                drive.pop(source.removesuffix(".py") + ".mpy", None)
            flash = flash_image(firmware, drive, save[:4096])
        pins = self.parts.pins
        inputs = [*map(self.parts.button_pin, BUTTONS), pins["KNOB_A"], pins["KNOB_B"]]
        wiring = {role.lower(): pins[role] for role in ("LEDS", "PIEZO", "SDA", "SCL")} | {
            "inputs": [gpio for gpio in inputs if gpio is not None],
            "oled": self.parts.oled_address,
            "eeprom": self.parts.eeprom,
            "solved": pins.get("SOLVED"),
            "link": pins.get("LINK_TX"),
        }
        self.chip = Chip(flash, wiring, self._hear)
        self.chip.ask("fill_eeprom", save[4096:].hex())

    @property
    def now(self) -> float:
        return self.chip.now / 1000

    def saved(self) -> bytes:
        return bytes.fromhex(self.chip.ask("saved"))

    def close(self) -> None:
        self.chip.close()

    def switch_on(self) -> None:
        self.wires.power_off()
        self.chip.ask("boot")

    def set_pin(self, gpio: int, level: bool) -> None:
        self.chip.ask("pin", [gpio, level])

    def set_vsys(self, volts: float) -> None:
        self.chip.ask("vsys", volts)

    def output(self, gpio: int) -> bool | None:
        """The level that a pin drives, or None if it floats."""
        return {"Low": False, "High": True}.get(self.chip.ask("pin_state", gpio))

    def type(self, keys: bytes) -> None:
        """At the serial console."""
        self.chip.ask("type", keys.decode())

    def crash(self) -> None:
        self.chip.ask("hard_fault")

    def receive(self, data: bytes) -> None:
        self.chip.ask("receive", data.hex())

    def _run(self, milliseconds: float) -> None:
        self.chip.run(self.chip.now + milliseconds * 1000)

    def _hear(self, time: float, wire: str, value: Any) -> None:
        in_hex = wire in ("leds", "oled", "link")
        self.wires.carry(time, wire, bytes.fromhex(value) if in_hex else value)
        if wire == "serial":
            self.wires.serial = self.chip.serial  # a status bar can span two messages
