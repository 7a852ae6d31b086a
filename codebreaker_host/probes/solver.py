"""Measures the solver on a board. `bench` appends the calls, and reads the lines they print."""

import gc
import sys
from time import monotonic_ns

from codebreaker_core import solver
from codebreaker_core.compat import TYPE_CHECKING
from codebreaker_core.rules import Rules

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker_core.compat import History
    from codebreaker_core.solver.reasons import Reasoner
    from codebreaker_core.solver.search import Search
    from codebreaker_core.solver.workspace import Workspace


def heap_used() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def microseconds(action: "Callable[[], object]") -> int:
    before = monotonic_ns()
    action()
    return (monotonic_ns() - before) // 1000


def load() -> "tuple[Search, Workspace]":
    """Prints the heap that the buffers and the code keep, and the time that each blocks."""
    empty = heap_used()
    from codebreaker_core.solver.workspace import Workspace

    small = heap_used()
    before = monotonic_ns()
    space = Workspace()
    space.claim(Rules(7, 10, 30, 3), [])  # long codes take the most
    space.grow()
    taken = (monotonic_ns() - before) // 1000
    buffers = heap_used() - small
    longest = 0
    for name in solver.MODULES:
        before = monotonic_ns()
        __import__(name)
        longest = max(longest, (monotonic_ns() - before) // 1000)
    search = sys.modules[solver.MODULES[-1]].Search(space)
    print("load", buffers, heap_used() - empty - buffers, taken, longest)
    return search, space


def run(search: "Search", rules: Rules, history: "History", want_guess: bool) -> "list[int]":
    return time_steps(search, lambda: search.start(rules, history, want_guess))


def time_steps(search: "Search | Reasoner", begin: "Callable[[], None]") -> "list[int]":
    """The microseconds of the whole job, of its start and of its longest step."""
    gc.collect()
    total = start = microseconds(begin)
    longest = steps = 0
    done = False
    gc.disable()
    while not done:
        # Reading the clock allocates. Collect between the steps, so that none is charged for it.
        steps += 1
        if steps % 100 == 0:
            gc.collect()
        before = monotonic_ns()
        done = search.step()
        taken = (monotonic_ns() - before) // 1000
        total += taken
        longest = max(longest, taken)
    gc.enable()
    return [total, start, longest]


def time_advice(search: "Search", rules: Rules, history: "History", want_guess: bool) -> None:
    """A count and perhaps a hint after it, as the coach asks for them."""
    count = run(search, rules, history, False)
    hint = run(search, rules, history, True) if want_guess else [0, 0, 0]
    start, longest = max(count[1], hint[1]), max(count[2], hint[2])
    print("advice", search.remaining, count[0], hint[0], start, longest)


def watch_heap(search: "Search", rules: Rules, history: "History") -> None:
    """The bytes allocated by `start`, and by all the steps."""
    before = heap_used()
    gc.disable()
    search.start(rules, history, True)
    set_up = gc.mem_alloc()  # type: ignore[attr-defined]
    while not search.step():
        pass
    after = gc.mem_alloc()  # type: ignore[attr-defined]
    gc.enable()
    print("heap", set_up - before, after - set_up)


def load_reasons() -> "Reasoner":
    """Prints the heap and the time that the code takes, with no counting module loaded."""
    from codebreaker_core.solver.workspace import Workspace

    space = Workspace()
    empty = heap_used()
    before = monotonic_ns()
    from codebreaker_core.solver.reasons import Reasoner

    taken = (monotonic_ns() - before) // 1000
    reasoner = Reasoner(space)
    print("load", heap_used() - empty, taken)
    return reasoner


def time_reason(reasoner: "Reasoner", rules: Rules, history: "History", notes: "list[int]") -> None:
    """`notes` has each colour's struck slots. Prints the fact's colour and rows with the times."""

    def known(kind: str, colour: int, slot: "int | None") -> int:
        return in_notes(notes, kind, colour, slot)

    total, _, longest = time_steps(reasoner, lambda: reasoner.start(rules, history, known))
    fact = reasoner.fact
    print("reason", total, longest, fact[1] if fact else 0, len(fact[3]) if fact else 0)


def in_notes(notes: "list[int]", kind: str, colour: int, slot: "int | None") -> int:
    if slot is None:
        return kind == "absent" and notes[colour] == -1
    return kind == "not at" and notes[colour] >> slot & 1


def watch_reason(reasoner: "Reasoner", rules: Rules, history: "History") -> None:
    """The most heap that the work holds at once, and all that it allocates."""
    before = heap_used()
    held = garbage = 0
    reasoner.start(rules, history, lambda kind, colour, slot: False)
    done = False
    while not done:
        used = heap_used()
        held = max(held, used - before)
        done = reasoner.step()
        garbage += gc.mem_alloc() - used  # type: ignore[attr-defined]
    print("heap", held, garbage)


def idiom(secret: bytes, guess: bytes) -> "tuple[int, int]":
    """The usual way to score in Python."""
    exact = sum(1 for mine, yours in zip(secret, guess) if mine == yours)
    pegs, tried = list(secret), list(guess)
    return exact, sum(min(pegs.count(colour), tried.count(colour)) for colour in set(tried)) - exact


def race_scoring(space: "Workspace", rules: Rules) -> None:
    """The microseconds that the search and the idiom take to score the same 64 pairs."""
    from codebreaker_core.solver.choosing import pack, score_sample

    codes = [rules.secret_at(rank * 149993 % rules.secret_count()) for rank in range(1, 66)]
    guess = codes.pop()
    space.pegs = rules.pegs
    for index, code in enumerate(codes):
        pack(space, bytearray(code), index)
    pack(space, bytearray(guess), 127)
    space.buckets[:64] = bytes(64)
    gc.collect()
    ours = microseconds(lambda: score_sample(space, 0, 32) + score_sample(space, 32, 64))
    print("scoring", ours, microseconds(lambda: [idiom(code, guess) for code in codes]))


def time_turn(search: "Search", rules: Rules, strength: int, seed: int, history: "History") -> None:
    """The microseconds that the computer takes over a guess in a duel."""
    from codebreaker_core.computer import Computer

    computer = Computer(rules, strength, seed)
    thinking = time_steps(search, lambda: search.start(*computer.question(history)))[0]
    print("turn", thinking + microseconds(lambda: computer.guess(search)))
