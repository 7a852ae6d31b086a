"""The duel on two toys and a cable, by button presses."""

import random
from copy import deepcopy

import pytest

from codebreaker_core.duel import Duel
from codebreaker_core.duel_levels import DUEL_LEVELS
from codebreaker_core.remote.lines import as_line
from codebreaker_core.remote.message import sealed
from codebreaker_core.remote.seat import Seat
from codebreaker_core.remote.side import AGAIN
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.seat import SavedSeat
from codebreaker_core.saves.tally import Tally
from codebreaker_host.driving.opponent import Opponent
from codebreaker_host.driving.player import pegs, typed
from codebreaker_host.virtual import link
from codebreaker_host.virtual.memory import PlainStore
from tests.reading import boxed_codes, entries, grid_shows

LEVELS = ("5 pegs", "Starter", "Easy", "Classic")
WHITE, BLACK = "12345", "88776"


def save_of(player):
    return Save(PlainStore(player.board.saved()))


def seat_of(player):
    return SavedSeat(save_of(player)).load()


@pytest.fixture
def pair(toy):
    """Two toys that have met, White first, and their cable."""

    def meet(levels=(0, 0), noise=None, seed=0, theme="", **keys):
        players = [toy(link="yes", seed=2 * seed + at, **keys) for at in range(2)]
        cable = link(*[player.board for player in players])
        cable.noise = noise or cable.noise
        for player, level in zip(players, levels, strict=True):
            if theme:
                player.choose("Settings")
                player.dial("Theme", theme)
                player.choose("Back")
            player.choose("Duel", "Two toys", LEVELS[level])
        for player in players:
            player.wait_until(player.glass.setting_code)
        return *sorted(players, key=lambda player: not seat_of(player).is_white()), cable

    return meet


def with_codes_set(toy):
    """One toy, and an opponent with no toy of its own."""
    player = toy(link="yes")
    rival = Opponent(player.board, pegs(BLACK))
    player.choose("Duel", "Two toys", "5 pegs")
    player.wait_until(player.glass.setting_code)
    player.play(WHITE)
    return player, rival


def guess(player, row):
    """As soon as the toy asks for one."""
    glass = player.glass
    player.wait_until(lambda: glass.row_number() or glass.chosen() == "Go on")
    if not glass.row_number():
        player.press("place")
    player.play(row)


def test_a_message_waits_for_the_end_of_a_press_but_not_for_a_button_that_is_stuck(toy):
    player, rival = with_codes_set(toy)
    board = player.board
    board.wait(1000)
    rival.seat.resign()
    board.set_button("left", True)
    rival.send()
    board.run_alone(150)
    assert player.glass.row_number() == 1
    board.run_alone(400)
    assert player.glass.duel_result()


def test_a_knob_that_turns_while_a_button_is_down_does_not_stop_the_cable(pair):
    white, black, _ = pair()
    white.play(WHITE, "11111")
    black.play(BLACK)
    black.place("22222")
    white.board.set_button("left", True)
    black.board.set_button("check", True)
    for _ in range(12):
        white.board.click(1)
        white.board.wait(100)
        black.board.set_button("check", False)
    assert white.glass.duel_clues() == black.glass.duel_clues() == [0x00, 0x10]


def test_both_think_at_once_and_no_clue_shows_until_both_have_guessed(pair):
    white, black, _ = pair()
    assert white.glass.says("White, set a code") and black.glass.says("Black, set a code")
    black.play(BLACK, "11223")  # before White has a code
    black.wait_for("My code")
    assert black.glass.says("Waiting for White") and boxed_codes(black) == [BLACK]
    white.play(WHITE)
    white.hold("history")
    assert not grid_shows(white, "11223") and black.glass.latest_clue() is None
    white.press("place")
    white.play("87654")
    for player in (white, black):
        player.wait_until(player.glass.duel_clues)
        assert player.glass.duel_clues() == [0x12, 0x12]
    guess(white, BLACK)
    white.wait_for("My code")
    assert boxed_codes(white) == [WHITE] and grid_shows(white, "11223")
    assert white.glass.says("My code") and white.glass.says("Their guess ●1 ○2")
    white.press("history")
    assert grid_shows(white, "87654") and grid_shows(white, BLACK) and not boxed_codes(white)
    assert white.glass.clues() == {1: 0x12}
    guess(black, "11111")
    for player, score in ((white, [1, 0]), (black, [0, 1])):
        player.wait_until(player.glass.duel_result)
        assert (player.glass.duel_result(), player.glass.duel_score()) == ("white", score)
        player.wait_until(player.glass.duel_codes)
        assert player.glass.duel_codes() == [WHITE, BLACK]
        player.choose("Review Black")
        player.wait_for_coach()
        assert not player.glass.duel_score()
        player.press("history")
        assert player.glass.duel_score() == score
        player.board.power_cycle()
        assert Tally(save_of(player)).counts() == [1, 0, 0]


def test_with_labels_a_waiting_toy_names_the_pegs(pair):
    white, black, _ = pair(theme="Colour-blind")
    white.play(WHITE, "87654")
    black.play(BLACK, "11223")
    guess(white, "11111")
    white.wait_for("Show my rows")
    assert white.glass.shows_pegs(WHITE) and white.glass.shows_pegs("11223")
    white.press("history")
    assert white.glass.shows_pegs("87654") and not white.glass.shows_pegs(WHITE)


def test_a_double_press_neither_hides_the_own_code_nor_leaves_a_rematch(pair):
    white, black, _ = pair()
    white.play(WHITE)
    white.place(BLACK)
    white.board.double_press("check")
    white.wait_for("My code")
    assert boxed_codes(white) == [WHITE]
    black.play(BLACK, "11111")
    white.wait_until(lambda: seat_of(white).settled())
    white.board.double_press("place")
    black.wait_for("They want a rematch")
    black.choose("Rematch")
    white.wait_for("Black, set a code")


def test_a_resignation_reaches_a_paused_toy_and_a_rematch_swaps_sides(pair):
    white, black, _ = pair()
    white.play(WHITE)
    black.play(BLACK)
    black.hold("check")
    white.give_up("Resign")
    black.wait_for("White resigned")
    black.press("place")  # meant for the menu
    assert black.glass.duel_result() == "black"
    black.board.wait(1000)
    white.choose("Rematch")
    black.wait_for("They want a rematch")
    black.press("history")
    black.choose("Duel", "Two toys", "Rematch")
    white.wait_for("Black, set a code")
    black.play(WHITE, "11111")
    black.choose("Resign", "Yes")
    white.wait_for("White resigned")
    assert white.glass.duel_score() == black.glass.duel_score() == [1, 1]


@pytest.mark.parametrize("button", ["place", "history"])
@pytest.mark.parametrize("after", [60, 200, 300])
def test_a_press_meant_for_the_wait_does_not_dismiss_the_result(pair, button, after):
    white, black, _ = pair()
    white.play(WHITE, "11111")
    black.play(BLACK)
    black.place(WHITE)
    white.press(button)
    black.board.press("check")
    white.board.wait(after)
    white.press(button)
    white.board.wait(1100)
    assert white.glass.duel_result() == "black"
    white.press("place")
    assert white.glass.says("Rematch offered")


def test_a_player_who_goes_on_with_a_row_does_not_dismiss_a_resignation(pair):
    white, black, _ = pair()
    white.play(WHITE)
    black.play(BLACK)
    black.give_up("Resign")
    for _ in range(5):
        white.turn(1)
        white.board.wait(400)
        white.press("place")
    assert white.glass.duel_result() == "white" and white.glass.duel_score() == [1, 0]


@pytest.mark.parametrize("seed", range(4))
def test_loss_noise_and_power_cuts_give_the_duel_that_one_toy_gives(pair, seed):
    chance = random.Random(seed)

    def noise(sender, data):
        at, luck = chance.randrange(len(data)), chance.random()
        if luck < 0.15:
            return data[:at]
        if luck < 0.3:
            return data[:at] + chance.randbytes(chance.randrange(4)) + data[at + 1 :]
        return b"" if luck < 0.4 else data

    def any_code(rules):
        return rules.secret_at(chance.randrange(rules.secret_count()))

    *players, cable = pair((seed, (seed + 1) % 4), noise, seed)
    rules = [DUEL_LEVELS[seat_of(player).theirs.level] for player in players]
    codes = [any_code(each) for each in rules]
    duel = Duel(*codes, *rules)
    for player, code in zip(players, codes, strict=True):
        player.play(typed(code))
    while not duel.result:
        lucky = duel.rounds_played == 2 + seed
        rows = [codes[1 - at] if lucky and at != seed else any_code(rules[1 - at]) for at in (0, 1)]
        for at in chance.sample((0, 1), 2):
            guess(players[at], typed(rows[at]))
            if chance.random() < 0.4:
                cable.plugged = chance.random() < 0.5
                chance.choice(players).board.power_cycle()
                cable.plugged = True
        for row in rows:
            duel.play(row)
    for player, side, other in zip(players, ("white", "black"), ("black", "white"), strict=True):
        player.wait_until(lambda player=player: seat_of(player).settled())
        player.wait_until(player.glass.duel_result)
        seat = seat_of(player)
        assert player.glass.duel_result() == duel.result
        assert seat.history(seat.mine) == duel.history(side)
        assert seat.history(seat.theirs) == duel.history(other)


def test_a_cut_at_any_byte_of_a_rounds_saving_loses_no_row_that_was_sent(toy):
    player, rival = with_codes_set(toy)
    start, seat = player.board.saved(), rival.seat
    for byte in range(100):
        player = toy(start, link="yes")
        rival = Opponent(player.board, pegs(BLACK), deepcopy(seat))
        nvm = player.board.nvm
        nvm.cut_at = nvm.bytes_written + byte
        player.place("11223")
        player.board.press("check")
        player.board.wait(600)
        rival.seat.play(pegs("54321"))
        player.board.wait(1200)
        if nvm.cut_at is not None:
            break
        player.board.power_cycle()
        if player.glass.row_number() == 1:
            assert not rival.seat.theirs.guesses
            player.hold("place", 1700)
            player.play("11223")
        player.wait_until(player.glass.duel_clues)
        assert sorted(player.glass.duel_clues()) == [0, 0x14]
        assert rival.seat.history(rival.seat.mine) == [(pegs("54321"), 0x14)]
    assert 15 < byte < 99


def test_a_rematch_is_saved_before_the_other_toy_hears_of_it(toy):
    player, rival = with_codes_set(toy)
    player.give_up("Resign")
    player.wait_until(lambda: seat_of(player).settled())
    player.board.wait(1000)
    player.point_at("Rematch")
    player.board.nvm.cut_at = player.board.nvm.bytes_written + 1
    player.board.press("place")
    player.board.wait(600)
    assert player.board.nvm.cut_at is None and not rival.seat.theirs.flags & AGAIN
    player.board.power_cycle()
    player.choose("Rematch")
    player.wait_until(lambda: rival.seat.theirs.flags & AGAIN)
    assert seat_of(player).mine.flags & AGAIN


def test_a_waiting_toy_shows_its_own_code_and_on_request_the_guess_just_made(pair):
    white, black, _ = pair()
    white.play(WHITE, "11111")
    black.play(BLACK, "22222")
    guess(white, "87654")
    assert grid_shows(white, "87654") and not boxed_codes(white)  # for a moment
    white.board.wait(1000)
    for _ in range(2):
        assert boxed_codes(white) == [WHITE] and white.glass.says("My code")
        assert grid_shows(white, "22222") and not grid_shows(white, "87654")
        white.choose("Show my rows")
        assert grid_shows(white, "87654") and grid_shows(white, "11111")
        assert white.glass.clues() == {1: 0}
        assert not boxed_codes(white) and white.glass.chosen() == "Show my code"
        white.press("history")


def test_a_half_that_was_asked_for_stays(pair):
    white, _, _ = pair()
    white.play(WHITE, "11111")
    white.press("history")
    white.board.wait(2000)
    assert boxed_codes(white) == [WHITE]


def test_a_pulled_cable_gets_a_message_and_the_game_goes_on(pair):
    white, black, cable = pair()
    cable.plugged = False
    white.play(WHITE, "11111")
    black.play(BLACK, "22222")
    white.wait_for("No other toy", 4000)
    cable.plugged = True
    white.wait_until(white.glass.duel_clues, 1500)


def test_a_toy_in_its_menus_is_still_heard(pair):
    white, black, _ = pair()
    white.play(WHITE, "11111")
    black.hold("check")
    white.board.wait(5000)
    assert boxed_codes(white) == [WHITE]


def test_a_duel_without_a_row_gives_way_to_the_other_toys_new_one(toy):
    player = toy(link="yes")
    rival = Opponent(player.board, pegs(BLACK))
    player.choose("Duel", "Two toys", "Easy")
    player.wait_until(player.glass.setting_code)
    rival.seat = Seat(1)
    player.wait_until(lambda: seat_of(player).theirs.level == 1)
    player.play("123", "1234")
    rival.seat = Seat(0)
    player.wait_for("another duel", 4000)
    assert seat_of(player).mine.guesses == [pegs("1234")]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (lambda data: b"", "No other toy"),
        (lambda data: random.Random(1).randbytes(200), "No other toy"),
        (lambda data: as_line(sealed(b"\2" + bytes(30))), "Other version"),
        (lambda data: data, "leads back"),
    ],
)
def test_what_is_no_opponent_gets_a_message(toy, reply, words):
    player = toy(link="yes")
    board = player.board
    board.wires.listeners.append(
        lambda _, wire, data: wire == "link" and board.receive(reply(data))
    )
    player.choose("Duel", "Two toys", "5 pegs")
    assert player.glass.says("Looking")
    player.wait_for(words, 4000)


def test_a_side_that_answered_falsely_is_named(toy):
    player = toy(link="yes")
    rival = Opponent(player.board, pegs("11111"))
    player.choose("Duel", "Two toys", "5 pegs")
    player.wait_until(player.glass.setting_code)
    player.play(WHITE, "11223")
    rival.seat.play(pegs(WHITE))
    rival.seat.mine.code = pegs(BLACK)
    player.wait_for(("White" if rival.seat.is_white() else "Black") + " lied in row 1")
    assert player.glass.duel_score() == [1, 0]


def test_the_pins_can_be_moved(pair):
    white, _, _ = pair(pin_link_tx="GP20", pin_link_rx="GP21")
    assert {20, 21} <= white.board.chip.claimed and 0 not in white.board.chip.claimed


def test_a_toy_without_the_setting_has_no_entry_and_claims_no_pin(toy):
    player = toy()
    player.choose("Duel")
    assert "Two toys" not in entries(player) and not {0, 1} & player.board.chip.claimed
