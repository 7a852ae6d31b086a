"""The solver's counts and hints against brute force."""

import random
from collections import Counter
from itertools import combinations

import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise, workspace
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.splits import RANKS, note_splits, split
from codebreaker_core.solver.summaries import forget_halves, summarise_right
from codebreaker_core.solver.suspects import Suspects
from codebreaker_host.bench.solver import STYLES, careless_game
from tests.core.solver.reference import all_secrets, count, finish, narrow, rows, survivors


def check_after_each_row(rules, history):
    codes = all_secrets(rules)
    for played, (guess, clue) in enumerate(history, 1):
        codes = narrow(codes, guess, clue)
        assert count(rules, history[:played]) == codes.shape[1], (rules, history[:played])


def house_rules(most_codes):
    return [
        Rules(pegs, colours, 30, limit)
        for pegs in range(3, 8)
        for colours in range(2, 11)
        for limit in range(1, pegs + 1)
        if colours * limit >= pegs and colours**pegs <= most_codes
    ]


def test_brute_force_agrees_with_score():
    rules = LEVELS["classic"]
    codes = survivors(rules, [])
    assert len(codes) == 1296
    for style in STYLES:
        [(guess, clue)] = careless_game(rules, style, 1, random.Random(1))
        fitting = {code for code in codes if score(code, guess) == clue}
        assert survivors(rules, [(guess, clue)]) == fitting


def test_with_no_rows_every_secret_fits():
    for rules in house_rules(10**7):
        assert count(rules, []) == rules.secret_count(), rules


@pytest.mark.parametrize("level", LEVELS)
def test_counts_through_thirty_careless_rows(level):
    rng = random.Random(level)
    for style in STYLES:
        check_after_each_row(LEVELS[level], careless_game(LEVELS[level], style, 30, rng))


def test_counts_under_house_rules():
    rng = random.Random(2)
    for rules in house_rules(120_000):
        style, length = rng.choice(STYLES), rng.choice((3, 6, 12))
        check_after_each_row(rules, careless_game(rules, style, length, rng))


def test_counts_under_the_largest_house_rules():
    rules = Rules(7, 10, 30, 7)
    rng = random.Random(3)
    for style in ("random", "near", "few colours"):
        check_after_each_row(rules, careless_game(rules, style, 12, rng))
    # Nearly every right half gets a block.
    check_after_each_row(rules, rows("5369655=2,0 8324A74=2,1 2894473=2,1 1A16932=1,3"))
    check_after_each_row(rules, rows("248A57.=2,1 A284.57=1,2 A719576=1,2"))
    # Too many classes for one pass.
    check_after_each_row(rules, careless_game(rules, "shuffled", 30, rng))


@pytest.mark.parametrize(
    "typed",
    [
        "A284.57=0,3 A719576=1,2",  # 2 classes, which are multiplied
        "67A8135=2,2",  # 3
        "A284.57=1,2 A719576=1,2",  # 4
        "248A57.=2,1 A284.57=1,2 A719576=1,2",  # 12, whose blocks are shared
        "24A.578=1,2 A284.57=1,2 51A9776=1,2 57.82A4=1,2",  # 16, which share bits
        "2485.7A=1,2 A284.57=1,2 784A25.=1,2 28A47.5=1,2 51A9776=1,2",  # 30
    ],
)
def test_the_slowest_counts(typed):
    rules = LEVELS["extreme"]
    assert count(rules, rows(typed)) == len(survivors(rules, rows(typed)))


def test_many_classes_are_numbered_in_order_of_their_marks():
    """Eight rows, so that the marks can add up to more than an octal digit."""
    rules = LEVELS["extreme"]
    history = rows(
        ".A45728=1,2 2A85.74=1,2 7A51976=1,2 87A5.24=1,2"
        " 197765A=1,2 82A475.=1,2 52A.748=1,2 4A8572.=1,2"
    )
    search = Search(workspace.Workspace())
    search.start(rules, history, False)
    finish(search)
    keys = search.space.keys[1 : search.space.classes + 1]
    needed = [sum(map(int, f"{key:o}")) for key in keys]
    assert len(set(keys)) == 97 and needed == sorted(needed, reverse=True)
    assert search.remaining == len(survivors(rules, history))


def test_a_multiset_has_one_split_for_each_choice_of_three_pegs():
    def rank(half):
        return sum(RANKS[place][colour] for place, colour in enumerate(half))

    rng = random.Random(5)
    for _ in range(200):
        code = sorted(rng.choices(range(1, 11), k=rng.randint(3, 7)))
        wanted = {
            rank(sorted((Counter(code) - Counter(left)).elements())) << 8 | rank(left)
            for left in combinations(code, 3)
        }
        splits = [0] * 50
        assert splits[: split(bytearray(code), len(code), splits)] == sorted(wanted)


def test_notes_that_are_kept_for_unchanged_pegs_equal_fresh_ones():
    rng = random.Random(6)
    for pegs in range(3, 8):
        code, kept, unchanged = bytearray(pegs), [[0] * 7 for _ in range(5)], 0
        for _ in range(200):
            least = code[unchanged - 1] if unchanged else 1
            code[unchanged:] = sorted(rng.choices(range(least, 11), k=pegs - unchanged))
            fresh = [[0] * 7 for _ in range(5)]
            note_splits(code, pegs, kept, unchanged)
            note_splits(code, pegs, fresh, 0)
            assert kept == fresh
            unchanged = rng.randrange(pegs)


def test_a_block_of_any_size_is_cleared_whole_and_its_neighbours_are_spared():
    space = workspace.Workspace()
    space.claim(LEVELS["extreme"], [])
    space.grow()
    space.code[:7] = bytes([1] * 7)
    for classes in range(5, 241):
        space.classes = classes
        forget_halves(space)
        space.right[:] = bytes([99]) * len(space.right)
        size = space.block_size
        summarise_right(space, 1, 0, 1, 2)  # with no class founded, it tallies nothing
        assert space.right[size - 2 : 2 * size] == bytes([99, *[0] * size, 99])


def test_counts_are_exact_where_the_large_buffer_cannot_be_had(monkeypatch):
    def scarce(size):
        if size > 2000:
            raise MemoryError
        return bytearray(size)

    monkeypatch.setattr(workspace, "bytearray", scarce, raising=False)
    rules = Rules(7, 10, 30, 7)
    check_after_each_row(rules, rows("5369655=2,0 8324A74=2,1 2894473=2,1 1A16932=1,3"))
    for level in ("hard", "extreme"):
        game = careless_game(LEVELS[level], "random", 6, random.Random(level))
        check_after_each_row(LEVELS[level], game)


@pytest.mark.parametrize("size", [workspace._SMALL, 1440, 1441])
def test_three_or_four_classes_are_counted_in_a_buffer_of_any_size(size, monkeypatch):
    monkeypatch.setattr(workspace, "_LARGE", size)
    for typed in "67A8135=2,2", "1439AA8=1,1 4957213=1,2", "AAAAAAA=3,0":
        check_after_each_row(Rules(7, 10, 30, 7), rows(typed))


def test_the_small_buffer_serves_the_most_classes(monkeypatch):
    monkeypatch.setattr(workspace, "_MIDDLING", workspace._SMALL)
    rules, rng, most = LEVELS["extreme"], random.Random(1), 0
    for _ in range(8):
        secret = rules.secret_at(rng.randrange(rules.secret_count()))
        guesses = [
            bytes(rng.choice([peg, *rng.choices(range(1, 11), k=3)]) for peg in secret)
            for _ in range(14)
        ]
        history = [(guess, score(secret, guess)) for guess in guesses]
        search = Search(workspace.Workspace())
        search.start(rules, history, False)
        while not search.step():
            most = max(most, 0 if search.space.founding else search.space.classes)
        assert search.remaining == len(survivors(rules, history))
    assert most > 224


def test_short_codes_are_counted_after_there_was_no_room_for_long_ones(monkeypatch):
    def no_room(*_):
        raise MemoryError

    search = Search(workspace.Workspace())
    with monkeypatch.context() as for_a_moment, pytest.raises(MemoryError):
        for_a_moment.setattr(workspace, "array", no_room)
        search.start(LEVELS["extreme"], [], False)
    search.start(LEVELS["medium"], rows("12346=1,2"), False)
    finish(search)
    assert search.remaining == count(LEVELS["medium"], rows("12346=1,2"))


def test_a_hint_that_is_asked_for_during_a_count_does_not_change_its_buffer(monkeypatch):
    def scarce(size):
        if size > 2000:
            raise MemoryError
        return bytearray(size)

    rules, history = LEVELS["extreme"], rows("5369655=2,0 8324A74=2,1")
    search = Search(workspace.Workspace())
    with monkeypatch.context() as for_a_moment:
        for_a_moment.setattr(workspace, "bytearray", scarce, raising=False)
        search.start(rules, history, False)
    for _ in range(20):
        assert not search.step()
    search.start(rules, history, True)
    finish(search)
    assert search.remaining == count(rules, history)


def test_further_words_are_taken_only_for_more_than_ten_rows_or_a_proof_and_given_back():
    def words():
        assert len(space.exact) == len(space.matches) >= len(space.words)
        return len(space.exact)

    space, rules = workspace.Workspace(), LEVELS["extreme"]
    history = careless_game(rules, "random", 30, random.Random(1))
    search = Search(space)
    for played, needed in ((0, 1), (10, 1), (11, 2), (20, 2), (21, 3), (30, 3)):
        search.start(rules, history[:played], False)
        assert words() == needed
        space.shrink()
        assert words() == 1
    Suspects(space).start(rules, history[:1])
    assert words() == 3
    space.shrink()
    assert words() == 1


def test_a_count_survives_the_loss_of_the_large_buffer_which_short_codes_do_not_take():
    space, rules, history = workspace.Workspace(), LEVELS["extreme"], rows("5369655=2,0")
    small, search = len(space.right), Search(space)
    search.start(rules, history, False)
    for _ in range(20):
        assert not search.step()
    assert len(space.right) > small
    space.shrink()
    assert len(space.right) == small
    finish(search)
    assert search.remaining == count(rules, history)
    space.shrink()
    search.start(LEVELS["duel"], [], False)
    assert len(space.right) == small


def test_a_long_game_gives_part_of_the_cache_back():
    space, rules = workspace.Workspace(), LEVELS["extreme"]
    history = careless_game(rules, "random", 11, random.Random(1))
    search = Search(space)
    search.start(rules, history[:10], False)
    early = len(space.right)
    search.start(rules, history, False)
    assert len(space.right) < early


def test_in_a_heap_of_fragments_the_large_buffer_makes_way_for_the_table(monkeypatch):
    space, rules, history = workspace.Workspace(), LEVELS["extreme"], rows("5369655=2,0")
    search, table, expected = Search(space), workspace.array, count(rules, history)
    search.start(rules, history, False)
    space.shrink(False)

    def only_in_its_room(kind, values):
        if len(space.right) > 2000:
            raise MemoryError
        return table(kind, values)

    monkeypatch.setattr(workspace, "array", only_in_its_room)
    finish(search)
    assert search.remaining == expected


@pytest.mark.parametrize("level", ["easy", "classic", "medium", "duel", "hard"])
def test_counts_after_a_mistyped_clue(level):
    rules = LEVELS[level]
    rng = random.Random(level)
    contradictions = 0
    for style in STYLES * 2:
        history = careless_game(rules, style, rng.randrange(1, 13), rng)
        row, exact = rng.randrange(len(history)), rng.randrange(rules.pegs + 1)
        history[row] = history[row][0], 16 * exact + rng.randrange(rules.pegs - exact + 1)
        fitting = len(survivors(rules, history))
        guess, remaining = advise(rules, history)
        assert (guess is None, remaining) == (not fitting, fitting), history
        contradictions += not fitting
    assert contradictions


@pytest.mark.parametrize(
    "typed",
    ["1234=3,1", "1234=4,1", "1234=7,7", "1234=0,15", "1...=1,1", "1123=1,0 1123=0,1"],
)
def test_impossible_clues_leave_nothing(typed):
    assert advise(LEVELS["classic"], rows(typed)) == (None, 0)


def test_a_contradiction_in_the_first_of_thirty_rows_is_seen():
    history = rows("1234567=1,0" + " 1234567=0,1" * 29)
    assert advise(LEVELS["extreme"], history[1:])[1] > 0
    assert advise(LEVELS["extreme"], history) == (None, 0)


def test_hints_finish_any_game_and_always_tell_something():
    rng = random.Random(4)
    for rules in rng.sample(house_rules(300_000), 40):
        secret = rules.secret_at(rng.randrange(rules.secret_count()))
        start = careless_game(rules, rng.choice(STYLES), 2, rng)
        history = [(guess, score(secret, guess)) for guess, _ in start]
        guess, remaining = advise(rules, history)
        while guess != secret:
            assert len(guess) == rules.pegs and 1 <= min(guess) <= max(guess) <= rules.colours
            history.append((guess, score(secret, guess)))
            before = remaining
            guess, remaining = advise(rules, history)
            assert 0 < remaining < before, (rules, history)
