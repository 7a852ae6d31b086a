"""The puzzle book, checked by brute force that shares no code with its builder."""

from collections import defaultdict
from functools import cache
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
import pytest

from codebreaker_core import puzzles
from codebreaker_core.compat import data_path
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import exact, misplaced

History = list[tuple[bytes, int]]
BOOK = {number: puzzles.load(number) for number in range(1, puzzles.COUNT + 1)}
BOOK_FILE = Path(data_path(puzzles.FILE_NAME))


@cache
def secrets(rules: Rules) -> np.ndarray:
    """A column for each legal secret: its pegs, then how many it has of each colour."""
    pegs = np.indices((rules.colours,) * rules.pegs, np.uint8).reshape(rules.pegs, -1) + 1
    counts = np.array(
        [(pegs == colour + 1).sum(axis=0, dtype=np.uint8) for colour in range(rules.colours)]
    )
    return np.ascontiguousarray(np.vstack([pegs, counts])[:, counts.max(0) <= rules.max_repeats])


def statements(rules: Rules, history: History) -> np.ndarray:
    """Two lines a row: which secrets earn its total of marks, and which its exact marks."""
    table = secrets(rules)
    lines = []
    for guess, clue in history:
        shared = sum(np.minimum(table[rules.pegs + c - 1], guess.count(c)) for c in set(guess))
        in_place = sum((table[slot] == c).view(np.uint8) for slot, c in enumerate(guess))
        lines += [shared == exact(clue) + misplaced(clue), in_place == exact(clue)]
    return np.array(lines)


def effort(rules: Rules, history: History) -> int:
    """The measure of docs/puzzles.md. A note is a value that a line of `secrets` can still take."""
    notes_of = np.left_shift(1, secrets(rules), dtype=np.uint16)
    holds = statements(rules, history)
    total = 0
    while holds.shape[1] > 1:
        open_slots = sum(int(n).bit_count() > 1 for n in merge(notes_of[: rules.pegs]))
        size, notes = next_step(rules, notes_of, holds)
        total += open_slots * 3 ** (size - 1)
        kept = np.flatnonzero((notes_of & notes[:, None]).all(axis=0))
        notes_of, holds = notes_of.take(kept, axis=1), holds.take(kept, axis=1)
    return total


def merge(notes_of: np.ndarray) -> np.ndarray:
    return np.bitwise_or.reduce(notes_of, axis=1)


def next_step(rules: Rules, notes_of: np.ndarray, holds: np.ndarray) -> tuple[int, np.ndarray]:
    def tidied(notes: np.ndarray) -> np.ndarray:
        """Of a colour's count, only the least and the most are noted."""
        ranges = [(1 << n.bit_length()) - (n & -n) for n in notes[rules.pegs :].tolist()]
        return np.array(notes[: rules.pegs].tolist() + ranges, np.uint16)

    def length(notes: np.ndarray) -> int:
        return sum(n.bit_count() for n in notes.tolist())

    before = length(tidied(merge(notes_of)))
    for size in (1, 2, 3):
        sets = sorted(combinations(range(len(holds)), size), key=lambda chosen: chosen[::-1])
        after = [tidied(merge(notes_of * holds[list(chosen)].all(axis=0))) for chosen in sets]
        best = min(after, key=length)
        if length(best) < before:
            return size, best
    raise AssertionError("a step needs more than three statements at once")


def canonical(history: History) -> list[list[int]]:
    """The least spelling over all orders of rows and slots, colours named as they appear."""
    spellings = []
    for rows in permutations(history):
        if [clue for _, clue in rows] == sorted(clue for _, clue in rows):
            for slots in permutations(zip(*(guess for guess, _ in rows), strict=True)):
                names: dict[int, int] = {}
                spellings.append([[names.setdefault(c, len(names)) for c in s] for s in slots])
    return min(spellings)


def test_one_code_fits_and_no_row_is_needless() -> None:
    for number, (rules, history) in BOOK.items():
        fits = statements(rules, history).reshape(len(history), 2, -1).all(axis=1)
        assert np.count_nonzero(fits.all(axis=0)) == 1, number
        for row in range(len(history)):
            assert np.count_nonzero(np.delete(fits, row, axis=0).all(axis=0)) > 1, (number, row)


def test_rows_are_legal_fit_the_display_and_do_not_give_the_answer() -> None:
    for number, (rules, history) in BOOK.items():
        assert 1 <= len(history) <= 5 < rules.rows, number
        for guess, clue in history:
            assert type(guess) is bytes and rules.secret_fault(guess) is None, number
            assert exact(clue) < rules.pegs, number


def test_no_two_are_the_same_in_disguise() -> None:
    alike = defaultdict(list)
    for rules, history in BOOK.values():
        alike[rules, tuple(sorted(clue for _, clue in history))].append(history)
    for group in alike.values():
        if len(group) > 1:
            assert len({str(canonical(history)) for history in group}) == len(group)


def test_a_disguise_is_seen_through() -> None:
    history = BOOK[300][1]
    disguised = [(bytes(7 - c for c in guess[1:] + guess[:1]), clue) for guess, clue in history]
    assert canonical(disguised[::-1]) == canonical(history) != canonical(BOOK[301][1])


def test_effort_and_size_never_fall() -> None:
    efforts = [effort(*puzzle) for puzzle in BOOK.values()]
    assert efforts == sorted(efforts)
    pegs = [rules.pegs for rules, _ in BOOK.values()]
    assert pegs == sorted(pegs) and pegs[0] == 3
    assert BOOK[puzzles.COUNT][0] == LEVELS["hard"]


@pytest.mark.parametrize("number", [0, -1, puzzles.COUNT + 1, 1.0, "1", None])
def test_a_bad_number_is_refused(number: int) -> None:
    with pytest.raises(ValueError, match="from 1 to 1000"):
        puzzles.load(number)


def test_damage_is_reported_and_spares_other_puzzles(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    size = puzzles.RECORD_SIZE
    first, second = (BOOK_FILE.read_bytes()[start : start + size] for start in (0, size))
    monkeypatch.setattr(puzzles, "data_path", lambda name: str(tmp_path / name))
    with pytest.raises(ValueError, match="cannot read puzzles.bin"):
        puzzles.load(1)
    flipped = [second[:at] + bytes([second[at] ^ 1]) + second[at + 1 :] for at in range(size)]
    for record in [*flipped, first, b"", second[:-1], bytes(size), b"\xff" * size]:
        (tmp_path / puzzles.FILE_NAME).write_bytes(first + record)
        assert puzzles.load(1) == BOOK[1]
        with pytest.raises(ValueError, match="puzzle 2 .* damaged"):
            puzzles.load(2)


def test_the_builder_writes_the_shipped_book() -> None:
    """Up to the last two chapters, which take most of its time."""
    pytest.importorskip("numba", reason="the builder needs the `tables` extra")
    from codebreaker_host.builders import puzzles as builder

    records: list[bytes] = []
    for chapter in builder.CHAPTERS[:-2]:
        for puzzle in builder.write_chapter(chapter, builder.SEED):
            records.append(builder.encode(len(records) + 1, chapter.rules, puzzle))
    assert records and BOOK_FILE.read_bytes().startswith(b"".join(records))
