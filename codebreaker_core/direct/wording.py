"""What a screen draws by number, as text. The marks are always ●, ○ and ×, for their meanings."""

from ..compat import TYPE_CHECKING
from ..messages import PLURALS, TEXTS
from ..ui.catalogue import FIRST_MESSAGE

if TYPE_CHECKING:
    from ..ui.catalogue import Text, Word

# The forms of each translated message, and which of them suits a count.
_translated: "dict[int, list[str]]" = {}
_forms: "list[int]" = []


def translate(messages: "dict[str, list[str]]", forms: "list[int]") -> None:
    """From now on. Whatever it leaves out stays English."""
    _translated.clear()
    _translated.update({int(number): texts for number, texts in messages.items()})
    _forms[:] = forms


def wording(text: "Text") -> str:
    """Nothing, for a picture."""
    if isinstance(text, (int, bytes)):
        text = text, 0, 0  # as the glass spells it
    pattern = _word(text[0])
    message, count = text[0], text[1] if len(text) > 1 else 0
    if isinstance(message, int) and isinstance(count, int) and message in PLURALS:
        if message in _translated:
            pattern = _translated[message][_forms[count if count < 100 else 100 + count % 100]]
        elif count != 1:
            pattern = PLURALS[message]
    if isinstance(text[0], bytes):
        return pattern
    values = [_word(value) for value in text[1:]]
    # Two spaces keep the sides of a duel apart, and a browser would draw them as one.
    parts = " ".join([line.strip() for line in pattern.split("\n")]).split("  ")
    filled = [part.format(*values, exact="●", misplaced="○", absent="×") for part in parts if part]
    return "\u2003".join([" ".join(part.split()) for part in filled])


def _word(word: "Word") -> str:
    if isinstance(word, bytes):
        return word.decode()
    if word in _translated:
        return _translated[word][0]
    return str(word) if word < FIRST_MESSAGE else TEXTS.get(word, "")
