"""The lock, the counts and the first start, on real CircuitPython."""

# ruff: noqa: F811

from codebreaker_core.saves.visitors import ROWS, WON, Visitors
from codebreaker_host.support.saves import opened
from tests.core.features.test_lock import PIN, keeper_chord, type_code
from tests.hardware.test_parts import answer_the_guide
from tests.host.boards.test_emulator import firmware, pico  # noqa: F401

ROOM = """
CODEBREAKER_KIOSK = "yes"
CODEBREAKER_KIOSK_LEVEL = "3pegs, 10 colours"
CODEBREAKER_KIOSK_SECONDS = 0
CODEBREAKER_SECRET = 042
CODEBREAKER_PIN_SOLVED = "GP22"
CODEBREAKER_SOLVED_SECONDS = "latch"
CODEBREAKER_SOLVED_TEXT = “It’s in \\"box\\" #3”  # under the clock
CODEBREAKER_KEEPER_CODE = "0120"
"""


def test_a_room_is_solved_outlasts_a_cut_and_is_reset(pico):
    player = pico(text=ROOM.encode())
    board = player.board
    player.press("place")
    player.play("123", "A42")
    board.power_cycle()
    player.settle()
    assert player.glass.says("box") and player.glass.says("#3") and board.output(PIN)
    keeper_chord(player)
    type_code(player, "0120")
    player.choose("Reset the room", "Yes")
    assert board.output(PIN) is False
    counts = Visitors(opened(board.saved())).in_all()
    assert (counts[WON], counts[ROWS]) == (1, 2)


def test_each_mistake_of_a_room_is_named(pico):
    wrong = ROOM.replace("SECRET", "SECERT").replace("box", "café").replace("3pegs", "9pegs")
    player = pico(text=wrong.replace("CODEBREAKER_KEEPER_CODE", "KEPER").encode())
    for words in ("Did you mean CODEBREAKER_SECRET", "U+00E9", "3 to 7", "looks like KEEPER_CODE"):
        assert words in player.board.wires.serial
    assert player.glass.says("stays shut") and player.board.output(PIN) is False


def test_the_guide_runs_at_the_first_start_only(pico):
    player = pico(setup="guide")
    answer_the_guide(player, "Begin")
    player.board.power_cycle()
    player.settle()
    assert player.glass.at_main_menu()
