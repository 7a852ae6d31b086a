"""Keeps a seat and the toy at the other end of the cable in step. It never waits."""

from ...compat import TYPE_CHECKING, const
from ...remote.lines import SAME, LineReader, as_line
from ...remote.message import MANGLED, REPEATED, Unheeded

if TYPE_CHECKING:
    from ...device import Link
    from ...remote.seat import Seat

_REPEAT_MS = const(500)
_GAP_MS = const(20)  # by then the last message has left the UART's queue
_PATIENCE_MS = const(3000)  # a toy that is saving or loading is silent for less than this


class Cable:
    """Nothing is acknowledged: each toy repeats its latest message for as long as it plays."""

    def __init__(self, link: "Link") -> None:
        link.reset_input_buffer()  # what came before may be of a duel that has been given up
        self._link = link
        self._reader = LineReader()
        self._buffer = bytearray(32)
        self._line = b""
        self._unsent = self._judged = False
        self._since_sent = self._since_agreed = self._since_heard = 0
        self.verdict = MANGLED  # why the latest message changed nothing

    def say(self, message: bytes) -> None:
        """From now on. The seat has changed, so what the other toy repeats may now be news."""
        self._line = as_line(message)
        self._unsent = True
        self._judged = False

    def trouble(self) -> int:
        """REPEATED while all is well, MANGLED if no toy is heard, or what is wrong with it."""
        if self._since_agreed < _PATIENCE_MS:
            return REPEATED
        return self.verdict if self._since_heard < _PATIENCE_MS else MANGLED

    def serve(self, seat: "Seat", elapsed: int) -> bool:
        """True if the seat has had news. Without any, it allocates nothing."""
        self._since_sent += elapsed
        if self._since_sent >= (_GAP_MS if self._unsent else _REPEAT_MS):
            self._link.write(self._line)
            self._since_sent = 0
            self._unsent = False
        self._since_agreed = min(self._since_agreed + elapsed, _PATIENCE_MS)
        self._since_heard = min(self._since_heard + elapsed, _PATIENCE_MS)
        news = False
        for at in range(self._link.readinto(self._buffer) or 0):
            line = self._reader.take(self._buffer[at])
            if line and self._hear(seat, line == SAME and self._judged):
                news = True
        return news

    def _hear(self, seat: "Seat", judged: bool) -> bool:
        news = False
        if not judged:
            try:
                seat.hear(self._reader.message())
                news, self.verdict = True, REPEATED
            except Unheeded as refusal:
                if refusal.args[0] == MANGLED:
                    self._judged = False
                    return False
                self.verdict = refusal.args[0]
            self._judged = True
        self._since_heard = 0
        if self.verdict == REPEATED:
            self._since_agreed = 0
        return news
