"""Where CircuitPython 9 and 10 keep things on each Pico. Places are offsets into the flash."""

from typing import NamedTuple

# The UF2 family of each chip. CircuitPython runs on the RP2350's Arm cores, in secure mode.
RP2040 = 0xE48BFF56
RP2350 = 0xE48BFF59
SECTOR = 4096  # what the flash erases at once, and the size of `nvm`
_MB = 1 << 20


class Layout(NamedTuple):
    """The program, then one sector of `nvm`, then the drive up to the flash's end."""

    board_id: str
    name: str
    family: int
    drive_at: int
    flash_size: int

    @property
    def nvm_at(self) -> int:
        return self.drive_at - SECTOR

    @property
    def drive_size(self) -> int:
        return self.flash_size - self.drive_at

    @property
    def boot_drive(self) -> str:
        """The drive that appears while BOOTSEL is held."""
        return "RPI-RP2" if self.family == RP2040 else "RP2350"


PICO = Layout("raspberry_pi_pico", "Pico", RP2040, 0x100000, 2 * _MB)
PICO_W = Layout("raspberry_pi_pico_w", "Pico W", RP2040, 0x181000, 2 * _MB)
LAYOUTS = (
    PICO,
    PICO_W,
    Layout("raspberry_pi_pico2", "Pico 2", RP2350, 0x100000, 4 * _MB),
    Layout("raspberry_pi_pico2_w", "Pico 2 W", RP2350, 0x181000, 4 * _MB),
)
