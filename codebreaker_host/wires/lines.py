"""Reads the glass as eight strings, one for each page in which a line of text starts."""

import functools
import re

from codebreaker_core.ui.canvas import BESIDE, LAST_LINE
from codebreaker_core.ui.clues import CLUES_X, LIST_X, RULE
from codebreaker_core.ui.glass import IMPORTING

from .shapes import UNREADABLE, Found, find_shapes

_SPACE = 3  # columns between two shapes
_DIAL = "◂ ▸"
# These have the same pixels in both alphabets.
_LATIN, _CYRILLIC = "ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху"
TO_LATIN, _TO_CYRILLIC = str.maketrans(_CYRILLIC, _LATIN), str.maketrans(_LATIN, _CYRILLIC)
_LATIN_ANYWHERE = "CHECK|A|[A-Z]{3}"  # the button, the tenth colour, and initials


def in_their_alphabets(lines: list[str]) -> list[str]:
    """A letter that could be either goes by its word, or else its line, or else the screen."""
    lines = [line.translate(TO_LATIN) for line in lines]
    if not re.search("[Ѐ-ӿ]", "".join(lines)):
        return lines

    def settled(word: re.Match[str]) -> str:
        cyrillic = word[0].translate(_TO_CYRILLIC)
        latin = re.search("[A-Za-z]", cyrillic) or re.fullmatch(_LATIN_ANYWHERE, word[0])
        return word[0] if latin else cyrillic

    def is_english(line: str) -> bool:
        return not re.search("[Ѐ-ӿ]", line) and bool(
            re.search("[a-z]", line.translate(_TO_CYRILLIC))
        )

    return [line if is_english(line) else re.sub("[A-Za-zЀ-ӿ]+", settled, line) for line in lines]


def _spell(shapes: list[Found]) -> tuple[str, list[int]]:
    """The text, and which of its characters are dark on light."""
    text, end = "", 0
    inverted: list[int] = []
    for shape in sorted(shapes, key=lambda shape: shape.x):
        if shape.text == UNREADABLE and text.endswith(UNREADABLE):
            continue
        if text and shape.x - end >= _SPACE and text != "▶":
            text += " "
        inverted += range(len(text), len(text) + len(shape.text) * shape.inverted)
        text += shape.text
        end = shape.x + shape.width
    return text, inverted


def _listed(columns: list[bytes], pitch: int) -> list[list[Found]]:
    """The lines of a list, if they are so many pixels apart."""
    lines = []
    for top in range(0, 64 - pitch + 1, pitch):
        strip = [(int.from_bytes(column, "little") >> top) % (1 << pitch) for column in columns]
        pages = [bytes(bits >> 8 * page & 255 for bits in strip) for page in range(8)]
        lines.append(list(find_shapes([page.ljust(128, b"\0") for page in pages])))
    return lines


def _beside_a_list(picture: tuple[bytes, ...]) -> list[list[Found]]:
    """The column on the left reads as the first two lines and the last, around the list's five."""
    ruled = 8 if picture[7][LIST_X] == RULE == picture[6][LIST_X] else LAST_LINE  # or a notice
    left = [page[:LIST_X].ljust(128, b"\0") for page in picture[:ruled]]
    by_line: list[list[Found]] = [[] for _ in range(8)]
    shapes = [shape for shape in find_shapes([*left, *picture[ruled:]]) if shape.text]
    # A game's heading and colour read as one line, and its count as the end of the last.
    in_game = re.match(r"([WB] )?(\d+/|#)", _spell([each for each in shapes if not each.page])[0])
    places = {0: 0, 2: 7 if in_game and ruled == 8 else 1, 4: 0 if in_game or ruled == 8 else 1}
    for shape in shapes:
        further = 128 * shape.page // 2 if shape.page in places else 0
        by_line[places.get(shape.page, 7)].append(shape._replace(x=shape.x + further))
    columns = [bytes(column) for column in zip(*picture[:ruled], strict=True)][CLUES_X:]
    lines = _listed(columns, 16)
    if any(shape.text == UNREADABLE for line in lines for shape in line):
        lines = _listed(columns, 12)
    by_line[2 : 2 + len(lines)] = lines
    return by_line


def _by_line(picture: tuple[bytes, ...]) -> list[list[Found]]:
    if all(page[LIST_X] == RULE for page in picture[:LAST_LINE]):
        return _beside_a_list(picture)
    by_line: list[list[Found]] = [[] for _ in range(8)]
    for shape in find_shapes(picture):
        if shape.text:
            by_line[7 if (shape.page, shape.height) == (LAST_LINE, 2) else shape.page].append(shape)
    large = [any(shape.height == 3 for shape in line) for line in by_line]
    if large[3] and not large[0] and not by_line[2]:  # a lone large clue is the second line
        by_line[2:4] = by_line[3], []
    return by_line


@functools.lru_cache(maxsize=256)
def read_lines(picture: tuple[bytes, ...]) -> tuple[list[str], list[list[int]]]:
    """The last line of text is the eighth string. A menu's entry is one, however it is drawn."""
    importing = picture[7][127] == IMPORTING
    if importing:
        picture = (*picture[:7], picture[7][:127] + b"\0")
    by_line = _by_line(picture)
    lines, highlights = map(list, zip(*map(_spell, by_line), strict=True))
    lines = in_their_alphabets(lines)
    if any(shape.text == "▶" and shape.width > BESIDE // 2 for shape in by_line[2]):
        if lines[4] == _DIAL:
            lines[2] = f"▶{lines[0]}  {lines[2][1:]}"
        else:
            lines[2:5] = "▶" + " ".join(filter(None, (lines[2][1:], *lines[3:5]))), "", ""
    if importing:
        lines[7] = f"{lines[7]:20.20}…"
    return lines, highlights
