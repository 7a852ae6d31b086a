"""How long each gesture takes to reach the displays, read from a board's wires."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from codebreaker_host.board import Board
from codebreaker_host.reader import Reader, is_edit
from codebreaker_host.wires.notices import announced, held_up, importing

_BURST_GAP_MS = 45  # a longer silence on the OLED's wire ends an update


class Timeline:
    """`delays` holds milliseconds and a description, by kind: leds, edit, screen, notice, load."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._glass = Reader(board.wires)
        self.delays: dict[str, list[tuple[float, str]]] = defaultdict(list)
        self._frames: list[float] = []
        self._texts: list[tuple[float, list[str]]] = []
        self._before = self._glass.lines
        self._open: tuple[float, str] | None = None
        board.wires.listeners.append(self._hear)
        board.on_gesture = self._gesture

    def worst(self, kind: str) -> tuple[float, str]:
        self.finish()
        return max(self.delays[kind])

    def finish(self) -> None:
        if self._open:
            self._measure(*self._open)
        self._open = None

    def _gesture(self, name: str, acts_in: float | None) -> None:
        self.finish()
        self._frames, self._texts = [], []
        self._before = self._glass.lines
        if acts_in is not None:
            where = self._glass.chosen() or self._glass.title()
            self._open = self._board.now + acts_in, f"{name} at {where!r}"

    def _hear(self, time: float, wire: str, _: Any) -> None:
        if wire == "leds":
            self._frames.append(time / 1000)
        elif wire == "oled":
            self._texts.append((time / 1000, self._glass.lines))

    def _measure(self, start: float, description: str) -> None:
        def note(kind: str, time: float) -> None:
            self.delays[kind].append((time - start, description))

        before = ([self._before] + [text for time, text in self._texts if time <= start])[-1]
        update = _first_update([entry for entry in self._texts if entry[0] > start], before)
        if not update:
            return
        end, after = update[-1]
        notices = [time for time, text in update if announced(text)]
        if held_up(before):
            note("during a load", end)
        elif notices:
            note("notice", notices[0])
            note("load", end)
        else:
            note("edit" if is_edit(before, after) else "screen", end)
            for time in [time for time in self._frames if start < time <= end][:1]:
                note("leds", time)


def _first_update(
    texts: list[tuple[float, list[str]]], before: list[str]
) -> list[tuple[float, list[str]]]:
    """The writes up to a silence, though not the silence under a notice."""
    update: list[tuple[float, list[str]]] = []
    for time, text in texts:
        if importing(text) and not held_up(before):
            break
        if update and time - update[-1][0] > _BURST_GAP_MS and not held_up(update[-1][1]):
            break
        update.append((time, text))
    return update


def knob_delays(board: Board, clicks: int, gap: Callable[[], float]) -> list[float]:
    """From a click's last edge to the end of the frame that shows it."""
    log = board.wires.record()
    delays = []
    for _ in range(clicks):
        board.click(1)
        start = board.now
        log.clear()
        board.wait(gap())
        frames = [(time / 1000, frame) for time, wire, frame in log if wire == "leds"]
        shown = [time for time, frame in frames if frame == frames[-1][1]]
        delays.append((shown or [board.now])[0] - start)
    return sorted(delays)
