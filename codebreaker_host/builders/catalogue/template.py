"""Keeps each .po file up to date with what there is to translate, and says what is amiss in it."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import NullTranslations

from babel.messages import Catalog
from babel.messages.pofile import write_po

from codebreaker_host import translations
from codebreaker_host.builders import card_words
from codebreaker_host.translations import OWN_NAME, forms
from codebreaker_host.web.words import page_words

from .declared import declared

_BUTTONS = "PLACE|CHECK|HISTORY"


class _Marking(NullTranslations):
    def gettext(self, message: str) -> str:
        return "?"


def template() -> Catalog:
    wanted = Catalog()
    note = "The name of your own language, as its menu shows it. Other spellings may follow commas."
    wanted.add(OWN_NAME[0], context=OWN_NAME[1], auto_comments=[note])
    for use in declared():
        if use.translated:
            lines = "One line" if use.room.lines == 1 else f"{use.room.lines} lines"
            room = f"{use.name} ({use.kind}). {lines} of {use.room.width} px."
            wanted.add(
                (use.text, use.many) if use.many else use.text,
                locations=[(use.place.partition(":")[0], 0)],
                auto_comments=filter(None, (use.note, room)),
                context=use.context or None,
            )
    for sentence in card_words.SENTENCES:
        wanted.add(sentence, context="card", auto_comments=["One line of the printed card."])
    marked = page_words(_Marking())
    for key, text in page_words().items():
        if marked[key] != text:
            note = f'"{key}" on the web page. Place, Check and History are printed on the buttons.'
            wanted.add(text, context="page", auto_comments=[note])
    return wanted


def updated(code: str, wanted: Catalog) -> bytes:
    """The file with every message that is wanted, and no other."""
    old = translations.read(code)
    undated = datetime(2026, 1, 1, tzinfo=UTC)  # or each run would change every file
    new = Catalog(code, header_comment=old.header_comment, fuzzy=False)
    new.creation_date = new.revision_date = undated
    new.mime_headers = [pair for pair in old.mime_headers if "Date" not in pair[0]]
    for message in list(wanted)[1:]:
        copy = message.clone()
        before = old.get(message.id, message.context)
        if before and before.pluralizable == message.pluralizable:
            copy.string, copy.user_comments = before.string, before.user_comments
            copy.flags |= before.flags & {"fuzzy"}
        new[message.id] = copy
    file = io.BytesIO()
    write_po(file, new, width=100, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def faults(code: str, wanted: Catalog) -> Iterator[str]:
    """Missing messages, and those whose placeholders or buttons are not the English ones."""

    def fixed(text: str) -> Counter[str]:
        return Counter(re.findall(rf"\{{[^{{}}]*\}}|[{{}}]|{_BUTTONS}", text))

    for message in list(wanted)[1:]:
        text = message.id if isinstance(message.id, str) else message.id[0]
        found = forms(code, text, message.context or "")
        if len(found) != (translations.read(code).num_plurals if message.pluralizable else 1):
            yield f"{code}.po: {text!r} is missing"
        for form in found:
            if fixed(form) != fixed(text):
                yield f"{code}.po: {form!r} must keep exactly {' '.join(fixed(text)) or 'no {}'}"
