"""What the OLED should show, what lies over any screen, and which pages are out of date."""

from struct import pack_into

from .. import words
from ..compat import TYPE_CHECKING, const
from .canvas import LAST_LINE, WIDTH, Canvas

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..device import Oled
    from .catalogue import Text

TIP_MS = 4000  # in a pause, every third spell of this length shows a tip
PROGRESS_STEPS = 8
STEP_TO_GO = b"\0\x10\0\x10"
STEP_DONE = b"\0\x1f\x1f\x1f"
IMPORTING = 0xA0  # two dots in the last column
_BAR = const(WIDTH - 5 * PROGRESS_STEPS)


class Glass(Canvas):
    def __init__(self, oled: "Oled", options: bytearray) -> None:
        super().__init__(options)
        self._oled = oled
        self._shown = [bytearray(WIDTH) for _ in range(8)]
        self.digits: "Sequence[Text]" = words.DIGITS
        self.idle = 0  # ms since the last input, for whatever moves
        self.covered = False  # a notice will lie over the last line, which need not be drawn

    def show_notice(self, text: "Text", value: int = 0) -> None:
        width = self.spell(text, value)
        page = LAST_LINE + 2 - 2 * self.wrap(WIDTH)
        self.clear(page if page == LAST_LINE else 2)  # so that no large figure is cut in half
        self.put(max(WIDTH - width, 0) // 2, page)

    def show_hold(self, name: int, progress: int) -> None:
        self.clear(LAST_LINE)
        self.left(0, LAST_LINE, name)
        for step in range(PROGRESS_STEPS):
            cell = STEP_DONE if step <= progress else STEP_TO_GO
            pack_into("4s", self.pages[7], _BAR + 5 * step, cell)

    def announce(self, notice: int) -> None:
        self.show_notice(notice)
        self.send(2)

    def show_importing(self) -> None:
        self.pages[7][WIDTH - 1] = IMPORTING
        self._send(7)

    def send(self, first: int = 0) -> None:
        for page in range(first, 8):
            self._send(page)

    def send_next(self) -> bool:
        """Send one changed page, so that the loop is never held up for long."""
        for page in range(8):
            if self._send(page):
                return True
        return False

    def _send(self, page: int) -> bool:
        columns, shown = self.pages[page], self._shown[page]
        if columns == shown:
            return False
        start, last = 0, WIDTH - 1
        while columns[start] == shown[start]:
            start += 1
        while columns[last] == shown[last]:
            last -= 1
        self._oled.show(page, columns, start, last + 1)
        pack_into("128s", shown, 0, columns)
        return True

    def describe_spot(self, start: int, stop: int, page: int, pages: int, *order: object) -> None:
        """A tap here gives that order of `direct/touch.py`."""
