"""`codebreaker soak`: a kiosk's month on the virtual board, with visitors and power cuts."""

import argparse
import random
from collections import Counter

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.statistics import HELPED, LOST, Table
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.support.errors import FirmwareError, UserError
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.memory import PlainStore

_DAY_MS = 86_400_000
_UNCUT_SHARE = 14 / 30
_FLASH_ERASES = 100_000
_RULES = LEVELS["easy"]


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
        return Progress(Save(PlainStore(self.saved()))).rows(_RULES.pegs)

    def games_recorded(self) -> int:
        table = Table(Save(PlainStore(self.saved())), 0, False)
        return sum(table.histogram()) + table.count(LOST) + table.count(HELPED)


class Soak:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self.board = Kiosk(b"CODEBREAKER_KIOSK = yes", noise=random.Random(-seed).randbytes)
        self._player = Player(self.board)
        self.counts: Counter[str] = Counter()
        self._finished = 0  # the games that the statistics must hold
        self._rows: list[tuple[bytes, int]] = []  # those that the visitor has seen scored
        self._pending: bytes | None = None  # a row that may or may not have been confirmed
        self._leaving = False

    def run(self, days: int, cuts: int, visitors: int) -> None:
        self.board.power_cycle()
        visits = days * visitors
        with_cuts = visits - round(visits * _UNCUT_SHARE)
        for visit in range(visits):
            due = cuts * min(visit + 1, with_cuts) // with_cuts
            self._visit(due)
            self.board.idle(max((visit + 1) * _DAY_MS / visitors - self.board.now, 0), 60_000)
            self._require(self.board.games_recorded() == self._finished, "a result was miscounted")
        self.counts["clock wraps since the last cut"] = (
            int((self.board.chip.now - self.board.chip.started) / 1000 + (1 << 29) - 65_536) >> 29
        )

    def _visit(self, cuts_due: int) -> None:
        self.counts["visitors"] += 1
        self._rows, self._pending, self._leaving = [], None, False
        while True:
            try:
                if self.counts["power cuts"] < cuts_due:
                    self._arm_cut()
                if not self._leaving:
                    self._play()
                self._leaving = True
                self.board.idle(100_000, 1000)
                self._require(
                    not self._player.glass.row_number(), "an abandoned game was not cleared"
                )
                self._rows = []
                if self.counts["power cuts"] >= cuts_due:
                    return
                self.board.unplug_at = self.board.now
                self.board.wait(0)
            except Unplugged:
                self._plug_in()

    def _arm_cut(self) -> None:
        nvm = self.board.nvm
        if self._random.random() < 0.5:
            nvm.cut_at = nvm.bytes_written + self._random.randrange(60)
        else:
            self.board.unplug_at = self.board.now + self._random.uniform(0, 6000)

    def _play(self) -> None:
        player, chance = self._player, self._random.random
        if not self._player.glass.row_number():
            player.press(self._random.choice(("place", "check", "left", "knob")))
        while chance() > 0.05:
            row = advise(_RULES, self._rows)[0] if chance() < 0.6 else None
            self._pending = row = row or bytes(self._random.choices(range(1, 7), k=4))
            player.play(typed(row))
            self._pending = None
            self.counts["rows"] += 1
            if not self._player.glass.row_number():
                self._finished += 1
                self._rows, self._leaving = [], True
                if player.glass.says("sign it"):
                    player.press("place")
                    player.turn(self._random.randrange(5))
                    player.press("check")
                return
            self._require(self.board.saved_rows()[-1:] == [row], "a row is not as it was entered")
            self._rows.append((row, player.last_clue()))

    def _plug_in(self) -> None:
        board, player = self.board, self._player
        self.counts["power cuts"] += 1
        in_erase = board.nvm.erasing
        board.unplug_at, board.nvm.cut_at = float("inf"), None
        board.let_go()
        board.power_cycle()
        pending, self._pending = self._pending, None
        recorded, played = board.games_recorded(), self._player.glass.row_number() - 1
        if in_erase and (player.glass.says("new save") or player.glass.says("save lost")):
            self.counts["cuts in an erase, after which it started clean and said so"] += 1
            self._finished, self._rows = 0, []
        elif pending and recorded == self._finished + 1:
            self._finished, self._rows, self._leaving = recorded, [], True
        elif pending and played == len(self._rows) + 1:
            self._rows.append((pending, player.last_clue()))
        elif self._rows and not (self._leaving and played < 0):
            kept = played == len(self._rows) and player.last_clue() == self._rows[-1][1]
            self._require(kept, "a confirmed row was lost")
        self._require(recorded == self._finished, "a power cut changed the statistics")

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            day = self.board.now / _DAY_MS
            raise FirmwareError(f"{fault}, on day {day:.2f}:\n{self._player.screen}")


def run(arguments: argparse.Namespace) -> int:
    if min(arguments.days, arguments.visitors) < 1 or arguments.cuts < 0:
        raise UserError("--days and --visitors must be 1 or more, and --cuts 0 or more.")
    soak = Soak(arguments.seed)
    with soak.board as board:
        soak.run(arguments.days, arguments.cuts, arguments.visitors)
    uncut = (board.chip.now - board.chip.started) / 1000 / _DAY_MS
    yearly = board.nvm.erases * 365 / arguments.days
    print(
        f"{board.now / _DAY_MS:.1f} virtual days, the last {uncut:.1f} uncut: no crash, no row lost"
    )
    for name, count in soak.counts.items():
        print(f"{count:8,} {name}")
    print(f"{board.nvm.erases:8,} erases: {yearly:,.0f} a year, of the flash's {_FLASH_ERASES:,}")
    return 0
