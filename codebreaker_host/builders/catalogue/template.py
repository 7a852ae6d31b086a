"""Gathers what there is to translate, and says what is amiss in a .po file."""

import re
from collections import Counter
from collections.abc import Iterator
from gettext import NullTranslations

from babel.messages import Catalog

from codebreaker_host import translations
from codebreaker_host.builders import card_words
from codebreaker_host.translations import OWN_NAME, forms
from codebreaker_host.web.words import page_words

from .declared import declared_or_spoken

_BUTTONS = "PLACE|CHECK|HISTORY"


class _Marking(NullTranslations):
    def gettext(self, message: str) -> str:
        return "?"


def template() -> Catalog:
    wanted = Catalog()
    note = "The name of your own language, as its menu shows it. Other spellings may follow commas."
    wanted.add(OWN_NAME[0], context=OWN_NAME[1], auto_comments=[note])
    for use in declared_or_spoken():
        if use.translated:
            lines = "One line" if use.room.lines == 1 else f"{use.room.lines} lines"
            room = f"{use.name} ({use.kind}). {lines} of {use.room.width} px."
            wanted.add(
                (use.text, use.many) if use.many else use.text,
                locations=[(use.place.partition(":")[0], 0)],
                auto_comments=filter(None, (use.note, room if use.room.width else "")),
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


def faults(code: str, wanted: Catalog) -> Iterator[str]:
    """Messages that are missing or fuzzy, or that lose a placeholder or a button's name."""

    def fixed(text: str) -> Counter[str]:
        return Counter(re.findall(rf"\{{[^{{}}]*\}}|[{{}}]|{_BUTTONS}", text))

    for message in list(wanted)[1:]:
        text = message.id if isinstance(message.id, str) else message.id[0]
        found = forms(code, text, message.context or "")
        entry = translations.read(code).get(text, message.context)
        if entry and entry.fuzzy:
            yield f"{code}.po: {text!r} is fuzzy. Check its translation, and delete that mark"
        elif len(found) != (translations.read(code).num_plurals if message.pluralizable else 1):
            yield f"{code}.po: {text!r} is missing"
        for form in found:
            if fixed(form) != fixed(text):
                yield f"{code}.po: {form!r} must keep exactly {' '.join(fixed(text)) or 'no {}'}"
