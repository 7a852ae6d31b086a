"""The files that MicroPython finds in the page: the core's source, a device, and the settings."""

from pathlib import Path

from codebreaker_core.config.defaults import Config
from codebreaker_host.firmware import CORE, DIRECT, own_files

_WASM = Path(__file__).with_name("wasm")
# What settings.toml says about the parts of a real toy. A page has its own.
_PARTS = (
    *("pins", "refused_pins", "problems", "wiring", "panel", "skip_leds", "colour_order"),
    *("oled", "knob", "eeprom", "battery"),
)


def core_files() -> dict[str, bytes]:
    """As written, not lean, and with `direct`."""
    paths = [path for path in own_files().values() if path.is_relative_to(CORE)]
    paths += sorted(DIRECT.glob("*.py"))
    return {path.relative_to(CORE.parent).as_posix(): path.read_bytes() for path in paths}


def page_files(config: Config) -> dict[str, bytes]:
    """Only checked values go in, never the file: it may hold a Wi-Fi password."""
    values = {name: value for name, value in vars(config).items() if not name.startswith(_PARTS)}
    device = {f"wasm/{path.name}": path.read_bytes() for path in sorted(_WASM.glob("*.py"))}
    return core_files() | device | {"settings.py": f"VALUES = {values!r}\n".encode()}
