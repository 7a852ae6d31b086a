"""The window and the terminal view."""

import os
import re
import select
import subprocess
import sys

import pygame
import pytest

from codebreaker_core.config import parse_config
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.boards.picture import MARGIN
from codebreaker_host.driving.player import Player
from codebreaker_host.play import as_kiosk, terminal
from codebreaker_host.play.live import LiveBoard
from codebreaker_host.play.touch_picture import TouchPicture
from codebreaker_host.play.window import Window
from codebreaker_host.support.files import SaveFile

EASY = settings_for(start="easy", secret="6132")


def test_the_window_takes_keys_wheel_mouse_and_holds_and_keeps_its_save(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    with LiveBoard(EASY, SaveFile(tmp_path / "save")) as board:
        window, picture = Window(board, False), TouchPicture((8, 8))
        left, top, right, bottom = picture.buttons["place"]
        click = {"button": 1, "pos": ((left + right) // 2, (top + bottom) // 2)}

        def send(kind, then=60, **details):
            assert window.handle(pygame.event.Event(kind, **details))
            board.wait(then)

        for _ in range(4):
            send(pygame.MOUSEBUTTONDOWN, **click)
            send(pygame.MOUSEBUTTONUP, **click)
            send(pygame.MOUSEWHEEL, y=-1)
        send(pygame.KEYDOWN, key=pygame.K_SPACE, then=700)
        send(pygame.KEYUP, key=pygame.K_SPACE)
        assert board.scene["row"] == [1, 2, 3, 0]
        send(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
        send(pygame.KEYDOWN, key=pygame.K_6, unicode="6")
        send(pygame.MOUSEBUTTONDOWN, button=1, pos=picture.tray(board.scene)[4])
        assert board.scene["row"] == [1, 2, 6, 5]
        for _ in range(2):
            send(pygame.MOUSEBUTTONDOWN, button=1, pos=(MARGIN + 9, MARGIN + picture.pitch + 9))
        assert board.scene["row"] == [0, 2, 6, 5]
        send(pygame.KEYDOWN, key=pygame.K_DOWN)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            send(kind, key=pygame.K_RETURN)
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        window.run()
    with LiveBoard(EASY, SaveFile(tmp_path / "save")) as board:
        assert Player(board).lines[0].startswith("2/10 ")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_a_game_is_won_in_the_terminal_and_saved(tmp_path):
    (tmp_path / "easy.toml").write_bytes(settings_for(start="easy", secret="1234"))
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "codebreaker_host", "--settings", tmp_path / "easy.toml"]
    environment = {"XDG_DATA_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as toy:

        def wait_for(words):
            shown = b""
            while words not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 65536)

        try:
            wait_for(b"1/10")
            os.write(ours, b" \x1b[B 5\x7f34\n")
            wait_for(b"CRACKED")
            os.write(ours, b"q")
            wait_for(b"\x1b[?25h")
            assert toy.wait(60) == 0
        finally:
            toy.kill()
    assert (tmp_path / "codebreaker" / "toy.save").stat().st_size == 4096


@pytest.mark.parametrize("key", ["\x1b", "\x7f", "\b"])
def test_esc_and_backspace_go_back_in_the_terminal(key, monkeypatch):
    with LiveBoard(b"", SaveFile(None)) as board:
        player = Player(board)
        player.point_at("Play")
        before = player.lines
        player.press("place")
        assert player.lines != before
        type_in_terminal(board, monkeypatch, key)
        assert player.lines == before


def test_an_arrow_that_arrives_in_two_pieces_is_not_esc(monkeypatch):
    with LiveBoard(EASY, SaveFile(None)) as board:
        type_in_terminal(board, monkeypatch, "\x1b", "[C3")
        assert board.scene["row"] == [0, 3, 0, 0]


def type_in_terminal(board, monkeypatch, *pieces):
    waiting = list(pieces)
    monkeypatch.setattr(terminal, "_read", lambda _: waiting.pop(0) if waiting else "")
    monkeypatch.setattr(terminal, "_require_terminal", lambda: None)
    keyboard = terminal.Terminal(board)
    for _ in range(len("".join(pieces)) + 4):
        keyboard._read_keys()
        board.wait(100)


@pytest.mark.parametrize("grid", ["8x8", "16x16", "8x32"])
def test_the_terminal_shows_the_whole_toy_or_says_what_it_needs(grid, toy):
    wires = toy(grid=grid).board.wires

    def shown(width, height):
        text = re.sub(r"\x1b\[[\d;]*.", "", terminal.render(wires, height, width))
        assert text.count("\n") < height and max(map(len, text.splitlines())) < width
        return text

    width, height = map(int, re.search(r"needs\s(\d+)x(\d+)", shown(30, 8)).groups())
    assert "too small" in shown(width - 1, height) and "too small" in shown(width, height - 1)
    for size in ((width, height), (80, 24), (110, 34), (170, 50)):
        assert all(line in shown(*size) for line in wires.oled.text())
    assert "⠀" in shown(110, 34) and "█" in shown(170, 50)


def test_a_kiosks_window_fills_the_screen_and_one_mouse_plays_the_keepers_chord(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    with LiveBoard(as_kiosk(b""), SaveFile(None)) as board:
        window, picture = Window(board, True), TouchPicture((8, 8))
        screen = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        assert pygame.display.get_window_size() == screen.size
        frame = pygame.Rect((0, 0), picture.size).fit(screen)
        scale = frame.width / picture.size[0]
        for kind, name in ((pygame.MOUSEBUTTONDOWN, "left"), (pygame.MOUSEMOTION, "right")):
            left, top, _, _ = picture.buttons[name]
            spot = frame.left + (left + 9) * scale, frame.top + (top + 9) * scale
            window.handle(pygame.event.Event(kind, button=1, pos=spot))
        board.wait(3300)
        window.handle(pygame.event.Event(pygame.MOUSEBUTTONUP, button=1, pos=spot))
        Player(board).point_at("Statistics")
        assert not board.down
    pygame.quit()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_kiosk_flag_outranks_the_file(encoding):
    config = parse_config(
        as_kiosk("codebreaker_kiosk = no\nCODEBREAKER_GRID=8x32".encode(encoding))
    )
    assert config.kiosk and config.grid == (8, 32) and not config.problems
