"""Each screen against its picture in the gallery."""

from PIL import Image

from codebreaker_host.builders import gallery


def test_each_screen_matches_its_picture(no_overlap):
    folder = gallery.DOCS / "images" / "screens"
    drawn = set()
    for caption, board in gallery.screens():
        drawn.add(gallery.file_name(caption))
        with Image.open(folder / gallery.file_name(caption)) as reference:
            same = reference.convert("RGB").tobytes() == gallery.card(board).tobytes()
        assert same, f"{caption} changed:\n" + "\n".join(board.wires.oled.text())
        assert "\ufffd" not in "".join(board.wires.oled.text())
    assert drawn == {path.name for path in folder.iterdir()}
