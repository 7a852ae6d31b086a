"""A menu shows one entry large, above the icons of all. A card has its entry on the last line."""

from ... import words as common
from ...buttons import LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING, const
from ...rules import STARTER
from ...ui.canvas import BESIDE, LAST_LINE, WIDTH
from ...ui.catalogue import ICON, SMALL_ICON
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

HELP_MS = 3000  # in a pause, every third spell of this length says what to press
_ICONS_IN_VIEW = const(7)
_PITCH = const(18)


class MenuView:
    """With a `note` it is a card."""

    def __init__(self, title: "Text", labels: "Sequence[Text]", note: "Text", icon: int) -> None:
        self.title = title
        self.labels = labels
        self.values: "list[Text]" = [0] * len(labels)  # of the entries that are dials
        self.chosen = 0
        self._note = note
        self._icon = icon
        # A menu is a ring, which is shown from where Back comes last, or Continue or Starter first.
        self._first = 0
        if common.BACK in labels:
            self._first = labels.index(common.BACK) + 1
        elif labels[-1] == common.CONTINUE:
            self._first = len(labels) - 1
        elif common.LEVEL_NAMES[STARTER] in labels:
            self._first = labels.index(common.LEVEL_NAMES[STARTER])

    def index_at(self, place: int) -> int:
        return (self._first + place) % len(self.labels)

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._icon or self._message(self.chosen))

    def draw_glass(self, glass: "Glass") -> None:
        label, value = self.labels[self.chosen], self.values[self.chosen]
        glass.centre(0, label if value else self.title)
        if self._note:
            if self._icon:
                glass.left(0, 2, self._icon + ICON)
            glass.paragraph(BESIDE if self._icon else 0, 2, self._note)
            self.draw_button(glass)
            return
        glass.left(0, 2, self._message(self.chosen) + ICON)
        glass.describe_spot(0, WIDTH, 2, 4, "press", PLACE)
        if value:
            glass.describe_spot(BESIDE - 4, BESIDE + 10, 4, 2, "press", LEFT)
            glass.describe_spot(BESIDE + 10, WIDTH, 4, 2, "press", RIGHT)
            glass.left(BESIDE, 2, value)
            glass.left(BESIDE, 4, words.LEFT_RIGHT)
        else:
            glass.paragraph(BESIDE, 2, label)
        if glass.idle // HELP_MS % 3 == 2:
            glass.show_notice(words.MENU_HELP)
            return
        count = min(len(self.labels), _ICONS_IN_VIEW)
        chosen_at = (self.chosen - self._first) % len(self.labels)
        first = min(max(chosen_at - count // 2, 0), len(self.labels) - count)
        x = (WIDTH - count * _PITCH) // 2
        for place in range(first, first + count):
            index = self.index_at(place)
            glass.describe_spot(x, x + _PITCH, LAST_LINE, 2, *self.describe_tap(index))
            glass.left(x + 1, LAST_LINE, self._message(index) + SMALL_ICON)
            if index == self.chosen:
                glass.invert(x, x + _PITCH, LAST_LINE)
            x += _PITCH

    def draw_button(self, glass: "Glass") -> None:
        """Beside it, as far as there is room: what to press, and a knob if there are others."""
        glass.describe_spot(0, WIDTH, LAST_LINE, 2, "press", PLACE)
        stop = glass.left(1, LAST_LINE, common.POINTER)
        stop = glass.left(stop, LAST_LINE, self.labels[self.chosen])
        glass.invert(0, min(stop + 2, WIDTH - 1), LAST_LINE)
        for help in words.BUTTON_HELP[len(self.labels) > 1]:
            x = WIDTH - glass.spell(help)
            if x >= stop + 4:
                glass.put(x, LAST_LINE)
                glass.describe_spot(x, x + 10, LAST_LINE, 2, "turn", 1)
                return

    def _message(self, index: int) -> int:
        label = self.labels[index]
        return label if isinstance(label, int) else label[0]  # type: ignore[return-value]

    def describe(self, description: "Description") -> None:
        description.title, description.picture = self.title, self._icon
        description.say(self._note)

    def describe_tap(self, index: int) -> "tuple[str, object]":
        """What a tap on a small icon does. A setting is shown before it is changed."""
        clicks = index - self.chosen
        return ("turn", clicks) if clicks and self.values[index] else ("act", "entry %d" % index)
