"""Small type, and the screen of a crash."""

from .. import words
from ..compat import TYPE_CHECKING
from .canvas import WIDTH
from .glass import Glass
from .lights import Lights

if TYPE_CHECKING:
    from ..config.defaults import Config
    from ..device import Device
    from .catalogue import Text

_RED = 1
_PAGE_LINES = 5
_COLUMNS = 21


def paginate(message: str) -> "list[bytes]":
    """Break it between words, into as many pages as it needs."""
    lines = [b""]
    for word in bytes(min(max(byte, 32), 126) for byte in message.encode()).split():
        if lines[-1] and len(lines[-1]) + len(word) < _COLUMNS:
            lines[-1] += b" " + word
            continue
        if not lines[-1]:
            lines.pop()
        lines += [word[at : at + _COLUMNS] for at in range(0, len(word), _COLUMNS)]
    return [b"\n".join(lines[at : at + _PAGE_LINES]) for at in range(0, len(lines), _PAGE_LINES)]


def write_small(glass: Glass, title: "Text", body: "Text", help: int) -> None:
    glass.centre(0, title)
    glass.small = True
    glass.left(0, 2, body)
    glass.left(0, 7, help)
    glass.small = False


def show_error(config: "Config", device: "Device", error: Exception) -> None:
    page = paginate("%s: %s" % (type(error).__name__, error))[0]
    try:
        glass = Glass(device.oled, bytearray(16))
    except OSError:  # the fault is in the file of words and pictures
        for index, line in enumerate(page.split(b"\n")):
            device.oled.write(index, bytearray(line), 0, len(line))
    else:
        write_small(glass, words.ERROR, page, words.RESTARTING)
        for index, columns in enumerate(glass.pages):
            device.oled.show(index, columns, 0, WIDTH)
    lights = Lights(config, device.pixels)
    lights.configure(0, 0)
    x, y = lights.grid.width // 2 - 1, lights.grid.height // 2 - 4
    lights.grid.block(x, y, 2, 5, _RED)  # an exclamation mark
    lights.grid.block(x, y + 6, 2, 2, _RED)
    lights.send()
