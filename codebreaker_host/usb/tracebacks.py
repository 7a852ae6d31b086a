"""Leads a traceback from the board's bundles back to the source."""

import re
from pathlib import PurePosixPath

_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n((?: .*\n)+)(\S.*)", re.M)
_FRAME = re.compile(r'^  File "/?([^"]+)", line (\d+)', re.M)
_PLACE = re.compile(r"^(\S+) (\d+)-(\d+): (?:codebreaker_core/)?([^\s,]+)", re.M)
# The messages of these name only code. Any other may quote a value, which could be a secret.
_PLAIN_SPOKEN = ("AttributeError", "ImportError", "MemoryError", "NameError", "SyntaxError")
_HARMLESS = re.compile(
    r"\[Errno \d+\] [A-Za-z /]+|GP\d+ in use|pystack exhausted|incompatible \.mpy file"
    r"|[a-z ]*index out of range|division by zero|maximum recursion depth exceeded"
    r"|function takes \d+ positional arguments but \d+ were given|'\w+' object is[a-z' ]+"
)


def first_traceback(printed: str, line_map: str) -> list[str]:
    """A line for each frame, and the exception last. `line_map` is the drive's lines.txt."""
    found = _TRACEBACK.search(printed)
    if not found:
        return []
    frames = [_source(file, int(line), line_map) for file, line in _FRAME.findall(found[1])]
    return [*frames, _without_values(found[2])]


def _source(file: str, line: int, line_map: str) -> str:
    """A compiled file that is no bundle has the lines of the .py that it was made from."""
    stem = PurePosixPath(file.replace("/mpy/", "/")).with_suffix("")  # a zip keeps them in mpy/
    for bundle, first, last, source in _PLACE.findall(line_map):
        if PurePosixPath(bundle).with_suffix("") == stem and int(first) <= line <= int(last):
            return f"codebreaker_core/{source}, line {line - int(first) + 1}"
    return f"{stem}.py, line {line}"


def _without_values(exception: str) -> str:
    kind, _, message = exception.partition(": ")
    if kind in _PLAIN_SPOKEN or not message:
        return exception
    harmless = _HARMLESS.match(message)
    return f"{kind}: {harmless[0]}" if harmless else f"{kind} (its message is left out)"
