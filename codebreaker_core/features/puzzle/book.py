"""Puzzles: choosing one from the book."""

from ... import puzzles
from ... import words as common
from ...buttons import HISTORY, LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING, const
from ...saves.stars import Stars
from ...shell.screen import Screen
from ...ui.grid import BLINK_MS
from . import words
from .solving import PuzzleScreen, begin
from .view import CHAPTER, draw_chapter, write_chapter

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_LEAP = const(10 * CHAPTER)


class Picker(Screen):
    """Two holds, five presses and a turn reach any puzzle."""

    holds = words.LEAPS
    frame_ms = BLINK_MS
    takes_double_press = True

    def __init__(self, context: "Context", number: int) -> None:
        self._context = context
        self._stars = Stars(context.save)
        self._total = self._stars.total()
        self._title = [words.CHAPTER, 0]
        self._name = [words.NUMBER, 0]
        self._index = self._gripped = (number or self._stars.first_unsolved()) - 1
        self.turn(0)

    def turn(self, clicks: int) -> None:
        self._index = (self._index + clicks) % puzzles.COUNT
        self._name[1] = self._index + 1
        chapter = self._index // CHAPTER
        if self._title[1] != chapter + 1:
            self._title[1] = chapter + 1
            self._earned = self._stars.of_each(chapter * CHAPTER + 1, CHAPTER)

    def grip(self) -> None:
        self._gripped = self._index

    def press(self, button: int) -> None:
        if button == HISTORY:
            self._context.navigator.pop()
        elif button in (LEFT, RIGHT):
            self.turn(-CHAPTER if button == LEFT else CHAPTER)
        else:
            begin(self._context, 1 + (self._gripped if button == PLACE else self._index), start)

    def hold(self, button: int) -> None:
        self.turn(-_LEAP if button == LEFT else _LEAP)

    def draw_grid(self, grid: "Grid") -> None:
        draw_chapter(grid, self._earned, self._index % CHAPTER)

    def draw_glass(self, glass: "Glass") -> None:
        chosen = self._index % CHAPTER
        write_chapter(glass, self._title, self._earned, chosen, self._name, self._total)

    def describe(self, description: "Description") -> None:
        first = self._index - self._index % CHAPTER + 1
        description.title = self._title
        description.say((words.STAR_COUNT, self._total))
        for at, stars in enumerate(self._earned):
            self.describe_puzzle(description, first + at, stars)
        description.chosen = "puzzle %d" % (self._index + 1)
        description.offer_button("previous chapter", LEFT)
        description.offer_button("next chapter", RIGHT)
        description.offer_hold("leap back", LEFT)
        description.offer_hold("leap on", RIGHT)
        description.offer_button("back", HISTORY)

    def describe_puzzle(self, description: "Description", number: int, stars: int) -> None:
        def open_it() -> None:
            begin(self._context, number, start)

        action = description.offer("puzzle %d" % number, open_it, (words.NUMBER, number))
        action.value = common.STARS[stars]


def start(context: "Context", number: int) -> None:
    context.navigator.reset(Picker(context, number))


def resume(context: "Context") -> None:
    screen = PuzzleScreen(context, Stars(context.save).current()[0], start)
    screen.restore()
    context.navigator.push(screen)
