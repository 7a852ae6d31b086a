"""Reads settings.toml as people type it. `os.getenv` differs between versions, so we parse it."""

from ..compat import forget
from .defaults import Config

MAX_BYTES = 8192


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError:
        return b""


def read_config(path: str) -> Config:
    # A zip may not replace the owner's file. Its sample stands in for a new drive's empty one.
    config = parse_config(_read(path) or _read(path.replace(".toml", ".sample.toml")))
    for name in ("keys", "values", "spelling", "pins", "language", "wide", "lock", "own_rules"):
        forget(__name__ + "." + name)
    return config


def parse_config(content: bytes) -> Config:
    """Never raises: a bad setting keeps its default and gets a message in `problems`."""
    config = Config()
    whole_file = content
    if len(content) > MAX_BYTES:
        config.problems.append("settings.toml is over %d bytes. Delete some comments." % MAX_BYTES)
    elif b"\0" in content:
        from .wide import as_utf8

        content = as_utf8(content, config.problems)
    if config.problems:
        legible = _lines(whole_file[: MAX_BYTES + 1].replace(b"\0", b""))
        config.has_lock = any(b"SOLVED" in line.upper() for line in legible)
    elif lines := _lines(content):
        from .keys import apply_lines  # a tenth of a second that an untouched file need not cost

        apply_lines(config, lines)
    return config


def _lines(content: bytes) -> "list[bytes]":
    """Those that are not blank, without their comments."""
    if content[:3] == b"\xef\xbb\xbf":
        content = content[3:]
    lines = []
    for line in content.replace(b"\r", b"\n").split(b"\n"):
        kept = line.split(b"#")[0].strip()
        if kept:
            # A # is no comment at the start of a quoted value, or anywhere in triple quotes.
            quoted = kept.count(b'"') % 2 > line.count(b'"') % 2
            whole = quoted and (kept.endswith(b'"') or b'"""' in kept)
            # The owner's own text may have one anywhere, so its reader finds the comment.
            whole = whole or b"TEXT" in kept.partition(b"=")[0].upper()
            lines.append(line.strip() if whole else kept)
    return lines
