"""Reads the grid, and the save, back into what they mean. No test knows the grid's layout."""

import re
from bisect import bisect_left
from itertools import dropwhile, groupby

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
_INK_NAMES = " 123456789A_^*o+xbcd"
# For each theme and step of brightness, the name of each colour.
PALETTES = [
    dict(zip(zip(*[iter(_PALETTES[at : at + 60])] * 3, strict=True), _INK_NAMES, strict=True))
    for at in range(0, len(_PALETTES), 60)
]
GHOSTS = dict(zip("xbcd", "1234", strict=True))
_GAPS = str.maketrans(dict.fromkeys("_^xbcd", "."))
MARKS_ARRIVE_MS = 1000


def inks(player):
    """The grid, a string a line. Pegs are as typed; _ is an empty slot, ^ the cursor and + a
    covered peg; *, o and x are the marks; x, b, c and d are also the lesson's ghosts."""
    rows = player.board.wires.panel.colours()
    lit = {led for row in rows for led in row}
    fitting = [palette for palette in PALETTES if lit <= palette.keys()]
    assert fitting, f"the grid is in no one palette: {rows}"
    # A peg at a low step may be just what a ghost is at a high one.
    palette = min(fitting, key=lambda palette: sum(palette[led] in GHOSTS for led in lit))
    return ["".join(map(palette.get, row)) for row in rows]


def lit_count(player):
    return sum(any(led) for row in player.board.wires.panel.colours() for led in row)


def _lit(line):
    return [x for x, ink in enumerate(line) if ink != " "]


def _blocks(lines):
    return [list(block) for lit, block in groupby(lines, lambda line: bool(line.strip())) if lit]


def _own_half(player):
    """From the line of the cursor down, and the size of a peg."""
    lines = inks(player)
    if lines[0].rstrip().endswith(" +++++") and len(lines[0]) >= 16:
        lines = [line[len(line) // 2 :] for line in lines[1:]]
    lines = list(dropwhile(str.isspace, lines))
    return lines, len(_lit(lines[0]))


def hovering(player):
    """What is above the current row at this moment: the chosen colour, or the cursor."""
    return _own_half(player)[0][0].strip()[0]


def lit_row(player):
    """The current row as it is lit at this moment."""
    lines, size = _own_half(player)
    return lines[size].replace(" ", "")[::size]


def current_row(player):
    """The placed pegs. Those of a code that is being set are only on the glass."""
    if player.glass.setting_code():
        return player.glass.current_row()
    return lit_row(player).translate(_GAPS)


def cursor(player):
    lines, size = _own_half(player)
    return _lit(lines[size]).index(_lit(lines[0])[0]) // size


def _rows_in(lines, columns, size):
    rows, marks = [], ""
    for block in _blocks(lines):
        for line in block[:1] if size == 2 and block == block[:1] * 2 else block:
            marks += re.sub("[^*ox]", "", line)
            if _lit(re.sub("[*ox]", " ", line)) == columns:
                rows.append(("".join(line[x] for x in columns[::size]).replace("_", "."), marks))
                marks = ""
    return rows


def marked_rows(player):
    """The played rows in view, from the top down: the pegs, and the marks if they are shown."""
    lines, size = _own_half(player)
    return _rows_in(lines[2 * size :], _lit(lines[size]), size)


def played_rows(player):
    """Those in view, oldest first: the pegs, and the clue or None. It waits for the marks."""
    player.board.wait(MARKS_ARRIVE_MS)
    return [
        (row, 16 * marks.count("*") + marks.count("o") if marks else None)
        for row, marks in reversed(marked_rows(player))
    ]


def palette_shown(player):
    """The colours along the bottom."""
    lines, _ = _own_half(player)
    last = _blocks([line.replace("^", " ") for line in lines])[-1]
    text = "".join(line.strip() for line in dict.fromkeys(last))
    return text[::2] if last == last[:1] * 2 else text


def grid_shows(player, row):
    large = " ?".join(peg * 2 for peg in row)
    return any(row in line or re.search(large, line) for line in inks(player))


def grid_is_dark(player):
    return not lit_count(player)


def _code(block):
    return block[0].replace(" ", "")[:: len(block)]


def revealed_code(player):
    return _code(_blocks(inks(player))[0])


def lone_rows(player):
    """All that is lit, where that is nothing but rows: a duel's two codes, White's first."""
    return [_code(block) for block in _blocks(inks(player))]


def round_rows(player):
    """After a round of a duel: White's guess and its marks, then Black's."""
    shown = ["".join(dict.fromkeys(block)) for block in _blocks(inks(player))]
    pegs = [re.sub("[*ox ]", "", text) for text in shown]
    return [
        (row[:: len(row) // 5], re.sub("[^*ox]", "", text))
        for row, text in zip(pegs, shown, strict=True)
    ]


def covered_pegs(player):
    """How many pegs of a code that is being set are shown without their colour."""
    assert hovering(player) == "^" and set(lit_row(player)) <= set("+_")
    return lit_row(player).count("+")


def duel_halves(player):
    """On a wide grid: their code, each half's rows (theirs first), and my code.
    A covered code is None."""
    lines = inks(player)
    left = [line[: len(line) // 2] for line in lines]
    theirs, mine = (
        None if line.strip() == "+++++" else line.strip() for line in (lines[0], left[-1])
    )
    their_rows = [row for row, _ in _rows_in(left[:-1], _lit(left[-1]), 1)]
    if mine:
        return theirs, [their_rows], mine
    return theirs, [their_rows, [row for row, _ in marked_rows(player)]], mine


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
