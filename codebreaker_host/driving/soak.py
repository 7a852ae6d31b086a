"""`codebreaker soak`: a kiosk's month on the virtual board, with visitors and power cuts."""

import argparse
import random
from collections import Counter

from codebreaker_core.languages import CODES
from codebreaker_core.saves import visitors as counted
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.support.errors import FirmwareError, UserError

from .soak_board import RULES, Kiosk, Unplugged

_DAY_MS = 86_400_000
_UNCUT_SHARE = 14 / 30
_FLASH_ERASES = 100_000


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
        self._census: Counter[int] = Counter()  # what the keeper's counts must be
        self._arriving = False  # a first press that may or may not have begun a visit
        self._secret = b""
        self._played_ms = 0.0

    def run(self, days: int, cuts: int, visitors: int) -> None:
        self.board.power_cycle()
        visits = days * visitors
        with_cuts = visits - round(visits * _UNCUT_SHARE)
        for visit in range(visits):
            due = cuts * min(visit + 1, with_cuts) // with_cuts
            uncut = self.counts["power cuts"] >= due
            if uncut and self._random.random() < 0.1:
                self._visit_for_help()
            else:
                self._visit(due)
            self.board.idle(max((visit + 1) * _DAY_MS / visitors - self.board.now, 0), 60_000)
            self._require(self.board.games_recorded() == self._finished, "a result was miscounted")
            self._check_census(timed=uncut)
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
                    self._play_timed()
                self._leaving = True
                self.board.idle(100_000, 1000)
                self._require(
                    not self._player.glass.row_number(), "an abandoned game was not cleared"
                )
                self._end_game(counted.WALKED_AWAY)
                if self.counts["power cuts"] >= cuts_due:
                    return
                self.board.unplug_at = self.board.now
                self.board.wait(0)
            except Unplugged:
                self._plug_in()

    def _visit_for_help(self) -> None:
        """This visitor opens the lesson, or plays one row in another language, and leaves."""
        player, language = self._player, self._random.randrange(len(CODES))
        self.counts["visitors"] += 1
        self._census[counted.VISITS] += 1
        player.press("place", "history")
        if language:
            player.point_at("Language")
            player.press(*["right"] * language, "history", *["place"] * RULES.pegs)
            self._add_row(b"", 0, language)
            player.press("check")
            self._end_game(counted.WALKED_AWAY)
        else:
            player.choose("Half-minute lesson")
            self._census[counted.LESSONS] += 1
        self.board.idle(100_000, 1000)
        self._census[counted.SECONDS] = self.board.visitors_counted()[counted.SECONDS]

    def _add_row(self, row: bytes, clue: int, language: int = 0) -> None:
        if not self._rows:
            self._census.update((counted.BEGUN, counted.LANGUAGES + language))
        self._rows.append((row, clue))

    def _finish_with(self, row: bytes) -> None:
        self._add_row(row, 0)
        self._end_game(counted.WON if row == self._secret else counted.LOST)
        self._finished += 1
        self._leaving = True

    def _end_game(self, outcome: int) -> None:
        if self._rows:
            self._census.update({outcome: 1, counted.ROWS: len(self._rows)})
        self._rows = []

    def _check_census(self, timed: bool) -> None:
        """A power cut loses the seconds of the game that it interrupts."""
        found = self.board.visitors_counted()
        missing = self._census[counted.SECONDS] + self._played_ms / 1000 - found[counted.SECONDS]
        self._require(missing > -1.5 and (missing < 1.5 or not timed), "play was timed wrongly")
        self._census[counted.SECONDS], self._played_ms = found[counted.SECONDS], 0
        expected = [self._census[field] for field in range(len(found))]
        self._require(found == expected, f"the keeper's counts are {found}, not {expected}")

    def _arm_cut(self) -> None:
        nvm = self.board.nvm
        if self._random.random() < 0.5:
            nvm.cut_at = nvm.bytes_written + self._random.randrange(60)
        else:
            self.board.unplug_at = self.board.now + self._random.uniform(0, 6000)

    def _play_timed(self) -> None:
        began = self.board.now
        try:
            self._play()
        finally:
            self._played_ms += self.board.now - began
        if self._player.glass.says("sign it"):
            self._player.press("place")
            self._player.turn(self._random.randrange(5))
            self._player.press("check")

    def _play(self) -> None:
        player, chance = self._player, self._random.random
        if not self._player.glass.row_number():
            self._arriving = True
            player.press(self._random.choice(("place", "check", "left", "knob")))
            self._arriving = False
            self._census[counted.VISITS] += 1
        self._secret = self.board.saved_secret()
        while chance() > 0.05:
            row = advise(RULES, self._rows)[0] if chance() < 0.6 else None
            self._pending = row = row or bytes(self._random.choices(range(1, 7), k=4))
            player.play(typed(row))
            self._pending = None
            self.counts["rows"] += 1
            if not self._player.glass.row_number():
                self._finish_with(row)
                return
            self._require(self.board.saved_rows()[-1:] == [row], "a row is not as it was entered")
            self._add_row(row, player.last_clue())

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
            self._finished, self._rows, self._census = 0, [], Counter()
        elif self._arriving:
            self._census[counted.VISITS] += played == 0
        elif pending and recorded == self._finished + 1:
            self._finish_with(pending)
        elif pending and played == len(self._rows) + 1:
            self._add_row(pending, player.last_clue())
        elif self._rows and not (self._leaving and played < 0):
            kept = played == len(self._rows) and player.last_clue() == self._rows[-1][1]
            self._require(kept, "a confirmed row was lost")
        self._arriving = False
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
    print("The keeper's counts agreed with the soak's own after every visit.")
    for name, count in soak.counts.items():
        print(f"{count:8,} {name}")
    print(f"{board.nvm.erases:8,} erases: {yearly:,.0f} a year, of the flash's {_FLASH_ERASES:,}")
    return 0
