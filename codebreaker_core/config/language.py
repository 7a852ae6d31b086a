"""Reads the name of a language. It is loaded only if settings.toml gives one."""

from ..languages import CODES, SPELLINGS


def read_language(line: bytes) -> int:
    """Its place in CODES. A region, as in ru_RU or en-GB, makes no difference."""
    name = line.partition(b"=")[2].decode()  # UnicodeError is a ValueError
    for mark in "\"',;“”„‘’«»\u00a0":
        name = name.replace(mark, " ")
    name = name.strip().replace("_", "-").split("-")[0]
    for place, spellings in enumerate(SPELLINGS):
        # A board changes the case of ASCII letters only.
        if (name.lower() or "en") in spellings or name in spellings:
            return place
    raise ValueError("Use one of: %s." % ", ".join(CODES))
