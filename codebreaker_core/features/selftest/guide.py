"""Finds how the knob and the panels are wired, by asking what the builder sees."""

from ...compat import TYPE_CHECKING
from ...config.defaults import COLOUR_ORDERS, COLUMNS, FROM_BOTTOM, TURNED, ZIGZAG
from ...saves import guide
from ...saves.options import BRIGHTNESS
from ..menu.screen import Menu, call
from . import words
from .view import GREEN, RED, light_in_chain

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ...ui.grid import Grid

# Sent as RGB, these light only the first, second and fourth byte on the wire.
_COLOUR_PROBES = ((0, RED), (0, GREEN), (1, RED))
# After this many LEDs of three bytes, one of four bytes begins too. Skipped LEDs may be either.
_IN_STEP = 12


def hold_reloads(context: "Context", held: bool) -> None:
    """A computer writes to the drive unasked, and each write would restart the toy."""
    hold = getattr(context.workbench.device, "hold_reloads", None)
    if hold:
        hold(held)


class Question(Menu):
    """Lights LEDs by their place in the chain. It takes the place of the question before."""

    ink = RED

    def __init__(
        self,
        asker: "Guide",
        wording: "tuple[Text, Sequence[int]]",
        answered: "Callable[[int], None]",
        lit: "Sequence[int]" = (),
        note: "Text" = 0,
    ) -> None:
        entries = [(label, call(answered, index)) for index, label in enumerate(wording[1])]
        super().__init__(asker.context, wording[0], entries, note)
        self.takes_double_press = False
        self._asker = asker
        self._lit = lit
        self.context.navigator.replace(self)

    def back(self) -> None:
        self._asker.apply()
        super().back()

    def suspend(self) -> None:
        self.back()

    def draw_grid(self, grid: "Grid") -> None:
        light_in_chain(grid, self._lit, self.ink)


class KnobQuestion(Question):
    """The knob is only counted, since it may still be wrong."""

    steps = 0

    def turn(self, clicks: int) -> None:
        self.steps += clicks


class Finished(Menu):
    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.LETTER_F)


class Guide:
    """Nothing is changed for good until the last answer."""

    def __init__(self, context: "Context") -> None:
        self.context = context
        self._bench = context.workbench
        self._open_order = context.config.colour_order
        context.navigator.push(context.navigator.top)  # for the first question to replace

    def begin(self) -> None:
        config = self.context.config
        self._knob = config.knob_steps, config.knob_reversed
        self._order = ""
        self._panel_order = 0
        self._panel = config.panel or config.grid
        hold_reloads(self.context, True)
        # The first theme's red and green are pure.
        self._bench.lights.configure(0, self.context.options.values[BRIGHTNESS])
        if config.knob:
            self._ask_knob()
        else:
            self._ask_colour()

    def apply(self) -> None:
        config = self.context.config
        self._bench.device.controls.set_knob(config.knob_steps, config.knob_reversed)
        self._connect(config.colour_order, config.wiring, config.panel_order)
        self.context.apply_options()

    def _ask_knob(self) -> None:
        controls = self._bench.device.controls

        def answered(skipped: int) -> None:
            if not skipped and abs(question.steps) not in (1, 2, 4):
                question.steps = 0
                self.context.refuse(words.TURN_AGAIN)
                return
            if not skipped:
                self._knob = abs(question.steps), question.steps < 0
            controls.set_knob(*self._knob)
            self._ask_colour()

        controls.set_knob(1, False)
        question = KnobQuestion(self, words.TURN, answered, (), words.TURN_NOTE)

    def _ask_colour(self) -> None:
        if not self._order:
            self._connect("RGB", 0)
        led, ink = _COLOUR_PROBES[len(self._order)]
        led += -self.context.config.skip_leds % _IN_STEP
        wording = (words.COLOUR, len(self._order) + 1), words.COLOURS
        Question(self, wording, self._colour_seen, (led,)).ink = ink

    def _colour_seen(self, answer: int) -> None:
        seen = self._order = self._order + "RGBW"[answer]
        if len(seen) == 3:
            # The fourth byte is white, or else the next LED's first.
            length = 4 if seen[2] == "W" else 3 if seen[2] == seen[0] else 0
            fitting = [
                name for name in COLOUR_ORDERS if (name[:2], len(name)) == (seen[:2], length)
            ]
            if fitting:
                self._order = fitting[0]
                self._connect(self._order, 0)
                wording = words.OWN_CORNER if self.context.config.panel else words.CORNER
                Question(self, wording, self._corner_seen, (0,))
                return
            self._order = ""
            self.context.refuse(words.NO_SUCH_PANEL)
        self._ask_colour()

    def _corner_seen(self, corner: int) -> None:
        self._wiring = corner
        Question(self, words.LINE, self._line_seen, range(4))

    def _line_seen(self, upright: int) -> None:
        self._wiring += COLUMNS * upright
        Question(self, words.PAIR, self._pair_seen, (0, self._panel[upright]))

    def _pair_seen(self, apart: int) -> None:
        self._wiring += ZIGZAG * apart
        grid, panel = self.context.config.grid, self._panel
        first = range(panel[0] * panel[1])
        if panel == grid:
            self._finish()
        elif panel[0] == grid[0]:
            Question(self, words.COLUMN_ENDS, lambda end: self._ask_turns(FROM_BOTTOM * end), first)
        elif panel[1] == grid[1]:
            Question(self, words.ROW_ENDS, lambda end: self._ask_turns(COLUMNS + end), first)
        else:  # two by two, since a grid has 256 LEDs at most
            Question(self, words.PANEL_CORNERS, self._first_panel_seen, first)

    def _leds_of(self, *panels: int) -> "list[int]":
        size = self._panel[0] * self._panel[1]
        return [panel * size + led for panel in panels for led in range(size)]

    def _first_panel_seen(self, corner: int) -> None:
        def line_seen(upright: int) -> None:
            def pair_seen(diagonal: int) -> None:
                self._ask_turns(corner + COLUMNS * upright + ZIGZAG * diagonal, 2)

            Question(self, words.PANEL_PAIR, pair_seen, self._leds_of(0, 2))

        Question(self, words.LINE, line_seen, self._leds_of(0, 1))

    def _ask_turns(self, order: int, panels_in_a_line: int = 1) -> None:
        def answered(opposite: int) -> None:
            self._panel_order = order + TURNED * opposite
            self._finish()

        lit = 0, panels_in_a_line * self._panel[0] * self._panel[1]
        Question(self, words.TURNS, answered, lit, words.TURNS_NOTE)

    def _finish(self) -> None:
        context, config = self.context, self.context.config
        config.wiring = self._wiring
        config.panel_order = self._panel_order
        config.colour_order = self._order
        config.knob_steps, config.knob_reversed = self._knob
        guide.remember(context.save, config, self._bench.file_fingerprint)
        self.apply()
        entries = ((words.RIGHT, context.navigator.pop), (words.AGAIN, self.begin))
        context.navigator.replace(Finished(context, words.DONE, entries, words.DONE_NOTE))

    def _connect(self, colour_order: str, wiring: int, panel_order: "int | None" = None) -> None:
        bench = self._bench
        if colour_order != self._open_order:
            self._open_order = colour_order
            bench.device.open_leds(colour_order)
        bench.lights.connect(bench.device.pixels, wiring, panel_order)
