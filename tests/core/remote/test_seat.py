"""The protocol of the duel on two boards, with the duel on one as its oracle."""

import random
from copy import deepcopy

import pytest

from codebreaker_core.duel import Duel
from codebreaker_core.duel_levels import DUEL_LEVELS
from codebreaker_core.game import RowRefused
from codebreaker_core.junior import junior_marks
from codebreaker_core.remote import message
from codebreaker_core.remote.lines import NEW, SAME, LineReader, as_line
from codebreaker_core.remote.message import Message, Unheeded, sealed
from codebreaker_core.remote.seat import DRAWN, LOST, WON, Seat
from codebreaker_core.remote.side import marks_in
from codebreaker_host.driving.player import pegs


def state(seat):
    return deepcopy((seat.game, seat.earlier_wins, vars(seat.mine), vars(seat.theirs)))


def deliver(seat, data):
    """Returns why it changed nothing, or None."""
    before = state(seat)
    try:
        seat.hear(data)
    except Unheeded as refusal:
        assert state(seat) == before
        return refusal.args[0]
    assert state(seat) != before
    return None


def talk(one, other):
    for _ in range(3):
        deliver(other, one.message())
        deliver(one, other.message())


def seated(codes=("12345", "88776"), levels=(0, 0)):
    seats = [Seat(level) for level in levels]
    talk(*seats)
    for seat, code in zip(seats, codes, strict=True):
        seat.set_code(pegs(code))
    return seats


def play_round(seats, *rows):
    for seat, row in zip(seats, rows, strict=True):
        seat.play(pegs(row))
    talk(*seats)


def any_code(rules, chance):
    return rules.secret_at(chance.randrange(rules.secret_count()))


def act(seat, other, chance):
    if seat.met() and not seat.result() and chance.random() < 0.01:
        seat.resign()
    elif seat.met() and not (seat.mine.code or seat.result()):
        seat.set_code(any_code(seat.theirs.rules, chance))
    elif seat.may_guess():
        lucky = seat.mine.is_row(other.mine.code) and chance.random() < 0.1
        seat.play(other.mine.code if lucky else any_code(seat.mine.rules, chance))


def check_against_one_toy(seats):
    white, black = seats if seats[0].is_white() else seats[::-1]
    assert not black.is_white()
    assert (white.result(), black.result()) in ((WON, LOST), (LOST, WON), (DRAWN, DRAWN))
    assert (white.theirs.code, black.theirs.code) == (black.mine.code, white.mine.code)
    assert not white.false_row() and not black.false_row()
    if not (white.mine.code and black.mine.code):
        return "no code"
    duel = Duel(white.mine.code, black.mine.code, black.mine.rules, white.mine.rules)
    for guesses in zip(white.mine.guesses, black.mine.guesses, strict=False):
        for guess in guesses:
            duel.play(guess)
    assert white.history(white.mine) == black.history(black.theirs) == duel.history("white")
    assert black.history(black.mine) == white.history(white.theirs) == duel.history("black")
    if duel.result:
        assert white.result() == {"white": WON, "black": LOST, "draw": DRAWN}[duel.result]
    else:
        assert all(seat.mine.flags & 1 for seat in seats if seat.result() != WON)
    return duel.result or "resigned"


def test_lost_late_and_repeated_messages_give_the_duel_that_one_toy_gives():
    endings = set()
    for seed in range(48):
        chance = random.Random(seed)
        seats, sent = [Seat(seed % 4), Seat(seed // 4 % 4)], [[], []]
        wins, whites = [0, 0], []
        for game in range(2):
            while not all(seat.settled() and seat.game == game for seat in seats):
                at = chance.randrange(2)
                seat, other = seats[at], seats[1 - at]
                if seat.game == game:
                    act(seat, other, chance)
                sent[at].append(seat.message())
                news = Message(sent[at][-1])
                assert seat.result() or not news.code
                assert news.answers <= news.guesses
                if seat.game == other.game:
                    assert seat.rounds_played() <= len(other.mine.guesses)
                late = chance.choice(sent[at][-1:] + [chance.choice(sent[at])])
                if chance.random() < 0.6:
                    assert deliver(other, late) in (None, message.OLD, message.REPEATED)
            endings.add(check_against_one_toy(seats))
            wins = [count + (seat.result() == WON) for count, seat in zip(wins, seats, strict=True)]
            assert seats[0].wins() == seats[1].wins()[::-1] == wins
            whites.append(seats[0].is_white())
            for seat in seats:
                seat.offer_rematch()
        assert whites[0] != whites[1]
    assert endings >= {"white", "black", "draw", "resigned"}


def test_one_message_each_way_makes_a_round():
    host, guest = Seat(0), Seat(0)
    guest.hear(host.message())
    seat, other = guest, host
    for sent in range(20):
        if sent < 2:
            seat.set_code(pegs("12345"))
        seat.play(pegs("11111"))
        other.hear(seat.message())
        seat, other = other, seat
    assert (guest.rounds_played(), guest.result()) == (10, DRAWN)


def test_no_message_depends_on_the_code_until_both_have_guessed():
    one, other = seated()
    twin = deepcopy(one)
    twin.mine.code = pegs("54321")
    other.play(pegs("12345"))
    for seat in (one, twin):
        seat.hear(other.message())
        assert seat.history(seat.theirs) == [] and not seat.result()
    assert one.message() == twin.message()


def test_junior_marks_cross_whole():
    seats = seated(("12345", "123"), (1, 0))
    play_round(seats, "134", "11111")
    assert marks_in(seats[0].answers_to(seats[0].mine)[0]) == junior_marks(b"\1\2\3", b"\1\3\4")
    assert seats[0].history(seats[0].mine) == [(pegs("134"), 0x11)]


@pytest.mark.parametrize("shown", ["88776", "88775", "8877", ""])
def test_a_false_answer_is_found_at_the_end_and_loses(shown):
    seats = honest, liar = seated()
    play_round(seats, "11111", "22222")
    liar.mine.code = pegs("88775")
    play_round(seats, "88776", "33333")
    liar.mine.code = pegs("88776")
    play_round(seats, "66666", "44444")
    assert not honest.result()
    liar.mine.code = pegs(shown)
    liar.resign()
    talk(*seats)
    assert honest.false_row() == {"88776": 2, "88775": 3}.get(shown, 1)
    assert honest.result() == WON


def test_a_liar_who_cracks_the_code_still_loses():
    seats = honest, liar = seated()
    play_round(seats, "66666", "22222")
    liar.mine.code = pegs("11111")
    play_round(seats, "22222", "12345")
    assert (honest.false_row(), honest.result(), honest.wins()) == (1, WON, [1, 0])


def test_a_resignation_that_crosses_with_the_last_round_comes_too_late():
    seats = hasty, other = seated()
    hasty.play(pegs("88776"))
    hasty.resign()
    other.play(pegs("11111"))
    assert hasty.result() == LOST
    talk(*seats)
    assert (hasty.result(), other.result()) == (WON, LOST)


def test_two_resignations_that_cross_are_a_draw():
    seats = seated()
    for seat in seats:
        seat.resign()
    talk(*seats)
    assert [seat.result() for seat in seats] == [DRAWN, DRAWN]


def test_each_message_that_changes_nothing_has_its_reason():
    seats = one, other = seated()
    first, forgetful = other.message(), deepcopy(other)
    play_round(seats, "11111", "22222")
    forgetful.play(pegs("33333"))
    latest = other.message()
    for data, reason in (
        (latest, message.REPEATED),
        (first, message.OLD),
        (one.message(), message.OWN),
        (Seat(0).message(), message.FOREIGN),
        (seated()[0].message(), message.FOREIGN),
        (latest[:-1], message.MANGLED),
        (sealed(b"\2" + bytes(30)), message.OTHER_VERSION),
    ):
        assert deliver(one, data) == reason
    assert deliver(forgetful, one.message()) == message.OUT_OF_STEP


def test_moves_out_of_turn_are_refused():
    alone = Seat(2)
    for move in (alone.resign, alone.offer_rematch, lambda: alone.set_code(pegs("12345"))):
        with pytest.raises(RowRefused):
            move()
    one, other = seated(("1234", "12345"), (0, 2))
    for row in ("12345", "1237", "123."):
        with pytest.raises(RowRefused, match="full rows"):
            other.play(pegs(row))
    one.play(pegs("11111"))
    with pytest.raises(RowRefused, match="no guess"):
        one.play(pegs("11111"))
    with pytest.raises(ValueError, match="level"):
        Seat(len(DUEL_LEVELS))


def test_every_flipped_bit_is_noticed():
    one, other = seated()
    one.play(pegs("11111"))
    number = int.from_bytes(one.message())
    for bit in range(8 * message.SIZE):
        assert deliver(other, (number ^ 1 << bit).to_bytes(message.SIZE)) == message.MANGLED


def test_nonsense_with_a_good_check_is_refused_or_leaves_a_seat_that_works():
    chance, outcomes = random.Random(1), set()
    for seed in range(400):
        seats = seat, other = Seat(seed % 4), Seat(seed // 4 % 4)
        for _ in range(chance.randrange(25)):
            act(seat, other, chance)
            act(other, seat, chance)
            deliver(other, seat.message())
            body = bytearray(other.message()[:-4])
            if chance.random() < 0.5:
                body[chance.randrange(len(body))] ^= 1 << chance.randrange(8)
            outcomes.add(deliver(seat, sealed(bytes(body))))
            for each in seats:
                assert len(each.history(each.mine)) == len(each.history(each.theirs)) <= 10
                assert Message(each.message()).guesses == len(each.mine.guesses)
                assert sum(each.wins()) <= 1
    assert outcomes >= {None, *range(7)} - {message.OWN}


def test_the_line_reader_finds_each_message_in_any_noise():
    chance, reader, data = random.Random(2), LineReader(), seated()[0].message()
    assert len(as_line(data)) <= 32  # an RP2040's UART takes that many without waiting
    for _ in range(300):
        cut = as_line(data)[: chance.randrange(25)]
        for byte in cut + chance.randbytes(chance.randrange(1, 150)) + b"!":
            if reader.take(byte):
                assert deliver(Seat(0), reader.message()) == message.MANGLED
        assert [reader.take(byte) for byte in as_line(data)][-1] == NEW
        assert [reader.take(byte) for byte in as_line(data)][-1] == SAME
        assert reader.message() == data
