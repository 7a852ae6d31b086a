"""One player's place at a duel on two boards. The other player's code is not in it till the end."""

from ..compat import TYPE_CHECKING
from ..duel_levels import DUEL_LEVELS, ROUNDS
from ..game import RowRefused
from ..rules import random_below, require
from . import message
from .message import Message, Unheeded, write_message
from .side import AGAIN, DONE, RESIGNED, Side

if TYPE_CHECKING:
    from ..compat import History, Pegs

# How a game has ended, for this seat.
WON = 1
LOST = 2
DRAWN = 3


class Seat:
    """Save it after each change, and only then send its `message`: what is sent must stand."""

    def __init__(self, level: int) -> None:
        """`level` is the place in DUEL_LEVELS of what this player will crack."""
        require("the level", level, 0, len(DUEL_LEVELS) - 1)
        self.mine = Side(random_below(0xFFFFFF) + 1, level)
        self.theirs = Side(0, 0)
        self.game = 0  # counts the rematches
        self.earlier_wins = [0, 0]  # mine, then theirs

    def met(self) -> bool:
        return self.theirs.name > 0

    def is_white(self) -> bool:
        return (self.mine.name > self.theirs.name) == (self.game % 2 == 0)

    def rounds_played(self) -> int:
        """Those in which both have guessed, and both clues are known here."""
        both, told = len(self.mine.answers), len(self.theirs.answers)
        return both if both <= told or self._knows_their_code() else told

    def may_guess(self) -> bool:
        waiting = len(self.mine.guesses) > self.rounds_played()
        return bool(self.mine.code) and self._open() and not waiting

    def answers_to(self, side: Side) -> "list[int]":
        """One for each round played."""
        played = self.rounds_played()
        if side is self.theirs:
            return self.mine.answers[:played]
        told = self.theirs.answers[:played]
        if len(told) < played:  # they resigned before they had heard this guess
            told.append(side.earns(self.theirs.code, side.guesses[played - 1]))
        return told

    def history(self, side: Side) -> "History":
        answers = self.answers_to(side)
        return [(side.guesses[row], side.clue_in(answers[row])) for row in range(len(answers))]

    def cracked(self, side: Side) -> bool:
        answers = self.answers_to(side)
        return bool(answers) and side.clue_in(answers[-1]) >> 4 == side.rules.pegs

    def false_row(self) -> int:
        """The first row that their code shows to have been answered falsely, from 1. Or 0."""
        mine, theirs = self.mine, self.theirs
        if theirs.flags & DONE:
            legal = self._knows_their_code()
            for row, answer in enumerate(theirs.answers):
                if not legal or answer != mine.earns(theirs.code, mine.guesses[row]):
                    return row + 1
        return 0

    def played_out(self) -> bool:
        """The rows have ended the game, so a resignation that crossed with them came too late."""
        return (
            self.cracked(self.mine) or self.cracked(self.theirs) or self.rounds_played() == ROUNDS
        )

    def result(self) -> int:
        """WON, LOST, DRAWN, or 0 while the game goes on."""
        if self.false_row():
            return WON
        if self.played_out():
            won, lost = self.cracked(self.mine), self.cracked(self.theirs)
        else:
            lost = bool(self.mine.flags & RESIGNED)
            # To show one's code in the middle of a game is to resign.
            won = bool(self.theirs.flags & (RESIGNED if lost else DONE))
            if not (won or lost):
                return 0
        return DRAWN if won == lost else WON if won else LOST

    def settled(self) -> bool:
        """Both codes are known here, and nothing can change the result."""
        return bool(self.theirs.flags & DONE)

    def wins(self) -> "list[int]":
        result = self.result()
        return [self.earlier_wins[0] + (result == WON), self.earlier_wins[1] + (result == LOST)]

    def set_code(self, code: "Pegs") -> None:
        if self.mine.code or not self._open():
            raise RowRefused("no code is wanted now")
        fault = self.theirs.rules.secret_fault(code)
        if fault:
            raise ValueError("illegal code: " + fault)
        self.mine.code = bytes(code)

    def play(self, guess: "Pegs") -> None:
        if not self.may_guess():
            raise RowRefused("no guess is wanted now")
        if not self.mine.is_row(guess):
            raise RowRefused("a duel takes only full rows of its level's colours")
        self.mine.guesses.append(bytes(guess))
        self.catch_up()

    def resign(self) -> None:
        if not self._open():
            raise RowRefused("no duel is under way")
        self.mine.flags |= RESIGNED | DONE

    def offer_rematch(self) -> None:
        """It begins once both have offered."""
        if not self.settled():
            raise RowRefused("the duel is not over")
        self.mine.flags |= AGAIN
        self.catch_up()

    def message(self) -> bytes:
        return write_message(self.game, self.mine, self.theirs)

    def hear(self, data: bytes) -> None:
        """Raises Unheeded, with nothing changed, unless the message brings news."""
        news = Message(data)
        mine, theirs = self.mine, self.theirs
        if news.sender == mine.name:
            raise Unheeded(message.OWN)
        if news.addressee not in (0, mine.name) or theirs.name not in (0, news.sender):
            raise Unheeded(message.FOREIGN)
        rematch = news.game == (self.game + 1) % 256
        if rematch and not mine.flags & AGAIN or self.met() and news.level != theirs.level:
            raise Unheeded(message.OUT_OF_STEP)
        if not rematch and news.game != self.game:
            raise Unheeded(message.OLD)
        if rematch or not self.met():
            mine, theirs = Side(mine.name, mine.level), Side(news.sender, news.level)
        else:
            _require_newer(news, theirs)
        if not _follows(news, mine, theirs):
            raise Unheeded(message.OUT_OF_STEP)
        if rematch:
            self._next_game()
        self.theirs = theirs
        if news.guesses > len(theirs.guesses):
            theirs.guesses.append(news.guess)
        if news.answers > len(theirs.answers):
            theirs.answers.append(news.answer)
        if news.flags & DONE:
            theirs.flags, theirs.code = news.flags, news.code
        self.catch_up()

    def catch_up(self) -> None:
        """Do what follows from the facts. A guess is answered only once I have made my own."""
        mine, theirs = self.mine, self.theirs
        for row in range(len(mine.answers), min(len(mine.guesses), len(theirs.guesses))):
            mine.answers.append(theirs.earns(mine.code, theirs.guesses[row]))
        if self.result():
            mine.flags |= DONE
        if mine.flags & theirs.flags & AGAIN:
            self._next_game()

    def _open(self) -> bool:
        return self.met() and not self.mine.flags & DONE

    def _knows_their_code(self) -> bool:
        return bool(self.theirs.code) and not self.mine.rules.secret_fault(self.theirs.code)

    def _next_game(self) -> None:
        self.earlier_wins = self.wins()
        self.game = (self.game + 1) % 256
        self.mine = Side(self.mine.name, self.mine.level)
        self.theirs = Side(self.theirs.name, self.theirs.level)


def _require_newer(news: Message, theirs: Side) -> None:
    more = news.guesses - len(theirs.guesses), news.answers - len(theirs.answers)
    if min(more) < 0 or theirs.flags & ~news.flags:
        raise Unheeded(message.OLD)
    if not more[0] and news.guesses and news.guess != theirs.guesses[-1]:
        raise Unheeded(message.OUT_OF_STEP)
    if not max(more) and news.flags == theirs.flags:
        raise Unheeded(message.REPEATED)


def _follows(news: Message, mine: Side, theirs: Side) -> bool:
    """Could an opponent who keeps the rules have sent this next?"""
    if news.guesses > len(mine.answers) + 1 or news.answers > len(mine.guesses):
        return False
    if news.answers > len(theirs.answers) + 1:
        return False
    if news.flags & AGAIN and not mine.flags & DONE:
        return False
    if news.guesses and not theirs.is_row(news.guess):
        return False
    if news.answers and not (
        news.answered == mine.guesses[news.answers - 1] and mine.is_answer(news.answer)
    ):
        return False
    if theirs.flags & DONE:  # that was their last word
        said = theirs.code, len(theirs.guesses), theirs.flags & RESIGNED
        return (news.code, news.guesses, news.flags & RESIGNED) == said
    return True
