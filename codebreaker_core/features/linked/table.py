"""The course of a duel on two boards. Whoever moves, it shows what the seat then calls for."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...linked import LinkedDuel
from ...remote import message
from ...remote.seat import WON, Seat
from ...remote.side import AGAIN, RESIGNED, Side
from ...saves.progress import Progress
from ...saves.seat import SavedSeat
from ...ui import sound
from ..duel import words as duel_words
from ..duel.cards import Reveal
from ..duel.menus import ask_level
from ..duel.turn import DuelTurn
from ..menu.screen import confirm
from ..registry import CODE_EDITOR
from . import words
from .cable import Cable
from .screens import LinkedEnd, Waiting, WaitingInPlay
from .telling import halves_at, last_words

if TYPE_CHECKING:
    from ...device import Post
    from ...shell.context import Context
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
    """Without a cable it is on the page, which carries the messages as links."""

    def __init__(self, context: "Context", duel: LinkedDuel) -> None:
        self._context = context
        self._duel = duel
        self._show = context.navigator.reset
        self._stage: "tuple[object, ...]" = ()
        self._waiting: "Waiting | None" = None
        self._usual_note = self._result = 0
        link = getattr(context.workbench.device, "link", None)
        self._post: "Post | None" = getattr(context.workbench.device, "post", None)
        self._sending: "list[Entry]" = [(words.SEND_LINK, self.send_link)] if self._post else []
        self._cable = Cable(link) if link else None
        context.errand = self._serve if link else None
        self._changed()

    def send_link(self) -> None:
        if self._post:
            self._post(self._duel.seat.message())

    def _serve(self, elapsed: int) -> bool:
        """At every turn of the loop, whatever screen is on top. True if there is a new one."""
        cable, seat = self._cable, self._duel.seat
        if not cable:
            return False
        if cable.serve(seat, elapsed):
            self._duel.keep()
            return self._changed()
        if cable.verdict == message.FOREIGN and seat.met() and _holds_no_row(seat):
            cable.verdict = message.REPEATED
            _begin(self._context, Seat(seat.mine.level))  # the other toy has gone on without it
            return True
        note = _TROUBLES.get(cable.trouble(), self._usual_note)
        if self._waiting and self._waiting.note != note:
            self._waiting.note = note
            self._context.redraw()
        return False

    def _changed(self) -> bool:
        """The seat has changed, and is saved. Their guess alone interrupts nothing."""
        seat = self._duel.seat
        if self._cable:
            self._cable.say(seat.message())
        stage = seat.game, seat.met(), seat.mine.flags, seat.theirs.flags, seat.mine.code
        stage += seat.result(), seat.rounds_played(), seat.may_guess()  # type: ignore[assignment]
        if stage == self._stage:
            return False
        self._waiting = None
        self._show_stage(seat)
        self._stage = stage
        return True

    def _show_stage(self, seat: Seat) -> None:
        context = self._context
        if not seat.met():
            self._wait_for_a_game(words.LOOKING if self._cable else words.INVITE)
        elif seat.mine.flags & AGAIN:
            self._wait_for_a_game(words.REMATCH_OFFERED)
        elif seat.result():
            self._show_end(seat)
        elif not seat.mine.code:
            self._result = 0
            heading = duel_words.CODE[not seat.is_white()]
            context.visit(CODE_EDITOR, seat.theirs.rules, heading, self._code_set)
        elif not seat.may_guess():
            self._wait_for_their_guess(seat)
        elif seat.rounds_played():
            context.sound.play(sound.REVEALED)
            self._show(Reveal(context, halves_at(seat), (duel_words.GO_ON, self._take_turn)))
        else:
            self._take_turn()

    def _take_turn(self) -> None:
        seat = self._duel.seat
        side = int(not seat.is_white())
        self._show(DuelTurn(self._context, halves_at(seat), side, self._guessed, self._resigned))

    def _wait_for_a_game(self, note: int) -> None:
        title = duel_words.TWO_TOYS if self._cable else duel_words.BY_LINK
        entries = self._sending + [(common.HOME, self._leave), (words.NEW_DUEL, self._new_duel)]
        self._wait(Waiting(self._context, title, note, entries))

    def _wait_for_their_guess(self, seat: Seat) -> None:
        context, theirs = self._context, int(seat.is_white())
        title = words.WAITING_FOR[theirs]
        label, question = duel_words.RESIGN
        entries = self._sending + [
            (common.HOME, self._leave),
            (label, lambda: confirm(context, question, self._resigned)),
        ]
        self._wait(WaitingInPlay(context, title, halves_at(seat), theirs, entries))

    def _wait(self, screen: Waiting) -> None:
        self._waiting, self._usual_note = screen, screen.note
        self._show(screen)

    def _show_end(self, seat: Seat) -> None:
        halves = halves_at(seat)
        entries = self._sending + [
            (duel_words.REMATCH, self._rematch),
            (common.HOME, self._leave),
            (words.NEW_DUEL, self._new_duel),
        ]
        screen = LinkedEnd(self._context, halves, last_words(seat, halves), entries)
        if seat.theirs.flags & RESIGNED and self._stage and not self._result:
            screen.interrupt()
        self._show(screen)
        if seat.result() != self._result:
            self._result = seat.result()
            self._context.sound.play(sound.WON if self._result == WON else sound.LOST)

    def _code_set(self, code: bytes) -> None:
        self._duel.seat.set_code(code)
        self._moved()

    def _guessed(self, guess: bytes) -> None:
        self._duel.play(guess)
        self._moved()

    def _resigned(self) -> None:
        self._duel.seat.resign()
        self._moved()

    def _rematch(self) -> None:
        if self._duel.seat.settled():
            self._duel.seat.offer_rematch()
            self._moved()
        else:
            self._context.refuse(words.NOT_SETTLED)

    def _moved(self) -> None:
        self._duel.keep()
        self._context.sound.play(sound.PLACED)
        self._changed()
        if self._waiting:
            self.send_link()

    def _new_duel(self) -> None:
        _ask_to_begin(self._context, 0)

    def _leave(self) -> None:
        """The main menu offers to go on with a duel that somebody is still waiting for."""
        seat, progress = self._duel.seat, Progress(self._context.save)
        if _is_over(seat) or self._cable and not seat.met():
            progress.end()
        else:
            progress.put_down()
        self._context.navigator.home()


def _is_over(seat: Seat) -> bool:
    return bool(seat.result()) and not seat.mine.flags & AGAIN


def _holds_no_row(seat: Seat) -> bool:
    """So nothing is lost if it gives way to a new duel. A result stays until it has been seen."""
    if seat.result():
        return bool(seat.mine.flags & AGAIN)
    return not (seat.mine.guesses or seat.theirs.guesses)


def _begin(context: "Context", seat: Seat) -> None:
    duel = LinkedDuel(context.save, seat)
    duel.begin()
    table = Table(context, duel)
    if not seat.met():
        table.send_link()


def _ask_to_begin(context: "Context", invitation: int) -> None:
    def begin(level: int) -> None:
        seat = Seat(level)
        seat.theirs = Side(invitation >> 2, invitation & 3)
        _begin(context, seat)

    ask_level(context, duel_words.YOU_CRACK, begin)


def start(context: "Context", invitation: int) -> None:
    """An `invitation` is four times its sender's name, plus the sender's level."""
    seat = SavedSeat(context.save).load()
    on_a_cable = getattr(context.workbench.device, "link", None)
    if invitation or not seat or on_a_cable and not seat.met():
        _ask_to_begin(context, invitation)
    else:
        resume(context)


def resume(context: "Context") -> None:
    seat = SavedSeat(context.save).load()
    if not seat:
        raise ValueError("no duel on two boards is saved")
    duel = LinkedDuel(context.save, seat)
    duel.keep()
    Table(context, duel)
