"""The translations: a gettext file for each language. docs/languages.md says how to add one."""

import codecs
import functools
import re
import unicodedata
from gettext import NullTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from codebreaker_core.languages import CODES
from codebreaker_host.support.errors import UserError

FOLDER = Path(__file__).parent
OWN_NAME = "English", "language"  # the message, and its context
# Babel takes the first and last character of a text for its quotes, whatever they are.
_UNQUOTED = re.compile(rb'\s*(msg(id|id_plural|ctxt|str\S*) +(?! )|(?="))(?!".*"\s*$)')


class _Catalog(Catalog):
    def __setitem__(self, text: str | tuple[str, ...] | list[str], message: Message) -> None:
        """Babel would drop the second of two entries, and the builder would then erase it."""
        if text and (first := self.get(text, message.context)):
            raise ValueError(
                f"lines {first.lineno} and {message.lineno} are both for {text!r}. Delete one."
            )
        super().__setitem__(text, message)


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
    if str(locale) == "en":
        raise UserError(f"{code}.po would replace the English in the source. Delete or rename it.")
    content = (FOLDER / f"{code}.po").read_bytes().removeprefix(codecs.BOM_UTF8)
    # gettext's tools note an earlier English text in these lines, which Babel cannot read.
    lines = [b"" if line.startswith((b"#|", b"#~|")) else line for line in content.splitlines()]
    for number, line in enumerate(lines, 1):
        if _UNQUOTED.match(line):
            raise UserError(
                f'cannot read {code}.po, line {number}: put a " at each end of its text.'
            )
    catalog = _Catalog(locale)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except UnicodeDecodeError:
        raise UserError(f"cannot read {code}.po: it is not UTF-8. Save it as UTF-8.") from None
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise UserError(f"cannot read {code}.po, line {error.lineno + 1}: {cause}") from None
    except (LookupError, ValueError) as error:
        raise UserError(f"cannot read {code}.po: {error}") from None
    return catalog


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
