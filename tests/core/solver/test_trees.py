"""The trees, walked against the real `score`, and what happens when a file is bad."""

import random
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from codebreaker_core.compat import data_path
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise, tree
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.builders.solver.__main__ import BOOKS, build
from codebreaker_host.builders.solver.tree_file import Move, encode
from tests.core.solver.reference import all_secrets, clues_to, rows, survivors

SPACE = Workspace()


def shipped(level):
    return Path(data_path(f"tree_{level}.bin")).read_bytes()


def from_file(rules, history):
    """The tree's own answer, with no search behind it."""
    SPACE.pegs, SPACE.colours, SPACE.remaining = rules.pegs, rules.colours, 0
    guess = bytearray(rules.pegs)
    list(tree.follow_tree(SPACE, tree.signature(rules), history, guess))
    return (bytes(guess), SPACE.remaining) if SPACE.remaining else None


def walk(rules, player):
    """How many secrets take each number of rows. Checks the count in every position."""
    lengths = Counter()
    positions = [([], survivors(rules, []))]
    while positions:
        history, codes = positions.pop()
        guess, remaining = player(rules, history)
        assert remaining == len(codes) and len(history) < rules.rows
        groups = defaultdict(list)
        for code in codes:
            groups[score(code, guess)].append(code)
        lengths[len(history) + 1] += len(groups.pop(16 * rules.pegs, []))
        positions += [(history + [(guess, clue)], group) for clue, group in groups.items()]
    return +lengths


def total(lengths):
    return sum(length * secrets for length, secrets in lengths.items())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "data_path", lambda name: str(tmp_path / name))
    return tmp_path


@pytest.mark.parametrize(
    ("level", "most_in_all", "worst"),
    [("easy", 1435, 5), ("classic", 5625, 6), ("medium", 5.14 * 6720, 7), ("duel", 5.47 * 8**5, 7)],
)
def test_a_full_tree_solves_every_secret(monkeypatch, level, most_in_all, worst):
    # Every walk starts at the same pages, and summing them again would be most of the time.
    checksum = cache(tree.checksum)
    monkeypatch.setattr(tree, "checksum", lambda page, seed: checksum(bytes(page), seed))
    lengths = walk(LEVELS[level], from_file)
    assert lengths.total() == LEVELS[level].secret_count()
    assert total(lengths) <= most_in_all
    assert max(lengths) <= worst


@pytest.mark.parametrize(("level", "in_all"), [("easy", 1435), ("classic", 5625)])
def test_advise_plays_the_tree(level, in_all):
    assert total(walk(LEVELS[level], advise)) == in_all


@pytest.mark.parametrize("level", BOOKS)
def test_a_book_has_every_large_position_with_its_count(level):
    rules = LEVELS[level]
    positions = [([], all_secrets(rules))]
    while positions:
        history, codes = positions.pop()
        guess, remaining = from_file(rules, history)
        assert remaining == codes.shape[1]
        clues = clues_to(codes, guess)
        for clue in np.flatnonzero(np.bincount(clues) >= BOOKS[level]).tolist():
            group = np.compress(clues == clue, codes, axis=1)
            assert score(group[:, -1].tolist(), guess) == clue
            positions.append((history + [(guess, clue)], group))


def test_the_files_fit_their_share_of_the_drive():
    assert sum(len(shipped(level)) for level in LEVELS if level != "starter") <= 300_000


def test_house_rules_with_a_levels_secrets_use_its_tree():
    assert from_file(Rules(4, 6, 25, 9), []) == from_file(LEVELS["classic"], [])
    assert from_file(Rules(4, 6, 10, 3), []) is None


@pytest.mark.parametrize("typed", ["1124=0,1", "112.=0,1", "1123=3,1", "1123=4,0"])
def test_a_history_off_the_tree_is_searched(typed):
    rules, history = LEVELS["classic"], rows(typed)
    assert from_file(rules, history) is None
    assert advise(rules, history)[1] == len(survivors(rules, history))


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: None,
        lambda good: b"",
        lambda good: good[:63],
        lambda good: good[: len(good) // 2],
        lambda good: bytes(len(good)),
        lambda good: b"\xff" * len(good),
        lambda good: good[:64] + good[128:],
        lambda good: shipped("classic"),
    ],
    ids=["missing", "empty", "short", "half", "zeros", "erased", "page lost", "another level's"],
)
def test_without_a_sound_file_the_search_plays(folder, damage):
    content = damage(shipped("easy"))
    if content is not None:
        (folder / "tree_easy.bin").write_bytes(content)
    lengths = walk(LEVELS["easy"], advise)
    assert lengths.total() == 360
    # A random code that fits needs 4.13 rows.
    assert 1435 <= total(lengths) < 4.1 * 360


def test_a_flipped_bit_in_any_page_is_never_believed(folder):
    rules, good, rng = LEVELS["easy"], shipped("easy"), random.Random(1)
    file = folder / "tree_easy.bin"
    file.write_bytes(good)
    answers = []

    def record(rules, history):
        answers.append((history, from_file(rules, history)))
        return answers[-1][1]

    walk(rules, record)
    for page in range(0, len(good), 64):
        bad = bytearray(good)
        bad[page + rng.randrange(64)] ^= 1 << rng.randrange(8)
        file.write_bytes(bad)
        pairs = [(from_file(rules, history), answer) for history, answer in answers]
        assert {now for now, before in pairs if now != before} == {None}


def test_what_the_builder_writes_is_read_back(folder):
    rules = LEVELS["extreme"]
    first, second, third = bytes([10] * 7), bytes(range(1, 8)), bytes([1] * 7)
    replies = {0: Move(third, 1), 16: Move(second, 128, {0x25: Move(first, 127)})}
    (folder / "tree_extreme.bin").write_bytes(encode(rules, Move(first, 9_727_200, replies)))
    assert from_file(rules, []) == (first, 9_727_200)
    assert from_file(rules, [(first, 0)]) == (third, 1)
    assert from_file(rules, [(first, 16)]) == (second, 128)
    assert from_file(rules, [(first, 16), (second, 0x25)]) == (first, 127)
    assert from_file(rules, [(first, 32)]) is None


def test_the_builder_reproduces_the_smallest_tree():
    pytest.importorskip("numba", reason='needs numba: pip install ".[tables]"')
    assert encode(LEVELS["easy"], build("easy")) == shipped("easy")
