"""Reads the grid, and the save, back into what they mean. No test knows the grid's layout."""

import re
from bisect import bisect_left
from itertools import groupby

from codebreaker_core.saves.save import Save
from codebreaker_host.drive.firmware import CORE
from codebreaker_host.virtual.memory import PlainStore

GRIDS = ("8x8", "16x16", "8x32")
SECRETS = {
    "easy": "6132",
    "medium": "81725",
    "hard": "929147",
    "extreme": "A3A1A77",
    "classic": "5525",
}
EASY = {"start": "easy", "secret": SECRETS["easy"]}
_PALETTES = (CORE / "data" / "palettes.bin").read_bytes()
_INK_NAMES = " 123456789A_*o" + "o123456789A"
_STEADY = 14  # the rest are the same inks, breathing out
# For each theme and step of brightness, the ink that each colour is.
PALETTES = [
    {tuple(_PALETTES[at + 3 * ink :][:3]): ink for ink in reversed(range(len(_INK_NAMES)))}
    for at in range(0, len(_PALETTES), 3 * len(_INK_NAMES))
]
MARKS_ARRIVE_MS = 1000
LIST_RETURNS_MS = 2600


def _ink_numbers(player):
    rows = player.board.wires.panel.colours()
    lit = {led for row in rows for led in row}
    fitting = [palette for palette in PALETTES if lit <= palette.keys()]
    assert fitting, f"the grid is in no one palette: {rows}"
    # A peg at a low step may be just what a faded one is at a high step.
    palette = min(fitting, key=lambda palette: sum(palette[led] >= _STEADY for led in lit))
    return [[palette[led] for led in row] for row in rows]


def inks(player):
    """The grid, a string a line. Pegs are as typed, _ is an empty slot, * an exact mark, and o a
    misplaced one or a code's box."""
    return ["".join(_INK_NAMES[ink] for ink in row) for row in _ink_numbers(player)]


def faded(player):
    """What is breathing out at this moment, in the order of the grid."""
    numbers = (ink for row in _ink_numbers(player) for ink in row)
    return "".join(_INK_NAMES[ink] for ink in numbers if ink >= _STEADY)


def lit_count(player):
    return sum(any(led) for row in player.board.wires.panel.colours() for led in row)


def _lit(line):
    return [x for x, ink in enumerate(line) if ink != " "]


def _blocks(lines):
    return [list(block) for lit, block in groupby(lines, lambda line: bool(line.strip())) if lit]


def _board(player):
    """The lines of the board being played on, with its blinking slot lit, and a peg's size."""
    lines, side = inks(player), player.glass.side()
    if side and len(lines[0]) >= 24:
        half = len(lines[0]) // 2
        lines = [line[half:] if side == "black" else line[:half] for line in lines]
    if player.glass.setting_code():
        lines = [line.replace("o", " ") for line in lines]
    size = 2 if lines[2].strip() else 1
    for x in _lit(max(lines[:size])):
        lines[size] = lines[size][:x] + (lines[size][x].strip() or "_") + lines[size][x + 1 :]
    return lines, size


def _slots(columns, size):
    """Where each peg begins. Large pegs stand apart."""
    return [x for x in columns if size == 1 or x - 1 not in columns]


def hovering(player):
    """The colour above the current row."""
    lines, size = _board(player)
    return max(lines[:size]).strip()[:1]


def current_row(player):
    """The placed pegs. Those of a code that is being set are always on the glass."""
    if player.glass.setting_code():
        return player.glass.current_row()
    return lit_row(player).replace("_", ".")


def lit_row(player):
    lines, size = _board(player)
    return "".join(lines[size][x] for x in _slots(_lit(lines[size]), size))


def cursor(player):
    lines, size = _board(player)
    return _slots(_lit(lines[size]), size).index(_lit(max(lines[:size]))[0])


def _pegs_in(line):
    return re.sub("[*o]", " ", line)


def _rows_in(lines, columns, size):
    """Sorted marks are read from the right edge. Junior marks have x for a peg with none."""
    rows, slots = [], _slots(columns, size)
    for y, line in enumerate(lines):
        lower_half = size == 2 and y and _pegs_in(lines[y - 1]) == _pegs_in(line)
        if _lit(_pegs_in(line)) == columns and not lower_half:
            under = "".join(lines[y + size :][:1])
            marks = re.sub("[^*o]", "", line)[::-1]
            if under.strip() and set(_lit(under)) <= set(columns) and not _pegs_in(under).strip():
                marks = "".join(under[x] for x in slots).replace(" ", "x")
            rows.append(("".join(line[x] for x in slots).replace("_", "."), marks))
    return rows


def marked_rows(player):
    """The played rows in view, from the top down: the pegs, and any marks that are lit."""
    lines, size = _board(player)
    return _rows_in(lines[2 * size :], _lit(lines[size]), size)


def played_rows(player):
    """Those in view, oldest first, each with its clue. It waits for the marks.

    Where marks do not fit, the clues are the glass's, and None for a row that it leaves out.
    """
    player.board.wait(MARKS_ARRIVE_MS)
    rows = marked_rows(player)
    clues = [16 * marks.count("*") + marks.count("o") for _, marks in rows]
    if rows and not any(clues) and 2 * len(rows[0][0]) > player.board.parts.grid[0]:
        player.settle()
        clues = [*player.glass.clues().values(), *[None] * len(rows)]
    return [(row, clue) for (row, _), clue in zip(rows, clues, strict=False)][::-1]


def grid_shows(player, row):
    spaced, large = " ".join(row), " ?".join(re.escape(peg * 2) for peg in row)
    return any(row in line or spaced in line or re.search(large, line) for line in inks(player))


def grid_is_dark(player):
    return not lit_count(player)


def boxed_codes(player):
    """The code in each box, from the top down. It is empty if the box is shut."""
    boxes = [block for block in _blocks(inks(player)) if re.fullmatch(" *o+ *", block[0])]
    pegs = [(box[1], _slots(_lit(box[1].replace("o", " ")), len(box) - 2)) for box in boxes]
    return ["".join(line[x] for x in slots) for line, slots in pegs]


def revealed_code(player):
    return boxed_codes(player)[0]


def round_rows(player):
    """After a round of a duel: White's guess and any marks, then Black's."""
    lines, rows = inks(player), []
    size = 1 + (min(player.board.parts.grid) >= 16)
    for top in (len(lines) // 2 - 4 * size, len(lines) // 2 + 2 - size):
        half = lines[top : top + 4 * size]
        columns = next(filter(None, (_lit(_pegs_in(line)) for line in half)))
        rows += _rows_in(half, columns, size)
    return rows


def signals_no_oled(player):
    return inks(player)[:2] == ["44444444", "44    44"]


def lights_of(player, row):
    """The colours of the LEDs that show these pegs, on a grid of small pegs."""
    y, line = next((y, line) for y, line in enumerate(inks(player)) if row in line)
    return player.board.wires.panel.colours()[y][line.index(row) :][: len(row)]


def image(saved):
    return bytes(Save(PlainStore(saved)).image)


def set_options(player, **values):
    player.choose("Settings")
    for label, value in values.items():
        player.dial(label.replace("_", " "), value)
    player.press("history")


def record_of(player, level):
    """From the main menu to a level's three pages of figures, and back."""
    player.choose("More", "Statistics", level)
    page = player.glass.table()
    for _ in range(2):
        player.press("place")
        page |= player.glass.table()
    player.press("history", "history", "history")
    return page


def entries(player):
    """A menu's labels, from the chosen one round to it again."""
    found = []
    while (label := player.glass.chosen().partition("  ")[0]) not in found:
        found.append(label)
        player.turn(1)
    return found


def watch_grid(player):
    """A list that grows by the time in ms and the inks of each frame from now on."""
    frames = []

    def hear(time, wire, _):
        if wire == "leds":
            frames.append((time / 1000, inks(player)))

    player.board.wires.listeners.append(hear)
    return frames


def notes(log):
    """When each began, in ms, and its pitch."""
    return [(time / 1000, hertz) for time, wire, hertz in log if wire == "tone" and hertz]


def most_changes_in_a_second(log):
    """Of any one LED. A flash is two changes."""
    frames = [(time, frame) for time, wire, frame in log if wire == "leds"]
    most = 0
    for at in range(0, len(frames[0][1]) if frames else 0, 3):
        runs = groupby(frames, lambda frame, at=at: frame[1][at : at + 3])
        times = [next(run)[0] for _, run in runs]
        for first, start in enumerate(times):
            most = max(most, bisect_left(times, start + 1e6) - first)
    return most
