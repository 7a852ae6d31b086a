"""The coach and the computer player. docs/solver.md says how they work."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..compat import History
    from ..rules import Rules
    from .reasons import Fact

# Leaves first, so that the firmware can import them one at a time while the player is idle.
MODULES = (
    "codebreaker_core.solver.tree",
    "codebreaker_core.solver.clues",
    "codebreaker_core.solver.multisets",
    "codebreaker_core.solver.splits",
    "codebreaker_core.solver.halves",
    "codebreaker_core.solver.sample",
    "codebreaker_core.solver.summaries",
    "codebreaker_core.solver.counting",
    "codebreaker_core.solver.choosing",
    "codebreaker_core.solver.search",
)


def advise(rules: "Rules", history: "History") -> "tuple[bytes | None, int]":
    """The best guess known and how many secrets still fit, or `(None, 0)` if none does."""
    from .search import Search
    from .workspace import Workspace

    search = Search(Workspace())
    search.start(rules, history, True)
    while not search.step():
        pass
    return bytes(search.guess[: rules.pegs]) if search.remaining else None, search.remaining


def deduce(rules: "Rules", history: "History") -> "Iterator[Fact]":
    """All that the clues prove, simplest first, as `(kind, colour, slot, rows)`."""
    from .deductions import Deductions

    return Deductions(rules, history).in_order()
