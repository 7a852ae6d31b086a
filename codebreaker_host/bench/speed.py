"""Start-up and input, in emulated time."""

import random
from collections.abc import Iterator
from pathlib import Path

from codebreaker_host.boards.board import Board
from codebreaker_host.boards.micropython import PROBES
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.opponent import Opponent
from codebreaker_host.driving.player import Player, pegs
from codebreaker_host.driving.tour import every_mode, two_toys
from codebreaker_host.emulator import run_program
from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.wires.notices import importing

from .scenes import SECRET, Figure, extreme_game
from .timeline import Timeline, knob_delays


def start_figure(
    firmware: Path, name: str, settings: bytes, save: bytes, files: dict[str, bytes] | None = None
) -> Figure:
    with EmulatedBoard(firmware, settings, save, files=files) as board:
        log = board.wires.record()
        board.power_cycle()
    first = {wire: time for time, wire, _ in reversed(log)}
    said_ready = max(time for time, wire, _ in log if wire == "serial")
    light, ready = first["leds"] - first["start"], said_ready - first["start"]
    measured = f"{light / 1e6:.2f} s / {ready / 1e6:.2f} s"
    return f"First light / playable: {name}", measured, "0.7 s / 0.7 s"


def start(firmware: Path, files: dict[str, bytes] | None = None) -> Iterator[Figure]:
    for name, settings, save in (
        ("the main menu", b"", b""),
        ("a new Easy game", b"CODEBREAKER_START = easy", b""),
        ("a new duel", b"CODEBREAKER_START = duel", b""),
        ("a kiosk", b"CODEBREAKER_KIOSK = yes", b""),
        ("row 30 of Extreme, default settings", b"", extreme_game(29)),
        ("row 30 of Extreme, 16x16", settings_for(grid="16x16"), extreme_game(29)),
    ):
        yield start_figure(firmware, name, settings, save, files)


def scoring_figures(printed: str, unit: str) -> Iterator[Figure]:
    ours, idiom, allocated = map(float, printed.split())
    times = f"{idiom / ours:.1f}x ({ours:.3g} against {idiom:.3g} us{unit})"
    yield "`score` on 7 pegs against the idiom", times, "2.2x"
    yield "Allocated while scoring", f"{allocated:.0f} bytes", "0"


def inputs_lost(board: Board) -> int:
    """Two seconds of 40 clicks and 10 presses a second, in a game of Extreme."""
    player = Player(board)

    def state() -> tuple[int, int]:
        player.settle()
        top = board.wires.panel.colours()[0]  # only the cursor's column is lit there
        return player.colour(), top.index(max(top))

    colour, slot = state()
    for tick in range(83):
        if tick < 80:
            board.set_button("right", tick % 4 < 2)
        board.turn(1)
    after = state()
    return (colour + 83 - after[0]) % 10 + (slot + 20 - after[1]) % 7


def gesture_figures(timeline: Timeline, where: str) -> Iterator[Figure]:
    for kind, name, target in (
        ("leds", "Any gesture to the LEDs", "50 ms"),
        ("edit", "An edit to the OLED", "50 ms"),
        ("screen", "A new screen on the OLED", "60 ms"),
        ("notice", "Loading a mode: its notice", "50 ms"),
        ("load", "Loading a mode: done", "250 ms"),
    ):
        timeline.finish()
        if timeline.delays[kind]:
            delay, gesture = timeline.worst(kind)
            yield f"{name}, worst, {where}", f"{delay:.1f} ms ({gesture})", target


def _in_a_game(firmware: Path, grid: str, target: str) -> Iterator[Figure]:
    gaps = random.Random(1)
    with EmulatedBoard(firmware, settings_for(grid=grid), extreme_game(3)) as board:
        board.power_cycle()
        player = Player(board)
        player.wait_for_coach()
        board.wait(1500)
        now, asleep = board.chip.now, board.chip.asleep
        board.wait(3000)
        share = (board.chip.asleep - asleep) / (board.chip.now - now)
        yield f"Asleep while waiting, {grid}", f"{share:.1%}", "90%"
        player.play("1122334")
        thinking = knob_delays(board, 12, lambda: gaps.uniform(40, 70))
        yield f"Knob to LEDs while counting, worst, {grid}", f"{thinking[-1]:.1f} ms", "50 ms"
        yield f"Input lost at 40 clicks and 10 presses/s, {grid}", str(inputs_lost(board)), "0"
    with EmulatedBoard(firmware, settings_for(grid=grid), extreme_game(27)) as board:
        board.power_cycle()
        player = Player(board)
        player.wait_for_coach()
        board.wait(1500)
        delays = knob_delays(board, 100, lambda: gaps.uniform(30, 120))
        yield f"Knob to LEDs, p95, row 28, {grid}", f"{delays[94]:.1f} ms", target
        late = []
        for _ in range(6):
            board.wait(gaps.uniform(1900, 2100))
            late += knob_delays(board, 1, lambda: 60)
        yield (
            f"Knob to LEDs, first click after a rest, worst, {grid}",
            f"{max(late):.1f} ms",
            "50 ms",
        )
        timeline = Timeline(board)
        player.press("history", "check")
        player.hold("place", 1600)
        player.hold("right")
        player.press("check", "check")
        player.wait_for_coach()
        player.hold("check")
        player.choose("Back")
        player.play("1234567")
        player.wait_for_coach()  # or the count's arrival would be timed as the answer to a press
        player.play(SECRET)
        yield from gesture_figures(timeline, f"rows 28-30, {grid}")


def input_figures(firmware: Path) -> Iterator[Figure]:
    yield from scoring_figures(run_program(firmware, (PROBES / "scoring.py").read_text(), 10), "")
    yield from _in_a_game(firmware, "8x8", "6 ms")
    yield from _in_a_game(firmware, "16x16", "12 ms")


def _knob_during_imports(board: Board) -> list[float]:
    """A click each time that the OLED's corner says an import has begun."""
    delays, quiet_since, log = [], board.now, board.wires.record()
    while board.now - quiet_since < 700:
        board.wait(1)
        if importing(board.wires.oled.text()):
            board.click(1)
            clicked = board.now
            log.clear()
            board.wait_for(lambda: any(wire == "leds" for _, wire, _ in log), 1000, "show a click")
            delays.append(min(time for time, wire, _ in log if wire == "leds") / 1000 - clicked)
            board.wait_while_loading()
            quiet_since = board.now
    return delays


def guesses_that_cross(player: Player) -> None:
    """A duel on two toys, in which each of their guesses arrives just before CHECK is let go."""
    board = player.board
    player.choose("Duel", "Two toys", "5 pegs")
    other = Opponent(board, pegs("88776"))
    player.wait_until(player.glass.setting_code)
    player.play("12345")
    for lead, row in enumerate(("11223", "34455", "66771", "23456", "81818")):
        player.place(row)
        board.wait(600)
        other.seat.play(pegs(row))
        board.on_gesture("check", None)
        board.set_button("check", True)
        board.run_alone(40)
        other.send()
        board.run_alone(3 * lead)
        board.on_gesture("check", 0)
        board.set_button("check", False)
        player.wait_until(player.glass.duel_clues)
        player.press("place")


def modes(firmware: Path, files: dict[str, bytes] | None = None) -> Iterator[Figure]:
    with EmulatedBoard(
        firmware, settings_for(grid="16x16"), extreme_game(29), files=files
    ) as board:
        board.power_cycle()
        delays = _knob_during_imports(board)
        name = f"Knob to LEDs during an import in a pause, worst of {len(delays)}, row 30, 16x16"
        yield name, f"{max(delays):.0f} ms", "50 ms"
    with EmulatedBoard(firmware, settings_for(grid="16x16"), files=files) as board:
        board.power_cycle()
        player = Player(board)
        player.point_at("Puzzles")
        board.press("place")
        board.turn(7)
        player.wait_until(player.glass.puzzle_number)
        lost = 8 - player.glass.puzzle_number()
        yield "Clicks lost while a mode loads", str(lost), "0"
        player.press("history")
        board.wait(3000)
        timeline = Timeline(board)
        screens = len(list(every_mode(player)))
        yield from gesture_figures(timeline, f"{screens} screens, 16x16")
    for name, play in (
        ("a duel on two toys", lambda player: list(two_toys(player))),
        ("guesses that cross on two toys", guesses_that_cross),
    ):
        with EmulatedBoard(firmware, settings_for(grid="16x16", link="yes"), files=files) as board:
            board.power_cycle()
            timeline = Timeline(board)
            play(Player(board))
            yield from gesture_figures(timeline, f"{name}, 16x16")
