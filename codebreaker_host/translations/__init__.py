"""The translations: a gettext file for each language. docs/languages.md says how to add one."""

import codecs
import functools
import unicodedata
from gettext import NullTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from codebreaker_core.languages import CODES
from codebreaker_host.support.errors import UserError

FOLDER = Path(__file__).parent
OWN_NAME = "English", "language"  # the message, and its context


def translated() -> list[str]:
    """The codes of the languages. A save holds a language's place, so new ones come last."""
    return sorted(
        (path.stem for path in FOLDER.glob("*.po")),
        key=lambda code: (CODES.index(code) if code in CODES else len(CODES), code),
    )


@functools.cache
def read(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise UserError(
            f"{code}.po must be named by a language's code, as in uk or pt_BR."
        ) from None
    content = (FOLDER / f"{code}.po").read_bytes().removeprefix(codecs.BOM_UTF8)
    # gettext's tools note an earlier English text in these lines, which Babel cannot read.
    lines = [b"" if line.startswith((b"#|", b"#~|")) else line for line in content.splitlines()]
    try:
        return read_po(lines, locale=locale, abort_invalid=True)
    except UnicodeDecodeError:
        raise UserError(f"cannot read {code}.po: it is not UTF-8. Save it as UTF-8.") from None
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise UserError(f"cannot read {code}.po, line {error.lineno + 1}: {cause}") from None
    except (LookupError, ValueError) as error:
        raise UserError(f"cannot read {code}.po: {error}") from None


def forms(code: str, text: str, context: str = "") -> tuple[str, ...]:
    """One for each plural form. None at all if it is not translated, or is marked fuzzy."""
    message = None if code == "en" else read(code).get(text, context or None)
    if message is None or message.fuzzy or not message.string:
        return ()
    found = (message.string,) if isinstance(message.string, str) else tuple(message.string)
    # Some keyboards type a letter and its accent apart, and the fonts have them only joined.
    return tuple(unicodedata.normalize("NFC", form) for form in found) if all(found) else ()


def translate(code: str, text: str, context: str = "") -> str:
    """In English, for want of a translation."""
    return (*forms(code, text, context), text)[0]


def own_names(code: str) -> list[str]:
    return [name.strip() for name in translate(code, *OWN_NAME).split(",")]


class Translator(NullTranslations):
    """For code that takes gettext's interface."""

    def __init__(self, code: str, context: str) -> None:
        super().__init__()
        self._code, self._context = code, context

    def gettext(self, message: str) -> str:
        return translate(self._code, message, self._context)
