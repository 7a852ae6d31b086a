"""The pegs' colours, as the desktop's commands write and read them. Colour 1 comes first."""

import functools

from codebreaker_core.languages import CODES
from codebreaker_host.translations import translate

DIGITS = "123456789A"
NAMES = ("red", "yellow", "blue", "orange", "violet", "green", "brown", "black", "grey", "pink")
LABELS = ("Re", "Ye", "Bu", "Or", "Vi", "Gn", "Br", "Bk", "Gy", "Pi")

# Further spellings of a colour, in any language or letter case. They also serve a --palette that
# has the colour. One that is listed for two colours is refused as ambiguous.
OTHER_NAMES = {
    "red": ("🔴",),
    "yellow": ("🟡",),
    "blue": ("🔵",),
    "orange": ("🟠",),
    "violet": ("purple", "Pu", "lilac", "mauve", "🟣"),
    "green": ("🟢",),
    "brown": ("🟤",),
    "black": ("⚫",),
    "grey": ("gray",),
    "pink": (),
}

# Initials that count only where no colour of the game begins with them.
OTHER_INITIALS = {"violet": "P", "black": "K"}

# What the toy's other themes show in a colour's place. A box of pegs may have both, so one game
# may not use both.
STAND_INS = {
    "brown": ("cyan", "Cy", "peach"),
    "black": ("navy", "sky", "Sk", "aqua", "Aq"),
    "grey": ("white", "Wh", "lime", "Li"),
    "pink": ("sky", "magenta"),
}

# Names that the toy does not use. It has no black or white, but boxes of pegs do.
_NOT_ON_THE_TOY = {
    "black": ("черен", "чёрный", "काला"),
    "white": ("бял", "белый", "सफ़ेद", "सफेद"),
    "grey": ("स्लेटी", "धूसर"),
    "violet": ("лилав",),
}
# A name's other genders, in Bulgarian, Russian and Hindi.
_FORMS = {
    "red": "червена червено красная красное",
    "yellow": "жълта жълто жёлтая жёлтое पीली",
    "blue": "синя синьо синяя синее नीली",
    "orange": "оранжева оранжево оранжевая оранжевое",
    "violet": "виолетова виолетово лилава лилаво фиолетовая фиолетовое",
    "green": "зелена зелено зелёная зелёное हरी",
    "brown": "кафява кафяво коричневая коричневое भूरी",
    "black": "черна черно чёрная чёрное काली",
    "grey": "сива сиво серая серое",
    "pink": "розова розово розовая розовое",
    "white": "бяла бяло белая белое",
}


@functools.cache
def translated(english: str) -> tuple[str, ...]:
    """A colour's name or label in the toy's other languages."""
    context = "label" if english.istitle() else ""
    found = [translate(code, english, context) for code in CODES[1:]]
    found += _NOT_ON_THE_TOY.get(english, ())
    found += _FORMS.get(english, "").split()
    return tuple(sorted(set(found) - {english}))
