"""A stand-in for the UART, whose wire "link" carries what the toy sends."""

from codebreaker_host.boards.parts import Parts

from .chip import Chip

_FIFO = 32


class UART:
    def __init__(
        self,
        chip: Chip,
        parts: Parts,
        tx: int,
        rx: int,
        *,
        baudrate: int,
        timeout: float,
        receiver_buffer_size: int,
    ) -> None:
        if (tx % 4, rx % 4) != (0, 1) or (tx + 4) // 8 % 2 != (rx + 4) // 8 % 2:
            raise ValueError("Invalid pins")
        chip.claim(tx)
        chip.claim(rx)
        self._chip, self._timeout = chip, timeout
        self._wire = "link" if tx == parts.pins.get("LINK_TX") else "unconnected"
        self._byte_time = 10e6 / baudrate
        self._received = bytearray()
        self._room = receiver_buffer_size + _FIFO
        if rx == parts.pins.get("LINK_RX"):
            chip.receive = self._receive

    def write(self, data: bytes) -> int:
        self._chip.send(self._wire, bytes(data), max(len(data) - _FIFO, 0) * self._byte_time)
        return len(data)

    def readinto(self, buffer: bytearray) -> int | None:
        if self._timeout and len(self._received) < len(buffer):
            self._chip.spend(self._timeout * 1e6)
        count = min(len(buffer), len(self._received))
        buffer[:count] = self._received[:count]
        del self._received[:count]
        return count or None

    def reset_input_buffer(self) -> None:
        self._received.clear()

    def _receive(self, data: bytes) -> None:
        self._received += data[: self._room - len(self._received)]
