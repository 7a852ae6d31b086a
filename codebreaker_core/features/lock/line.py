"""The owner's own line, which no button clears."""

from ...compat import TYPE_CHECKING
from ...saves.room import SOLVED, Room
from ...shell.screen import Screen
from ...ui import sound
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class OwnersLine(Screen):
    def __init__(self, text: bytes) -> None:
        self._lines = text.split(b"\n")

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.OPENED)

    def draw_glass(self, glass: "Glass") -> None:
        for index, line in enumerate(self._lines):
            glass.centre(4 - len(self._lines) + 2 * index, line)

    def describe(self, description: "Description") -> None:
        description.say(b" ".join(self._lines))


def start(context: "Context", just_cracked: int) -> None:
    config = context.config
    if config.solved_text and (just_cracked or Room(context.save, config.secret).flags() & SOLVED):
        context.navigator.push(OwnersLine(config.solved_text))
        if just_cracked:
            context.sound.play(sound.FANFARE + sound.WON)
    else:
        context.navigator.leave()
