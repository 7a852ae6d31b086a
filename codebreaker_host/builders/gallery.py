"""Draw docs/gallery.md and the README's picture: `python -m codebreaker_host.builders.gallery`.

The pictures are also the tests' references, so look at those that change before you commit them.
"""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageDraw

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves import journal
from codebreaker_core.solver import advise
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.boards.picture import Picture, as_seen, oled_image
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.driving.tour import Walk, every_mode, two_toys
from codebreaker_host.virtual import VirtualBoard

DOCS = Path(__file__).resolve().parents[2] / "docs"
_INTRODUCTION = """# Every screen

The virtual board drew these from the bytes on its wires, with the 8×8 grid unless a caption says
otherwise. Each shows the toy at life size, at 96 pixels to an inch: a 65 mm grid beside a 22 mm
glass. On the right is the glass enlarged.
`python -m codebreaker_host.builders.gallery` draws them again.

"""
_CASE = "#262a33"
_PIXELS_A_MM = 96 / 25.4


def _extreme(player: Player) -> Iterator[str]:
    rows = random.Random(1)
    player.play(*(typed(bytes(rows.choices(range(1, 11), k=7))) for _ in range(13)))
    player.place("9A1")
    player.wait_for_coach()
    yield "Extreme on {}×{}".format(*player.board.parts.grid)


def _large_pegs(player: Player) -> Iterator[str]:
    for rows, caption in (("1234 5162", "two rows"), ("1111 2345 6543 3216", "six rows")):
        player.play(*rows.split())
        player.board.wait(1800)
        player.wait_for_coach()
        yield f"Easy on 16×16: {caption}"
    player.play("6132")
    yield "A win on 16×16"


def _wide_duel(player: Player) -> Iterator[str]:
    for row in ("12345", "88776", "11223", "44556", "45678", "12378", "87654", "21543"):
        player.press("place")
        player.play(row)
    player.press("place")
    player.turn(1)
    player.board.wait(3700)
    yield "A duel on 16×16"
    player.board.set_button("left", True)
    player.board.wait(800)
    yield "A duel on 16×16, showing your own code"


def _looks(player: Player) -> Iterator[str]:
    for label, value in (("Theme", "Colour-blind"), ("Junior clues", "on"), ("Warnings", "on")):
        player.choose("Settings")
        player.dial(label, value)
        if label == "Warnings":
            player.dial("Junior clues", "off")
            player.dial("Theme", "Vivid")
        player.press("history")
        player.choose("More", "Numbered game", "Easy")
        player.press("check")
        player.play("1234", "3456")
        player.place("1122" if label == "Warnings" else "11")
        player.wait_for_coach()
        if label == "Warnings":
            player.press("check")
        yield {"Theme": "Colour-blind theme", "Warnings": "A warning"}.get(label, label)
        player.give_up()
        player.choose("Main menu")


def _kiosk(player: Player) -> Iterator[str]:
    for scene in ("attract loop", "what to press", "the computer plays"):
        player.board.wait(5000 if "computer" in scene else 100)
        yield f"Kiosk: {scene}"
        player.board.wait(4000)
    player.press("place")
    yield "Kiosk: a visitor's game"
    player.press("history")
    yield "Kiosk: the offer"
    player.press("history")
    history: list[tuple[bytes, int]] = []
    while not player.glass.won_in():
        guess = advise(LEVELS["easy"], history)[0] or b""
        player.play(typed(guess))
        history += [(guess, player.last_clue())] if player.glass.in_game() else []
    player.choose("High score")
    player.turn(2)
    yield "Kiosk: initials"
    player.press("check")
    yield "Kiosk: high scores"
    player.wait_for("Still there", 100_000)
    yield "Kiosk: left alone"
    player.wait_for("Press a")
    for name in ("left", "right"):
        player.board.set_button(name, True)
    player.wait_for("KEEPER")
    for name in ("left", "right"):
        player.board.set_button(name, False)
    yield "Kiosk: the keeper's menu"
    player.choose("Levels for visitors")
    yield "Kiosk: levels for visitors"
    player.press("history")
    player.choose("Visitors", "In all")
    yield "Kiosk: the counts"
    player.press("history", "history")
    player.choose("Delete a high score", "Easy")
    yield "Kiosk: deleting a score"


_ROOM = {
    "kiosk": "yes",
    "secret": "6132",
    "solved_text": "Look under the clock",
    "keeper_code": "00000000",
}


def _room(player: Player) -> Iterator[str]:
    player.press("place")
    player.play("6132")
    yield "A room: the owner's line"
    for down in (True, False):
        player.board.set_button("left", down)
        player.board.set_button("right", down)
        player.wait_for("Keeper's code")
    yield "A room: the keeper's code"
    player.press("check")
    player.point_at("Reset the room")
    yield "A room: resetting it"


def _crash(player: Player) -> Iterator[str]:
    assert isinstance(player.board, VirtualBoard)
    del player.board.drive["codebreaker_core/features/more/screen.py"]
    player.board.fail_on_traceback = False
    player.choose("More")
    player.board.wait(200)
    yield "An error"


def _at_start(caption: str) -> Walk:
    def walk(player: Player) -> Iterator[str]:
        player.settle()
        yield caption

    return walk


def noise() -> Callable[[int], bytes]:
    return random.Random(7).randbytes


def _board(save: bytes = b"", **keys: str) -> VirtualBoard:
    return VirtualBoard(settings_for(**keys), save, noise=noise())


def screens(
    prepare: Callable[[VirtualBoard], None] = lambda board: None,
) -> Iterator[tuple[str, VirtualBoard]]:
    scenes: list[tuple[VirtualBoard, Walk]] = [
        (_board(), every_mode),
        (_board(link="yes"), two_toys),
        (_board(), _looks),
        *((_board(start="extreme", grid=grid), _extreme) for grid in ("8x8", "16x16", "8x32")),
        (_board(start="duel", grid="16x16"), _wide_duel),
        (_board(start="easy", secret="6132", grid="16x16"), _large_pegs),
        (_board(kiosk="yes", grid="16x16"), _kiosk),
        (_board(b"", **_ROOM), _room),
        (
            _board(b"", **_ROOM | {"secret": "1984"}),
            _at_start("A room: a mistake keeps the lock shut"),
        ),
        (_board(setup="guide"), _at_start("The first start")),
        (_board(gird="16x16"), _at_start("A mistake in the settings")),
        (_board(b"CBRK" + bytes([journal.VERSION + 1, 1, 0, 0])), _at_start("A newer save")),
        (VirtualBoard(parts=replace(_board().parts, oled_address=None)), _at_start("No OLED")),
        (_board(), _crash),
    ]
    for board, walk in scenes:
        prepare(board)
        with board:
            board.power_cycle()
            for caption in walk(Player(board)):
                yield caption, board


def file_name(caption: str) -> str:
    return re.sub("[^a-z0-9]+", "-", caption.lower().replace("'", "").replace("×", "x")) + ".png"


def life_size(board: VirtualBoard) -> Image.Image:
    """Both displays, drawn flat so that every machine gives the same pixels."""
    width, height = board.parts.grid
    side, glass = round(65 * _PIXELS_A_MM), round(22 * _PIXELS_A_MM)
    pitch = side // max(width, height)
    image = Image.new("RGB", (side + glass + 30, side + 12), _CASE)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(as_seen(board.wires.panel.colours())):
        for x, led in enumerate(row):
            left, top = 6 + (side + (2 * x - width) * pitch) // 2, 9 + y * pitch
            gap = pitch // 6 + 1
            pen.rectangle((left, top, left + pitch - gap - 1, top + pitch - gap - 1), led)
    _paste_glass(image, board, (side + 18, (side - glass // 2) // 2), glass)
    return image


def card(board: VirtualBoard) -> Image.Image:
    toy = life_size(board)
    image = Image.new("RGB", (toy.width + 276, toy.height), _CASE)
    image.paste(toy)
    _paste_glass(image, board, (toy.width + 10, (toy.height - 140) // 2), 256)
    return image


def _paste_glass(image: Image.Image, board: VirtualBoard, at: tuple[int, int], width: int) -> None:
    pixels = oled_image(board.wires).convert("L").resize((width, width // 2), Image.Resampling.BOX)
    image.paste("black", (at[0] - 3, at[1] - 3, at[0] + width + 3, at[1] + width // 2 + 3))
    image.paste("#c8ecff", at, pixels)


def _cover() -> Image.Image:
    with _board(start="medium", secret="61384", grid="16x16") as board:
        board.power_cycle()
        player = Player(board)
        player.play("11234", "56372", "28146", "31684")
        player.place("613")
        player.turn(5)
        board.wait(3700)
    return Picture(board.parts.grid).draw(board.wires)


def main() -> None:
    folder = DOCS / "images" / "screens"
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.png"):
        old.unlink()
    sections = []
    for caption, board in screens():
        card(board).save(folder / file_name(caption), optimize=True)
        sections.append(f"**{caption}**<br>![](images/screens/{file_name(caption)})\n")
    (DOCS / "gallery.md").write_text(_INTRODUCTION + "\n".join(sections), encoding="utf-8")
    _cover().save(DOCS / "images" / "toy.png", optimize=True)


if __name__ == "__main__":
    main()
