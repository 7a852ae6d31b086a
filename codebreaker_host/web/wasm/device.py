"""The page, as the core sees it. Nothing here may block: it only leaves things for `toy`."""

from codebreaker_core.buttons import CHECK, HISTORY, LEFT, PLACE, RIGHT
from codebreaker_core.compat import TYPE_CHECKING
from codebreaker_core.saves.layout import BANK

if TYPE_CHECKING:
    from collections.abc import Callable


class Memory:
    """A stretch of the save file: the nvm, or the two banks of a memory chip."""

    def __init__(self, content: bytearray, start: int, banks: int, page: int) -> None:
        self._bytes = memoryview(content)[start : start + banks * BANK]
        self.banks = banks
        self.page = page

    def read_into(self, address: int, buffer: memoryview) -> None:
        buffer[:] = self._bytes[address : address + len(buffer)]

    def write(self, address: int, data: bytearray) -> None:
        self._bytes[address : address + len(data)] = data


class Pixels:
    def __init__(self, count: int) -> None:
        self._colours = [0] * count
        self.shown = self._colours[:]

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    def show(self) -> None:
        self.shown = self._colours[:]


class Oled:
    missing = dimmed = False
    write: "Callable[..., None]"  # the interface keeps it for older code, and no screen calls it

    def __init__(self) -> None:
        self.pages = bytearray(8 * 128)

    def show(self, page: int, columns: bytearray, left: int, stop: int) -> None:
        self.pages[128 * page + left : 128 * page + stop] = columns[left:stop]

    def dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed

    def came_back(self) -> bool:
        return False


class Controls:
    buttons = bytes((LEFT, RIGHT, PLACE, CHECK, HISTORY))

    def __init__(self) -> None:
        self.held_at_start: list[int] = []
        self.key = self.time = self.turned = 0
        self.pressed = self._changed = False

    def change(self, key: int, pressed: bool, time: int) -> None:
        """The loop must turn before the next change."""
        self.key = key
        self.pressed = pressed
        self.time = time
        self._changed = True

    def next_key(self) -> bool:
        changed, self._changed = self._changed, False
        return changed

    def clicks(self) -> int:
        clicks, self.turned = self.turned, 0
        return clicks

    def set_knob(self, steps: int, backwards: bool) -> None:
        """A knob on a screen has no wiring to get wrong."""


class Device:
    """`save` is a file as `--save` keeps it, and is changed in place."""

    after_sleep = napped = asleep = restarting = False

    def __init__(self, leds: int, save: bytearray, after_fault: bool = False) -> None:
        self.after_fault = after_fault
        self.pixels = Pixels(leds)
        self.oled = Oled()
        self.controls = Controls()
        self.store = Memory(save, 0, 1, 1)
        self.old_store: Memory | None = None
        if len(save) > BANK:
            self.old_store, self.store = self.store, Memory(save, BANK, 2, 64)
        self.now = self.hertz = 0
        self.letter = b""

    def post(self, message: bytes) -> None:
        """A duel's message, for the player to send as a link."""
        self.letter = message

    def open_leds(self, colour_order: str) -> None:
        """Nor have its LEDs."""

    def tone(self, hertz: int) -> None:
        self.hertz = hertz

    def heartbeat(self) -> int:
        return self.now

    def nap(self) -> None:
        self.napped = True

    def sleep(self, may_forget: bool) -> None:
        self.asleep = True

    def restart(self) -> None:
        self.restarting = True
