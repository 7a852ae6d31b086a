"""Taps and typed keys, on the window's board. They find things by what the LEDs show."""

import random

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import Player, typed
from tests.core.ui.test_lists import a_reason, a_watched_game_that_is_over, the_other_half_of_a_duel


def do(board, *order, then=450):
    board.order(*order)
    board.wait(then)


def type_row(board, row, check=True):
    for digit in row:
        do(board, "type", digit, then=0)
    if check:
        board.press("check")
    board.wait(1500)


def choose(board, *labels):
    for label in labels:
        do(board, "act", next(act["id"] for act in board.scene["actions"] if label in act["name"]))


def chosen(board):
    return next(action["name"] for action in board.scene["actions"] if action["chosen"])


def visible_pegs(board):
    """Each row and code that the scene gives away."""
    boards = board.scene["boards"]
    rows = [row["pegs"] for shown in boards for row in shown["played"]]
    return rows + [shown["code"] for shown in boards if shown["code"]]


def lit(board, like):
    """Where the LEDs of a colour are, from the top."""
    rows = board.wires.panel.colours()
    return [(x, y) for y, row in enumerate(rows) for x, led in enumerate(row) if like(*led)]


def blue(red, green, blue):
    return blue > 2 * max(red, green)


@pytest.mark.parametrize("grid", ["8x8", "16x16", "8x32"])
def test_slots_played_pegs_and_copy_signs_are_where_the_leds_show_them(live, grid):
    board = live(start="easy", secret="6132", grid=grid)
    type_row(board, "1324")
    played = lit(board, blue)[0]
    slot = played[0], 2 if grid == "16x16" else 1
    do(board, "tap grid", *played)
    assert board.scene["row"] == [3, 0, 0, 0]
    do(board, "tap grid", board.parts.grid[0], played[1])
    assert board.scene["row"] == [1, 3, 2, 4]
    do(board, "tap grid", *slot)
    do(board, "colour", 6)
    assert board.scene["row"] == [1, 6, 2, 4]
    for pause, row in ((450, [1, 6, 2, 4]), (100, [1, 0, 2, 4])):
        do(board, "tap grid", *slot, then=pause)
        do(board, "tap grid", *slot)
        assert board.scene["row"] == row
    do(board, "act", "notes")
    do(board, "tap grid", *slot)
    assert "Slot 2" in board.wires.oled.text()[0]


def test_digits_and_backspace_edit_a_row_and_elsewhere_backspace_goes_back(live):
    board = live(start="easy", secret="6132")
    type_row(board, "1729", check=False)  # Easy has six colours
    assert board.scene["row"] == [1, 2, 0, 0]
    do(board, "backspace")
    assert board.scene["row"] == [1, 0, 0, 0]
    board.hold("check", 700)
    do(board, "colour", 3)
    assert board.scene["row"] is None and chosen(board) == "Back to the game"
    do(board, "backspace")
    assert board.scene["row"] == [1, 0, 0, 0]


def test_a_tap_on_the_glass_chooses_an_entry(live):
    board = live()
    do(board, "tap glass", 64, 56)  # on the notice of a new save, which only goes away
    labels = [action["name"] for action in board.scene["actions"]]
    do(board, "tap glass", 64 + 9 * (2 * labels.index("Play") + 1 - len(labels)), 56)
    assert chosen(board) == "Easy"
    do(board, "tap glass", 64, 32)
    assert board.scene["row"] == [0] * 4


def test_the_lesson_takes_only_the_peg_that_it_asks_for(live):
    board = live()
    choose(board, "Learn")
    type_row(board, "3", check=False)
    assert board.scene["row"] == [0, 0, 0]
    type_row(board, "1", check=False)
    assert board.scene["row"] == [1, 0, 0]


def test_no_tap_shows_or_speaks_the_other_players_code_or_unanswered_guess(live):
    board = live(start="duel", grid="16x16")
    white, black, guess = "87878", "76767", "58585"
    for row in (white, black, guess):
        choose(board, "ready")
        type_row(board, row, check=False)
        assert board.scene["private"] == (row != guess)
        board.press("check")
        board.wait(450)
        assert board.scene["row"] is None and not visible_pegs(board)
    do(board, "tap grid", 8, 8)
    assert board.scene["row"] is None  # only the card's button hands over
    choose(board, "ready")
    for x in range(0, 17, 2):
        for y in range(15):
            do(board, "tap grid", x, y, then=0)
            do(board, "copy row", 0, then=0)
            assert not visible_pegs(board)
    board.set_button("left", True)
    board.wait(800)
    assert visible_pegs(board) == [[7, 6, 7, 6, 7]]


@pytest.mark.parametrize("keys", [{}, {"start": "extreme"}, {"kiosk": "yes", "grid": "16x16"}])
def test_random_taps_and_keys_raise_nothing_and_do_play(live, keys):
    board, dice = live(**keys), random.Random(1)
    scenes = set()
    for _ in range(150):
        board.order(
            *dice.choice(
                [
                    ("tap grid", dice.randint(-1, 16), dice.randint(-1, 16)),
                    ("tap glass", dice.randint(-4, 131), dice.randint(-4, 67)),
                    ("colour", dice.randint(1, 10)),
                    *(("act", action["id"]) for action in board.scene["actions"]),
                    ("type", dice.choice("0129AZ")),
                    ("slot", dice.randint(-1, 7)),
                    ("copy peg", dice.randint(0, 2), dice.randint(0, 6)),
                    ("backspace",),
                ]
            )
        )
        board.wait(dice.choice([0, 450]))
        if dice.random() < 0.2:
            board.press(dice.choice(["check", "history"]))
        scenes.add(repr(board.scene))
    assert len(scenes) > 10


def test_in_the_notes_a_tap_marks_the_colour_under_it_and_a_tap_on_nothing_does_nothing(live):
    board = live(start="easy", secret="6132")
    do(board, "act", "notes")
    do(board, "tap grid", 0, 4)
    do(board, "tap glass", 64, 4)
    assert board.scene["notes"]["absent"] == []
    seen = []
    for _ in range(3):
        do(board, "colour", 3)
        seen.append((board.scene["notes"]["absent"], board.scene["notes"]["ticked"]))
    assert seen == [([3], []), ([], [3]), ([], [])]
    do(board, "tap glass", 64 - 45, 20)
    assert board.scene["notes"]["absent"] == [1]


def test_the_last_line_of_a_duels_other_half_takes_a_tap(live):
    board = live(start="duel")
    player = Player(board)
    the_other_half_of_a_duel(player)
    do(board, "tap glass", 60, 56)
    assert player.glass.title() == "Black's rows"
    do(board, "tap glass", 60, 56)
    assert player.glass.side() == "white"
    player.hold("history")
    do(board, "tap glass", 20, 56)
    assert player.glass.side() == "white"


def test_a_tap_asks_for_another_game_to_watch(live):
    board = live()
    player = Player(board)
    a_watched_game_that_is_over(player)
    do(board, "tap glass", 60, 56)
    assert player.glass.chosen() == "Easy"


def test_a_tap_on_a_reasons_knob_names_its_first_row(live):
    board = live()
    player = Player(board)
    a_reason(player)
    do(board, "tap glass", 122, 56)
    assert player.glass.listed_rows() == ["12345"]


def test_a_clue_is_given_by_its_dials_or_its_digits_and_never_by_a_stray_tap(live):
    board = live()
    choose(board, "More", "The toy guesses", "Classic", "I have one")
    board.wait(2000)
    for order in (("tap grid", 7, 7), ("tap glass", 64, 20), ("tap glass", 2, 2)):
        do(board, *order)
    assert board.scene["title"] == "Row 1"
    for order in (("type", "1"), ("type", "2"), ("lower", "misplaced"), ("act", "exact")):
        do(board, *order)
    do(board, "act", "done", then=2000)
    (row,) = board.scene["boards"][0]["played"]
    assert (row["exact"], row["misplaced"]) == (2, 1)


def test_initials_are_typed_and_corrected(live):
    board = live(kiosk="yes")
    do(board, "act", "start")
    for _ in range(8):  # the computer's rows would be help, so the test solves it
        played = board.scene["boards"][0]["played"]
        if board.scene["row"]:
            history = [(bytes(row["pegs"]), row["exact"] * 16 + row["misplaced"]) for row in played]
            type_row(board, typed(advise(LEVELS["easy"], history)[0]))
    choose(board, "Sign it")
    for order in (("type", "J"), ("type", "X"), ("backspace",), ("type", "P"), ("type", "M")):
        do(board, *order, then=0)
    do(board, "act", "done")
    assert board.scene["table"][0][0] == "JPM"


def test_a_double_tap_does_not_answer_a_question_that_destroys(live):
    board = live()
    choose(board, "More", "Statistics")
    do(
        board,
        "act",
        next(a["id"] for a in board.scene["actions"] if "Clear" in a["name"]),
        then=100,
    )
    do(board, "act", "entry 1")
    assert board.scene["title"] == "Clear them all?"
    do(board, "act", "entry 1")
    assert board.scene["title"] != "Clear them all?"


@pytest.mark.parametrize("path", [["More"], ["Settings"], ["More", "Statistics"], ["Play"]])
def test_menus_are_shown_with_back_last_and_starter_first(live, path):
    board = live()
    choose(board, *path)
    names = [action["name"] for action in board.scene["actions"]]
    assert names[-1] == "Back" and "Starter" not in names[1:]
