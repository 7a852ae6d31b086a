"""A duel's messages as links, such as `duel=3k9x…`: base 36, which no messenger alters."""

from ..compat import TYPE_CHECKING
from ..features.players.who import take_settings
from ..features.registry import LINKED
from ..linked import LinkedDuel
from ..remote import message
from ..remote.message import Message, Unheeded
from ..saves.players import Players
from ..saves.seat import SavedSeat
from ..shell.idling import put_away
from ..shell.navigator import RESUME

if TYPE_CHECKING:
    from ..remote.seat import Seat
    from ..saves.save import Save
    from ..shell.context import Context

MARK = "duel="
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST = 80  # digits, with room for a later version
_OUTCOMES = {
    message.MANGLED: "mangled",
    message.OTHER_VERSION: "version",
    message.OWN: "own",
    message.FOREIGN: "foreign",
    message.OLD: "old",
    message.REPEATED: "repeated",
    message.OUT_OF_STEP: "out-of-step",
}


def as_link(data: bytes) -> str:
    number, digits = int.from_bytes(data, "big"), ""
    while number:
        digits = _DIGITS[number % 36] + digits
        number //= 36
    return MARK + digits


def message_in(text: str) -> bytes:
    """Whatever stands round the link is passed over. A message never begins with a zero."""
    number, data = 0, b""
    for digit in text.lower().partition(MARK)[2][:_LONGEST]:
        if digit not in _DIGITS:
            break
        number = 36 * number + _DIGITS.index(digit)
    while number:
        data = bytes((number & 255,)) + data
        number >>= 8
    return data


def open_letter(context: "Context", text: str, agreed: bool) -> str:
    """Returns "opened", "ask" if it would withdraw the player's own invitation, or a reason."""
    data = message_in(text)
    try:
        news = Message(data)
        player, seat = _whose(context.save, news)
        known = seat and news.sender in (seat.mine.name, seat.theirs.name)
        if news.addressee or known:
            _go_on(context, player, seat, data)
        elif not seat or seat.result():
            put_away(context)
            _enter(context, news.sender << 2 | news.level)
        elif seat.met():
            return "duel-busy"
        elif agreed:
            _go_on(context, player, seat, data)
        else:
            return "ask"
    except Unheeded as refusal:
        return "duel-" + _OUTCOMES[refusal.args[0]]
    return "opened"


def _whose(save: "Save", news: Message) -> "tuple[int, Seat | None]":
    """The player that it is addressed to, or else the one in turn, and that player's duel."""
    in_turn = save.player
    for player in Players(save).seats():
        save.player = player
        seat = SavedSeat(save).load()
        save.player = in_turn
        if seat and seat.mine.name == news.addressee:
            return player, seat
    return in_turn, SavedSeat(save).load()


def _go_on(context: "Context", player: int, seat: "Seat | None", data: bytes) -> None:
    if not seat:
        raise Unheeded(message.FOREIGN)
    duel = LinkedDuel(context.save, seat)
    seat.hear(data)
    put_away(context)  # the open game waits, with its half-made row
    if player != context.save.player:
        Players(context.save).choose(player)
        take_settings(context)
    duel.keep()
    _enter(context, RESUME)


def _enter(context: "Context", argument: int) -> None:
    context.navigator.home()
    context.navigator.open(LINKED, argument)
