"""`codebreaker replay` and `emulate`: run a script, and report what the wires showed."""

import argparse
import io
import json
import sys
from pathlib import Path

from codebreaker_host.boards.board import Board
from codebreaker_host.boards.picture import Picture
from codebreaker_host.driving.script import parse_script, run_script
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import (
    SaveFile,
    read_file,
    require_apart,
    require_room_for_png,
    write_file,
)


def _board(arguments: argparse.Namespace, save: bytes) -> Board:
    settings = read_file(arguments.settings) if arguments.settings else b""
    if arguments.command == "emulate":
        from codebreaker_host.emulator.board import EmulatedBoard
        from codebreaker_host.emulator.chip import find_firmware

        return EmulatedBoard(find_firmware(arguments.firmware), settings, save)
    from codebreaker_host.virtual import VirtualBoard

    return VirtualBoard(settings, save)


def run(arguments: argparse.Namespace) -> int:
    piped = arguments.script == Path("-")
    content = sys.stdin.buffer.read() if piped else read_file(arguments.script)
    try:
        steps = parse_script(content)
    except UserError as error:
        raise UserError(f"{arguments.script}, {error}") from None
    script = None if piped else arguments.script
    for source in ({"script": script}, {"settings": arguments.settings}):
        require_apart(**source, save=arguments.save, picture=arguments.png)
    require_room_for_png(arguments.png)
    with SaveFile(arguments.save) as save, _board(arguments, save.content) as board:
        run_script(board, steps)
        save.keep(board.saved())
    if arguments.png:
        picture = io.BytesIO()
        Picture(board.parts.grid).draw(board.wires).save(picture, "PNG")
        write_file(arguments.png, picture.getvalue())
    print(json.dumps(board.snapshot()) if arguments.json else "\n".join(board.wires.oled.text()))
    return 0
