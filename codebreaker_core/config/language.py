"""Reads the name of a language. It is loaded only if settings.toml gives one."""

from ..languages import CODES, SPELLINGS


def tidied(name: str) -> str:
    """As SPELLINGS has it."""
    for mark in "\"',;“”„‘’«»\u00a0":
        name = name.replace(mark, " ")
    return name.strip().replace("_", "-").replace(".", "-")


def read_language(line: bytes) -> int:
    """Its place in CODES. A region counts only if it has a catalogue, as pt_BR may."""
    name = tidied(line.partition(b"=")[2].decode())  # UnicodeError is a ValueError
    parts = name.split("-")
    while parts:
        name = "-".join(parts)
        for place, spellings in enumerate(SPELLINGS):
            # A board changes the case of ASCII letters only.
            if (name.lower() or "en") in spellings or name in spellings:
                return place
        parts.pop()
    raise ValueError("Use one of: %s." % ", ".join(CODES))
