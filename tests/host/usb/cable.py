"""A pseudo-terminal with a simulated board behind it, running on a thread."""

import os
import select
import threading

import pytest

tty = pytest.importorskip("tty", reason="Windows has no pseudo-terminals")

_SLICE_MS = 10


class Cable:
    """`pull_when(sent)` is asked before the board gets each piece, with all sent so far."""

    def __init__(self, board):
        self.board = board
        self.pull_when = lambda sent: False
        self.garble = lambda output: output
        self.meanwhile = lambda: None
        self._sent = self._output = b""
        self._plugged = True
        self._ours, self._theirs = os.openpty()
        self.port = os.ttyname(self._theirs)
        tty.setraw(self._theirs)
        os.set_blocking(self._ours, False)
        board.fail_on_traceback = False
        board.wires.listeners.append(self._hear)
        self._thread = threading.Thread(target=self._carry)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.pull()
        self._thread.join()
        os.close(self._theirs)
        self.board.wires.listeners.remove(self._hear)

    def pull(self):
        self._plugged = False

    def _hear(self, time, wire, text):
        if wire == "serial":
            self._output += self.garble(text.replace("\r", "").replace("\n", "\r\n")).encode()

    def _carry(self):
        try:
            while self._plugged and self._pass_keys():
                self.board.wait(_SLICE_MS)
                self.meanwhile()
                if self._output and select.select([], [self._ours], [], 0)[1]:
                    self._output = self._output[os.write(self._ours, self._output) :]
        finally:
            os.close(self._ours)

    def _pass_keys(self):
        if select.select([self._ours], [], [], 0.001)[0]:
            keys = os.read(self._ours, 4096)
            self._sent += keys
            if self.pull_when(self._sent):
                return False
            self.board.type(keys)
        return True
