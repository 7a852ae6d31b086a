"""Finds which parts the toy has and how they are wired, by asking what the builder sees."""

from ...compat import TYPE_CHECKING
from ...config.defaults import COLOUR_ORDERS, COLUMNS, FROM_BOTTOM, TURNED, ZIGZAG
from ...saves import guide
from ...saves.options import BRIGHTNESS
from ...shell.rewiring import rewire, shift_oled
from . import words
from .questions import Finished, KnobQuestion, LanguageQuestion, OledQuestion, Question
from .view import GREEN, RED

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context

# Sent as RGB, these light only the first, second and fourth byte on the wire.
_COLOUR_PROBES = ((0, RED), (0, GREEN), (1, RED))
# After this many LEDs of three bytes, one of four bytes begins too. Skipped LEDs may be either.
_IN_STEP = 12
_SMALLEST = (8, 8)
_MOST_LEDS = 256


def hold_reloads(context: "Context", held: bool) -> None:
    """A computer writes to the drive unasked, and each write would restart the toy."""
    hold = getattr(context.workbench.device, "hold_reloads", None)
    if hold:
        hold(held)


class Guide:
    """Nothing is changed for good until the last question about the parts."""

    def __init__(self, context: "Context", done: "Callable[[], None]") -> None:
        self.context = context
        self._done = done
        self._bench = context.workbench
        context.navigator.push(context.navigator.top)  # for the first question to replace

    def begin(self) -> None:
        config = self.context.config
        self._before = config.grid, config.panel, config.oled_shifted
        self._knob = config.knob_steps, config.knob_reversed
        self._order = ""
        self._panel_order = 0
        # A size in settings.toml stands, and so does a current too low for a larger grid.
        unsaid = config.size_from_guide or config.grid == _SMALLEST
        self._finds_size = unsaid and config.current_ma >= config.least_current(_MOST_LEDS)
        hold_reloads(self.context, True)
        if config.oled == "ssd1306" and hasattr(self._bench.device.oled, "shift"):
            OledQuestion(self, words.BARS, self._bars_seen, (), words.BARS_NOTE)
        else:
            self._ask_knob()

    def give_up(self) -> None:
        config = self.context.config
        config.grid, config.panel, config.oled_shifted = self._before
        self._apply()

    def _apply(self) -> None:
        config = self.context.config
        shift_oled(self._bench, config.oled_shifted)
        rewire(self._bench, config)
        self.context.apply_options()

    def _bars_seen(self, one_is_missing: int) -> None:
        """An SH1106 takes an SSD1306's commands, but hides its first two columns."""
        config = self.context.config
        if one_is_missing:
            config.oled_shifted = not config.oled_shifted
            shift_oled(self._bench, config.oled_shifted)
            OledQuestion(self, words.BARS_NOW, self._bars_seen, (), words.BARS_NOTE)
        else:
            self._ask_knob()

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

        if self.context.config.knob:
            controls.set_knob(1, False)
            question = KnobQuestion(self, words.TURN, answered, (), words.TURN_NOTE)
        else:
            self._ask_colour()

    def _ask_colour(self) -> None:
        if not self._order:
            self._connect("RGB")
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
                self._connect(self._order)
                if self._finds_size:
                    Question(self, words.SHARE, self._share_seen, range(64))
                else:
                    self._ask_corner()
                return
            self._order = ""
            self.context.refuse(words.NO_SUCH_PANEL)
        self._ask_colour()

    def _share_seen(self, answer: int) -> None:
        """The first 64 LEDs are all of the grid, or a half, a third or a quarter."""
        long = 8 * (answer + 1)
        shapes = ((8, long), (long, 8), (16, 16))

        def shape_seen(shape: int) -> None:
            Question(self, words.PIECES, lambda tiled: self._size_seen(shapes[shape], tiled))

        if answer:
            Question(self, (words.SHAPE, words.SHAPES[: 3 if long == 32 else 2]), shape_seen)
        else:
            self._size_seen(_SMALLEST, False)

    def _size_seen(self, size: "tuple[int, int]", tiled: int) -> None:
        config = self.context.config
        config.grid, config.panel = size, _SMALLEST if tiled else None
        rewire(self._bench, config)
        self._bench.device.controls.set_knob(*self._knob)
        self._connect(self._order)
        self._ask_corner()

    def _ask_corner(self) -> None:
        config = self.context.config
        self._panel = config.panel or config.grid
        Question(self, words.OWN_CORNER if config.panel else words.CORNER, self._corner_seen, (0,))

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
        config.size_from_guide = config.size_from_guide or self._finds_size
        fingerprint = self._bench.file_fingerprint
        context.once_shown = lambda: guide.remember(context.save, config, fingerprint)
        self._apply()
        replace = context.navigator.replace
        entries = (
            (words.RIGHT, lambda: replace(LanguageQuestion(context, self._done))),
            (words.AGAIN, self.begin),
        )
        replace(Finished(context, words.DONE, entries, words.DONE_NOTE))

    def _connect(self, colour_order: str) -> None:
        """So that an LED's place on the grid is its place in the chain."""
        bench = self._bench
        bench.device.open_leds(colour_order)
        lights = bench.displays.lights
        lights.connect(bench.device.pixels, 0)
        # The first theme's red and green are pure.
        lights.configure(0, self.context.options.values[BRIGHTNESS])
