"""Brings a .po file up to date, and loses none of its translations."""

import io
from datetime import UTC, datetime
from difflib import get_close_matches

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from codebreaker_host import translations

_UNDATED = datetime(2026, 1, 1, tzinfo=UTC)  # or each run would change every file


def _english(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _key(message: Message) -> tuple[str, str]:
    return _english(message), message.context or ""


def _forms(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ("",))


def _carry_over(before: Message, message: Message, plurals: int) -> None:
    forms = _forms(before)
    message.string = (forms + forms[-1:] * plurals)[:plurals] if message.pluralizable else forms[0]
    message.user_comments = list(before.user_comments)
    changed = (before.id, before.context) != (message.id, message.context)
    if any(forms) and (before.fuzzy or changed):
        message.flags.add("fuzzy")


def updated(code: str, wanted: Catalog) -> bytes:
    """A translation that is no longer wanted stays at the end of the file, as obsolete.

    If a new English text is like its own, that starts from a copy of it, marked as fuzzy.
    """
    old = translations.read(code)
    known = {_key(message): message for message in [*old.obsolete.values(), *list(old)[1:]]}
    unwanted = sorted(known.keys() - set(map(_key, wanted)))
    obsolete = [known[key] for key in unwanted if any(_forms(known[key]))]
    sources = {_english(message): message for message in obsolete}
    new = Catalog(code, header_comment=old.header_comment, fuzzy=False)
    new.creation_date = new.revision_date = _UNDATED
    new.mime_headers = [pair for pair in old.mime_headers if "Date" not in pair[0]]
    new.charset = "utf-8"
    for message in map(Message.clone, list(wanted)[1:]):
        if _key(message) in known:
            _carry_over(known[_key(message)], message, new.num_plurals)
        elif like := get_close_matches(_english(message), sources, 1):
            _carry_over(sources[like[0]], message, new.num_plurals)
        if message.fuzzy:
            message.auto_comments += [
                f"The English was: {english!r}"
                for english, source in sources.items()
                if _forms(source)[0] == _forms(message)[0]
            ]
        new[message.id] = message
    for message in map(Message.clone, obsolete):
        # Babel writes no flags on an obsolete message, so this one goes in as a comment.
        message.user_comments += [", fuzzy"] * message.fuzzy
        new.obsolete[_key(message)] = message
    file = io.BytesIO()
    write_po(file, new, width=100, include_lineno=False)
    return file.getvalue().replace(b"\n# , fuzzy\n", b"\n#, fuzzy\n").rstrip() + b"\n"
