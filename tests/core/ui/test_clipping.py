"""Nothing on the glass is clipped or drawn over."""

import itertools

import pytest

from codebreaker_core import puzzles
from codebreaker_core.rules import LEVELS
from codebreaker_core.saves import layout
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.statistics import Table
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import pegs, typed
from codebreaker_host.virtual.memory import PlainStore
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import keeper_chord, leave_alone
from tests.core.features.test_solo import wrong_rows
from tests.core.ui.test_glass import with_options
from tests.reading import EASY, record_of


def whole(player, no_overlap):
    player.settle()
    assert not (player.glass.garbled() or no_overlap), player.screen


def every_tip(player, no_overlap, spells):
    for _ in range(spells):
        leave_alone(player, 4)
        whole(player, no_overlap)


@pytest.mark.parametrize(
    ("theme", "labels", "marks", "junior", "named"),
    [(0, 0, 0, 0, 0), (0, 0, 1, 1, 0), (0, 0, 2, 0, 1), (1, 0, 0, 1, 1), (2, 1, 2, 1, 0)],
)
@pytest.mark.parametrize("level", ["medium", "hard", "extreme"])
def test_no_game_is_clipped_with_any_look(
    toy, no_overlap, level, theme, labels, marks, junior, named
):
    rules = LEVELS[level]
    save = with_options(named, theme=theme, labels=labels, marks=marks, junior=junior)
    player = toy(save, start=level)
    for played in range(min(rules.rows - 1, 11)):  # a lone peg leaves the most codes
        player.board.turn(1)
        player.hold("right") if played % 3 == 2 else player.press("place")
        whole(player, no_overlap)
        player.play("")
        player.wait_for_coach()
        whole(player, no_overlap)
    every_tip(player, no_overlap, 27 if level == "extreme" else 3)
    player.press("history")
    for _ in range(rules.pegs):
        player.turn(-1)
        player.press("right")
        whole(player, no_overlap)
    player.press("check")
    whole(player, no_overlap)
    player.give_up()
    whole(player, no_overlap)


def crowded_save(streak=98):
    """Counts of six figures, and every star but the last puzzle's."""
    store = PlainStore(b"\xff" * 4096)
    save = Save(store)
    for level in (0, 3, 5):
        table = Table(save, level, False)
        counts = [60_000, 60_000, streak, streak + 1] + [28_000] * table.rows
        table.write(0, bytes(count >> shift & 255 for shift in (0, 8, 16) for count in counts))
    save.write(layout.TALLY, (999_999).to_bytes(3, "little") * 3)
    save.write(layout.STARS, b"\xff" * 249 + b"\x3f")
    save.commit()
    return bytes(store.data)


def test_the_largest_figures_are_not_clipped(toy, no_overlap):
    player = toy(crowded_save(), **EASY)
    player.play(EASY["secret"])
    whole(player, no_overlap)
    player.choose("Main menu", "More", "Statistics")
    for table in ("Extreme", "Other", "Duels"):
        player.choose(table)
        while not player.glass.chosen():
            whole(player, no_overlap)
            player.press("place")
    player.press("history", "history")
    player.choose("Puzzles")
    assert (player.glass.puzzle_number(), player.glass.total_stars()) == (1000, 2997)
    whole(player, no_overlap)
    player.press("place")
    answer = typed(advise(*puzzles.load(1000))[0])
    for row in (answer[::-1], answer):
        player.hold("place", 1600)
        every_tip(player, no_overlap, 3)
        player.play(row)
        whole(player, no_overlap)
    assert player.glass.says("solved")


def test_a_streak_too_long_for_the_party_is_not_clipped_there(toy, no_overlap):
    player = toy(crowded_save(998), **EASY)
    player.play(EASY["secret"])
    whole(player, no_overlap)


def test_nor_in_the_statistics(toy):
    record = record_of(toy(crowded_save(998)), "Easy")
    assert (record["Streak"], record["Best streak"]) == ("998", "999")


def test_the_widest_initials_are_not_clipped(toy, no_overlap):
    player = toy(kiosk="yes", kiosk_seconds=20)
    player.press("place")
    history = []
    for row in wrong_rows("easy", 9):
        player.play(row)
        history.append((pegs(row), player.last_clue()))
    player.play(typed(advise(LEVELS["easy"], history)[0]))
    player.choose("High score")
    for letter in "WMW":
        player.turn(ord(letter) - ord("A"))
        whole(player, no_overlap)
        player.press("place")
    assert player.glass.table() == {"WMW": "10 rows"}
    every_tip(player, no_overlap, 27)
    player.board.power_cycle()
    keeper_chord(player)
    for label in ("Delete", "Easy", "WMW"):
        player.choose(label)
        whole(player, no_overlap)


def test_a_duel_is_not_clipped_in_any_theme(toy, no_overlap):
    for theme, handovers in itertools.product((0, 2), (0, 1)):
        player = toy(with_options(theme=theme, handovers=handovers), start="duel")
        for row in ("22222", "22222", "22221", "12222", "22222", "22222"):
            take_turns(player, row)
            whole(player, no_overlap)
        every_tip(player, no_overlap, 2)
        assert player.glass.duel_result() or player.glass.duel_score()


@pytest.mark.parametrize("language", ["bg", "ru"])
def test_a_struck_colours_long_name_stays_clear_of_a_duels_round(toy, no_overlap, language):
    player = toy(with_options(1, labels=1, handovers=0), start="duel")
    take_turns(player, WHITE, BLACK, "22222", "22222")
    player.hold("check")
    player.choose("Notes")
    for _ in range(8):
        player.press("place")
        player.turn(1)
    player.press("history")
    player = toy(player.board.saved(), language=language)
    player.press("place")
    for _ in range(8):
        player.turn(1)
        assert player.glass.struck()
        whole(player, no_overlap)
