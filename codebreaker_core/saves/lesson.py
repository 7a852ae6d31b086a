"""Whether the lesson has been finished, and the step that it has reached."""

from ..compat import TYPE_CHECKING
from . import tags
from .progress import Progress
from .save import Record

if TYPE_CHECKING:
    from .save import Save

_STEPS = 16  # at most; room is made for a commit at each


class Lesson(Record):
    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.LESSON, 1)
        self._progress = Progress(save)

    def done(self) -> bool:
        return any(self.read())

    def begin(self) -> None:
        self._progress.begin("tutorial", _STEPS)

    def step(self) -> int:
        return self._progress.setup()[0]

    def keep_step(self, step: int) -> None:
        self._progress.keep_level(step)

    def finish(self) -> None:
        self.write(0, b"\1")
        self._progress.end()
