"""Messages on a stream of bytes that may lose, change or add any: each is a line of base 64."""

from binascii import a2b_base64, b2a_base64

from ..compat import const

_LONGEST = const(64)  # leaves room for the messages of a later version
_END = const(10)

NEW = 1
SAME = 2  # as the line before


def as_line(message: bytes) -> bytes:
    """It begins with a line's end too, which parts it from any noise. A UART queues it whole."""
    return b"\n" + b2a_base64(message).rstrip(b"=\n") + b"\n"


class LineReader:
    def __init__(self) -> None:
        self._line = bytearray(_LONGEST)
        self._length = 0
        self._same = False  # so far, as the line before
        self._last_length = 0

    def take(self, byte: int) -> int:
        """At the end of a line, NEW or SAME. Otherwise 0. It allocates nothing."""
        length = self._length
        if byte != _END:
            if length < _LONGEST:
                self._same = (self._same or not length) and self._line[length] == byte
                self._line[length] = byte
                self._length = length + 1
            return 0
        if not length:
            return 0
        same = self._same and length == self._last_length
        self._length, self._last_length = 0, length
        return SAME if same else NEW

    def message(self) -> bytes:
        """What the line that has just ended holds, which may be nonsense."""
        length = self._last_length
        try:
            return a2b_base64(self._line[:length] + b"=" * (-length % 4))
        except ValueError:
            return b""
