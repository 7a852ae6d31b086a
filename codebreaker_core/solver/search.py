"""The solver as the board runs it: a few milliseconds at a time."""

from ..compat import TYPE_CHECKING, const
from ..rules import MAX_PEGS, MAX_ROWS
from .choosing import choose_guess
from .clues import pack_clues
from .counting import count_codes
from .multisets import fitting_multisets
from .sample import spell
from .tree import follow_tree, signature

if TYPE_CHECKING:
    from ..compat import History
    from ..rules import Rules
    from .workspace import Work, Workspace

# A step ends before the piece of work that would take it past this many microseconds.
_SLICE = const(3200)


class Search:
    """`remaining` is -1 until the count is done. `guess` holds the advice once `step` is True."""

    # Even the largest house rules are counted in full.
    exact = True

    def __init__(self, workspace: "Workspace") -> None:
        self.remaining = -1
        self.guess = bytearray(MAX_PEGS)
        self.space = workspace
        self.work: "Work | None" = None
        # It is refilled in place, since a new list would lie among garbage and split the heap.
        self.history: "History" = [(b"", 0)] * MAX_ROWS
        del self.history[:]
        self.signature = self.variety = self.cost = self.turn = 0
        self.want_guess = self.sampled = False

    def start(
        self,
        rules: "Rules",
        history: "History",
        want_guess: bool,
        variety: int = 0,
        first: int = -1,
    ) -> None:
        """Begin, dropping any other search.

        A `variety` above 0 asks for a sample, and seeds it. If `first` is given too, the sample is
        instead up to 127 codes in a row, from that one on.
        """
        space = self.space
        history = space.claim(rules, history)
        if self.turn != space.turn - 1:
            # Another job has had the buffers. A finished count is not kept in them.
            self.cancel()
            self.sampled = False
        self.turn = space.turn
        possible = True
        for _, clue in history:
            # More marks than pegs would overflow the row's three bits.
            possible = possible and clue >= 0 and (clue >> 4) + (clue & 15) <= rules.pegs
        self.want_guess = want_guess
        self.rules = rules
        same = signature(rules) == self.signature and history == self.history
        if not same or (variety and not want_guess):
            self.remaining = -1 if possible else 0
            self.sampled = False
        elif self.work and self.remaining < 0 and not self.variety:
            return  # the count is under way, and goes on
        self.cancel()
        space.grow(len(history))  # only now, since a count that goes on must keep its buffers
        self.signature = signature(rules)
        self.history[:] = history
        self.variety = variety
        # A row played twice says nothing new.
        rows = [row for number, row in enumerate(history) if history.index(row) == number]
        space.take_words((len(rows) + 9) // 10 or 1)
        space.seed = variety % 1048573
        space.remaining = -1
        space.first = first
        if possible:
            # All that allocates is done here, and that includes opening the tree's file.
            tree = follow_tree(space, self.signature, history, self.guess)
            for _ in tree:
                break
            multisets = fitting_multisets(space, [0] * 12, [0] * 8, bytearray(8))
            self.work = self._think(
                tree,
                pack_clues(space, rows),
                count_codes(space, multisets, bytearray(1)),
                choose_guess(space, self.guess),
            )

    def step(self) -> bool:
        """Think for one slice. True when there is nothing more to do."""
        if self.work and self.turn != self.space.turn:
            self.start(self.rules, self.history, self.want_guess, self.variety, self.space.first)
        if self.work:
            spent = self.cost
            for cost in self.work:
                spent += cost
                if spent > _SLICE:
                    self.cost = cost
                    return False
            self.work = None
        return True

    def cancel(self) -> None:
        """Stop thinking. A count that was finished is kept."""
        if self.work:
            self.work.close()
            self.work = None

    def fitting_code(self, number: int, into: bytearray) -> None:
        """Copy a code of the sample, after a search with `variety` and no guess that left some."""
        if self.turn != self.space.turn:
            raise RuntimeError("another job has overwritten the sample")
        spell(self.space, number % self.space.size, into)

    def _think(self, tree: "Work", clues: "Work", count: "Work", choose: "Work") -> "Work":
        space = self.space
        if self.want_guess or not self.variety:
            yield from tree
            if space.remaining > 0:
                self.remaining = space.remaining
                return
        if not self.sampled and (self.remaining < 0 or self.want_guess or self.variety):
            yield from clues
            yield from count
            self.remaining = space.remaining
            self.sampled = not self.variety  # advice comes from the same sample every time
        if self.want_guess and self.remaining:
            yield from choose
