"""The kiosk of `codebreaker soak`, which can be unplugged at any moment."""

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.statistics import HELPED, LOST, Table
from codebreaker_core.saves.visitors import Visitors
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.memory import PlainStore

RULES = LEVELS["easy"]


class Unplugged(Exception):
    pass


class Kiosk(VirtualBoard):
    unplug_at = float("inf")

    def _run(self, milliseconds: float) -> None:
        left = max(self.unplug_at - self.now, 0)
        super()._run(min(milliseconds, left))
        if left <= milliseconds or not self.chip.powered:
            self.unplug_at, self.nvm.cut_at = float("inf"), None
            raise Unplugged

    def idle(self, milliseconds: float, jump: float) -> None:
        self.chip.shortest_nap = jump * 1000
        try:
            self.wait(milliseconds)
        finally:
            self.chip.shortest_nap = 0

    def let_go(self) -> None:
        """The buttons spring back, and a knob caught in mid-click drops into its detent."""
        self.chip.low_pins.clear()
        self._phase = 0

    def saved_rows(self) -> list[bytes]:
        return Progress(self._save()).rows(RULES.pegs)

    def games_recorded(self) -> int:
        table = Table(self._save(), 0, False)
        return sum(table.histogram()) + table.count(LOST) + table.count(HELPED)

    def visitors_counted(self) -> list[int]:
        return Visitors(self._save()).in_all()

    def saved_secret(self) -> bytes:
        return Progress(self._save()).code(0, RULES.pegs)

    def _save(self) -> Save:
        return Save(PlainStore(self.saved()))
