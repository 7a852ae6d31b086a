"""Taps and typed keys, on the window's board. They find things by what the LEDs show."""

import random

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.play.live import LiveBoard
from codebreaker_host.support.files import SaveFile


@pytest.fixture
def live():
    boards = []

    def switch_on(**keys):
        boards.append(LiveBoard(settings_for(**keys), SaveFile(None)))
        boards[-1].fail_on_traceback = True
        boards[-1].wait(100)
        return boards[-1]

    yield switch_on
    for board in boards:
        board.close()


def do(board, *order, then=450):
    board.order(*order)
    board.wait(then)


def type_row(board, row, check=True):
    for digit in row:
        do(board, "colour", int(digit), then=0)
    if check:
        board.press("check")
    board.wait(1500)


def choose(board, *labels):
    for label in labels:
        entries = [entry["label"] for entry in board.scene["entries"]]
        do(board, "entry", next(at for at, entry in enumerate(entries) if label in entry))


def lit(board, like):
    """Where the LEDs of a colour are, from the top."""
    rows = board.wires.panel.colours()
    return [(x, y) for y, row in enumerate(rows) for x, led in enumerate(row) if like(*led)]


def blue(red, green, blue):
    return blue > 2 * max(red, green)


def green(red, green, blue):
    return green > 3 * max(red, blue)


@pytest.mark.parametrize("grid", ["8x8", "16x16", "8x32"])
def test_slots_colours_played_pegs_and_copy_signs_are_where_the_leds_show_them(live, grid):
    board = live(start="easy", secret="6132", grid=grid)
    type_row(board, "1324")
    played, palette = lit(board, blue)[0], lit(board, green)[-1]
    slot = played[0], 2 if grid == "16x16" else 1
    do(board, "tap grid", *played)
    assert board.scene["row"] == [3, 0, 0, 0]
    do(board, "tap grid", board.parts.grid[0], played[1])
    assert board.scene["row"] == [1, 3, 2, 4]
    do(board, "tap grid", *slot)
    do(board, "tap grid", *palette)
    assert board.scene["row"] == [1, 6, 2, 4]
    for pause, row in ((450, [1, 6, 2, 4]), (100, [1, 0, 2, 4])):
        do(board, "tap grid", *slot, then=pause)
        do(board, "tap grid", *slot)
        assert board.scene["row"] == row


def test_digits_and_backspace_edit_a_row_and_elsewhere_backspace_goes_back(live):
    board = live(start="easy", secret="6132")
    type_row(board, "1729", check=False)  # Easy has six colours
    assert board.scene["row"] == [1, 2, 0, 0]
    do(board, "backspace")
    assert board.scene["row"] == [1, 0, 0, 0]
    board.hold("check", 700)
    do(board, "colour", 3)
    assert board.scene["row"] is None and board.scene["chosen"] == 0
    do(board, "backspace")
    assert board.scene["row"] == [1, 0, 0, 0]


def test_a_tap_on_the_glass_chooses_an_entry(live):
    board = live()
    do(board, "tap glass", 64, 56)  # on the notice of a new save, which only goes away
    labels = [entry["label"] for entry in board.scene["entries"]]
    do(board, "tap glass", 64 + 9 * (2 * labels.index("Play") + 1 - len(labels)), 56)
    assert board.scene["entries"][board.scene["chosen"]]["label"] == "Easy"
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
        do(board, "entry", 0)
        type_row(board, row, check=False)
        assert board.scene["covered"] == (row != guess)
        board.press("check")
        board.wait(300)
        assert board.scene["row"] is None and not board.scene["shown"]
    do(board, "tap grid", 8, 8)
    assert board.scene["row"] is None  # only the card's button hands over
    do(board, "entry", 0)
    for x in range(0, 17, 2):
        for y in range(15):
            do(board, "tap grid", x, y, then=0)
            do(board, "copy row", 0, then=0)
            assert not board.scene["played"] and not board.scene["shown"]
    board.set_button("left", True)
    board.wait(800)
    assert board.scene["shown"] == [{"pegs": [7, 6, 7, 6, 7]}]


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
                    ("entry", dice.randint(0, 5)),
                    ("copy peg", dice.randint(0, 2), dice.randint(0, 6)),
                    ("backspace",),
                ]
            )
        )
        if dice.random() < 0.2:
            board.press(dice.choice(["check", "history"]))
        scenes.add(repr(board.scene))
    assert len(scenes) > 10
