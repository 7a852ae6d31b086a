"""Cuts a bundle into pieces, for a board that must compile it.

A board's compiler needs about ten times as much heap as its source is long. So the bundle's text
goes into a file of its own, and a short module runs that, a few statements at a time.
"""

import ast

_LARGEST = 3000  # bytes, unless one class is longer
# The blank lines put each statement on its own line again, for tracebacks.
_MODULE = """\
with open(__file__[:-2] + "txt", "rb") as __text:
 for __line, __size in {}:
  __import__("gc").collect()
  exec(compile(b"\\n" * __line + __text.read(__size), __file__, "exec"))
del __text, __line, __size
"""


def in_pieces(path: str, source: bytes) -> dict[str, bytes]:
    """The files that take this module's place."""
    if len(source) <= _LARGEST:
        return {path: source}
    lines = source.splitlines(keepends=True)
    ends = sorted({node.end_lineno or 0 for node in ast.parse(source).body})
    pieces = [[0, 0]]  # the lines before each, and its bytes
    for start, end in zip([0, *ends], ends, strict=False):
        size = sum(map(len, lines[start:end]))
        if pieces[-1][1] and pieces[-1][1] + size > _LARGEST:
            pieces.append([start, 0])
        pieces[-1][1] += size
    return {path[:-2] + "txt": source, path: _MODULE.format(pieces).encode()}
