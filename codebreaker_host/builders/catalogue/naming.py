"""Writes codebreaker_core/languages.py: the languages, and what settings.toml may call each."""

import json

from babel import Locale

from codebreaker_core.config.language import tidied
from codebreaker_host import translations


def spellings(codes: list[str]) -> list[list[str]]:
    """A region's catalogue, such as pt_BR, also answers to "pt" if no other catalogue does."""
    found = []
    spoken_for = set(codes)
    for code in codes:
        locale = Locale.parse(code)
        names = [code, str(locale.english_name), *translations.own_names(code)]
        if locale.language not in spoken_for:
            spoken_for.add(locale.language)
            plain = Locale(locale.language)
            names += [plain.language, str(plain.english_name), str(plain.display_name)]
        names = list(map(tidied, names))
        cased = [name.lower() for name in names]
        cased += [to(name) for name in names if not name.isascii() for to in (str.title, str.upper)]
        found.append(list(dict.fromkeys(cased)))
    return found


def languages_module(codes: list[str]) -> str:
    def listed(names: list[str]) -> str:
        return "(" + ", ".join(json.dumps(name, ensure_ascii=False) for name in names) + ")"

    lines = "".join(f"    {listed(names)},\n" for names in spellings(codes))
    return (
        '"""The languages that have a catalogue. `builders.catalogue` writes this file."""\n\n'
        f"CODES = {listed(codes)}\n# What settings.toml may call each.\nSPELLINGS = (\n{lines})\n"
    )
