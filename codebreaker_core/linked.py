"""A duel on two boards together with its place in the save and the tally."""

from .compat import TYPE_CHECKING, const
from .remote.seat import DRAWN, WON, Seat
from .saves.progress import Progress
from .saves.seat import SavedSeat
from .saves.tally import Tally

if TYPE_CHECKING:
    from .saves.save import Save

KIND = "linked"
_COMMITS = const(40)  # three for each round, and some for the start and the end


class LinkedDuel:
    """Change the `seat`, and then `keep` it, before its message is sent."""

    def __init__(self, save: "Save", seat: Seat, is_new: bool = False) -> None:
        """Once kept, a new one takes the place of any other duel on two boards."""
        self._save = save
        self.seat = seat
        self._game = -1 if is_new else seat.game
        self._counted = seat.settled()
        self._guesses = len(seat.mine.guesses)

    def keep(self) -> None:
        """It becomes the open game. Notes and a half-made row belong to one game of it."""
        save, seat = self._save, self.seat
        progress = Progress(save)
        with save.together():
            if seat.game != self._game or not progress.has(KIND):
                progress.begin(KIND, _COMMITS)
            else:
                progress.pick_up(KIND)
            if len(seat.mine.guesses) > self._guesses:
                progress.keep_draft(b"")
            SavedSeat(save).keep(seat)
            if seat.settled() and not self._counted:
                result = seat.result()
                Tally(save).count(2 if result == DRAWN else (result == WON) != seat.is_white())
        self._game = seat.game
        self._counted = seat.settled()
        self._guesses = len(seat.mine.guesses)
