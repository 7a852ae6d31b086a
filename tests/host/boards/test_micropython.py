"""The core's screens under MicroPython, on a heap cut to a board's size."""

import pytest

from codebreaker_host.bench.scenes import SECRET, extreme_game
from codebreaker_host.boards.micropython import MicroPythonBoard, start_micropython
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.support.errors import FirmwareError
from tests.core.features.test_modes import PINNED
from tests.reading import SECRETS, current_row

pytestmark = pytest.mark.usefixtures("micropython")


def run(source):
    return start_micropython(source).communicate()[0].strip()


@pytest.mark.parametrize("level", SECRETS)
def test_a_whole_game_looks_as_on_the_virtual_board(toy, level):
    keys = {"start": level, "secret": SECRETS[level], "grid": "16x16"}
    rows = [SECRETS[level][::-1], "1" * len(SECRETS[level])]
    with MicroPythonBoard(settings_for(**keys)) as board:
        board.power_cycle()
        seen = []
        for player in (Player(board), toy(**keys)):
            player.play(*rows)
            player.board.power_cycle()
            player.board.wait(1000)
            player.wait_for_coach()
            seen.append(player.lines)
            player.play(SECRETS[level])
            assert player.glass.won_in() == 3
    assert seen[0] == seen[1]


@pytest.mark.parametrize("walk", tour.WALKS)
def test_every_mode_fits_the_heap(walk, compiler):
    with MicroPythonBoard(settings_for(grid="16x16"), compiled=True) as board:
        board.power_cycle()
        player = Player(board)
        if walk is tour.reading:
            list(tour.other_games(player))
        assert list(walk(player)) and player.glass.at_main_menu()


@pytest.mark.parametrize("grid", ["8x8", "16x16"])
def test_idling_turning_and_placing_allocate_nothing_on_the_last_row_of_extreme(grid):
    with MicroPythonBoard(settings_for(grid=grid), extreme_game(29)) as board:
        board.power_cycle()
        player = Player(board)
        board.wait(1000)
        player.wait_for_coach()
        board.heap_locked = True
        board.wait(3000)
        player.place(SECRET)
        assert current_row(player) == SECRET
        with pytest.raises(FirmwareError, match="MemoryError"):  # the lock does bite
            player.press("check")


def test_scoring_runs_with_the_heap_locked():
    source = """
import micropython
from codebreaker_core.scoring import score
secret, guess = bytes((5, 5, 2, 5, 10, 1, 3)), bytearray((5, 2, 0, 10, 10, 5, 4))
clue = None
micropython.heap_lock()
clue = score(secret, guess)
micropython.heap_unlock()
print(divmod(clue, 16))
"""
    assert run(source) == "(2, 2)"


NUMBERED = f"""
from codebreaker_core.numbered import numbered_secret
for level, number, _ in {PINNED!r}:
    print("".join("%X" % peg for peg in numbered_secret(level, number)))
"""


def test_numbered_games_are_the_same():
    assert run(NUMBERED).split() == [secret for _, _, secret in PINNED]
