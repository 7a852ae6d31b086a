"""How long each gesture takes to reach the displays, read from a board's wires."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from codebreaker_host.boards.board import Board
from codebreaker_host.driving.reader import Reader, is_edit
from codebreaker_host.wires.notices import announced, held_up, importing

# A frame of the grid may come between two pages. A longer silence ends an update.
_BURST_GAP_MS = 30
_BLINK_MS = 400  # a later frame is the cursor's blink, and no answer to the gesture


class Write(NamedTuple):
    time: float
    text: list[str]
    pages: set[int]  # those that it changed


class Timeline:
    """`delays` holds milliseconds and a description, by kind: leds, edit, screen, notice, load."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._glass = Reader(board.wires)
        self.delays: dict[str, list[tuple[float, str]]] = defaultdict(list)
        self._frames: list[float] = []
        self._writes: list[Write] = []
        self._pages = board.wires.oled.pages()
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
        self._frames, self._writes = [], []
        self._before = self._glass.lines
        if acts_in is not None:
            where = self._glass.chosen() or self._glass.title()
            self._open = self._board.now + acts_in, f"{name} at {where!r}"

    def _hear(self, time: float, wire: str, _: Any) -> None:
        if wire == "leds":
            self._frames.append(time / 1000)
        elif wire == "oled":
            before, self._pages = self._pages, self._board.wires.oled.pages()
            if changed := {page for page in range(8) if before[page] != self._pages[page]}:
                self._writes.append(Write(time / 1000, self._glass.lines, changed))

    def _measure(self, start: float, description: str) -> None:
        def note(kind: str, time: float) -> None:
            self.delays[kind].append((time - start, description))

        before = ([self._before] + [text for time, text, _ in self._writes if time <= start])[-1]
        update = _first_update([write for write in self._writes if write.time > start], before)
        if not update or _is_only_the_count(before, update):  # most pegs change only the grid
            for time in [time for time in self._frames if start < time < start + _BLINK_MS][:1]:
                note("leds", time)
            return
        end, after, _ = update[-1]
        notices = [time for time, text, _ in update if announced(text)]
        if held_up(before):
            note("during a load", end)
        elif notices:
            note("notice", notices[0])
            note("load", end)
        else:
            note("edit" if is_edit(before, after) else "screen", end)
            for time in [time for time in self._frames if start < time <= end][:1]:
                note("leds", time)


def _first_update(writes: list[Write], before: list[str]) -> list[Write]:
    """The writes up to a silence, though not the silence under a notice.

    An update sends each page once. A page that is sent again belongs to a timed redraw, such as
    the next mark of a clue or the next beat of a party.
    """
    update: list[Write] = []
    sent: set[int] = set()
    last = Write(0, before, set())
    for write in writes:
        if importing(write.text) and not held_up(before):
            break
        if update and write.time - last.time > _BURST_GAP_MS and not held_up(last.text):
            break
        if announced(write.text) and not announced(last.text) and 0 in sent:
            break  # no notice reaches the first line, so the gesture has had its answer
        if write.pages - sent or held_up(write.text) or held_up(last.text):
            update.append(write)
        sent |= write.pages
        if held_up(write.text) and not held_up(last.text):
            sent.clear()  # the screen itself is still to come
        last = write
    return update


def _is_only_the_count(before: list[str], update: list[Write]) -> bool:
    """The coach happened to finish soon after the gesture."""
    prompt, counting, _ = before[7].partition("counting")
    in_the_last_line = all(write.pages <= {6, 7} for write in update)
    counted = re.fullmatch(re.escape(prompt) + r"\d+( codes?)?", update[-1].text[7])
    return bool(counting and counted and in_the_last_line)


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
