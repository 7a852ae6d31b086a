"""The search as the firmware drives it: in slices, cancelled, and started again."""

import random
from collections import Counter

import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_core.solver.choosing import pack, score_sample
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.bench.solver import STYLES, careless_game
from tests.core.solver.reference import finish, rows, survivors

HARD = LEVELS["hard"]
OPENING = rows("123456=1,2 77.812=0,2")


@pytest.fixture
def search():
    return Search(Workspace())


def answer(search, rules):
    return bytes(search.guess[: rules.pegs]) if search.remaining else None, search.remaining


def sample(search, rules, history, variety):
    search.start(rules, history, False, variety)
    finish(search)
    code = bytearray(rules.pegs)
    codes = []
    for number in range(search.space.size):
        search.fitting_code(number, code)
        codes.append(bytes(code))
    return codes


def test_the_count_is_unknown_until_it_is_right(search):
    search.start(HARD, OPENING, True)
    seen = Counter()
    while not search.step():
        seen[search.remaining] += 1
    assert list(seen) == [-1, len(survivors(HARD, OPENING))]
    assert min(seen.values()) > 10
    assert search.exact


def test_a_hint_after_the_count_does_not_count_again(search):
    search.start(HARD, OPENING, False)
    finish(search)
    counted = search.remaining
    search.start(HARD, OPENING, True)
    assert search.remaining == counted
    finish(search)
    assert answer(search, HARD) == advise(HARD, OPENING)


def test_a_hint_during_the_count_loses_no_work(search):
    other = Search(Workspace())
    other.start(HARD, OPENING, True)
    search.start(HARD, OPENING, False)
    for _ in range(20):
        search.step()
    search.start(HARD, OPENING, True)
    assert 20 + finish(search) == finish(other)
    assert answer(search, HARD) == answer(other, HARD)


def test_a_cancelled_search_does_no_more(search):
    search.start(HARD, OPENING, True)
    search.step()
    search.cancel()
    assert search.step()
    assert search.remaining == -1


def test_no_interruption_changes_a_later_answer(search):
    rng = random.Random(1)
    questions = [
        (HARD, OPENING),
        (HARD, []),
        (HARD, rows("111111=3,0")),
        (HARD, rows("123456=7,0")),
    ]
    for rules in (LEVELS["duel"], Rules(3, 4, 30, 1), Rules(7, 4, 30, 7)):
        questions.append((rules, careless_game(rules, "gaps", 12, rng)))
    expected = [advise(*question) for question in questions]
    number = 0
    for _ in range(300):
        if rng.random() < 0.4:
            number = rng.randrange(len(questions))
        rules, history = questions[number]
        if rng.random() < 0.3:
            search.start(rules, history, True)
            finish(search)
            assert answer(search, rules) == expected[number]
            continue
        search.start(rules, history, rng.random() < 0.5, rng.choice((0, 0, 7)))
        for _ in range(rng.choice((0, 1, 30, 150, 250))):
            search.step()
        if rng.random() < 0.5:
            search.cancel()


def test_the_history_is_copied(search):
    history = [(bytearray(guess), clue) for guess, clue in OPENING]
    search.start(HARD, history, True)
    history[0][0][0] = 9
    history.pop()
    finish(search)
    assert answer(search, HARD) == advise(HARD, OPENING)


@pytest.mark.parametrize("rules", [*map(LEVELS.get, ("easy", "duel", "hard")), Rules(7, 5, 30, 3)])
def test_the_sample_holds_only_codes_that_fit(search, rules):
    rng = random.Random(2)
    for style in STYLES:
        history = careless_game(rules, style, rng.choice((1, 3, 12)), rng)
        fitting = survivors(rules, history)
        codes = sample(search, rules, history, rng.randrange(1, 1000))
        assert set(codes) <= fitting
        # Only a repeat limit between "once" and "freely" can put a code in twice.
        twice = len(codes) - len(set(codes))
        assert twice <= (0 if rules.max_repeats in (1, rules.pegs) else len(codes) // 4)
        assert len(codes) == len(fitting) if len(fitting) < 128 else len(codes) >= 64


def test_samples_differ_by_variety_and_favour_no_colour(search):
    rules = LEVELS["duel"]
    samples = [sample(search, rules, [], variety) for variety in range(1, 41)]
    assert len(set(map(tuple, samples))) == 40
    pegs = Counter(cell for codes in samples for code in codes for cell in enumerate(code))
    even = pegs.total() / (rules.pegs * rules.colours)
    assert len(pegs) == rules.pegs * rules.colours
    assert 0.8 * even < min(pegs.values()) <= max(pegs.values()) < 1.2 * even


def test_packed_scoring_agrees_with_score():
    rng = random.Random(3)
    space = Workspace()
    for _ in range(5000):
        space.pegs = rng.randint(3, 7)
        colours = rng.sample(range(1, 11), rng.choice((1, 2, 3, 10)))
        secret, guess = (bytearray(rng.choices(colours, k=space.pegs)) for _ in range(2))
        pack(space, secret, 0)
        pack(space, guess, 127)
        space.buckets[:64] = bytes(64)
        score_sample(space, 0, 1)
        wrong, marks = divmod(space.buckets.index(1), 8)
        in_place = space.pegs - wrong
        assert 16 * in_place + marks - in_place == score(secret, guess)


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        (rows("123=0,0"), "a row needs 4 slots"),
        (rows("1123=0,1 12345=0,0"), "a row needs 4 slots"),
        (rows("1237=0,0"), "each 0 to 6"),
        ([(b"1234", 0)], "each 0 to 6"),
        (rows("1234=0,0 " * 31), "30 rows at most"),
    ],
)
def test_a_bad_history_is_refused_and_changes_nothing(search, history, cause):
    with pytest.raises(ValueError, match=cause):
        advise(LEVELS["classic"], history)
    search.start(HARD, OPENING, True)
    with pytest.raises(ValueError, match=cause):
        search.start(LEVELS["classic"], history, True)
    finish(search)
    assert answer(search, HARD) == advise(HARD, OPENING)


def test_a_negative_clue_fits_nothing():
    assert advise(HARD, [(OPENING[0][0], -16)]) == (None, 0)


def test_rows_may_be_any_sequence_of_pegs():
    for kind in (bytearray, memoryview, list, tuple):
        assert advise(HARD, [(kind(row), clue) for row, clue in OPENING]) == advise(HARD, OPENING)
