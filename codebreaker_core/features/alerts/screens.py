"""Screens for when something is wrong at the start."""

from ...buttons import CHECK, HISTORY, LEFT
from ...compat import TYPE_CHECKING, const
from ...shell.screen import Screen
from ...ui.builder_view import paginate, write_small
from ..menu.screen import Gate
from . import words
from .stand_ins import stand_in

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_PAGE_MS = const(6000)
_MOST_PROBLEMS = const(8)


class ProblemScreen(Screen):
    """The problem may be with any control, so the pages turn by themselves, and every button that
    turns past the last one plays on."""

    def __init__(self, context: "Context", carry_on: "Callable[[], None]") -> None:
        self._context = context
        self._carry_on = carry_on
        pins, gestures = context.config.pins, context.workbench.gestures
        has_knob = pins["KNOB_A"] is not None and pins["KNOB_B"] is not None
        self._help = words.PLAY_ANYWAY if CHECK in list(gestures.buttons) else words.NO_CHECK
        gestures.buttons, changes = stand_in(gestures.buttons, has_knob)
        self._pages = []
        for problem in context.config.problems[:_MOST_PROBLEMS] + changes:
            print("settings.toml:", problem)
            self._pages += paginate(problem)
        self._page = self._waited = 0

    def turn(self, clicks: int) -> None:
        self._page = (self._page + clicks) % len(self._pages)
        self._waited = 0

    def press(self, button: int) -> None:
        step = -1 if button in (LEFT, HISTORY) else 1
        if button == CHECK or self._page + step == len(self._pages):
            self._carry_on()
        else:
            self.turn(step)

    def tick(self, elapsed: int, idle: int) -> None:
        self._waited += elapsed
        if self._waited > _PAGE_MS:
            self.turn(1)
            self._context.redraw()

    def draw_glass(self, glass: "Glass") -> None:
        title = words.PROBLEM, self._page + 1, len(self._pages)
        write_small(glass, title, self._pages[self._page], self._help)

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.ALARM)

    def describe(self, description: "Description") -> None:
        description.title = words.PROBLEM, self._page + 1, len(self._pages)
        description.say(self._pages[self._page].replace(b"\n", b" "))
        if len(self._pages) > 1:
            description.offer("next", lambda: self.turn(1))
        description.offer_button("start", CHECK)


class JammedScreen(ProblemScreen):
    """A mistake that the lock depends on. Nothing but a mended file gets past it."""

    unattended = True

    def __init__(self, context: "Context") -> None:
        super().__init__(context, lambda: self.turn(1))
        self._help = words.STAYS_SHUT

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.withdraw("start")


def _ask_about_newer_save(context: "Context", carry_on: "Callable[[], None]") -> None:
    def erase() -> None:
        context.save.compact()
        carry_on()

    answers = ((words.KEEP_NEWER, carry_on), (words.ERASE_NEWER, erase))
    context.navigator.reset(Gate(context, words.NEWER, answers, words.NEWER_NOTE))


def start(
    context: "Context", problems: "Sequence[str]", carry_on: "Callable[[], None] | None"
) -> None:
    """With no `problems` in the settings, the trouble is a save from a newer release."""
    if carry_on is None:
        context.navigator.push(JammedScreen(context))
    elif problems:
        context.navigator.push(ProblemScreen(context, carry_on))
    else:
        _ask_about_newer_save(context, carry_on)
