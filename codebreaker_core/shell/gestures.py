"""Turns changes of keys into presses and holds, and hands one to the screen at a time."""

from ..buttons import LEFT, NEXT, PLACE, PREVIOUS, RIGHT
from ..compat import TYPE_CHECKING, const
from ..ui.glass import PROGRESS_STEPS

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..device import Controls
    from .displays import Displays
    from .navigator import Navigator

CLOCK_MASK = 0x1FFFFFFF  # the board's clock wraps, so every interval is taken modulo this
DOUBLE_MS = const(400)  # from one release to the next press
_HOLD_MS = const(600)
_LONG_HOLD_MS = const(1500)
_CHORD_MS = const(3000)
_SHOW_PROGRESS_MS = const(200)
_BOUNCE_MS = const(22)
_PRESS_MS = const(200)  # few last longer

_UP = const(0)
_DOWN = const(1)
_HELD = const(2)  # its hold has acted, and a longer one may follow
_SPENT = const(3)  # it does nothing more until it is released
_BLIP = const(4)  # released so soon that the contact may only be bouncing


class Gestures:
    def __init__(self, controls: "Controls", navigator: "Navigator", displays: "Displays") -> None:
        self._controls = controls
        self._navigator = navigator
        self._displays = displays
        self.buttons = controls.buttons  # the button that each key is
        keys = len(controls.buttons)
        self._states = bytearray(keys)
        self._down_at = [0] * keys
        self._up_at = [0] * keys
        self._latest = -1  # only the last key pressed can hold, so a stuck one is in nobody's way
        self._last_button = -1  # of the last press, if the knob has not turned since
        self._last_at = 0
        self._began_at = 0  # the press under way. Presses that overlap count as one
        self._brief = False  # it has not yet lasted longer than most
        self.on_chord: "Callable[[], None] | None" = None  # LEFT and RIGHT, held together
        for key in controls.held_at_start:
            self._states[key] = _SPENT

    def is_down(self, button: int) -> bool:
        for key in range(len(self._states)):
            if self.buttons[key] == button and _UP < self._states[key] < _BLIP:
                return True
        return False

    def at_rest(self) -> bool:
        return self._latest < 0 or self._states[self._latest] in (_HELD, _SPENT)

    def in_press(self) -> bool:
        """A press acts when it ends, and should not then have to wait for other work."""
        return self._brief and not self.at_rest()

    def cancel(self) -> None:
        """Whatever is down now does nothing more."""
        for key in range(len(self._states)):
            if self._states[key]:
                self._states[key] = _UP if self._states[key] == _BLIP else _SPENT
        self._latest = -1

    def is_double(self, button: int, down_at: int) -> bool:
        return button == self._last_button and (down_at - self._last_at) & CLOCK_MASK < DOUBLE_MS

    def admits(self, button: int, down_at: int, up_at: int) -> bool:
        """False for the second half of a double press, if the first brought up a surprise."""
        ignored = self._navigator.surprised and self.is_double(button, down_at)
        self._navigator.surprised = ignored
        self._last_button, self._last_at = button, up_at
        return not ignored

    def poll(self, now: int) -> None:
        controls = self._controls
        changed = controls.next_key()
        # The knob has no timestamps. Its clicks go before a new press and after a release.
        if changed and not controls.pressed:
            self._release(controls.key, controls.time)
        else:
            clicks = controls.clicks()
            if clicks:
                self._turn(clicks, True)
            if changed:
                self._press(controls.key, controls.time)
            elif self._latest >= 0:
                self._wait(self._latest, now)
        if self._latest < 0 and self._displays.hold:
            self._show(0, 0)

    def _turn(self, clicks: int, by_knob: bool) -> None:
        if self._latest < 0 or not by_knob:  # a knob that slips as it is pushed shows no intent
            self._last_button = -1
        self._displays.touch(by_knob)
        self._navigator.top.turn(clicks)

    def _press(self, key: int, time: int) -> None:
        button = self.buttons[key]
        if (time - self._up_at[key]) & CLOCK_MASK < _BOUNCE_MS:
            self._states[key] = _DOWN if self._states[key] == _BLIP else _SPENT
            return
        if self._latest >= 0 and self._states[self._latest] == _BLIP:
            self._act(self._latest)
        if self.at_rest():
            self._began_at, self._brief = time, True
        self._down_at[key] = time
        self._latest = key
        self._states[key] = _DOWN
        self._displays.idle = 0
        if button >= PREVIOUS:
            self._states[key] = _SPENT
            self._turn(1 if button == NEXT else -1, False)
        elif button == PLACE:
            self._navigator.top.grip()

    def _release(self, key: int, time: int) -> None:
        self._up_at[key] = time
        button, held = self.buttons[key], (time - self._down_at[key]) & CLOCK_MASK
        long_press = self._states[key] == _DOWN and held >= _HOLD_MS
        if long_press and self._navigator.top.holds[button] and self._is_chord(button):
            self.cancel()  # it was let go too soon, and neither half was meant as a hold
        if key == self._latest:
            if self._states[key] == _DOWN and held < _BOUNCE_MS:
                self._states[key] = _BLIP
                return
            self._wait(key, time)  # the loop may have been busy when the hold fell due
        self._act(key)

    def _act(self, key: int) -> None:
        state, self._states[key] = self._states[key], _UP
        if key == self._latest:
            self._latest = -1
        button = self.buttons[key]
        if state in (_DOWN, _BLIP) and self.admits(button, self._down_at[key], self._up_at[key]):
            self._displays.touch()
            self._navigator.top.press(button)
        elif state == _UP:  # the press that woke the toy, which the sleep has taken
            self._last_button, self._last_at = button, self._up_at[key]

    def _wait(self, key: int, now: int) -> None:
        self._brief = (now - self._began_at) & CLOCK_MASK < _PRESS_MS
        state = self._states[key]
        if state == _BLIP:
            if _BOUNCE_MS <= (now - self._up_at[key]) & CLOCK_MASK < CLOCK_MASK // 2:
                self._act(key)
            return
        screen = self._navigator.top
        button = self.buttons[key]
        held = (now - self._down_at[key]) & CLOCK_MASK
        if self.on_chord and state == _DOWN and self._is_chord(button):
            if held >= _CHORD_MS:
                self.cancel()
                self._displays.touch()
                self.on_chord()
        elif state == _DOWN and screen.holds[button]:
            if held < _HOLD_MS:
                label = screen.holds[button] if held >= _SHOW_PROGRESS_MS else 0
                self._show(label, held * PROGRESS_STEPS // _HOLD_MS)
                return
            state = self._states[key] = _HELD
            self._displays.touch()
            screen.hold(button)
        if state == _HELD and button == PLACE and screen.long_hold:
            if held < _LONG_HOLD_MS:
                share = (held - _HOLD_MS) * PROGRESS_STEPS // (_LONG_HOLD_MS - _HOLD_MS)
                self._show(screen.long_hold, share)
                return
            self._states[key] = _SPENT
            self._displays.touch()
            screen.hold_longer()
        self._show(0, 0)

    def _is_chord(self, button: int) -> bool:
        """A key whose hold has acted, or that has been stuck since the last chord, makes none."""
        other = RIGHT if button == LEFT else LEFT if button == RIGHT else -1
        for key in range(len(self._states) if self.on_chord else 0):
            if self.buttons[key] == other and self._states[key] == _DOWN:
                return True
        return False

    def _show(self, label: int, progress: int) -> None:
        displays = self._displays
        if label != displays.hold or label and progress != displays.progress:
            displays.hold = label
            displays.progress = progress
            displays.glass_stale = True
