"""Write data/en.bin: `python -m codebreaker_host.builders.catalogue`."""

import json
import string
import sys
from array import array
from collections import defaultdict

from codebreaker_core.ui import catalogue
from codebreaker_core.ui.catalogue import GLYPHS_AT, SLOTS
from codebreaker_host.errors import UserError
from codebreaker_host.firmware import CORE, FONT_LICENCE
from codebreaker_host.wires.shapes import READINGS

from . import fonts
from .declared import ROOMS, Declared, declared
from .drawings import PICTURES
from .icons import icons
from .typesetting import Typesetter, fits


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
    if name in PICTURES:
        reading, draw = PICTURES[name]
        return {number: _body(setter.picture(draw(), reading))}
    return _icon_bodies(setter, number, name, in_menu=False)


def _text_bodies(setter: Typesetter, uses: list[Declared]) -> dict[int, bytes]:
    first = max(uses, key=lambda use: use.icon)
    number, rooms = first.number, [ROOMS[use.kind] for use in uses]

    def body(text: str) -> bytes:
        codes = setter.small_text(text) if first.kind == "small" else setter.text(text, rooms)
        if len(codes) >= catalogue.LONGEST or not all(fits(codes, room) for room in rooms):
            print(f"{first.place}: {text!r} is too long for a {first.kind}", file=sys.stderr)
        return _body(codes)

    if first.many:
        forms = enumerate((first.text, first.many), number + catalogue.PLURAL_FORMS)
        return {number: _body([catalogue.PLURAL])} | {at: body(form) for at, form in forms}
    pictures = _icon_bodies(setter, number, first.icon, in_menu=True) if first.icon else {}
    return {number: body(first.text)} | pictures


def _file(setter: Typesetter, bodies: dict[int, bytes]) -> bytes:
    content = bytearray(GLYPHS_AT)
    content[catalogue.WIDTHS_AT : catalogue.WIDTHS_AT + 128] = setter.ascii_widths
    content[catalogue.PLURALS_AT : catalogue.PLURALS_AT + 200] = (n != 1 for n in range(200))
    for number in range(max(setter.glyphs) + 1):
        content += setter.glyphs.get(number, bytes(32))
    places: dict[bytes, int] = {}
    taken: set[int] = set()
    for number, body in sorted(bodies.items()):
        if body not in places:
            places[body] = len(content)
            content += body
        slot = next(at % SLOTS for at in range(number, number + SLOTS) if at % SLOTS not in taken)
        taken.add(slot)
        entry = number - catalogue.FIRST_MESSAGE | places[body] << 24
        at = catalogue.SLOTS_AT + 6 * slot
        content[at : at + 6] = entry.to_bytes(6, "little")
    return bytes(content)


def main() -> None:
    setter = Typesetter()
    by_number = defaultdict(list)
    for use in declared():
        by_number[use.number].append(use)
    bodies: dict[int, bytes] = {}
    for number, uses in sorted(by_number.items(), key=lambda item: item[1][0].kind == "picture"):
        if uses[0].kind == "picture":
            new = _picture_bodies(setter, number, uses[0].text)
        else:
            new = _text_bodies(setter, uses)
        if new.keys() & bodies.keys() or len({use.text for use in uses}) > 1:
            raise UserError(f"{uses[0].place}: another message has its number. Give it a context.")
        bodies |= new
    (CORE / "data" / "en.bin").write_bytes(_file(setter, bodies))
    FONT_LICENCE.write_text(fonts.licence(), encoding="utf-8")
    lines = (
        json.dumps([text, *codes], ensure_ascii=False) for codes, text in setter.readings.items()
    )
    (READINGS / "en.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
