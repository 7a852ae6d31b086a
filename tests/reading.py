"""Reads the grid, and the save, back into what they mean. No test knows the grid's layout."""

import re

from codebreaker_core.saves.save import Save
from codebreaker_host.firmware import CORE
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
_INKS = [
    {tuple(_PALETTES[48 * step + 3 * at :][:3]): ink for at, ink in enumerate(" 123456789A_**o+")}
    for step in range(5)
]


def inks(player):
    """The grid in the Classic theme, a string a line: pegs as typed, then _ for an empty slot,
    * for the cursor or an exact mark, o for a misplaced one and + for the board's own marks."""
    rows = player.board.wires.panel.colours()
    lit = {led for row in rows for led in row}
    for palette in _INKS:
        if lit <= palette.keys():
            return ["".join(map(palette.get, row)) for row in rows]
    raise AssertionError(f"the grid is in no one palette: {rows}")


def _under_the_cursor(player):
    lines = inks(player)
    at = next(y for y, line in enumerate(lines) if set(line) - set(" +") == {"*"})
    return lines[at + 1 :]


def played_rows(player):
    """Those in view in a solo game, oldest first: the pegs, and the clue that the marks give."""
    rows = [re.search("([1-9A_]+)(.*)", line) for line in _under_the_cursor(player)[:0:-1]]
    return [
        (row[1].replace("_", "."), 16 * row[2].count("*") + row[2].count("o"))
        for row in rows
        if row
    ]


def lit_row(player):
    """The current row as it is lit at this moment, with * for the cursor."""
    return _under_the_cursor(player)[0].strip()


def bracketed_rows(player):
    """The rows that the grid marks as those that the glass lists."""
    return re.findall(r"(?m)^ *\+ ?([1-9A_]+)", "\n".join(inks(player)))


def marks_fit(player, pegs):
    return 2 * pegs <= player.board.parts.grid[0]


def grid_shows(player, row):
    return any(row in line for line in inks(player))


def grid_is_dark(player):
    return not "".join(inks(player)).strip()


def revealed_code(player):
    return inks(player)[0].strip()


def lone_rows(player):
    """All that is lit, where that is nothing but rows: a duel's two codes, White's first."""
    return "\n".join(inks(player)).split()


def covered_pegs(player):
    """How many pegs of a code that is being set are shown without their colour, and alone."""
    cursor, row = lone_rows(player)
    assert cursor == "*" and set(row) <= set("+_")
    return row.count("+")


def duel_halves(player):
    """On a wide grid: their code, each half's first row (theirs first), and my code.
    A covered code is None."""
    lines = inks(player)
    theirs, mine = (None if line.strip() == "+++++" else line.strip() for line in lines[::15])
    return theirs, lines[13].split(), mine


def signals_no_oled(player):
    return inks(player)[:2] == ["44444444", "44    44"]


def first_row_lights(player):
    """Of a game of Easy on 8x8, in any theme."""
    return player.board.wires.panel.colours()[7][:4]


def sample_lights(player):
    """In Settings on 16x16: the ten colours, an empty slot, the cursor, and a dark LED."""
    rows = player.board.wires.panel.colours()
    return [*rows[6][5:10], *rows[7][5:10], *rows[9][5:8]]


def current_row(player):
    """The placed pegs. A preview reads as a gap."""
    return player.glass.current_row()


def cursor(player):
    return player.glass.cursor()


def image(saved):
    return bytes(Save(PlainStore(saved)).image)


def set_options(player, **values):
    player.choose("Settings")
    for label, value in values.items():
        player.dial(label.replace("_", " "), value)
    player.press("history")


def record_of(player, level):
    """From the main menu to a level's first page of statistics, and back."""
    player.choose("More", "Statistics", level)
    page = player.glass.table()
    player.press("history", "history", "history")
    return page
