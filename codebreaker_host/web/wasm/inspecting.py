"""What is in a save file, over all its players, for the question that an import asks."""

from codebreaker_core.rules import LEVEL_KEYS, STARTER
from codebreaker_core.saves import journal
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.recognising import is_save
from codebreaker_core.saves.save import Save, open_save
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.statistics import HELPED, LOST, Table

from .device import Device

_FAULTS = {journal.EMPTY: "empty", journal.DAMAGED: "damaged", journal.NEWER: "newer"}


def inspect(hexadecimal: str) -> "dict[str, object]":
    """A `fault` is why it should not replace a save. Of a `mended` one, only a part can be read."""
    try:
        content = bytes.fromhex(hexadecimal)
    except ValueError:
        content = b""
    if not is_save(content):
        return {"fault": "foreign", "mended": False, "stars": 0, "games": 0}
    save = open_save(Device(0, bytearray(content)))
    stars = games = 0
    for seat in Players(save).seats():
        save.player = seat
        stars += Stars(save).total()
        games += _games(save)
    return {
        "fault": _FAULTS.get(save.found, ""),
        "mended": bool(save.mended),
        "stars": stars,
        "games": games,
    }


def _games(save: Save) -> int:
    tables = [Table(save, level, False) for level in range(len(LEVEL_KEYS))]
    tables += [Table(save, level, True) for level in range(STARTER)]  # Starter has only one table
    return sum(sum(one.histogram()) + one.count(LOST) + one.count(HELPED) for one in tables)
