"""`codebreaker play`: the virtual board in real time."""

import argparse
import os
import re
import sys

import platformdirs

from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import SaveFile, read_file, require_apart

from .live import LiveBoard


def as_kiosk(settings: bytes) -> bytes:
    if settings[:2] in (b"\xff\xfe", b"\xfe\xff"):
        settings = settings.decode("utf-16", "replace").encode()
    return re.sub(rb"(?i)CODEBREAKER_KIOSK\s*=", b"#", settings) + b"\nCODEBREAKER_KIOSK = yes\n"


def _has_display() -> bool:
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
    if sys.platform not in ("win32", "darwin") and not named:
        return False
    import pygame

    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() != "offscreen"  # what SDL picks when nothing else works


def run(arguments: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    settings = read_file(arguments.settings) if arguments.settings else b""
    path = arguments.save
    if not path:
        try:
            folder = platformdirs.user_data_path("codebreaker", appauthor=False, ensure_exists=True)
        except OSError as error:
            raise UserError(f"no folder for the save: {error}. Name a file with --save.") from error
        path = folder / ("kiosk.save" if arguments.kiosk else "toy.save")
    require_apart(settings=arguments.settings, save=path)
    settings = as_kiosk(settings) if arguments.kiosk else settings
    with SaveFile(path) as save, LiveBoard(settings, save) as board:
        if _has_display() and not arguments.terminal:
            from .window import Window

            Window(board, arguments.kiosk).run()
        else:
            from .terminal import Terminal

            Terminal(board).run()
    return 0
