"""`codebreaker replay` and `emulate`: run a script, and report what the wires showed."""

import argparse
import io
import json
import sys

from codebreaker_host.boards.board import Board
from codebreaker_host.boards.picture import Picture
from codebreaker_host.boards.pinouts import problems_of
from codebreaker_host.driving.script import parse_script, run_script
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import (
    STANDARD_INPUT,
    SaveFile,
    read_file,
    read_file_or_input,
    require_apart,
    require_room_for_png,
    write_file,
)


def _board(arguments: argparse.Namespace, save: bytes) -> Board:
    settings = read_file(arguments.settings) if arguments.settings else b""
    # The run goes on, since a script may be there to see what the toy says of a mistake.
    for problem in problems_of(settings):
        print(f"codebreaker: {arguments.settings}: {problem}", file=sys.stderr)
    if arguments.command == "emulate":
        from codebreaker_host.emulator.board import EmulatedBoard
        from codebreaker_host.emulator.chip import find_firmware

        return EmulatedBoard(find_firmware(arguments.firmware), settings, save)
    from codebreaker_host.virtual import VirtualBoard

    return VirtualBoard(settings, save)


def run(arguments: argparse.Namespace) -> int:
    content = read_file_or_input(arguments.script)
    try:
        steps = parse_script(content)
    except UserError as error:
        raise UserError(f"{arguments.script}, {error}") from None
    script = None if arguments.script == STANDARD_INPUT else arguments.script
    for source in ({"script": script}, {"settings": arguments.settings}):
        require_apart(**source, save=arguments.save, picture=arguments.png)
    require_room_for_png(arguments.png)
    with (
        SaveFile(arguments.save, may_only_look=True) as save,
        _board(arguments, save.content) as board,
    ):
        run_script(board, steps)
        save.keep(board.saved())
    if arguments.png:
        picture = io.BytesIO()
        Picture(board.parts.grid).draw(board.wires).save(picture, "PNG")
        write_file(arguments.png, picture.getvalue())
    print(json.dumps(board.snapshot()) if arguments.json else "\n".join(board.wires.oled.text()))
    return 0
