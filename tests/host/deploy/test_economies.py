"""A drive that has no room for everything."""

from codebreaker_host.deploy import plan
from codebreaker_host.deploy.economies import economies
from codebreaker_host.drive.firmware import board_files
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.usb.drive_checks import check_drive
from codebreaker_host.usb.report import Report
from codebreaker_host.virtual import VirtualBoard
from tests.core.saves.test_saves import SAMPLE
from tests.host.deploy.test_deploy import contents, deploy
from tests.host.deploy.test_deploy_hazards import board

GAME, CLASSIC = "codebreaker_core/game.py", "codebreaker_core/data/tree_classic.bin"


def test_deploy_gives_up_a_builders_modules_last_and_a_ready_made_file_first():
    for ready_made, classic_goes_first in ((False, True), (True, False)):
        choices = economies(board_files(), ready_made)
        first = next(choice for choice in choices if GAME in choice or CLASSIC in choice)
        assert (CLASSIC in first, GAME in first) == (classic_goes_first, not classic_goes_first)


def test_the_toy_needs_no_module_that_is_left_out(tmp_path, monkeypatch, capsys):
    drive = board(tmp_path / "CIRCUITPY")
    room = 15_000 + sum(
        len(content) for name, content in board_files().items() if "/tree_" not in name
    )
    monkeypatch.setattr(plan, "free_space", lambda _: (room, 1))
    assert deploy(drive, "--source") == 0
    assert "only a program of your own" in capsys.readouterr().out and not (drive / GAME).exists()
    report = Report()
    check_drive(drive, report)
    assert not report.cures
    trees = {name: content for name, content in board_files().items() if "/tree_" in name}
    for save in (SAMPLE, b""):  # an old save needs the code that migrates it
        with VirtualBoard(save=save) as toy:
            toy.drive = contents(drive) | trees
            toy.power_cycle()
            assert save or len(list(tour.every_mode(Player(toy)))) > 50
