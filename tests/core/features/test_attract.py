"""A kiosk that draws people across a room, and lets them choose a level."""

import pytest

from tests.core.features.test_kiosk import keeper_chord, leave_alone, win_and_sign
from tests.reading import GRIDS, entries, lit_count, most_changes_in_a_second


@pytest.mark.parametrize("grid", [*GRIDS, "32x8"])
def test_the_loop_uses_the_whole_panel_and_nothing_flashes(toy, grid):
    player = toy(kiosk="yes", grid=grid)
    panel, log = player.board.wires.panel, player.board.wires.record()
    width, height = player.board.parts.grid
    used, most = set(), 0
    for _ in range(50):
        player.board.wait(500)
        rows = enumerate(panel.colours())
        used |= {(x, y) for y, row in rows for x, led in enumerate(row) if any(led)}
        most = max(most, lit_count(player))
    assert len(used) == width * height < 2 * most
    assert 0 < most_changes_in_a_second(log) <= 6


def test_a_finger_presses_a_button_on_both_displays(toy):
    player = toy(kiosk="yes")
    wires, frames = player.board.wires, []
    player.board.wait(4200)
    for _ in range(4):
        frames.append((wires.panel.colours(), wires.oled.pages()))
        assert player.glass.says("Press a button") and 10 < lit_count(player) < 40
        player.board.wait(500)
    assert frames[:2] == frames[2:] and all(
        up != down for up, down in zip(*frames[:2], strict=True)
    )


@pytest.mark.parametrize("scores", [0, 3])
def test_every_pixel_of_the_glass_goes_dark_within_a_minute(toy, scores):
    player = toy(kiosk="yes")
    for letter in range(scores):
        win_and_sign(player, [], letter)
    screens = []
    for _ in range(45):
        leave_alone(player, 2)
        screens.append(int.from_bytes(b"".join(player.board.wires.oled.pages())))
    for start in range(15):
        always_lit = -1
        for screen in screens[start : start + 30]:
            always_lit &= screen
        assert not always_lit and all(screens)


def open_to_visitors(player, **levels):
    keeper_chord(player)
    player.choose("Levels for visitors")
    for level, value in levels.items():
        player.dial(level, value)
    player.press("history", "history")
    player.board.power_cycle()


def test_visitors_choose_among_the_levels_that_the_keeper_has_opened(toy):
    player = toy(kiosk="yes", kiosk_level="medium", kiosk_seconds=20)
    open_to_visitors(player, Starter="on", Medium="on", Hard="on")
    player.press("place")
    assert entries(player) == ["Medium", "Hard", "Starter"]
    player.choose("Starter")
    assert player.glass.progress() == (1, 6)
    player.give_up()
    player.choose("Play again")
    assert player.glass.chosen() == "Medium"
    leave_alone(player, 22)
    assert player.glass.says("Press a button")
    player.board.power_cycle()
    open_to_visitors(player, Starter="off", Hard="off")
    player.press("place")
    assert player.glass.progress() == (1, 10)
