"""The course of a duel on two boards. Whoever moves, it shows what the seat then calls for."""

import gc

from ... import words as common
from ...compat import TYPE_CHECKING
from ...linked import LinkedDuel
from ...remote import message
from ...remote.seat import WON, Seat
from ...remote.side import AGAIN, RESIGNED, Side
from ...saves.progress import Progress
from ...saves.seat import SavedSeat
from ...shell.screen import Screen
from ...ui import sound
from ..duel import words as duel_words
from ..duel.levels import ask_level
from ..menu.screen import Menu, confirm
from ..registry import CODE_EDITOR, LINKED_END, LINKED_ROUNDS
from . import words
from .cable import Cable
from .waiting import Waiting

if TYPE_CHECKING:
    from ...device import Link, Post
    from ...shell.context import Context
    from ...shell.description import Description
    from ..menu.screen import Entry

_TROUBLES = {
    message.MANGLED: words.NO_TOY,
    message.OTHER_VERSION: words.OTHER_VERSION,
    message.OWN: words.ECHO,
    message.FOREIGN: words.OTHER_DUEL,
    message.OLD: words.OUT_OF_STEP,
    message.OUT_OF_STEP: words.OUT_OF_STEP,
}


class Table:
    """Without a cable it is on the page, which carries the messages as links.

    A move only changes the seat. The loop's errand then saves and shows it, with less on the stack.
    """

    def __init__(self, context: "Context", duel: LinkedDuel) -> None:
        self._context = context
        self._duel = duel
        self._stage: "tuple[object, ...]" = ()
        self._waiting: "Waiting | None" = None
        self._result = 0
        self._startled = False  # the result came while the player was pressing buttons
        self.moved = False
        link = _link(context)
        self._cable = Cable(link) if link else None
        self._post: "Post | None" = getattr(context.workbench.device, "post", None)
        context.errand = self._serve

    def catch_up(self) -> bool:
        """With a change in the seat, which is saved before it is sent. True for a new screen."""
        if self._cable and _is_between_games(self._duel.seat):
            self._context.once_shown = self._duel.keep  # the cable sends only at the next turn
        else:
            self._duel.keep()
        shown = self._show_seat()
        if self._cable:
            self._cable.say(self._duel.seat.message())
        return shown

    def _show_seat(self) -> bool:
        """Their guess alone interrupts nothing."""
        seat = self._duel.seat
        flags = seat.mine.flags, seat.theirs.flags
        result = seat.result()
        stage = seat.game, seat.met(), flags, result, seat.rounds_played(), seat.may_guess()
        if stage == self._stage:
            return False
        if not self._result:  # a result is shown again when their code follows it
            busy = seat.theirs.flags & RESIGNED or self._waiting and self._waiting.pressed
            self._startled = bool(busy and self._stage and not self.moved)
        self._waiting = None
        self._context.navigator.reset(Screen())  # so that the next can have the last one's heap
        if not self.moved:  # no press is waiting, and news leaves much garbage to split the heap
            gc.collect()
        self._show_stage(seat, result)
        self._stage = stage
        top = self._context.navigator.top
        self._waiting = top if isinstance(top, Waiting) else None
        return True

    def _serve(self, elapsed: int) -> bool:
        """At every turn of the loop, whatever screen is on top. True if there is news."""
        cable, seat = self._cable, self._duel.seat
        if self.moved:
            self.catch_up()
            self.moved = False
            if self._waiting or seat.result():
                self._send_link()
        elif not cable or self._context.in_press():  # the UART keeps any message meanwhile
            return False
        elif cable.serve(seat, elapsed):
            return self.catch_up()
        elif cable.verdict == message.FOREIGN and seat.met() and _holds_no_row(seat):
            _begin(self._context, Seat(seat.mine.level))  # the other toy has gone on without it
            return True
        elif self._waiting:
            trouble = _TROUBLES.get(cable.trouble(), 0)
            if self._waiting.trouble != trouble:
                self._waiting.trouble = trouble
                self._context.redraw()
        return False

    def _show_stage(self, seat: Seat, result: int) -> None:
        context = self._context
        entries: "list[Entry]" = [(words.SEND_LINK, self._send_link)] if self._post else []
        home = common.HOME, self._leave
        new_duel = words.NEW_DUEL, self._new_duel
        earlier, self._result = self._result, result
        if _is_between_games(seat):
            note = words.LOOKING if self._cable else words.INVITE
            note = words.REMATCH_OFFERED if seat.met() else note
            entries += [home, new_duel]
            context.navigator.reset(Waiting(context, _title(context), note, entries))
        elif result:
            entries += [(duel_words.REMATCH, self._rematch), home, new_duel]
            startling = self._startled and not seat.theirs.flags & AGAIN
            context.visit(LINKED_END, seat, entries, startling, bool(self._post))
            if result != earlier:
                context.sound.play(sound.WON if result == WON else sound.LOST)
        elif seat.mine.code:
            context.visit(LINKED_ROUNDS, seat, self._guessed, self._resigned, entries + [home])
        else:
            heading = duel_words.CODE[not seat.is_white()]
            context.visit(CODE_EDITOR, seat.theirs.rules, heading, self._code_set)

    def _send_link(self) -> None:
        if self._post:
            self._post(self._duel.seat.message())

    def _code_set(self, code: bytes) -> None:
        self._duel.seat.set_code(code)
        self._note_move()

    def _guessed(self, guess: bytes) -> None:
        self._duel.seat.play(guess)
        self._note_move()

    def _resigned(self) -> None:
        self._duel.seat.resign()
        self._note_move()

    def _rematch(self) -> None:
        if self._duel.seat.settled():
            self._duel.seat.offer_rematch()
            self._note_move()
        else:
            self._context.refuse(words.LAST_LINK if self._post else words.NOT_SETTLED)

    def _new_duel(self) -> None:
        context, seat = self._context, self._duel.seat
        if self._post and seat.result() and not seat.settled():
            confirm(context, words.DROP_LAST_LINK, lambda: _ask_to_begin(context, 0))
        else:
            _ask_to_begin(context, 0)

    def _note_move(self) -> None:
        self._context.sound.play(sound.PLACED)
        self.moved = True

    def _leave(self) -> None:
        """The main menu offers to go on with a duel that somebody is still waiting for."""
        seat, progress = self._duel.seat, Progress(self._context.save)
        if seat.result() and not seat.mine.flags & AGAIN or self._cable and not seat.met():
            progress.end()
        else:
            progress.put_down()
        self._context.navigator.home()


def _link(context: "Context") -> "Link | None":
    return getattr(context.workbench.device, "link", None)


def _title(context: "Context") -> int:
    return duel_words.TWO_TOYS if _link(context) else duel_words.BY_LINK


def _is_between_games(seat: Seat) -> bool:
    return bool(seat.mine.flags & AGAIN) or not seat.met()


def _holds_no_row(seat: Seat) -> bool:
    """So nothing is lost if it gives way to a new duel. A result stays until it has been seen."""
    if seat.result():
        return bool(seat.mine.flags & AGAIN)
    return not (seat.mine.guesses or seat.theirs.guesses)


def _begin(context: "Context", seat: Seat) -> None:
    Table(context, LinkedDuel(context.save, seat, True)).moved = True


class _LevelMenu(Menu):
    def describe(self, description: "Description") -> None:
        """It is the first screen of whoever opens an invitation, so it names the duel."""
        super().describe(description)
        description.title = _title(self.context)
        description.say(duel_words.YOU_CRACK)


def _ask_to_begin(context: "Context", invitation: int) -> None:
    def begin(level: int) -> None:
        seat = Seat(level)
        seat.theirs = Side(invitation >> 2, invitation & 3)
        _begin(context, seat)

    ask_level(context, duel_words.YOU_CRACK, begin, _LevelMenu)


def start(context: "Context", invitation: int) -> None:
    """An `invitation` is four times its sender's name, plus the sender's level."""
    seat = SavedSeat(context.save).load()
    if invitation or not seat or _link(context) and not seat.met():
        _ask_to_begin(context, invitation)
    else:
        resume(context)


def resume(context: "Context") -> None:
    seat = SavedSeat(context.save).load()
    if not seat:
        raise ValueError("no duel on two boards is saved")
    Table(context, LinkedDuel(context.save, seat)).catch_up()
