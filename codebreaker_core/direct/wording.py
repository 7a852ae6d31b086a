"""What a screen draws by number, as text. The marks are always ●, ○ and ×, for their meanings."""

from .. import words
from ..compat import TYPE_CHECKING
from ..messages import PLURALS, TEXTS
from ..saves.options import MARKS, THEME
from ..ui.catalogue import FIRST_MESSAGE

if TYPE_CHECKING:
    from ..ui.catalogue import Text, Word
    from .listening import Writing


def wording(text: "Text") -> str:
    """Nothing, for a picture."""
    if isinstance(text, (int, bytes)):
        return _word(text)
    pattern = _word(text[0])
    if text[0] in PLURALS and text[1] != 1:
        pattern = PLURALS[text[0]]
    if isinstance(text[0], bytes):
        return pattern
    values = [_word(value) for value in text[1:]]
    return " ".join(pattern.format(*values, exact="●", misplaced="○", absent="×").split())


def read(writing: "Writing", options: bytearray) -> str:
    """As `wording`, with large figures and marks too, and with a peg's label as its colour."""
    word, theme = writing.word, options[THEME]
    if isinstance(word, int) and 32 < word - words.LARGE < 127:
        return chr(word - words.LARGE)
    if word in words.LARGE_MARKS[options[MARKS]]:
        return "●○"[words.LARGE_MARKS[options[MARKS]].index(word)]
    labels = words.LABELS[theme % len(words.LABELS)]
    if word in labels[1:]:
        return wording(words.COLOURS[theme][labels.index(word)])
    return wording(writing.words)


def _word(word: "Word") -> str:
    if isinstance(word, bytes):
        return word.decode()
    return str(word) if word < FIRST_MESSAGE else TEXTS.get(word, "")
