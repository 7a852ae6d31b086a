import pytest

from codebreaker_core.saves.progress import Progress
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.driving.soak import Soak, Unplugged
from codebreaker_host.support.saves import opened
from tests.reading import current_row, entries, inks, lights_of

KIOSK = {"kiosk": "yes", "secret": "6132"}
OPEN_KIOSK = {"kiosk": "yes"}  # with no fixed code, so that a win is a high score


def leave_alone(player, seconds):
    player.board.chip.shortest_nap = 100_000
    player.board.wait(seconds * 1000)
    player.board.chip.shortest_nap = 0
    player.settle()


def keeper_chord(player, held=3200):
    for down, milliseconds in ((True, held), (False, 100)):
        player.board.set_button("left", down)
        player.board.set_button("right", down)
        player.board.wait(milliseconds)
    player.settle()


def crack(player, rows=()):
    player.play(*rows, typed(Progress(opened(player.board.saved())).code(0, 4)))


def win_and_sign(player, rows, letter):
    player.press("place")
    crack(player, rows)
    player.choose("High score")
    player.turn(letter)
    player.press("check")
    table = [[name, rows.split()[0]] for name, rows in player.glass.table().items()]
    player.press("place")
    player.choose("Finish")
    return table


def test_the_computer_plays_and_no_pixel_of_the_oled_stays_lit(toy):
    player = toy(kiosk="yes")
    grids, always_lit = set(), -1
    for _ in range(30):
        leave_alone(player, 2)
        grids.add(tuple(inks(player)))
        always_lit &= int.from_bytes(b"".join(player.board.wires.oled.pages()))
    assert len(grids) > 10 and always_lit == 0 and player.glass.says("Press a button")


@pytest.mark.parametrize("gesture", ["left", "right", "place", "check", "history", "knob", None])
def test_any_press_or_turn_starts_an_empty_game_on_the_set_level(toy, gesture):
    player = toy(kiosk="yes", kiosk_level="hard")
    player.press(gesture) if gesture else player.turn(1)
    assert player.glass.progress() == (1, 20) and current_row(player) == "......"


def test_colour_blind_pegs_last_for_one_visit(toy):
    player = toy(**KIOSK)
    pegs = []
    for asks in (False, True, False):
        player.press("place")
        if asks:
            player.press("history")
            player.choose("Colour-blind")
        player.play("1234")
        player.board.wait(3000)
        pegs.append(lights_of(player, "1234"))
        leave_alone(player, 95)
    assert pegs[0] == pegs[2] != pegs[1]


def test_the_lesson_leads_into_a_game(toy):
    player = toy(**KIOSK)
    player.press("place", "history")
    player.choose("Half-minute lesson")
    player.play("123")
    player.press("place", "place", "place")
    assert player.glass.progress() == (1, 10)


def test_an_abandoned_game_is_cleared_after_a_warning_and_is_no_loss(toy):
    player = toy(kiosk_seconds=30, **KIOSK)
    player.press("place")
    player.play("1234")
    leave_alone(player, 22)
    assert player.glass.says("still there")
    player.turn(1)
    leave_alone(player, 15)
    assert player.glass.progress() == (2, 10) and not player.glass.says("still there")
    leave_alone(player, 16)
    player.board.power_cycle()
    assert player.glass.says("Press a button")
    keeper_chord(player)
    player.choose("Statistics", "Easy")
    assert player.glass.table()["Played"] == "0"


def test_high_scores_are_ranked_kept_and_deleted_by_the_keeper(toy):
    player = toy(kiosk="yes")
    win_and_sign(player, ["1111", "2222"], 1)
    player.board.power_cycle()
    assert win_and_sign(player, ["1111"], 2) == [["CAA", "2"], ["BAA", "3"]]
    keeper_chord(player)
    player.choose("Delete", "Easy", "CAA", "Yes")
    player.board.power_cycle()
    assert win_and_sign(player, [], 3) == [["DAA", "1"], ["BAA", "3"]]


def test_a_win_with_help_is_no_high_score(toy):
    player = toy(kiosk="yes")
    player.press("place")
    while not player.glass.won_in():
        player.hold("left")
        player.wait_until(player.glass.hint)
        player.press("check")
    assert entries(player) == ["Play again", "Review", "Finish"]


def test_a_visitor_reaches_neither_settings_nor_statistics(toy):
    player = toy(**KIOSK)
    player.press("place")
    keeper_chord(player, 2000)
    assert player.glass.in_game() and current_row(player) == "...."
    player.give_up()
    player.choose("Finish")
    assert player.glass.says("Press a button")


def test_the_kiosks_own_level_is_shown_as_on_and_stays_so(toy):
    player = toy(kiosk="yes")
    keeper_chord(player)
    player.choose("Levels for visitors", "Easy")
    assert player.glass.says("always on") and player.glass.says("Easy on")


def test_a_cut_in_mid_click_leaves_the_soaks_knob_true():
    with Soak(seed=1).board as board:
        board.power_cycle()
        player = Player(board)
        player.press("place")
        board.unplug_at = board.now + 2.5
        with pytest.raises(Unplugged):
            board.click(1)
        board.let_go()
        board.power_cycle()
        player.play("3156")
        assert board.saved_rows() == [bytes((3, 1, 5, 6))]


def test_a_short_soak():
    soak = Soak(seed=7)
    with soak.board:
        soak.run(days=1, cuts=25, visitors=20)
    assert soak.counts["power cuts"] == 25 and soak.counts["rows"] > 40
    assert soak.counts["clock wraps since the last cut"] == 1
