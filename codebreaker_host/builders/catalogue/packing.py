"""Lays out the files that ui/catalogue.py reads. docs/languages.md gives their format."""

import zlib
from collections.abc import Callable, Collection

from codebreaker_core.ui import catalogue
from codebreaker_core.ui.catalogue import GLYPHS_AT, OWN_GLYPHS, SLOTS, SLOTS_AT
from codebreaker_host.support.errors import UserError

from .typesetting import Typesetter


def _slots(numbers: Collection[int]) -> dict[int, int]:
    taken: dict[int, int] = {}
    for number in sorted(numbers):
        taken[
            next(at for at in range(number, number + SLOTS) if at % SLOTS not in taken) % SLOTS
        ] = number
    return {number: slot for slot, number in taken.items()}


def _start(setter: Typesetter, first_glyph: int, form_of: Callable[[int], int]) -> bytearray:
    content = bytearray(GLYPHS_AT)
    content[catalogue.PLURALS_AT : catalogue.PLURALS_AT + 200] = map(form_of, range(200))
    for number in range(first_glyph, max(setter.glyphs, default=0) + 1):
        content += setter.glyphs.get(number, bytes(32))
    return content


def _sealed(content: bytearray, fingerprint: int) -> bytes:
    return zlib.crc32(content[4:], fingerprint).to_bytes(4, "little") + content[4:]


def english_file(setter: Typesetter, bodies: dict[int, bytes], translated: set[int]) -> bytes:
    content = _start(setter, 0, lambda count: count != 1)
    content[catalogue.WIDTHS_AT : catalogue.WIDTHS_AT + 128] = setter.ascii_widths
    places: dict[bytes, int] = {}
    for number, slot in _slots(bodies).items():
        body = bodies[number]
        if body not in places:
            places[body] = len(content)
            content += body
        entry = number - catalogue.FIRST_MESSAGE | (places[body] | (number in translated)) << 24
        content[SLOTS_AT + 6 * slot : SLOTS_AT + 6 * slot + 6] = entry.to_bytes(6, "little")
    content[catalogue.LENGTH_AT : catalogue.LENGTH_AT + 4] = len(content).to_bytes(4, "little")
    return _sealed(content, 0)


def translated_file(
    setter: Typesetter,
    bodies: dict[int, bytes],
    form_of: Callable[[int], int],
    english: bytes,
    english_numbers: Collection[int],
) -> bytes:
    """Its table is shorter than the English one, and texts fill the gap before the glyphs."""
    content = _start(setter, OWN_GLYPHS, form_of)
    slots = _slots(english_numbers)
    gap = SLOTS_AT + 2 * SLOTS
    places: dict[bytes, int] = {}
    for number, body in sorted(bodies.items()):
        if body not in places:
            at = places[body] = gap if gap + len(body) <= GLYPHS_AT else len(content)
            content[at : at + len(body)] = body
            gap += len(body) * (at < GLYPHS_AT)
        if places[body] >> 17:
            raise UserError("a language has more than 128 KB of glyphs and text")
        at = SLOTS_AT + 2 * slots[number]
        content[at : at + 2] = (places[body] // 2).to_bytes(2, "little")
    return _sealed(content, int.from_bytes(english[:4], "little"))
