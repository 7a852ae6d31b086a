"""Brute force for the solver's tests, and short ways to run the search."""

from functools import lru_cache

import numpy as np

from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace


@lru_cache(maxsize=1)
def all_secrets(rules):
    """Every legal secret, one in each column."""
    codes = np.indices((rules.colours,) * rules.pegs, dtype=np.uint8).reshape(rules.pegs, -1) + 1
    legal = np.ones(codes.shape[1], dtype=bool)
    for colour in range(1, rules.colours + 1):
        legal &= (codes == colour).sum(axis=0, dtype=np.uint8) <= rules.max_repeats
    return np.compress(legal, codes, axis=1)


def clues_to(codes, guess):
    """The clue that each column would give."""
    clues = np.zeros(codes.shape[1], dtype=np.uint8)
    for slot, peg in enumerate(guess):
        clues += (codes[slot] == peg) * np.uint8(15)
    for colour in set(guess) - {0}:
        clues += np.minimum((codes == colour).sum(axis=0, dtype=np.uint8), guess.count(colour))
    return clues


def narrow(codes, guess, clue):
    return np.compress(clues_to(codes, guess) == clue, codes, axis=1)


def survivors(rules, history):
    codes = all_secrets(rules)
    for guess, clue in history:
        codes = narrow(codes, guess, clue)
    return {bytes(code) for code in codes.T.tolist()}


def rows(typed):
    """A history from text such as `12.A=1,2 3344=0,0`."""
    history = []
    for row in typed.split():
        pegs, exact, misplaced = row.replace("=", ",").split(",")
        history.append((bytes(map(".123456789A".index, pegs)), 16 * int(exact) + int(misplaced)))
    return history


def finish(search):
    """Returns the number of steps."""
    steps = 1
    while not search.step():
        steps += 1
    return steps


def count(rules, history):
    search = Search(Workspace())
    search.start(rules, history, False)
    finish(search)
    return search.remaining


def average_left(codes, guess):
    """The codes that the guess leaves, averaged over each column as the secret."""
    clues = clues_to(codes, guess)
    return np.bincount(clues)[clues].mean()
