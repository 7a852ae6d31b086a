"""What the glass shows of a game."""

import re

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves import layout
from codebreaker_core.saves.options import ROW_LABELS, Options
from codebreaker_core.saves.save import Save
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_core.ui.clues import CLUES_X
from codebreaker_host.drive.firmware import lean_files
from codebreaker_host.driving.player import pegs, typed
from codebreaker_host.virtual.memory import PlainStore
from codebreaker_host.wires.shapes import find_shapes
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import leave_alone
from tests.core.features.test_solo import wrong_rows
from tests.reading import EASY, LIST_RETURNS_MS, SECRETS, marked_rows, set_options

ALL_SECRETS = SECRETS | {"starter": "412"}


def with_options(named=0, **values):
    """A save. The keywords are options of `layout`; `named` is Pegs on screen."""
    store = PlainStore(b"\xff" * 4096)
    options = Options(Save(store))
    options.values[ROW_LABELS] = named
    for name, value in values.items():
        options.values[getattr(layout, name.upper())] = value
    options.keep()
    return bytes(store.data)


def large_digits(player):
    """Those with 18 rows of pixels or more from their highest ink to their lowest."""
    pages, digits = player.board.wires.oled.pages(), ""
    for shape in sorted(find_shapes(pages)):
        rows = 0
        for page in reversed(pages[shape.page :][: shape.height]):
            rows <<= 8
            for column in page[shape.x :][: shape.width]:
                rows |= column
        if shape.text.isdigit() and len(f"{rows:b}".strip("0")) >= 18:
            digits += shape.text
    return digits


@pytest.mark.parametrize("options", [{}, {"junior": 1}, {"theme": 2}], ids=str)
def test_the_latest_clues_digits_are_18_pixels_tall(toy, options):
    secret = SECRETS["extreme"]
    player = toy(with_options(**options), start="extreme", secret=secret)
    for row in ["3A7A7A1", *(secret[:right].ljust(7, "2") for right in range(7))]:
        player.play(row)
        assert large_digits(player) == f"{score(pegs(secret), pegs(row)):02x}"


def test_both_clues_of_a_duels_round_are_as_tall(toy):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK, "87123", "21345")
    assert large_digits(player) == "1132"


@pytest.mark.parametrize("grid", ["8x8", "8x32"])
@pytest.mark.parametrize("level", ["medium", "extreme"])
def test_where_marks_do_not_fit_the_glass_lists_the_clues_of_the_grids_rows(toy, level, grid):
    secret = SECRETS[level]
    player = toy(start=level, secret=secret, grid=grid)
    rows = []
    for played, row in enumerate(wrong_rows(level, min(LEVELS[level].rows - 1, 12)), 1):
        player.play(row)
        rows = [(played, row, score(pegs(secret), pegs(row))), *rows[:4]]
        assert large_digits(player) and player.glass.clues() == {played: rows[0][2]}
        player.board.wait(LIST_RETURNS_MS)
        player.settle()
        assert list(player.glass.clues().items()) == [(number, clue) for number, _, clue in rows]
        assert marked_rows(player) == [(row, "") for _, row, _ in rows]
        assert player.last_clue() == rows[0][2] and player.glass.row_number() == played + 1
        right_half = [page[CLUES_X:] for page in player.board.wires.oled.pages()]
        inked = "".join(
            " #"[any(column >> y % 8 & 1 for column in right_half[y // 8])] for y in range(64)
        )
        assert inked.split() == ["#" * (14 if played < 5 else 10)] * len(rows)


def listed_clues(player):
    return [line for line in player.lines[2:7] if line]


def test_the_notes_list_the_clues_in_a_pause(toy):
    player = toy(start="medium", secret="81725")
    player.play("12345", "66666", "81752")
    player.hold("history")
    assert set(player.glass.notes()) == {"."}
    player.board.wait(4200)
    assert listed_clues(player) == ["●3 ○2", "●0 ○0", "●1 ○2"] and not player.glass.garbled()
    player.press("place")
    assert "✗" in player.glass.notes()


def test_the_other_half_of_a_duel_lists_its_clues_until_the_knob_turns(toy):
    player = toy(start="duel")
    for row in ("12345", "88776", "11111", "66666", "22222", "12354", "33333", "21111"):
        player.press("place")
        player.play(row)
    player.press("place")
    player.hold("history")
    assert player.glass.title() == "B Black"
    assert listed_clues(player) == ["●0 ○2", "●3 ○2", "●0 ○0"]
    player.turn(-1)
    assert player.glass.title() == "Black's rows" and "12354" in player.glass.listed_rows()


@pytest.mark.parametrize("level", ["starter", "easy", "medium"])
def test_the_only_row_number_is_that_of_the_row_being_made(toy, level):
    player = toy(start=level, secret=ALL_SECRETS[level])
    for played, row in enumerate(wrong_rows(level, 3), 1):
        player.play(row)
        assert player.lines[2].startswith("Last ●")
        for _ in ("large", "listed"):
            rest = re.sub(r"[●○]\d|\d+ codes?", "", player.screen)
            assert re.findall(r"[\d/]+", rest) == [f"{played + 1}/{LEVELS[level].rows}"]
            player.board.wait(LIST_RETURNS_MS)
            player.settle()


def test_a_list_has_signs_on_every_line(toy):
    player = toy(start="medium", secret="81725")
    player.play("12345", "81234", "33446")
    player.turn(1)
    assert player.lines[2:7] == ["●0 ○0", "●2 ○1", "●1 ○2", "", ""]
    assert [row for row, _ in marked_rows(player)] == ["33446", "81234", "12345"]


def test_the_list_of_a_watched_game_says_which_row_is_the_newest(toy):
    player = toy()
    player.choose("More", "Watch it crack", "Extreme")
    player.play(SECRETS["extreme"])
    player.wait_for("Row 5", 60_000)
    assert list(player.glass.clues()) == [5, 4, 3, 2]


def pawn(player):
    """Its height in pixels, and whether the middle of its head is lit."""
    pages = player.board.wires.oled.pages()[:4]
    columns = [int.from_bytes([page[x] for page in pages], "little") for x in (2, 7)]
    return (columns[0] | columns[1]).bit_length(), bool(columns[1] >> 5 & 1)


@pytest.mark.parametrize("grid", ["8x8", "16x16"])
@pytest.mark.parametrize("handovers", [0, 1])
def test_a_tall_pawn_is_light_in_whites_turn_and_dark_in_blacks(toy, no_overlap, grid, handovers):
    player = toy(with_options(handovers=handovers), start="duel", grid=grid)
    take_turns(player, WHITE, BLACK)
    for side in ("white", "black") * 2:
        if not player.glass.side():
            player.press("place")
        player.turn(1)
        height, lit = pawn(player)
        assert height > 24 and lit == (side == "white")
        assert player.glass.side() == side and player.glass.says(side)
        player.play("11111")


def test_a_question_about_an_older_row_shows_its_clue_under_the_latest(toy):
    player = toy(start="medium", secret="81725")
    player.play("12345", "81234")
    player.place("12345")
    player.press("check")
    assert list(player.glass.clues().items()) == [(2, 0x21), (1, 0x12)]


def test_labels_take_turns_with_the_list(toy):
    player = toy(with_options(theme=2), start="medium", secret="81725")
    player.play(*wrong_rows("medium", 5))
    player.place("1")
    assert player.glass.current_row() == "1...."
    leave_alone(player, 4.2)
    assert list(player.glass.clues()) == [5, 4, 3, 2, 1]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_labels_never_run_together(toy, level):
    player = toy(start=level)
    player.play("2" * LEVELS[level].pegs)  # Ye is the widest
    player.press("history")
    assert len(player.lines[2].partition("●")[0].split()) == LEVELS[level].pegs
    player.press("history")
    player.give_up()
    assert len(player.lines[4].split()) == LEVELS[level].pegs


@pytest.mark.parametrize("choice", [{"Theme": "Colour-blind"}, {"Pegs on screen": "on"}], ids=str)
@pytest.mark.parametrize("level", ["easy", "medium", "extreme"])
def test_a_game_is_won_from_the_glass_alone_after_choosing_that_once(toy, level, choice):
    player = toy()
    set_options(player, **choice)
    player = toy(player.board.saved(), start=level, secret=SECRETS[level])
    history = []
    while not player.glass.won_in():
        row = typed(advise(LEVELS[level], history)[0])
        player.place(row[:-1])
        assert player.glass.current_row() == row[:-1] + "."
        assert player.glass.cursor() == len(row) - 1
        assert player.glass.listed_rows() == [typed(guess) for guess, _ in history[:-3:-1]]
        player.play(row[-1])
        history.append((pegs(row), player.glass.latest_clue()))
    assert player.glass.won_in() == len(history) > 2


@pytest.mark.parametrize(
    "options",
    [{}, {"theme": 1, "named": 1}, {"theme": 2}, {"labels": 1, "named": 1, "marks": 1}]
    + [{"marks": 2, "junior": 1}],
    ids=str,
)
def test_the_player_reads_any_theme_and_labels_after_any_wait(toy, options):
    secret = SECRETS["extreme"]
    player = toy(with_options(**options), start="extreme", secret=secret, sleep_minutes=1)
    for row, seconds in zip(("1234567", "89A1234", "A987654"), (4, 8.5, 33), strict=True):
        player.play(row)
        leave_alone(player, seconds)
        assert player.last_clue() == score(pegs(secret), pegs(row))
        assert player.colour() == pegs(row)[-1]
        player.hold("check")
        leave_alone(player, seconds - 2)
        assert player.point_at("Back") == "▶Back to the game"
        player.dial("Sound", "off")
        player.choose("Back")
    player.play(secret)
    assert player.glass.won_in() == 4


def test_waiting_for_the_coach_is_not_cut_short_by_a_tip(toy):
    player = toy(**EASY)
    player.play("1122")
    player.board.wait(8500)
    assert player.glass.tip()
    player.wait_for_coach()
    assert player.glass.codes_left()


def test_the_fonts_licence_goes_wherever_the_glyphs_go():
    files = lean_files()
    licence = files["codebreaker_core/data/font-licence.txt"].decode()
    assert "codebreaker_core/data/en.bin" in files
    assert all(words in licence for words in ("Terminus", "Font Awesome", "SIL OPEN FONT LICENSE"))
