"""The controls of the current row and of history."""

import pytest

from tests.reading import current_row, cursor, faded, hovering, inks


@pytest.fixture
def player(toy):
    return toy(start="easy", secret="6132")


def test_a_game_starts_on_the_first_slot_with_red_and_says_what_to_do(player):
    player.board.wait(3100)
    assert (player.glass.progress(), player.colour(), player.glass.codes_left()) == (
        (1, 10),
        1,
        360,
    )
    assert (current_row(player), cursor(player)) == ("....", 0)
    assert player.glass.says("↻+PLACE")


def test_colour_and_slot_wrap(player):
    player.turn(-1)
    player.press("left")
    assert (player.colour(), cursor(player)) == (6, 3)
    player.turn(1)
    player.press("right")
    assert (player.colour(), cursor(player)) == (1, 0)


@pytest.mark.parametrize("button", ["place", "knob"])
def test_placing_keeps_the_colour_and_seeks_the_next_gap(player, button):
    player.press("right", "right", "right")
    player.turn(2)
    player.press(button, button)
    assert (current_row(player), cursor(player), player.colour()) == ("3..3", 1, 3)


def test_a_knob_that_slips_while_pushed_places_the_colour_it_was_on(player):
    player.board.set_button("knob", True)
    player.board.wait(40)
    player.board.turn(1)
    player.board.set_button("knob", False)
    player.settle()
    assert current_row(player) == "1..."


def test_the_chosen_colour_breathes_over_a_blinking_slot_and_a_peg_is_steady(player):
    player.place("2")
    seen = set()
    for _ in range(14):
        player.board.wait(150)
        seen.add((inks(player)[1].rstrip(), hovering(player), faded(player)))
    assert seen == {("2___", "2", ""), ("2 __", "2", "2")}


def test_holding_place_clears_a_peg_then_the_row_and_places_nothing(player):
    player.place("123")
    player.board.set_button("place", True)
    player.board.wait(400)
    assert player.glass.holding() == "Clear peg"
    player.board.wait(300)
    assert current_row(player) == "12.."
    player.board.wait(900)
    assert current_row(player) == "...."
    player.board.set_button("place", False)
    player.settle()
    assert current_row(player) == "...."


def test_fill_and_undo(player):
    player.place("1.4")
    player.hold("right")
    assert current_row(player) == "1444"
    for expected in ("1.4.", "1...", "...."):
        player.hold("check")
        player.choose("Undo")
        assert current_row(player) == expected
    player.hold("check")
    player.choose("Undo")
    assert player.glass.says("Nothing to undo")


def test_check_first_places_a_colour_just_turned_to(player):
    player.place("613")
    player.turn(-1)
    player.press("check")
    assert player.glass.won_in() == 1


def test_copying_a_peg_and_a_row_from_history(player):
    player.play("1234", "5612")
    player.press("history")
    assert player.glass.browsed_row() == 2
    player.turn(-1)
    player.press("left", "place")
    assert (current_row(player), cursor(player)) == ("4...", 1)
    player.press("history")
    assert (player.glass.browsed_row(), current_row(player)) == (1, "4...")
    player.press("check")
    assert current_row(player) == "1234" and player.glass.progress() == (3, 10)


@pytest.mark.parametrize(("row", "question"), [("12.", "gaps"), ("1234", "same as row 1")])
def test_a_doubtful_row_needs_a_second_check_straight_after(player, row, question):
    player.play("1234")
    player.place(row)
    player.press("check")
    assert player.glass.asking() and player.glass.says(question)
    player.press("left", "check")
    assert player.glass.asking() and player.glass.says(question)
    player.press("check")
    assert player.glass.progress() == (3, 10)


@pytest.mark.parametrize(
    ("button", "milliseconds", "reason"),
    [
        ("check", 50, "a peg first"),
        ("history", 50, "no rows"),
        ("place", 700, "no peg"),
        ("left", 700, "no hints"),
    ],
)
def test_a_refusal_says_why(player, button, milliseconds, reason):
    player.hold(button, milliseconds)
    assert player.glass.says(reason)


def test_sounds_do_not_block_and_can_be_muted(player):
    log = player.board.wires.record()
    player.place("6123")
    player.board.press("check")
    player.board.press("place")
    assert current_row(player) == "3..." and player.glass.progress() == (2, 10)
    player.hold("check")
    player.dial("Sound", "off")
    assert {hertz for _, wire, hertz in log if wire == "tone"} >= {0, 1310, 1570}
    log.clear()
    player.press("history", "place")
    assert not [hertz for _, wire, hertz in log if wire == "tone" and hertz]


def test_the_clock_wraps_during_a_hold(player):
    player.place("12")
    while player.board.chip.ticks_ms() < (1 << 29) - 300:
        player.board.wait(50)
    player.hold("place")
    assert player.board.chip.ticks_ms() < 1000 and current_row(player) == "1..."
