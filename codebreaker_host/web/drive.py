"""The files that MicroPython finds in the page: the core's source, a device, and the settings."""

from pathlib import Path

from codebreaker_core.config.defaults import Config
from codebreaker_host.drive.firmware import direct_core

from .spoken import spoken_files

_WASM = Path(__file__).with_name("wasm")
# What settings.toml says about the parts of a real toy. A page has its own.
_PARTS = (
    *("pins", "refused_pins", "problems", "wiring", "panel", "skip_leds", "colour_order"),
    *("oled", "knob", "eeprom", "battery", "setup"),
)


def page_files(config: Config) -> dict[str, bytes]:
    """Only checked values go in, never the file: it may hold a Wi-Fi password."""
    values = {name: value for name, value in vars(config).items() if not name.startswith(_PARTS)}
    device = {f"wasm/{path.name}": path.read_bytes() for path in sorted(_WASM.glob("*.py"))}
    # MicroPython refuses a `const` of an imported name, which for a board `lean` has folded.
    core = {
        name: content.replace(b" = const(", b" = (") if name.endswith(".py") else content
        for name, content in direct_core().items()
    }
    return core | device | spoken_files() | {"settings.py": f"VALUES = {values!r}\n".encode()}
