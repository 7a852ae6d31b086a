"""The heap, on emulated CircuitPython."""

from collections.abc import Callable, Iterator
from pathlib import Path

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.player import Player
from codebreaker_host.driving.tour import duel, every_mode, puzzle, two_toys

from .scenes import (
    Figure,
    ProbedBoard,
    extreme_game,
    guess_on_extreme,
    open_and_leave_every_mode,
    play_long_game,
    review_long_game,
)

_ROUNDS = 20
_MOST_SAMPLES = 10
SPARE_KB = "24"


def _allocated(board: ProbedBoard, action: Callable[[], object]) -> int:
    board.ask("u")
    first, second = board.ask("a"), board.ask("a")  # asking allocates too
    action()
    allocated = board.ask("a") - second - (second - first)
    board.ask("u")
    return allocated


def _notes_and_a_reason(player: Player) -> Iterator[None]:
    player.hold("check")
    player.choose("Notes")
    player.press("place", "right", "check")
    yield
    player.board.hold("left", 700)
    for _ in range(_MOST_SAMPLES):  # the prover's code is loaded only while it works
        if player.glass.fact():
            break
        player.board.wait(50)
        yield
    player.wait_until(player.glass.fact)
    yield
    player.press("place", "history")


def _least_on_a_tour(firmware: Path, files: dict[str, bytes] | None) -> Iterator[Figure]:
    """One toy plays all of it, so each part meets the heap as those before it have left it."""
    with ProbedBoard(firmware, settings_for(grid="16x16"), extreme_game(29), files) as board:
        board.power_cycle()
        player, seen = Player(board), []
        for name, walk in (
            ("the review of 29 rows of Extreme", review_long_game),
            ("every mode", every_mode),
            ("the toy's guessing on Extreme", guess_on_extreme),
            ("a long game of Extreme after all that", play_long_game),
        ):
            spare = [(board.ask("s"), caption) for caption in walk(player)]
            yield (
                f"1 KB buffers to spare, least in {name}",
                "{} ({})".format(*min(spare)),
                SPARE_KB,
            )
            seen += spare
    yield "1 KB buffers to spare, least on the whole tour", "{} ({})".format(*min(seen)), SPARE_KB


def linked_duel(firmware: Path, files: dict[str, bytes] | None = None) -> Iterator[Figure]:
    with ProbedBoard(firmware, settings_for(grid="16x16", link="yes"), files=files) as board:
        board.power_cycle()
        spare, allocated = [], 0
        for caption in two_toys(Player(board)):
            spare.append(board.ask("s"))
            if caption.endswith("waiting"):
                board.wait(1000)
                allocated = _allocated(board, lambda: board.wait(3000))
    yield "1 KB buffers to spare, least in a duel on two toys", str(min(spare)), SPARE_KB
    yield "Allocated while waiting for the other toy", f"{allocated} bytes", "0"


def _least_in_a_kiosk(
    firmware: Path, files: dict[str, bytes] | None, which: str = "", **keys: str
) -> Figure:
    settings = settings_for(grid="16x16", kiosk="yes", **keys)
    with ProbedBoard(firmware, settings, b"", files) as board:
        board.power_cycle()
        player = Player(board)
        board.wait(12_000)  # by then the computer is playing
        attracting = board.ask("s")
        player.press("place")
        for row in ("12", "34"):  # with gaps, so that neither wins
            player.place(row)
            player.press("check", "check")
        player.hold("left")
        player.wait_until(player.glass.hint)
        player.hold("check")
        least = min(attracting, board.ask("s"))
    return "1 KB buffers to spare, least in a kiosk" + which, str(least), SPARE_KB


def heap(firmware: Path, files: dict[str, bytes] | None = None) -> Iterator[Figure]:
    yield from _least_on_a_tour(firmware, files)
    yield _least_in_a_kiosk(firmware, files)
    yield _least_in_a_kiosk(
        firmware, files, " on Extreme, with a lock", kiosk_level="extreme", pin_solved="GP22"
    )
    yield from linked_duel(firmware, files)
    with ProbedBoard(firmware, settings_for(grid="16x16"), extreme_game(29), files) as board:
        board.power_cycle()
        player = Player(board)
        player.hold("left")
        player.wait_until(player.glass.hint)
        player.hold("check")
        yield "1 KB buffers to spare: Extreme, row 30, hint, paused", str(board.ask("s")), SPARE_KB
        player.choose("Undo")
        for name, action in (
            ("idling", lambda: board.wait(3000)),
            ("turning the knob", lambda: player.turn(13)),
            ("placing pegs", lambda: player.place("1234")),
        ):
            yield f"Allocated while {name}", f"{_allocated(board, action)} bytes", "0"
        spare = min(board.ask("s") for _ in _notes_and_a_reason(player))
        yield "1 KB buffers to spare: Extreme, row 30, notes, a reason", str(spare), SPARE_KB
        player.give_up()
        player.choose("Main menu")
        used = []
        for _ in range(_ROUNDS):
            open_and_leave_every_mode(player)
            board.wait(1200)
            player.settle()
            used.append(board.ask("u"))
        lost = f"{used[-1] - used[4]} bytes (of {used[4]:,} in use)"
        yield f"Heap lost from round 5 to round {_ROUNDS} of every mode", lost, "0"
        for walk in (puzzle, duel):
            spare = min(board.ask("s") for _ in walk(player))
            yield (
                f"1 KB buffers to spare after that, least in a {walk.__name__}",
                str(spare),
                SPARE_KB,
            )
