"""Lets a builder check each part."""

from ... import words as common
from ...buttons import CHECK, PLACE
from ...compat import TYPE_CHECKING, const
from ...saves.guide import decline
from ...shell.screen import Screen
from ...ui import sound
from ...ui.builder_view import write_small
from ..menu.pages import Pages
from ..menu.screen import Menu, confirm
from ..registry import KEEPERS_CODE
from . import FIRST_START, words
from .guide import Guide, hold_reloads
from .view import (
    BLUE,
    GREEN,
    RED,
    draw_odd_and_even_rows,
    light_all,
    write_checklist,
    write_on_white,
)

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_PATIENCE_MS = const(20_000)
_PULSE_SECONDS = const(2)


class Workshop(Menu):
    """While it is open, a computer's write to the drive does not restart the toy."""

    def back(self) -> None:
        hold_reloads(self.context, False)
        super().back()

    def suspend(self) -> None:
        hold_reloads(self.context, False)


class Welcome(Workshop):
    """Offers the guide at a toy's first start."""

    def __init__(self, context: "Context") -> None:
        entries = (
            (words.BEGIN, lambda: Guide(context, self._set_up).begin()),
            (words.SKIP, self._skip),
        )
        super().__init__(context, words.WELCOME, entries, words.WELCOME_NOTE)
        hold_reloads(context, True)
        context.tell(0)  # "Starting a new save" would hide the button

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.GUIDE)

    def _set_up(self) -> None:
        self.context.navigator.pop()
        self.back()

    def _skip(self) -> None:
        decline(self.context.save)
        self.context.tell(words.SKIPPED)
        self.back()


class SelfTest(Workshop):
    def __init__(self, context: "Context", at_power_on: int) -> None:
        push = context.navigator.push
        led_pages = [(words.LED_TEST, prose, ()) for prose in words.LED_COLOURS]
        entries = [
            (words.GUIDE, lambda: Guide(context, context.navigator.pop).begin()),
            (words.BUTTONS, lambda: push(ButtonTest(context))),
            (words.LEDS, lambda: push(LedTest(context, led_pages))),
            (words.OLED, lambda: push(OledTest(context, led_pages[:2]))),
            (words.PIEZO, self._piezo),
            (common.BACK, self.back),
        ]
        if context.workbench.relay:
            entries.append((words.LOCK, lambda: confirm(context, words.PULSE, self._test_lock)))
        super().__init__(context, words.SELF_TEST, entries)
        self._patience = _PATIENCE_MS if at_power_on else 0
        hold_reloads(context, True)

    def tick(self, elapsed: int, idle: int) -> None:
        """Opened at power-on and never touched: HISTORY is stuck, so go on and play."""
        if self._patience > 0:
            self._patience -= elapsed
            if self._patience <= 0:
                self.back()

    def press(self, button: int) -> None:
        self._patience = 0
        super().press(button)

    def _piezo(self) -> None:
        context = self.context
        context.sound.play(sound.WON)
        context.tell(words.HEAR if context.sound.enabled else words.MUTED)

    def _test_lock(self) -> None:
        def admitted() -> None:
            self.context.navigator.pop()
            self._pulse()

        if self.context.config.keeper_code:
            self.context.visit(KEEPERS_CODE, admitted)
        else:
            self._pulse()

    def _pulse(self) -> None:
        relay = self.context.workbench.relay
        if relay:
            relay.pulse(_PULSE_SECONDS)
            self.context.tell(words.PULSED)


class ButtonTest(Screen):
    holds = (0, 0, 0, words.LEAVE, 0)
    takes_double_press = True

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._seen = bytearray(len(words.BUTTON_NAMES))
        self._clicks = 0

    def turn(self, clicks: int) -> None:
        self._clicks += clicks

    def press(self, button: int) -> None:
        controls = self._context.workbench.device.controls
        last_key = controls.key + 1 == len(controls.buttons)
        knob_push = last_key and self._context.config.pins["KNOB_PUSH"] is not None
        self._seen[-1 if button == PLACE and knob_push else button] = True

    def hold(self, button: int) -> None:
        self._context.navigator.pop()

    def draw_glass(self, glass: "Glass") -> None:
        write_small(glass, words.PRESS_EACH, (words.KNOB, b"%d" % self._clicks), words.BUTTONS_HELP)
        write_checklist(glass, words.BUTTON_NAMES, self._seen)

    def describe(self, description: "Description") -> None:
        description.title = words.PRESS_EACH
        for name, seen in zip(words.BUTTON_NAMES, self._seen):
            description.say(name, b"+" if seen else b"-")
        description.say((words.KNOB, b"%d" % self._clicks))
        description.offer("back", lambda: self.hold(CHECK))


class LedTest(Pages):
    def draw_grid(self, grid: "Grid") -> None:
        light_all(grid, (RED, GREEN, BLUE)[self.page])


class OledTest(Pages):
    def draw_glass(self, glass: "Glass") -> None:
        if self.page:
            write_small(glass, words.TWO_BLOCKS, words.ONE_BLOCK, words.PLACE_IS_DONE)
            draw_odd_and_even_rows(glass)
        else:
            write_on_white(glass, words.STRIPES)


def start(context: "Context", at_power_on: int) -> None:
    if at_power_on == FIRST_START:
        context.navigator.push(Welcome(context))
    else:
        context.navigator.push(SelfTest(context, at_power_on))
        context.tell(words.MENU_NOTE)
