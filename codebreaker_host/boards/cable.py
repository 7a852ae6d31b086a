"""The three wires between two simulated boards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from codebreaker_host.boards.board import Board

_TURN_MS = 20  # how far one board may run ahead of the other


class Cable:
    """`noise(sender, data)` gives what arrives in place of the bytes that a board has sent."""

    def __init__(self, one: Board, other: Board) -> None:
        self.plugged = True
        self.noise: Callable[[Board, bytes], bytes] = lambda sender, data: data
        self._ends = (one, other, bytearray()), (other, one, bytearray())
        for board, _, sent in self._ends:
            board.wires.listeners.append(partial(_listen, sent))
            board.pass_time = self._pass_time

    def _pass_time(self, milliseconds: float) -> None:
        while milliseconds > 0:
            turn = min(milliseconds, _TURN_MS)
            milliseconds -= turn
            for sender, receiver, sent in self._ends:
                sender.run_alone(turn)
                if sent and self.plugged:
                    receiver.receive(self.noise(sender, bytes(sent)))
                sent.clear()


def _listen(sent: bytearray, time: float, wire: str, value: Any) -> None:
    if wire == "link":
        sent += value


def link(one: Board, other: Board) -> Cable:
    """Join two boards, virtual or emulated. Time then passes on both, whichever is used."""
    return Cable(one, other)
