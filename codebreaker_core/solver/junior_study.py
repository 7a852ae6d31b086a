"""The study of a game with junior clues."""

from ..compat import TYPE_CHECKING
from ..junior import fits, junior_marks
from .study import Comparison, Study, _add, _average

if TYPE_CHECKING:
    from ..compat import History
    from .search import Search
    from .study import Groups, Sliced


class JuniorStudy(Study):
    """It tries every secret, so it suits only Starter, and it never uses the search."""

    def _fitting(self, history: "History") -> "Sliced[list[bytes]]":
        rows = [(guess, junior_marks(self.secret, guess)) for guess, _ in history]
        codes = []
        for rank in range(self.counts[0]):
            yield
            code = self.rules.secret_at(rank)
            if fits(code, rows):
                codes.append(code)
        return codes

    def _count(self, search: "Search", history: "History") -> "Sliced[int]":
        return len((yield from self._fitting(history)))

    def _choose(self, search: "Search", history: "History") -> "Sliced[bytes]":
        return (yield from self._fitting(history))[0]

    def _compare(self, search: "Search", row: int, its_row: bytes) -> "Sliced[Comparison]":
        yours: "Groups" = {}
        its: "Groups" = {}
        for code in (yield from self._fitting(self.history[:row])):
            yield
            _add(yours, junior_marks(code, self.history[row][0]))
            _add(its, junior_marks(code, its_row))
        return Comparison(its_row, _average(yours), _average(its), True)
