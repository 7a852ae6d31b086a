"""Stand-ins for `keypad` and `rotaryio`, which watch their pins in the background."""

from collections import deque
from collections.abc import Sequence

from .chip import Chip

_PHASES = ((False, False), (True, False), (True, True), (False, True))


class Event:
    key_number = timestamp = 0
    pressed = True


class Keys:
    """It is its own `events`. A full queue drops the newest, and a key down at first is silent."""

    def __init__(
        self,
        chip: Chip,
        pins: Sequence[int],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        if value_when_pressed or not pull:
            raise ValueError("the buttons are wired to ground, and need the pull-ups")
        for gpio in pins:
            chip.claim(gpio)
        self._chip, self._pins = chip, pins
        self._interval, self._limit = interval * 1e6, max_events
        self._next_scan = chip.now + self._interval
        self._down = [gpio in chip.low_pins for gpio in pins]
        self._queue: deque[tuple[int, bool, int]] = deque()
        self._changed = False
        self.events = self
        chip.before_edge.append(self._before_edge)

    def reset(self) -> None:
        self._down = [self._chip.reset_reports_releases] * len(self._pins)
        self._scan(self._chip.ticks_ms())

    def deinit(self) -> None:
        self._chip.claimed -= set(self._pins)
        self._chip.before_edge.remove(self._before_edge)

    def __len__(self) -> int:
        if self._changed:
            self._catch_up()
        return len(self._queue)

    def get_into(self, event: Event) -> bool:
        if not self:
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.popleft()
        return True

    def _before_edge(self) -> None:
        self._catch_up()
        self._changed = True

    def _catch_up(self) -> None:
        late = self._chip.now - self._next_scan
        if late >= 0:
            self._scan((self._chip.ticks_ms() - int(late // 1000)) % (1 << 29))
            self._next_scan += (late // self._interval + 1) * self._interval
            self._changed = False

    def _scan(self, timestamp: int) -> None:
        for key, gpio in enumerate(self._pins):
            down = gpio in self._chip.low_pins
            if down != self._down[key] and len(self._queue) < self._limit:
                self._queue.append((key, down, timestamp))
            self._down[key] = down


class IncrementalEncoder:
    def __init__(self, chip: Chip, first: int, second: int, divisor: int = 4) -> None:
        if abs(first - second) != 1:
            raise RuntimeError("Pins must be sequential GPIO pins")
        chip.claim(first)
        chip.claim(second)
        self._chip, self._pins = chip, (first, second)
        self.divisor = divisor
        self.position = self._steps = 0
        self._phase = self._read()
        chip.after_edge.append(self._count)

    def _read(self) -> int:
        return _PHASES.index(tuple(gpio in self._chip.low_pins for gpio in self._pins))

    def _count(self) -> None:
        phase, self._phase = self._phase, self._read()
        self._steps += (0, 1, 0, -1)[(self._phase - phase) % 4]
        if abs(self._steps) >= self.divisor:
            self.position += 1 if self._steps > 0 else -1
            self._steps = 0
