"""The review, as it is read from the toy's wires. Brute force gives the right figures."""

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import pegs, typed
from tests.core.features.test_duel import take_turns
from tests.core.solver.reference import all_secrets, average_left, narrow
from tests.reading import entries, grid_shows


def review(player, level, secret, rows):
    player.choose("More", "A friend", level.title())
    player.play(secret)
    player.press("place")
    player.play(*rows.split())
    if player.glass.in_game():
        player.give_up()
    player.choose("Review")
    return player


def read(player, question):
    player.wait_until(lambda: not player.glass.says("…"))
    return question()


def check_every_page(player, rules, secret, rows):
    glass, codes, history = player.glass, all_secrets(rules), []
    for row in map(pegs, rows.split()):
        clue, its_row = score(pegs(secret), row), advise(rules, history)[0]
        left = narrow(codes, row, clue)
        history.append((row, clue))
        assert read(player, glass.reviewed) == (len(history), codes.shape[1], left.shape[1])
        assert player.last_clue() == clue
        player.press("right")
        both = [(typed(guess), score(pegs(secret), guess)) for guess in (row, its_row)]
        assert glass.pegs_and_clues() == both
        assert all(grid_shows(player, typed(guess)) for guess in (row, its_row) if all(guess))
        yours, its = average_left(codes, row), average_left(codes, its_row)
        longest = max(yours, its, left.shape[1])
        for truths in ((yours, its), (yours, left.shape[1])):
            player.press("right")
            for (figure, about, bar), truth in zip(glass.bars(), truths, strict=True):
                error = 0.2 * truth if about else 0.0501
                assert figure == pytest.approx(truth, abs=error)
                assert bar == pytest.approx(32 * truth / longest, abs=7 if about else 2)
            assert glass.bars()[0][1] == (rules.pegs > 5 and codes.shape[1] > 1016)
        player.press("right", "right")
        player.turn(1)
        codes = left


@pytest.mark.parametrize(
    "level, secret, rows",
    [
        ("easy", "2546", "1122 3.56 2456 2546"),
        ("classic", "5525", "1234 1556"),
        ("hard", "912239", "123456 778899 112299 922139 912239"),
    ],
)
def test_each_rows_pages_agree_with_brute_force(toy, level, secret, rows):
    check_every_page(review(toy(), level, secret, rows), LEVELS[level], secret, rows)


def test_the_last_page_has_the_computers_own_game(toy):
    player, game = review(toy(), "medium", "81726", "12345"), []
    while not game or game[-1][0] != pegs("81726"):
        guess = advise(LEVELS["medium"], game)[0]
        game.append((guess, score(pegs("81726"), guess)))
    player.press("left")
    assert read(player, player.glass.title) == f"Computer's rows {len(game)}"
    newest_first = [(typed(guess), clue) for guess, clue in reversed(game)]
    assert player.glass.pegs_and_clues() == newest_first[:3]
    player.turn(-len(game))
    assert player.glass.pegs_and_clues()[-1] == newest_first[-1]


@pytest.mark.parametrize(
    "secret, rows, verdict",
    [
        ("3456", "1111", "Weak row"),
        ("1112", "1111", "Weak row Lucky"),
        ("2456", "1123", "Great row Unlucky"),
        ("1123", "1123", "Great row Lucky"),
        ("1134", "1112", "Good row"),
        ("6666", "1122 3344 5555 1234", "Only 1 code fitted"),
    ],
)
def test_skill_is_told_from_luck(toy, secret, rows, verdict):
    player = review(toy(), "classic", secret, rows)
    player.turn(len(rows))
    assert read(player, player.glass.verdict) == verdict


@pytest.mark.parametrize("wait", [0, 300, 20_000])
@pytest.mark.parametrize("button", ["place", "check", "history"])
def test_any_button_but_an_arrow_leaves_at_any_time(toy, button, wait):
    player = review(toy(), "easy", "2546", "1133 2436 2546")
    player.board.wait(wait)
    player.press("right", "right", button)
    assert player.glass.won_in() == 3
    player.choose("Review")
    assert read(player, player.glass.reviewed) == (1, 360, 24)


def test_each_side_of_a_duel_has_its_own_review(toy):
    player = toy()
    player.choose("Duel", "Fair duel", "Two players", "Classic", "5 pegs")
    take_turns(player, "88776", "6655", "1234", "11223", "6655", "87654")
    for side, level, secret, rows in (
        ("White", "classic", "6655", "1234 6655"),
        ("Black", "duel", "88776", "11223 87654"),
    ):
        player.choose("Review " + side)
        check_every_page(player, LEVELS[level], secret, rows)
        player.press("history")
    player.choose("Rematch")
    assert not player.glass.duel_result()


def test_a_starter_side_is_reviewed_by_its_junior_clues(toy):
    player = toy()
    player.choose("Duel", "Fair duel", "Two players", "Starter", "Easy")
    take_turns(player, "6543", "421", "123", "1234", "421", "1256")
    player.choose("Review White")
    # 123 shows that 2 is in the middle, 1 is last and 3 is absent. A plain clue would leave six.
    assert read(player, player.glass.reviewed) == (1, 24, 1)
    assert player.glass.title().endswith("○●✗")
    player.press("left")
    assert read(player, lambda: player.lines[2]).endswith("●●●")


def test_a_side_that_played_no_row_has_no_review(toy):
    player = toy(start="duel")
    take_turns(player, "12345", "88776")
    player.press("place")
    player.give_up("Resign")
    assert not any("Review" in entry for entry in entries(player))


@pytest.mark.parametrize("rows", ["1122 2546", "1122"])
def test_it_leads_back_to_the_result_as_that_was_left(toy, rows):
    player = toy()
    player.choose("More", "A friend", "Easy")
    player.play("2546")
    player.press("place")
    player.play(*rows.split())
    if player.glass.in_game():
        player.give_up()
    player.point_at("Review")
    player.board.wait(6000)
    before = player.lines, player.board.saved()
    player.press("place")
    heard = player.board.wires.record()
    player.press("history")
    assert (player.lines, player.board.saved()) == before
    assert not [hertz for _, wire, hertz in heard if wire == "tone" and hertz]
    player.choose("Play again")
    assert player.glass.title() == "4 pegs, 6 colours"  # the friend chooses a level again


def test_a_visitor_cannot_sign_twice_by_way_of_the_review(toy):
    player = toy(kiosk="yes")
    player.press("place")
    history = []
    while player.glass.in_game():
        guess = advise(LEVELS["easy"], history)[0]
        player.play(typed(guess))
        player.board.wait(1000)
        history.append((guess, player.glass.latest_clue()))
    player.choose("Review")
    player.press("history")
    player.choose("High score")
    player.press("check", "history")
    player.choose("Review")
    player.press("history")
    assert entries(player) == ["Review", "Finish", "Play again"]
