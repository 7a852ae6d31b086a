"""A second player at the end of a simulated toy's cable, with no toy of its own."""

from contextlib import suppress
from typing import Any

from codebreaker_core.remote.lines import LineReader, as_line
from codebreaker_core.remote.message import Unheeded
from codebreaker_core.remote.seat import Seat
from codebreaker_host.boards.board import Board


class Opponent:
    """It answers each message of the toy's with its own. Make its guesses through `seat`."""

    def __init__(self, board: Board, code: bytes, seat: Seat | None = None) -> None:
        self.seat = seat or Seat(0)
        self._board, self._code = board, code
        self._reader = LineReader()
        self._heard = bytearray()
        board.wires.listeners.append(self._listen)
        board.pass_time = self._pass_time

    def send(self) -> None:
        self._board.receive(as_line(self.seat.message()))

    def _listen(self, time: float, wire: str, value: Any) -> None:
        if wire == "link":
            self._heard += value

    def _pass_time(self, milliseconds: float) -> None:
        while milliseconds > 0:
            self._board.run_alone(min(milliseconds, 100))
            milliseconds -= 100
            if self._board.pushing:
                continue  # an answer takes time on the emulator, and would put off the release
            heard, self._heard = self._heard, bytearray()
            for byte in heard:
                if self._reader.take(byte):
                    self._answer(self._reader.message())

    def _answer(self, message: bytes) -> None:
        seat = self.seat
        with suppress(Unheeded):  # most are repeats
            seat.hear(message)
        legal = not seat.theirs.rules.secret_fault(self._code)
        if seat.met() and legal and not (seat.mine.code or seat.result()):
            seat.set_code(self._code)
        self.send()
