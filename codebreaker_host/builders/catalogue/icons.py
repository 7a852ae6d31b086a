"""Reads icons.txt."""

import re
from pathlib import Path
from typing import NamedTuple

_INKS = ".rybovgnaep_wm"


class Icon(NamedTuple):
    on_glass: str
    on_grid: bytes


def icons() -> dict[str, Icon]:
    found = {}
    for line in Path(__file__).with_name("icons.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, rest = re.split("  +", line, maxsplit=1)
            symbol, *rows = rest.split()
            if rows and [len(row) for row in rows] != [8] * 8:
                raise ValueError(f"icons.txt: {name} needs 8 rows of 8 inks")
            found[name] = Icon(symbol.strip("-"), bytes(map(_INKS.index, "".join(rows))))
    return found
