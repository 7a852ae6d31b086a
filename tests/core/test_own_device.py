"""A builder's own device, written when the OLED took only characters."""

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.virtual import VirtualBoard
from tests.reading import EASY


def test_an_oled_without_show_gets_the_words_and_the_clue_as_characters():
    with VirtualBoard(settings_for(**EASY)) as board:
        board.drive["hardware/oled.py"] += b"\ndel Oled.show\n"
        board.power_cycle()
        for _ in range(4):
            board.press("place")
            board.turn(1)
        board.press("check")
        board.wait(2000)
        lines = board.wires.oled.text()
        assert lines[0].startswith("2/10") and lines[0].endswith("violet")
        assert lines[3].split() == ["Last", "●1", "○2"] and lines[7].endswith("72 codes")
        board.hold("check", 700)
        board.wait(500)
        assert "PAUSED" in board.wires.oled.text()[0] and "▶ Back to" in board.wires.oled.text()[2]


def test_a_duels_pawn_is_a_letter_on_such_an_oled():
    with VirtualBoard(settings_for(start="duel")) as board:
        board.drive["hardware/oled.py"] += b"\ndel Oled.show\n"
        board.power_cycle()
        for button in ("place", "check", "check") * 2 + ("place",):
            board.press(button)
            board.wait(500)
        lines = board.wires.oled.text()
        assert lines[0].startswith("W1/10") and "▶" not in lines[2]
