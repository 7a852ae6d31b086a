"""Junior clues: the codes that fit them, and the computer's play."""

from itertools import permutations, product

import pytest

from codebreaker_core.computer import BEGINNER, CLEVER, MASTER, Computer
from codebreaker_core.junior import fitting_codes, junior_marks
from codebreaker_core.rules import LEVELS

STARTER = LEVELS["starter"]
CODES = [bytes(code) for code in permutations(range(1, 5), 3)]


def test_a_first_row_leaves_just_the_codes_that_would_mark_it_alike():
    secret = bytes([2, 4, 1])
    for guess in map(bytes, product(range(5), repeat=3)):
        marks = junior_marks(secret, guess)
        alike = [code for code in CODES if junior_marks(code, guess) == marks]
        assert sorted(fitting_codes(STARTER, [(guess, marks)])) == alike


def rows_taken(strength, seed, secret):
    computer, rows = Computer(STARTER, strength, seed), []
    while not rows or rows[-1][0] != secret:
        guess = computer.junior_guess(rows)
        assert all(junior_marks(guess, row) == marks for row, marks in rows[-1:])
        rows.append((guess, junior_marks(secret, guess)))
    return len(rows)


@pytest.mark.parametrize("strength", [BEGINNER, CLEVER])
def test_the_master_cracks_every_starter_code_and_in_fewer_rows_than_the_others(strength):
    games = list(product(range(20), CODES))
    masters = [rows_taken(MASTER, *game) for game in games]
    assert max(masters) <= 4
    assert sum(masters) <= sum(rows_taken(strength, *game) for game in games)
