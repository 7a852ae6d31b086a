"""Every figure of a review, against brute force."""

import random
from itertools import permutations
from statistics import mean

import pytest

from codebreaker_core.junior import junior_marks
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_core.solver.junior_study import JuniorStudy
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.study import Study
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.bench.games import STYLES, careful_game, careless_game
from tests.core.solver.reference import all_secrets, average_left, finish, narrow, rows, survivors

ROUNDING = 0.0501


def studied(rules, secret, history, kind=Study):
    study = kind(rules, secret, history)
    study.start(Search(Workspace()))
    finish(study)
    return study


def check(rules, history):
    """Returns the relative error of each estimate."""
    fitting = [all_secrets(rules)]
    for guess, clue in history:
        fitting.append(narrow(fitting[-1], guess, clue))
    secret = bytes(fitting[-1][:, 0].tolist())
    study, errors = studied(rules, secret, history), []
    assert study.counts == [codes.shape[1] for codes in fitting]
    for row, (its_row, yours, its, exact) in enumerate(study.comparisons):
        assert its_row == advise(rules, history[:row])[0]
        assert exact == (rules.pegs <= 5 or study.counts[row] <= 1016)
        for guess, tenths in ((history[row][0], yours), (its_row, its)):
            truth = average_left(fitting[row], guess)
            if exact:
                assert tenths / 10 == pytest.approx(truth, abs=ROUNDING)
            else:
                errors.append(abs(tenths / 10 / truth - 1))
    game = study.its_game
    assert game[-1][0] == secret
    for row, (guess, clue) in enumerate(game):
        assert (guess, clue) == (advise(rules, game[:row])[0], score(secret, guess))
    return errors


@pytest.mark.parametrize(
    "rules",
    [*map(LEVELS.get, ("starter", "easy", "classic", "medium", "duel"))]
    + [Rules(3, 2, 5, 2), Rules(4, 9, 12, 2), Rules(5, 4, 30, 3)],
    ids=repr,
)
def test_codes_of_up_to_five_pegs_get_exact_figures(rules):
    rng = random.Random(1)
    check(rules, careful_game(rules, rng))
    for style in STYLES:
        check(rules, careless_game(rules, style, min(rules.rows, 4), rng))


@pytest.mark.parametrize("level, games", [("hard", 3), ("extreme", 1)])
def test_longer_codes_get_close_estimates_until_few_are_left(level, games):
    rules, rng = LEVELS[level], random.Random(1)
    errors = [error for _ in range(games) for error in check(rules, careful_game(rules, rng))]
    assert mean(errors) < 0.06 and max(errors) < 0.2


def test_unplayed_colours_under_a_repeat_limit_are_counted_evenly():
    check(Rules(6, 6, 10, 2), rows("112233=0,0 445566=2,4"))
    check(Rules(5, 6, 10, 2), rows("11223=0,0 44556=1,3"))


def test_a_thousand_long_codes_are_listed_in_batches():
    rules, history = LEVELS["hard"], rows("123456=1,3 778899=1,0 112233=2,1 456789=0,3")
    assert 2 * 127 < len(survivors(rules, history[:3])) < 1000
    assert len(check(rules, history)) == 6  # only the first three rows have estimates


def test_a_game_may_fill_the_longest_board():
    rules = Rules(4, 6, 30, 4)
    check(rules, careless_game(rules, "few colours", 30, random.Random(1)))


def test_the_wanted_row_is_compared_first():
    history = rows("1122=0,1 3344=1,0 5566=1,1")
    study = Study(LEVELS["classic"], bytes([2, 5, 4, 5]), history)
    study.wanted = 2
    study.start(Search(Workspace()))
    while not any(study.comparisons):
        study.step()
    assert study.comparisons[:2] == [None, None]


def test_starters_figures_go_by_its_junior_clues():
    rng = random.Random(1)
    for secret in map(bytes, permutations(range(1, 5), 3)):
        guesses = [bytes(rng.choices(range(5), k=3)) for _ in range(3)]
        history = [(guess, score(secret, guess)) for guess in guesses]
        study = studied(LEVELS["starter"], secret, history, JuniorStudy)
        codes = list(map(bytes, permutations(range(1, 5), 3)))
        for row, (its_row, yours, its, exact) in enumerate(study.comparisons):
            assert exact and its_row in codes and study.counts[row] == len(codes)
            for guess, tenths in ((guesses[row], yours), (its_row, its)):
                marks = [junior_marks(code, guess) for code in codes]
                assert tenths / 10 == pytest.approx(mean(map(marks.count, marks)), abs=ROUNDING)
            marks = junior_marks(secret, guesses[row])
            codes = [code for code in codes if junior_marks(code, guesses[row]) == marks]
        assert study.counts[-1] == len(codes) and study.its_game[-1][0] == secret
