"""Runs the solver a slice at a time."""

from .compat import TYPE_CHECKING

if TYPE_CHECKING:
    from .compat import History
    from .rules import Rules
    from .solver.proving import Prover
    from .solver.search import Search
    from .solver.study import Study
    from .solver.workspace import Workspace


class Coach:
    def __init__(self, workspace: "Workspace") -> None:
        self.workspace = workspace
        self.search: "Search" = None  # type: ignore[assignment]  # until it first thinks
        # The loop steps this until it is done. A search waits meanwhile, and then begins again.
        self.job: "Prover | Study | None" = None
        self.request: "tuple[Rules, History, bool, int] | None" = None
        self._counted = False
        self.on_call = False  # it may be asked soon, so its code is worth loading
        self.busy = False
        self.awaited = False  # someone cannot go on without the answer

    def ask(self, rules: "Rules", history: "History", want_guess: bool, variety: int = 0) -> None:
        self.request = rules, history, want_guess, variety
        self.on_call = self.busy = True
        self.awaited = want_guess or variety > 0

    def cancel(self) -> None:
        self.request = self.job = None
        self.busy = self.awaited = False

    def dismiss(self) -> None:
        self.on_call = False
        self.forget_search()

    def forget_search(self) -> None:
        """Then the solver's code and largest buffers can be released."""
        self.cancel()
        self.search = None  # type: ignore[assignment]
        self.workspace.shrink()

    def think(self) -> bool:
        """One slice. True if there is news: the count is in, or all is done."""
        if self.request:
            if self.search is None:
                from .solver.search import Search

                self.search = Search(self.workspace)
            self.search.start(*self.request)
            self.request = None
            self._counted = False
            return False
        self.busy = not self.search.step()
        news = not self._counted and self.search.remaining >= 0
        self._counted = self.search.remaining >= 0
        return news or not self.busy
