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
    for name in ("keys", "values", "spelling", "pins", "language", "wide"):
        forget(__name__ + "." + name)
    return config


def parse_config(content: bytes) -> Config:
    """Never raises: a bad setting keeps its default and gets a message in `problems`."""
    config = Config()
    if len(content) > MAX_BYTES:
        config.problems.append("settings.toml is over %d bytes. Delete some comments." % MAX_BYTES)
        return config
    if b"\0" in content:
        from .wide import as_utf8

        content = as_utf8(content, config.problems)
    if content[:3] == b"\xef\xbb\xbf":
        content = content[3:]
    lines = []
    for line in content.replace(b"\r", b"\n").split(b"\n"):
        kept = line.split(b"#")[0].strip()
        if kept:
            # A # is no comment at the start of a quoted value, or anywhere in triple quotes.
            quoted = kept.count(b'"') % 2 > line.count(b'"') % 2
            whole = quoted and (kept.endswith(b'"') or b'"""' in kept)
            lines.append(line.strip() if whole else kept)
    if lines:
        from .keys import apply_lines  # a tenth of a second that an untouched file need not cost

        apply_lines(config, lines)
    return config
