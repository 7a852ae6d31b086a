"""A solo game that is over and has been counted."""

from ...compat import TYPE_CHECKING

if TYPE_CHECKING:
    from ...solo import Outcome


class Finished:
    def __init__(self, outcome: "Outcome") -> None:
        self.rules, self.secret, self.history, self.level, self.number, self.flags = outcome
        self.rows_played = len(self.history)
        self.won = bool(self.history) and self.history[-1][0] == self.secret

    def outcome(self) -> "Outcome":
        return self.rules, self.secret, self.history, self.level, self.number, self.flags
