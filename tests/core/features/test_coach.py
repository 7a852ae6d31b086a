"""The coach and the computer player, as they are met on the toy."""

import pytest

from codebreaker_core.computer import BEGINNER, CLEVER, MASTER, Computer
from codebreaker_core.junior import junior_marks
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.bench.opponents import average_rows, rows_taken
from codebreaker_host.driving.player import pegs
from tests.reading import SECRETS, current_row, entries, record_of, round_rows, set_options


def friends_game(player, level):
    player.choose("More", "A friend", level.title())
    player.play(SECRETS[level])
    player.press("place")


def fitting(rules, history):
    codes = map(rules.secret_at, range(rules.secret_count()))
    return [code for code in codes if all(score(code, row) == clue for row, clue in history)]


def test_the_count_says_counting_and_then_matches_brute_force(toy):
    player = toy(start="medium", secret=SECRETS["medium"])
    history = []
    for row in ("11.22", "34534", "11.22", "8.7.."):
        player.play(row)
        history.append((pegs(row), player.last_clue()))
        assert len(history) > 1 or player.glass.counting()
        player.wait_for_coach()
        assert player.glass.codes_left() == len(fitting(LEVELS["medium"], history))


@pytest.mark.parametrize("level", SECRETS)
def test_hints_win_any_level_and_say_when_they_are_probes(toy, level):
    player, rules, history = toy(), LEVELS[level], []
    friends_game(player, level)
    while not player.glass.won_in():
        player.hold("left")
        player.wait_until(player.glass.hint)
        row = pegs(current_row(player))
        assert row == advise(rules, history)[0]
        possible = not rules.secret_fault(row) and all(score(row, g) == c for g, c in history)
        assert player.glass.hint() == ("code" if possible else "probe")
        player.press("check")
        history.append((row, score(pegs(SECRETS[level]), row)))
    assert player.glass.says("with help")
    player.choose("Main menu")
    record = record_of(player, "Other")
    assert (record["Won"], record["With help"], record["Fewest rows"]) == ("1", "1", "-")


def test_the_toy_plays_on_without_its_trees(toy):
    player = toy()
    player.board.drive = {
        name: data
        for name, data in player.board.drive.items()
        if "/tree_" not in name or name.endswith(".py")
    }
    friends_game(player, "easy")
    for _ in range(7):
        if not player.glass.won_in():
            player.hold("left")
            player.wait_until(player.glass.hint)
            player.press("check")
    assert player.glass.won_in()


def test_a_warning_names_the_row_and_does_not_forbid(toy):
    player = toy()
    set_options(player, Warnings="on")
    friends_game(player, "easy")
    player.play("5555", "1234")
    player.place("4321")
    player.press("check")
    assert player.glass.asking() and player.glass.says("rules") and player.glass.named_row() == 2
    player.press("check")
    assert player.glass.progress() == (4, 10)


def test_each_kind_of_help_can_be_turned_off(toy):
    player = toy()
    set_options(player, Codes_left="off", Hints="off", Review="off")
    friends_game(player, "easy")
    player.play("1122")
    assert player.glass.progress() == (2, 10) and player.colour() == 2
    assert not (player.glass.codes_left() or player.glass.counting())
    player.hold("left")
    assert player.glass.says("turned off")
    player.play(SECRETS["easy"])
    assert player.glass.won_in() and "Review" not in entries(player)


def test_the_coach_works_under_house_rules(toy):
    player = toy()
    player.choose("More", "House rules")
    player.dial("Colours", "3")
    player.dial("Pegs", "5")
    player.choose("Start")
    player.play("11233")
    player.wait_for_coach()
    history = [(pegs("11233"), player.last_clue())]
    assert player.glass.codes_left() == len(fitting(Rules(5, 3, 12, 2), history))


@pytest.mark.parametrize("level", SECRETS)
def test_watching_it_crack(toy, level):
    player = toy()
    player.choose("More", "Watch", level.title())
    player.play(SECRETS[level])
    player.wait_for("Cracked in")
    assert player.last_clue() == 16 * LEVELS[level].pegs


def test_the_three_strengths_clearly_differ():
    beginner, clever, master = (
        average_rows(strength, 60)[0] for strength in (BEGINNER, CLEVER, MASTER)
    )
    assert beginner > clever + 2 and clever > master + 0.5


@pytest.mark.parametrize("strength", [BEGINNER, CLEVER, MASTER])
def test_the_computer_sees_only_clues(toy, strength):
    """Two codes that earn its first guess the same clue get the same second guess."""
    seconds = {}
    for code in ("12345", "54321", "21345", "12354", "13245", "45123", "34512", "23451"):
        player = toy()
        player.choose(
            "Duel", "Computer: " + ("", "beginner", "clever", "master")[strength], "White"
        )
        player.play(code)
        seen = []
        for _ in range(2):
            player.play("11111")
            player.wait_until(player.glass.duel_clues)
            seen.append((round_rows(player)[1][0], player.glass.duel_clues()[1]))
            player.press("place")
        seconds.setdefault(seen[0], set()).add(seen[1][0])
    assert len(seconds) < 8 and all(len(guesses) == 1 for guesses in seconds.values())


def test_no_code_always_takes_the_master_as_long():
    search = Search(Workspace())
    rows = {
        rows_taken(Computer(LEVELS["duel"], MASTER, seed), search, pegs("18273"))
        for seed in range(40)
    }
    assert len(rows) >= 3 and max(rows) <= 7


@pytest.mark.parametrize("secret", ["123", "241", "432", "314"])
def test_starters_hint_fits_every_junior_clue_and_counts_as_help(toy, secret):
    player, rows = toy(), ["11.", ".32"]
    player.choose("More", "A friend", "Starter")
    player.play(secret)
    player.press("place")
    player.play(*rows)
    while player.glass.in_game():
        player.hold("left")
        hint = current_row(player)
        assert player.glass.hint() and LEVELS["starter"].secret_fault(pegs(hint)) is None
        for row in map(pegs, rows):
            assert junior_marks(pegs(hint), row) == junior_marks(pegs(secret), row)
        rows.append(hint)
        player.press("check")
    assert player.glass.won_in() and player.glass.says("help")


def test_starters_hint_keeps_the_pegs_that_could_be_right(toy):
    player = toy(start="starter")
    player.place("42")
    player.hold("left")
    assert current_row(player).startswith("42")


def test_starters_hint_is_in_the_pause_menu_and_obeys_the_option(toy):
    player = toy()
    set_options(player, Hints="off")
    player.choose("Play", "Starter")
    player.hold("check")
    player.choose("Hint")
    assert player.glass.says("turned off")
