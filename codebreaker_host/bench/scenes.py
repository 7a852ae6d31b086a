"""The situations that are measured, set up on the virtual board because that is quick."""

import functools
import random
from collections.abc import Iterator
from pathlib import Path

from codebreaker_core.scoring import score
from codebreaker_host.boards.micropython import PROBES
from codebreaker_host.drive import bytecode
from codebreaker_host.drive.firmware import board_files, files_for
from codebreaker_host.driving.player import Player, pegs, typed
from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.emulator.image import major_version
from codebreaker_host.virtual import VirtualBoard

Figure = tuple[str, str, str]  # the name, what was measured, the target

SECRET = "1A3A5A7"
_REVIEW_SECONDS = 12  # it has counted every row by then, and is comparing them
MODES = (
    *(("Play", "Easy"), ("Puzzles",), ("Duel",), ("Settings",)),
    *(("More", mode) for mode in ("How", "House", "A friend", "Numbered", "Watch")),
    *(("More", mode) for mode in ("Statistics", "Learn", "Self-test", "The toy")),
)


@functools.cache
def extreme_game(rows: int) -> bytes:
    """The save of a careless game with a friend's code, with every option of the coach on."""
    with VirtualBoard() as board:
        board.power_cycle()
        player = Player(board)
        player.choose("Settings")
        player.dial("Warnings", "on")
        player.press("history")
        player.choose("More", "A friend", "Extreme")
        player.play(SECRET)
        player.press("place")
        player.play(*_careless_rows(rows))
        return board.saved()


def _careless_rows(count: int) -> list[str]:
    choices = random.Random(3).choices
    return [typed(bytes(choices(range(1, 11), k=7))) for _ in range(count)]


def play_long_game(player: Player) -> Iterator[str]:
    """The solver's buffers change after every ten rows, so it looks around each change."""
    player.choose("Play", "Extreme")
    for played, row in enumerate(_careless_rows(29), 1):
        player.play(row)
        if played in (10, 11, 20, 21, 29):
            player.hold("left")
            player.wait_until(player.glass.hint)
            player.hold("check")
            yield f"Row {played + 1} of Extreme, with a hint, paused"
            player.choose("Undo")
    player.give_up()
    player.choose("Main menu")


def review_long_game(player: Player) -> Iterator[str]:
    """From the save of `extreme_game` to the main menu. It yields a caption at each moment."""
    player.wait_for_coach()
    player.give_up()
    yield "A long game lost"
    player.choose("Review")
    for _ in range(_REVIEW_SECONDS):
        player.board.wait(1000)
        yield "A long game's review"
    player.press("place")
    yield "Back from a long game's review"
    player.choose("Main menu")


def guess_on_extreme(player: Player) -> Iterator[str]:
    player.choose("More", "The toy guesses", "Extreme")
    player.press("place")
    guess = ""
    while guess != SECRET:
        player.wait_until(player.glass.guessed_row)
        yield "The toy's guess on Extreme"
        guess = player.glass.guessed_row()
        player.give_clue(score(pegs(SECRET), pegs(guess)))
    player.wait_until(player.glass.chosen)
    yield "The toy has cracked Extreme"
    player.choose("Main menu")


def open_and_leave_every_mode(player: Player) -> None:
    """Each once. From one mode of More to the next, it does not go by the main menu."""
    glass = player.glass
    for path in MODES:
        player.choose(*(path if glass.at_main_menu() else path[1:]))
        if path[-1] in ("Easy", "Learn"):
            player.give_up("Give up" if path[-1] == "Easy" else "Leave")
        while not (glass.at_main_menu() or glass.title().casefold() == "more"):
            player.press("history")
    while not glass.at_main_menu():
        player.press("history")


class ProbedBoard(EmulatedBoard):
    """It answers questions about its heap over the serial console."""

    def __init__(
        self,
        firmware: Path,
        settings: bytes,
        save: bytes = b"",
        files: dict[str, bytes] | None = None,
    ) -> None:
        name = "hardware/device.py"
        files = files or {}
        probed = {name: board_files()[name] + (PROBES / "heap.py").read_bytes()}
        if name not in files and name not in files_for(major_version(firmware)):
            probed = bytecode.compiled(probed)  # as the file that it replaces is
        super().__init__(firmware, settings, save, files=files | probed)

    def ask(self, question: str) -> int:
        seen = len(self.wires.serial)
        self.chip.ask("type", question)
        self.wait_for(lambda: "." in self.wires.serial[seen:], 20_000, "answer the probe")
        return int(self.wires.serial[seen:].split()[1])
