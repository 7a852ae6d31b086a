"""Draw every screen in each language: `python -m codebreaker_host.builders.proofs FOLDER`.

The tour reads English, so each translated toy is a twin that gets the English toy's presses.
"""

import sys
from collections import ChainMap
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from codebreaker_core.languages import CODES
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.boards.picture import oled_image
from codebreaker_host.virtual import VirtualBoard

from . import gallery

_ACROSS = 8
_CELL = 136, 82


def with_twins(board: VirtualBoard, codes: Sequence[str]) -> dict[str, VirtualBoard]:
    """From now on, whatever is done to the board is done to them too."""
    twins = {}
    for code in codes:
        settings = board.drive["settings.toml"] + settings_for(language=code)
        twins[code] = VirtualBoard(settings, board.saved(), board.parts, gallery.noise())
        twins[code].drive = ChainMap({"settings.toml": settings}, board.drive)  # type: ignore[assignment]

    def share(name: str) -> None:
        methods = [getattr(each, name) for each in (board, *twins.values())]
        setattr(board, name, lambda *arguments: [method(*arguments) for method in methods])

    for name in ("switch_on", "set_pin", "receive", "_run", "close"):
        share(name)
    return twins


def screens(codes: Sequence[str] = CODES[1:]) -> Iterator[tuple[str, dict[str, VirtualBoard]]]:
    twins: dict[str, VirtualBoard] = {}
    for caption, board in gallery.screens(lambda board: twins.update(with_twins(board, codes))):
        yield caption, {"en": board} | twins


def main(folder: Path) -> None:
    pictures: dict[str, list[tuple[str, Image.Image]]] = {}
    for caption, boards in screens():
        for code, board in boards.items():
            pictures.setdefault(code, []).append((caption, oled_image(board.wires)))
    folder.mkdir(parents=True, exist_ok=True)
    for code, cells in pictures.items():
        sheet = Image.new("L", (_ACROSS * _CELL[0], -(-len(cells) // _ACROSS) * _CELL[1]), 70)
        for index, (caption, picture) in enumerate(cells):
            x, y = index % _ACROSS * _CELL[0] + 4, index // _ACROSS * _CELL[1]
            ImageDraw.Draw(sheet).text((x, y + 2), caption[:26].replace("×", "x"), 190)
            sheet.paste(picture, (x, y + 15))
        sheet.save(folder / f"{code}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
