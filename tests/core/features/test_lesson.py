"""The lesson, followed by someone who cannot read, and the Starter level that it leads into."""

from binascii import crc32
from itertools import permutations

import pytest

from codebreaker_core.features.lesson import words
from codebreaker_core.saves import layout
from codebreaker_core.scoring import score
from codebreaker_core.ui.canvas import Canvas
from codebreaker_host.driving.player import typed
from tests.core.features.test_kiosk import keeper_chord
from tests.core.features.test_solo import wrong_rows
from tests.reading import (
    GRIDS,
    boxed_codes,
    entries,
    grid_shows,
    hovering,
    inks,
    lit_count,
    lit_row,
    marked_rows,
    most_changes_in_a_second,
    record_of,
    revealed_code,
)


def _pictures():
    canvas, pictures = Canvas(bytearray(16)), {}
    with canvas.file:
        for name, frames in (("knob", words.TURNING), ("button", words.PRESSING)):
            for frame, message in enumerate(frames):
                canvas.clear()
                canvas.left(0, 2, message)
                pictures[tuple(bytes(page[:48]) for page in canvas.pages[2:])] = name, frame
    return pictures


PICTURES = _pictures()


def picture(player):
    """Which one is on the glass, and which of its frames."""
    return PICTURES.get(tuple(page[:48] for page in player.board.wires.oled.pages()[2:]))


def blinking_peg(player):
    """The one to place, or nothing if the row is full."""
    before = lit_row(player)
    player.board.wait(450)
    return "".join(
        min(pair) for pair in zip(before, lit_row(player), strict=True) if len(set(pair)) > 1
    )


def follow_the_pictures(player):
    """Turns for a knob and presses for a button, until a party. Returns what it did."""
    done = []
    player.board.wait(3700)
    while not player.glass.stars():
        assert len(done) < 40
        if not picture(player):
            done.append("place")
        elif peg := blinking_peg(player):
            assert (picture(player)[0] == "button") == (hovering(player) == peg)
            done.append("place" if hovering(player) == peg else "turn")
        else:
            done.append("check")
        player.turn(1) if done[-1] == "turn" else player.press(done[-1])
    return done


@pytest.mark.parametrize("grid", GRIDS)
def test_it_begins_by_hiding_a_code_and_pictures_lead_on_into_starter(toy, grid):
    player = toy(grid=grid)
    player.press("place")
    assert len(revealed_code(player)) == 3
    player.board.wait(3100)
    assert boxed_codes(player) == [""] and player.glass.says("Guess my 3 pegs")
    done = follow_the_pictures(player)
    assert (done.count("place"), done.count("check")) == (9, 2)
    assert grid_shows(player, "142") and lit_count(player) > 9
    player.press("place")
    assert player.glass.progress() == (1, 6) and lit_row(player) == "___"


def test_the_knob_turns_and_the_button_goes_down(toy):
    player = toy()
    for name in ("button", "knob"):
        player.press("place")
        player.board.wait(3700)
        seen = {picture(player)}
        player.board.wait(450)
        assert seen | {picture(player)} == {(name, 0), (name, 1)}


def test_each_mark_is_shown_alone_with_the_pegs_that_earned_it(toy):
    player = toy()
    player.press("place")
    player.play("123")
    player.board.wait(900)
    # The code is 142. Every other breath, only the pegs that earn the mark are lit.
    for code, row, mark, so_far, large in (
        ("1    ", "1    ", "*    ", "*    ", "●"),
        ("    2", "  2  ", "  o  ", "* o  ", "○"),
        ("     ", "    3", "     ", "* o  ", "✗"),
    ):
        frames = set()
        for _ in range(2):
            frames.add(tuple(inks(player)[y][1:6] for y in (1, 4, 5)))
            player.board.wait(900)
        assert frames == {("1 4 2", "1 2 3", so_far), (code, row, mark)}
        assert [sign for sign in "●○✗" if sign in player.screen] == [large]
        player.press("place")


def in_format_1(step):
    """A save of the first release, made during its tutorial."""
    image = bytearray(layout.OPTION_DEFAULTS.ljust(1171, b"\0"))
    image[28], image[30] = 4, step
    header = b"CBRK\1\1\0\0"
    return (header + crc32(header + image).to_bytes(4, "little") + image).ljust(4096, b"\xff")


def test_it_resumes_from_each_of_the_first_releases_steps(toy):
    presses_left = []
    for step in range(11):
        player = toy(in_format_1(step))
        presses_left.append(sum(move != "turn" for move in follow_the_pictures(player)))
        player.board.power_cycle()
        assert player.glass.chosen() == "Play"
    assert presses_left == list(range(11, 0, -1))


def test_starter_has_a_mark_for_each_peg_and_statistics_of_its_own(toy):
    player = toy(start="starter", secret="412")
    player.play("132")
    player.board.wait(600)
    assert marked_rows(player) == [("132", "ox*")] and player.glass.junior_marks() == "○✗●"
    player.play("412")
    player.choose("Play again")
    player.play("111", "222", "333", "444", "123", "234")
    assert player.glass.lost()
    player.choose("Main menu")
    record = record_of(player, "Starter")
    assert (record["Played"], record["Won"], record["Fewest rows"]) == ("2", "1", "2")
    assert record_of(player, "Easy")["Played"] == record_of(player, "Other")["Played"] == "0"


def test_starter_as_a_kiosks_level_has_high_scores(toy):
    player = toy(kiosk="yes", kiosk_level="starter")
    player.press("place")
    assert player.glass.progress() == (1, 6)
    codes = list(map(bytes, permutations(range(1, 5), 3)))
    while not (rows := player.glass.won_in()):
        player.play(typed(guess := codes[0]))
        if player.glass.in_game():
            codes = [code for code in codes if score(code, guess) == player.last_clue()]
    player.choose("High score")
    player.press("check")
    player.board.power_cycle()
    keeper_chord(player)
    player.choose("Delete", "Starter")
    assert entries(player) == [f"AAA ({rows})", "Back"]


def after_the_lesson(toy, **keys):
    player = toy(**keys)
    player.press("place")
    follow_the_pictures(player)
    player.choose("Main menu")
    return player


def is_sorting(player):
    return grid_shows(player, "3124")


@pytest.mark.parametrize("grid", GRIDS)
def test_before_a_learners_first_sorted_game_the_marks_leave_their_pegs_and_line_up(toy, grid):
    player = after_the_lesson(toy, grid=grid)
    player.choose("Play", "Easy")
    log, size = player.board.wires.record(), 1 + (grid == "16x16")

    def marks():
        row, under = (inks(player)[y] for y in (2 * size + 1, 3 * size + 1))
        return under[:: 3 if size == 2 else 1][:4], row[-4:]

    assert is_sorting(player) and marks() == ("* o*", "    ")
    player.board.wait(7000)
    assert marks() == ("    ", " o**") and player.last_clue() == 0x21
    player.board.wait(2500)
    assert lit_row(player) == "____" and most_changes_in_a_second(log) <= 6
    player.give_up()
    player.board.power_cycle()
    player.choose("Play", "Medium")
    assert not is_sorting(player)


def test_a_gesture_cuts_the_sorting_short_and_acts_in_any_mode(toy):
    save = after_the_lesson(toy).board.saved()
    for path in (("Play", "Easy"), ("Puzzles", None)):
        player = toy(save)
        player.choose(*filter(None, path))
        player.press(*["place"] * path.count(None))
        assert is_sorting(player)
        player.place("2")
        assert not is_sorting(player) and lit_row(player).startswith("2_")


@pytest.mark.parametrize(("first", "shown"), [("Starter", True), ("Classic", False)])
def test_starter_makes_a_learner_but_not_of_one_who_knows_sorted_clues(toy, first, shown):
    player = toy()
    for level in (first, "Starter"):
        player.choose("Play", level)
        player.play("11")
        player.give_up()
        player.choose("Main menu")
    player.choose("Play", "Easy")
    assert is_sorting(player) == shown


def test_a_kiosks_lesson_ends_with_the_sorting(toy):
    player = toy(kiosk="yes")
    player.press("place", "history", "place")
    player.play("123")
    player.press("place", "place", "place")
    assert is_sorting(player) and player.glass.progress() == (1, 10)


@pytest.mark.parametrize(
    ("level", "secret", "harder", "slots"),
    [
        ("starter", "412", "Easy", 4),
        ("easy", "6132", "Medium", 5),
        ("classic", "5525", "Medium", 5),
    ],
)
def test_three_good_wins_bring_the_offer_of_the_next_level(toy, level, secret, harder, slots):
    player = toy(start=level, secret=secret)
    for wins in (1, 2, 3):
        player.play(secret)
        assert player.glass.says(f"◂ Try {harder}") == (wins == 3)
        assert (f"Try {harder}" in entries(player)) == (wins == 3)
        player.press("left" if wins == 3 else "place")
    player.press("place")
    player.turn(1)
    assert lit_row(player) == "_" * slots
    player.play("11")
    player.give_up()
    player.choose("Main menu")
    assert player.glass.chosen() == "Play" and "Learn to play" not in entries(player)
    player.choose("Play", level.title())
    player.play(secret)
    assert player.glass.won_in() and not player.glass.says(harder)


def test_slow_wins_bring_no_offer(toy):
    player = toy(start="easy", secret="6132")
    for _ in range(3):
        player.play(*wrong_rows("easy", 7), "6132")
        assert player.glass.stars() == 1 and not player.glass.says("Medium")
        player.press("place")
