"""What can be measured without a CircuitPython image."""

import shutil
from collections.abc import Iterator

from codebreaker_core.config.defaults import RESERVED_MA
from codebreaker_host.boards.micropython import (
    HEAP_KB,
    HOW_TO_GET,
    MicroPythonBoard,
    start_micropython,
)
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.player import Player
from codebreaker_host.support.errors import FirmwareError
from codebreaker_host.virtual import VirtualBoard

from .scenes import Figure, extreme_game
from .speed import inputs_lost, scoring_figures


def on_micropython() -> Iterator[Figure]:
    if not shutil.which("micropython"):
        yield "Not measured", HOW_TO_GET, ""
        return
    printed = start_micropython("import scoring; scoring.main()").communicate()[0]
    yield from scoring_figures(printed, " on this computer")
    with MicroPythonBoard(settings_for(grid="16x16"), extreme_game(29)) as board:
        board.power_cycle()
        player = Player(board)
        board.wait(1000)
        player.wait_for_coach()
        yield (
            "Heap in use: Extreme, row 30, 16x16",
            f"{board.heap_used() // 1024} KB",
            f"{HEAP_KB} KB",
        )
        board.heap_locked = True
        try:
            board.wait(3000)
            player.place("1234")
            outcome = "nothing"
        except FirmwareError as error:
            outcome = f"something: {error}"
        yield "Allocated while idling, turning and placing", outcome, "nothing"


def _peak_milliamps(grid: str, save: bytes) -> int:
    """Over four seconds, so that whatever pulses is seen at its brightest."""
    with VirtualBoard(settings_for(grid=grid), save) as board:
        board.power_cycle()
        drawn = []
        for _ in range(40):
            board.wait(100)
            drawn.append(board.wires.panel.milliamps())
    return round(max(drawn)) + RESERVED_MA


def on_the_virtual_board() -> Iterator[Figure]:
    scenes = {"the main menu": b"", "row 4": extreme_game(3), "row 30": extreme_game(29)}
    for grid in ("8x8", "16x16"):
        for name, save in scenes.items():
            yield f"Current, calculated: {name}, {grid}", f"{_peak_milliamps(grid, save)} mA", ""
        with VirtualBoard(settings_for(grid=grid), extreme_game(10)) as board:
            board.power_cycle()
            player = Player(board)
            board.wait(1000)
            log = board.wires.record()
            player.turn(1)
            sent = {
                name: sum(len(data) for _, wire, data in log if wire == name)
                for name in ("leds", "oled")
            }
            measured = f"{sent['leds']} to the LEDs, {sent['oled']} to the OLED"
            yield f"Bytes for a click of the knob, {grid}", measured, ""
            yield f"Input lost at 40 clicks and 10 presses/s, {grid}", str(inputs_lost(board)), "0"
