"""The settings of a lock. It is loaded only for a file that has one."""

from ..compat import TYPE_CHECKING
from .spelling import edits

if TYPE_CHECKING:
    from .defaults import Config

# Sixteen of the widest letter fill a line of the OLED.
LINES = 4
LETTERS = 16

_LOOKALIKES = ('“"', '”"', '„"', "‘'", "’'", "–-", "—-", "…...", "\u00a0 ", "\t ")
_ESCAPES = {"n": "\n", "t": " ", '"': '"', "\\": "\\"}


def read_text(line: bytes) -> "bytes | None":
    """The owner's line, broken into the OLED's lines."""
    text = line.partition(b"=")[2].decode()  # UnicodeError is a ValueError
    for pair in _LOOKALIKES:
        text = text.replace(pair[0], pair[1:])
    text = _unquoted(text.strip())
    for letter in text:
        if not (" " <= letter <= "~" or letter == "\n"):
            lacking = "The toy lacks its letter U+%04X." % ord(letter)
            raise ValueError(lacking + " Use A to Z, digits and punctuation.")
    lines = [line for paragraph in text.split("\n") for line in _wrapped(paragraph)]
    if len(lines) > LINES or any(len(line) > LETTERS for line in lines):
        raise ValueError("It does not fit. Use %d lines of %d letters at most." % (LINES, LETTERS))
    return "\n".join(lines).encode() or None


def _unquoted(value: str) -> str:
    """Without the comment that may follow. Only double quotes have escapes, as in TOML."""
    quotes = [quote for quote in ('"""', "'''", '"', "'") if value.startswith(quote)]
    if not quotes:
        return (" " + value).partition(" #")[0]
    quote, text = quotes[0], ""
    at = len(quote)
    while at < len(value):
        rest = value[at + len(quote) :].strip(" ,;")
        if value.startswith(quote, at) and rest[:1] in ("", "#"):
            return text
        escaped = quote[0] == '"' and value[at] == "\\"
        if escaped and value[at + 1 : at + 2] not in _ESCAPES:
            raise ValueError("Write a backslash twice.")
        text += _ESCAPES[value[at + 1]] if escaped else value[at]
        at += 1 + escaped
    raise ValueError("End it with a quote, on the same line.")


def _wrapped(paragraph: str) -> "list[str]":
    lines: "list[str]" = []
    for word in paragraph.split():
        if lines and len(lines[-1]) + len(word) < LETTERS:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def check_lock(config: "Config", keys: "list[str]", keeper_was_read: bool) -> None:
    """`keys` has the part of each line before its value, whether or not that line was ours.

    A secret or a keeper's code that was passed over would leave the lock easier to open.
    """
    config.has_lock = True
    complaints = " ".join(config.problems)
    words = " ".join(keys)
    for gap in "_-.:=\"'":
        words = words.replace(gap, " ")
    for key, was_read in (("SECRET", config.secret), ("KEEPER_CODE", keeper_was_read)):
        word = key[:6]
        if not was_read and word not in complaints and _has_near(word, words.split()):
            cure = 'Write CODEBREAKER_%s = "..." on a line of its own, or delete it.' % key
            config.problems.append("A line looks like %s, but gives no code. %s" % (key, cure))
    if config.secret is None and "SECRET" not in " ".join(config.problems):
        if config.solved_text:
            config.problems.append("CODEBREAKER_SOLVED_TEXT needs a CODEBREAKER_SECRET.")
        elif config.keeper_code and not config.kiosk:  # or a player could set the code to crack
            config.problems.append("CODEBREAKER_KEEPER_CODE needs a SECRET, or a kiosk.")


def _has_near(wanted: str, words: "list[str]") -> bool:
    return any(wanted in word or 3 < len(word) < 9 and edits(word, wanted) < 3 for word in words)
