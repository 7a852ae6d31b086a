"""The duel, by button presses."""

import pytest

from codebreaker_core.saves import layout
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_host.virtual.memory import PlainStore
from tests.reading import (
    GRIDS,
    boxed_codes,
    current_row,
    entries,
    grid_shows,
    hovering,
    inks,
    lit_row,
    marked_rows,
    round_rows,
    set_options,
)

WHITE, BLACK = "12345", "88776"


def take_turns(player, *rows):
    for row in rows:
        if not (player.glass.colour() or player.glass.duel_result()):
            player.press("place")
        player.play(row)


def tally(player):
    player.choose("More", "Statistics", "Duels")
    return [[label, *value.split()] for label, value in player.glass.table().items()]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("rows", "words", "counted"),
    [
        (["11111", "22222", BLACK, "33333"], "white wins", 0),
        (["11111", WHITE], "black wins", 1),
        ([BLACK, WHITE], "both cracked", 2),
        (["11111", "22222"] * 10, "out of rows", 2),
        (["11111", None], "white wins", 0),
        ([None], "black wins", 1),
    ],
)
def test_each_ending_shows_both_codes_and_is_tallied(toy, grid, rows, words, counted):
    player = toy(start="duel", grid=grid)
    take_turns(player, WHITE, BLACK, *filter(None, rows))
    if None in rows:
        player.press("place")
        player.give_up("Resign")
        assert player.glass.says("resigned")
    assert player.glass.duel_result() == ("white", "black", "draw")[counted]
    assert player.glass.says(words)
    assert player.glass.duel_score() == [counted == 0, counted == 1]
    player.wait_until(player.glass.duel_codes)
    assert player.glass.duel_codes() == boxed_codes(player) == [WHITE, BLACK]
    player.choose("Main menu")
    assert [line[1:] for line in tally(player)] == [
        ["1", "100.0%"] if result == counted else ["0", "0.0%"] for result in range(3)
    ]


def test_the_tally_fits_six_figures(toy):
    store = PlainStore(b"\xff" * 4096)
    save = Save(store)
    for result, count in enumerate((790_600, 793_410, 455_280)):
        save.set_number(layout.TALLY + 3 * result, count, 3)
    save.commit()
    assert tally(toy(bytes(store.data))) == [
        ["White", "790600", "38.8%"],
        ["Black", "793410", "38.9%"],
        ["Draws", "455280", "22.3%"],
    ]


def test_a_rematch_swaps_sides_and_the_score_follows_the_people(toy):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK, BLACK, "11111")
    assert player.glass.duel_score() == [1, 0]
    player.choose("Rematch")
    player.board.power_cycle()
    assert player.glass.says("Player 2: White")
    take_turns(player, WHITE, BLACK, "11111", WHITE)
    assert player.glass.duel_result() == "black"
    assert player.glass.duel_score() == [2, 0]


def carried(log):
    """Wire by wire, since their interleaving depends on where the loop was when a button fell."""
    return {name: [data for _, wire, data in log if wire == name] for _, name, _ in log}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("handovers", ["on", "off"])
def test_whites_guess_and_both_codes_leave_no_trace_on_the_wires(toy, grid, handovers):
    traces = []
    for white, black, guess in ((WHITE, BLACK, BLACK), ("54321", "65432", "27183")):
        player = toy(grid=grid)
        set_options(player, **{"Duel hand-overs": handovers})
        player.choose("Duel", "Two players")
        take_turns(player, white, black)
        player.press("place")
        player.place(guess)
        player.board.wait(3000)
        player.board.press("check")
        player.board.wait(60)
        start = player.board.snapshot()
        log = player.board.wires.record()
        player.board.wait(1000)
        if handovers == "on":
            player.press("place")
        player.hold("history")
        player.press("place", "history")
        player.place("46464")
        player.hold("check")
        player.press("history")
        traces.append((start, carried(log)))
        player.press("check")
        assert (
            player.glass.duel_result() == "white"
            if guess == black
            else player.glass.latest_clue() is not None
        )
    assert traces[0] == traces[1] and len(traces[0][1]["oled"]) > 20


def test_the_sound_of_whites_check_says_nothing_of_its_clue(toy):
    tunes = []
    for guess in (BLACK, "11111"):
        player = toy(start="duel")
        take_turns(player, WHITE, BLACK)
        player.press("place")
        player.place(guess)
        log = player.board.wires.record()
        player.press("check")
        player.board.wait(1500)
        tunes.append(carried(log)["tone"])
    assert tunes[0] == tunes[1] and any(tunes[0])


def test_setting_a_code_sounds_the_same_for_every_code(toy):
    tunes, first_colours = [], []
    for code in (WHITE, BLACK):
        player = toy(start="duel", seed=int(code))
        player.press("place")
        log = player.board.wires.record()
        for peg in code:
            first_colours.append(player.colour())
            player.place(peg)
        tunes.append(carried(log)["tone"])
    assert tunes[0] == tunes[1] and len(set(first_colours)) > 2


@pytest.mark.parametrize("grid", GRIDS)
def test_a_code_is_set_in_its_colours_and_its_box_shuts_in_a_pause(toy, grid):
    player = toy(start="duel", grid=grid)
    player.press("place")
    player.place("27")
    player.turn(1)
    assert lit_row(player) == "27___" and hovering(player) == str(player.colour())
    player.board.wait(6000)
    assert set("".join(inks(player))) == {" ", "o"}
    player.turn(1)
    assert lit_row(player) == "27___"


def test_check_on_an_empty_editor_offers_a_random_code(toy):
    player = toy(start="duel")
    player.press("place", "check")
    code = current_row(player)
    player.press("check")
    take_turns(player, BLACK, "11111", code)
    assert player.glass.duel_result() == "black"


@pytest.mark.parametrize("grid", [*GRIDS, "32x8"])
def test_a_turn_has_its_sides_rows_and_shows_the_own_code_only_while_held(toy, grid):
    player = toy(start="duel", grid=grid)
    take_turns(player, WHITE, BLACK, "11223", "44556")
    player.press("place")
    assert player.glass.side() == "white" and marked_rows(player)[0][0] == "11223"
    player.play("78787")
    player.press("place")
    assert (player.glass.side(), player.glass.progress()) == ("black", (2, 10))
    assert marked_rows(player)[0][0] == "44556"
    assert grid_shows(player, "11223") == (grid == "32x8") and not grid_shows(player, "78787")
    player.board.set_button("left", True)
    player.board.wait(700)
    assert boxed_codes(player) == [BLACK] and player.glass.shows_pegs(BLACK)
    player.board.set_button("left", False)
    player.settle()
    assert not (grid_shows(player, BLACK) or player.glass.shows_pegs(BLACK))


def test_the_small_grid_flips_and_only_full_rows_are_taken(toy):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK, "11223", "44556")
    assert round_rows(player) == [("11223", ""), ("44556", "")]
    assert player.glass.duel_clues() == [0, 2]
    player.press("place")
    for half, other in (("11223", "44556"), ("44556", "11223")):
        assert grid_shows(player, half) and not grid_shows(player, other)
        player.hold("history")
    player.place("12")
    player.press("check", "check")
    assert player.glass.says("every slot")
    player.hold("check")
    assert "Hint" not in entries(player)


@pytest.mark.parametrize(
    ("rows", "side"),
    [
        ([], "White"),
        ([WHITE], "Black"),
        ([WHITE, BLACK], "White"),
        ([WHITE, BLACK, BLACK], "Black"),
    ],
)
def test_power_on_goes_back_to_the_hand_over(toy, rows, side):
    player = toy()
    player.choose("Duel", "Two players")
    take_turns(player, *rows)
    player.board.power_cycle()
    assert player.glass.chosen() == f"{side} is ready"
    take_turns(player, *[WHITE, BLACK, BLACK, "11111"][len(rows) :])
    assert player.glass.duel_result() == "white"


def test_the_computer_has_a_new_code_in_each_rematch(toy):
    player = toy()
    player.choose("Duel", "Computer: beginner", "White")
    codes = set()
    for game in range(3):
        player.play(WHITE)
        player.wait_until(lambda: player.glass.progress() == (1, 10))
        progress = Progress(Save(PlainStore(player.board.saved())))
        assert progress.code(game % 2, 5) == bytes(map(int, WHITE))
        codes.add(progress.code(1 - game % 2, 5))
        player.give_up("Resign")
        player.choose("Rematch")
    assert len(codes) == 3


@pytest.mark.parametrize("side", ["White", "Black"])
@pytest.mark.parametrize("strength", ["beginner", "clever", "master"])
def test_the_computer_plays_either_side_to_the_end_across_a_power_cut(toy, side, strength):
    player = toy()
    player.choose("Duel", "Computer: " + strength, side)
    player.play(WHITE)
    for round_number in range(1, 11):
        if round_number == 3:
            player.board.power_cycle()
        player.wait_until(lambda wanted=(round_number, 10): player.glass.progress() == wanted)
        assert player.glass.side() == side.lower()
        player.play("11111")
        player.wait_for_coach()
        if player.glass.duel_result():
            break
        player.choose("Go on")
    result, computer = player.glass.duel_result(), "black" if side == "White" else "white"
    assert result == computer or strength != "master" and result == "draw"


def test_a_code_that_was_in_view_at_check_is_hidden_in_that_sides_next_turn(toy):
    player = toy(start="duel")
    take_turns(player, "12345", "88776")
    player.press("place")
    player.place("11111")
    player.board.set_button("left", True)
    player.board.wait(800)
    player.press("check")
    player.board.set_button("left", False)
    player.press("place")
    player.play("22222")
    player.board.set_button("left", True)
    player.press("place")
    assert player.glass.side() == "white" and player.glass.row_number() == 2
    assert not player.glass.shows_pegs("12345")
