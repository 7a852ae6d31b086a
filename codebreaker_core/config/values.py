"""Each function turns lower-case text into a value, or raises ValueError with the cure."""

from ..rules import LEVELS, SOLO_LEVELS
from .defaults import COLOUR_ORDERS, COLUMNS, FROM_BOTTOM, FROM_RIGHT, LATCH, TURNED, ZIGZAG

_NO = ("no", "false", "off", "0", "n", "none")
_WIRING_CHOICES = (
    ("left", "right", FROM_RIGHT),
    ("top", "bottom", FROM_BOTTOM),
    ("rows", "columns", COLUMNS),
    ("straight", "zigzag", ZIGZAG),
)


def _whole(text: str) -> int:
    """-1 if it is no number. `int` alone takes different texts on each interpreter."""
    text = text.lstrip("+").replace("_", "")
    base = {"0x": 16, "0o": 8, "0b": 2}.get(text[:2], 10)
    if base != 10:
        text = text[2:]
    elif text.endswith(".0"):
        text = text[:-2]
    if 0 < len(text) < 17 and all(character in "0123456789abcdef"[:base] for character in text):
        return int(text, base)
    return -1


def number(text: str, low: int, high: int, unit: str) -> int:
    value = _whole((text[: -len(unit)] if unit and text.endswith(unit) else text).strip())
    if not low <= value <= high:
        raise ValueError("Use a whole number from %d to %d." % (low, high))
    return value


def one_of(text: str, *choices: str) -> str:
    for choice in choices:
        if text == choice.lower():
            return choice
    raise ValueError("Use %s or %s." % (", ".join(choices[:-1]), choices[-1]))


def yes_or_no(text: str) -> bool:
    if text not in _NO and text not in ("yes", "true", "on", "1", "y"):
        raise ValueError("Use yes or no.")
    return text not in _NO


def setup(text: str) -> "str | None":
    return None if text in _NO else one_of(text, "guide", "none")


def pin(text: str) -> "int | str | None":
    from .pins import read_pin

    return read_pin(text)


def language(line: bytes) -> int:
    from .language import read_language

    return read_language(line)


def grid(text: str) -> "tuple[int, int]":
    sides = [_whole(side.strip()) for side in text.replace("*", "x").split("x")]
    if len(sides) != 2 or min(sides) < 0:
        raise ValueError("Use width x height, such as 8x8, 16x16 or 8x32.")
    if min(sides) < 8:
        raise ValueError("That grid is too small. Use 8x8 or more.")
    if sides[0] * sides[1] > 256:
        raise ValueError("That grid is too large. Use 256 LEDs at most.")
    return sides[0], sides[1]


def panel(text: str) -> "tuple[int, int] | None":
    return None if text in _NO else grid(text)


def panel_order(text: str) -> int:
    return wiring(text.replace("turned", "")) + (TURNED if "turned" in text else 0)


def wiring(text: str) -> int:
    text = text.replace("zig-zag", "zigzag").replace("serpentine", "zigzag")
    words = text.replace("-", " ").replace(",", " ").replace("_", " ").split()
    order = 0
    for usual, other, flag in _WIRING_CHOICES:
        if len(words) != 4 or (usual in words) == (other in words):
            raise ValueError(
                'Give a corner, rows or columns, and straight or zigzag: "top-left rows zigzag".'
            )
        if other in words:
            order += flag
    return order


def colour_order(text: str) -> str:
    return one_of(text, *COLOUR_ORDERS)


def oled_address(text: str) -> "int | None":
    if text != "auto" and _whole(text) not in (0x3C, 0x3D):
        raise ValueError("Use auto, 0x3C or 0x3D.")
    return None if text == "auto" else _whole(text)


def eeprom(text: str) -> "int | None":
    if text not in _NO and not 0x50 <= _whole(text) <= 0x57:
        raise ValueError("Use none, or the chip's address from 0x50 to 0x57.")
    return None if text in _NO else _whole(text)


def knob_steps(text: str) -> int:
    return int(one_of(text, "1", "2", "4"))


def solo_level(text: str, *others: str) -> str:
    newer = tuple(name for name in LEVELS if name not in SOLO_LEVELS and name != "duel")
    return one_of(text, *(others + SOLO_LEVELS + newer))


def start(text: str) -> "str | None":
    level = solo_level(text or "menu", "menu", "duel")
    return None if level == "menu" else level


def kiosk_level(text: str) -> "str | tuple[int, int, int, int]":
    if not any(letter.isdigit() for letter in text):
        return solo_level(text)
    from .own_rules import read_rules

    return read_rules(text)


def kiosk_seconds(text: str) -> int:
    try:
        return 0 if text in ("0", "0s", "0 s", "never") else number(text, 20, 3600, "s")
    except ValueError as error:
        raise ValueError("%s, or 0 for never." % str(error)[:-1])


def secret(text: str) -> "str | None":
    """As typed, since the glass then writes the tenth colour in the same way."""
    digits = text.replace(" ", "").replace(",", "")
    if any(digit not in "0123456789a" for digit in digits) or "0" in digits and "a" in digits:
        raise ValueError('Give each peg as 1 to 9, and the tenth colour as 0 or as A: "1234".')
    return digits or None


def solved_seconds(text: str) -> int:
    try:
        return LATCH if text == "latch" else number(text, 1, 3600, "s")
    except ValueError as error:
        raise ValueError('%s, or "latch".' % str(error)[:-1])


def solved_text(line: bytes) -> "bytes | None":
    from .lock import read_text

    return read_text(line)


def keeper_code(text: str) -> "bytes | None":
    digits = text.replace(" ", "")
    if text != "none" and not (digits.isdigit() and 4 <= len(digits) <= 8):
        raise ValueError("Use 4 to 8 digits.")
    return None if text == "none" else digits.encode()
