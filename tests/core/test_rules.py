import itertools
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker_core import rules as rules_module
from codebreaker_core.duel import Duel
from codebreaker_core.game import Game, RowRefused
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import exact, misplaced, score


def pegs(text):
    return bytes(".123456789A".index(character) for character in text)


def slow_score(secret, guess):
    hits = sum(a == b != 0 for a, b in zip(secret, guess, strict=True))
    shared = Counter(filter(None, secret)) & Counter(filter(None, guess))
    return hits * 16 + shared.total() - hits


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [
        ("12345", "13546", (2, 2)),
        ("12345", "23451", (0, 5)),
        ("12345", "11111", (1, 0)),
        ("522849", "222222", (2, 0)),
        ("12345", "1.3..", (2, 0)),
        ("AAAAAAA", "AAAAAAA", (7, 0)),
        ("1.3", "1.2", (1, 0)),
    ],
)
def test_worked_examples(secret, guess, expected):
    clue = score(pegs(secret), pegs(guess))
    assert (exact(clue), misplaced(clue)) == expected


def test_score_on_all_of_four_by_six_with_gaps():
    guesses = [(bytes(g), [g.count(c) for c in range(1, 7)]) for g in product(range(7), 4)]
    for secret in product(range(1, 7), 4):
        counts = [secret.count(colour) for colour in range(1, 7)]
        for guess, guessed in guesses:
            hits = sum(map(int.__eq__, secret, guess))
            assert score(secret, guess) == hits * 15 + sum(map(min, counts, guessed))


def product(values, length):
    return [bytes(code) for code in itertools.product(values, repeat=length)]


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 10), st.integers(0, 10)), min_size=3, max_size=7))
def test_score_on_samples_of_the_rest(pairs):
    secret, guess = map(bytes, zip(*pairs, strict=True))
    assert score(secret, bytearray(guess)) == slow_score(secret, guess)


def test_number_of_secrets():
    assert {name: level.secret_count() for name, level in LEVELS.items()} == {
        "easy": 360,
        "medium": 6720,
        "hard": 430920,
        "extreme": 9727200,
        "classic": 1296,
        "duel": 32768,
        "starter": 24,
    }


@pytest.mark.parametrize("rules", [LEVELS["easy"], Rules(6, 4, 9, 2), Rules(7, 3, 1, 3)])
def test_each_rank_is_another_legal_secret(rules):
    legal = [
        code
        for code in product(range(1, rules.colours + 1), rules.pegs)
        if max(Counter(code).values()) <= rules.max_repeats
    ]
    assert sorted(map(rules.secret_at, range(rules.secret_count()))) == legal


def test_the_count_of_secrets_is_where_the_ranks_end_under_any_rules():
    for pegs in range(3, 8):
        for colours in range(2, 11):
            for repeats in range(-(-pegs // colours), pegs + 2):
                rules = Rules(pegs, colours, 10, repeats)
                assert not rules.secret_fault(rules.secret_at(rules.secret_count() - 1))
                with pytest.raises(ValueError, match="rank"):
                    rules.secret_at(rules.secret_count())


def test_secrets_are_drawn_evenly_from_urandom(monkeypatch):
    monkeypatch.setattr(rules_module.os, "urandom", random.Random(1).randbytes)
    drawn = Counter(Game(LEVELS["easy"]).secret for _ in range(18000))
    assert len(drawn) == 360
    assert sum((count - 50) ** 2 / 50 for count in drawn.values()) < 448  # chi-squared, p = 0.001


def test_a_draw_that_would_favour_low_ranks_is_repeated(monkeypatch):
    noise = iter([b"\xff\xff\xff", b"\0\0\5"])
    monkeypatch.setattr(rules_module.os, "urandom", lambda _: next(noise))
    assert rules_module.random_below(9727200) == 5


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ((2, 6, 10, 1), "pegs must be from 3 to 7"),
        ((4, 11, 10, 1), "colours must be from 2 to 10"),
        ((4, 6, 31, 1), "rows must be from 1 to 30"),
        ((7, 3, 10, 2), "no secret fits"),
        ((4, 6, 10, 0), "no secret fits"),
    ],
)
def test_impossible_rules_say_why(fields, reason):
    with pytest.raises(ValueError, match=reason):
        Rules(*fields)


@pytest.mark.parametrize("secret", ["123", "1123", "12.4", "1237"])
def test_illegal_secret(secret):
    with pytest.raises(ValueError, match="illegal secret"):
        Game(LEVELS["easy"], pegs(secret))


@pytest.mark.parametrize("row", ["....", "123", "12345", "1237", ""])
def test_a_refused_row_changes_nothing(row):
    game = Game(LEVELS["easy"], pegs("1234"))
    with pytest.raises(RowRefused):
        game.play(pegs(row))
    assert (game.history, game.won, game.lost) == ([], False, False)


@pytest.mark.parametrize(("last", "won"), [("1234", True), ("1111", False)])
def test_last_row_must_be_full_and_ends_the_game(last, won):
    game = Game(LEVELS["easy"], pegs("1234"))
    for _ in range(9):
        assert game.play(pegs("123.")) == 48
    with pytest.raises(RowRefused, match="full"):
        game.play(pegs("123."))
    game.play(pegs(last))
    assert (game.won, game.lost, game.rows_played) == (won, not won, 10)
    with pytest.raises(RowRefused, match="over"):
        game.play(pegs("1234"))


def test_play_copies_the_guess():
    game, row = Game(LEVELS["easy"], pegs("1234")), bytearray(pegs("2134"))
    game.play(row)
    row[0] = 6
    assert game.history == [(pegs("2134"), 0x22)]


@pytest.mark.parametrize(
    ("guesses", "result"),
    [
        (["55678", "11111"], "white"),
        (["11111", "12344"], "black"),
        (["55678", "12344"], "draw"),
        (["11111"] * 20, "draw"),
    ],
)
def test_duel_endings_and_clues_wait_for_the_round(guesses, result):
    duel = Duel(pegs("12344"), pegs("55678"))
    for played, guess in enumerate(guesses):
        assert duel.result is None
        assert duel.to_move == ("white", "black")[played % 2]
        assert len(duel.clues("white")) == len(duel.clues("black")) == played // 2
        duel.play(pegs(guess))
    assert duel.result == result
    assert duel.clues("black")[-1] == slow_score(pegs("12344"), pegs(guesses[-1]))


def test_duel_refuses_gaps_and_who_resigns_loses():
    duel = Duel(pegs("12344"), pegs("55678"))
    with pytest.raises(RowRefused, match="full"):
        duel.play(pegs("1234."))
    duel.resign()
    assert duel.result == "black"
    with pytest.raises(RowRefused, match="over"):
        duel.resign()


def test_each_side_of_a_duel_cracks_by_the_rules_of_the_others_code_for_ten_rounds():
    duel = Duel(pegs("123"), pegs("55678"), white_rules=LEVELS["starter"])
    assert (duel.code_rules("white").pegs, duel.code_rules("black").pegs) == (3, 5)
    duel.play(pegs("88888"))
    for row, reason in (("11111", "3 slots"), ("125", "colours 1 to 4")):
        with pytest.raises(RowRefused, match=reason):
            duel.play(pegs(row))
    for row in ["111"] + ["88888", "111"] * 9:
        assert duel.result is None
        duel.play(pegs(row))
    assert duel.result == "draw"
    with pytest.raises(ValueError, match="too often"):
        Duel(pegs("12345"), pegs("1123"), black_rules=LEVELS["easy"])
    with pytest.raises(ValueError, match="must be a Rules"):
        Duel(pegs("12345"), pegs("1234"), black_rules="easy")
