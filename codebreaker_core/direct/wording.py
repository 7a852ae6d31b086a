"""What a screen draws as a message's number, as text."""

from ..compat import TYPE_CHECKING
from ..messages import TEXTS

if TYPE_CHECKING:
    from ..ui.catalogue import Text


def wording(text: "Text") -> str:
    if isinstance(text, bytes):
        return text.decode()
    if isinstance(text, int):
        return TEXTS.get(text, str(text))
    return wording(text[0]).format(*[wording(word) for word in text[1:]])
