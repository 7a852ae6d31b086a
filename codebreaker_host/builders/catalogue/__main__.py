"""Update the .po files and the catalogues: `python -m codebreaker_host.builders.catalogue`."""

import gettext
import json
import string
import sys
from array import array
from collections import defaultdict
from collections.abc import Sequence

from codebreaker_core.ui import catalogue
from codebreaker_host import translations
from codebreaker_host.drive.firmware import CORE, FONT_LICENCE
from codebreaker_host.support.errors import UserError
from codebreaker_host.wires.shapes import READINGS

from . import fonts, packing, template
from .declared import ROOMS, Declared, declared
from .drawings import PICTURES
from .icons import icons
from .naming import languages_module
from .typesetting import Typesetter, fits, require_drawable
from .updating import updated

_MOST_LANGUAGES = 15  # that a save can tell apart


def _body(codes: list[int]) -> bytes:
    return array("H", [*codes, catalogue.END]).tobytes()


def _icon_bodies(setter: Typesetter, number: int, name: str, in_menu: bool) -> dict[int, bytes]:
    on_glass, on_grid = icons()[name]
    bodies = {number + catalogue.GRID_PICTURE: on_grid} if on_grid else {}
    if on_glass:
        large = setter.picture(fonts.icon(on_glass, 32), "▶" if in_menu else "")
        bodies[number + catalogue.ICON] = _body(large)
    if in_menu:
        bodies[number + catalogue.SMALL_ICON] = _body(setter.picture(fonts.icon(on_glass, 16), ""))
    return bodies


def _picture_bodies(setter: Typesetter, number: int, name: str) -> dict[int, bytes]:
    if name == "large":
        return {
            number + ord(letter): _body(setter.picture(fonts.large_letter(letter), letter))
            for letter in string.digits + string.ascii_uppercase + "-"
        }
    if name == "languages":
        names = [translations.own_names(code)[0] for code in ["en", *translations.translated()]]
        return {
            at: _body(setter.text(name, [ROOMS["beside"]])) for at, name in enumerate(names, number)
        }
    if name in PICTURES:
        reading, draw = PICTURES[name]
        return {number: _body(setter.picture(draw(), reading))}
    return _icon_bodies(setter, number, name, in_menu=False)


def _text_bodies(
    setter: Typesetter, uses: list[Declared], forms: Sequence[str], source: str
) -> dict[int, bytes]:
    first, rooms = uses[0], [use.room for use in uses]
    bodies = {}
    for number, text in enumerate(forms, first.number + catalogue.PLURAL_FORMS * bool(first.many)):
        codes = setter.small_text(text) if first.kind == "small" else setter.text(text, rooms)
        if len(codes) >= catalogue.LONGEST or not all(fits(codes, room) for room in rooms):
            print(f"{source}: {text!r} is too long for {first.name}", file=sys.stderr)
        bodies[number] = _body(codes)
    return bodies


def _english(setter: Typesetter, messages: list[list[Declared]]) -> dict[int, bytes]:
    """A plural has a place for each form that any language has."""
    others = max([2] + [translations.read(code).num_plurals for code in translations.translated()])
    bodies: dict[int, bytes] = {}
    for uses in sorted(messages, key=lambda uses: uses[0].kind == "picture"):
        first = max(uses, key=lambda use: use.icon)
        if first.kind == "picture":
            new = _picture_bodies(setter, first.number, first.text)
        elif first.many:
            new = _text_bodies(
                setter, uses, [first.text] + [first.many] * (others - 1), first.place
            )
            new[first.number] = _body([catalogue.PLURAL])
        else:
            new = _text_bodies(setter, uses, [first.text], first.place)
        if first.icon:
            new |= _icon_bodies(setter, first.number, first.icon, in_menu=True)
        if new.keys() & bodies.keys() or len({use.text for use in uses}) > 1:
            raise UserError(f"{first.place}: another message has its number. Give it a context.")
        bodies |= new
    return bodies


def _translated(setter: Typesetter, messages: list[list[Declared]], code: str) -> dict[int, bytes]:
    bodies: dict[int, bytes] = {}
    for uses in messages:
        if any(use.translated for use in uses):
            forms = translations.forms(code, uses[0].text, uses[0].context)
            try:
                bodies |= _text_bodies(setter, uses, forms, f"{code}.po")
            except UserError as error:
                raise UserError(f"{code}.po: in {forms[0]!r}, {error}") from None
    return bodies


def _require_drawable(code: str) -> None:
    texts = translations.own_names(code)[:1]
    for use in declared():
        texts += translations.forms(code, use.text, use.context) if use.translated else ()
    require_drawable(texts, f"{code}.po")


def _write(code: str, content: bytes, readings: dict[tuple[int, ...], str]) -> None:
    (CORE / "data" / f"{code}.bin").write_bytes(content)
    lines = (json.dumps([text, *codes], ensure_ascii=False) for codes, text in readings.items())
    (READINGS / f"{code}.jsonl").write_text(
        "".join(f"{line}\n" for line in lines), encoding="utf-8"
    )


def main() -> None:
    codes, wanted = translations.translated(), template.template()
    if len(codes) >= _MOST_LANGUAGES:
        raise UserError(f"the toy takes {_MOST_LANGUAGES} languages at most")
    for code in codes:
        (translations.FOLDER / f"{code}.po").write_bytes(updated(code, wanted))
        translations.read.cache_clear()
        for fault in template.faults(code, wanted):
            print(fault, file=sys.stderr)
        _require_drawable(code)
    by_number = defaultdict(list)
    for use in declared():
        by_number[use.number].append(use)
    messages = [uses for _, uses in sorted(by_number.items())]
    setter = Typesetter()
    bodies = _english(setter, messages)
    setters = {code: setter.for_translation() for code in codes}
    others = {code: _translated(setters[code], messages, code) for code in codes}
    setter.add_cells()
    english = packing.english_file(setter, bodies, set().union(*others.values()))
    _write("en", english, setter.readings)
    for code, own in setters.items():
        form_of = gettext.c2py(translations.read(code).plural_expr)
        content = packing.translated_file(own, others[code], form_of, english, bodies)
        new = {shape: text for shape, text in own.readings.items() if shape not in setter.readings}
        _write(code, content, new)
    (CORE / "languages.py").write_text(languages_module(["en", *codes]), encoding="utf-8")
    FONT_LICENCE.write_text(fonts.licence(), encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
