"""Tells a misspelt key of ours from another program's key."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable


def edits(first: str, second: str) -> int:
    """The Levenshtein distance."""
    row = list(range(len(second) + 1))
    for letter in first:
        diagonal = row[0]
        row[0] += 1
        for index, other in enumerate(second):
            best = min(diagonal + (letter != other), row[index] + 1, row[index + 1] + 1)
            diagonal = row[index + 1]
            row[index + 1] = best
    return row[-1]


def complain(
    problems: "list[str]", typed: str, has_value: bool, prefix: str, keys: "Iterable[str]"
) -> None:
    name = typed.upper()[:40]
    start = name.find(prefix)
    if start > 0 and name[start + len(prefix) :] in keys:  # "- CODEBREAKER_GRID", in a list
        name = name[start:]
    elif name.partition(" ")[0] in ("EXPORT", "SET"):
        name = name.partition(" ")[2].strip()
    distance, length = min(
        (edits(name[:length], prefix), length) for length in range(len(prefix) - 2, len(prefix) + 3)
    )
    if distance > 2 or name.startswith("["):
        return
    rest = name[length:] if has_value else name[length:].replace(":", " ").split(" ")[0]
    # A key that holds the typed word is the likelier: SDA for PIN_SDA, LEVEL for KIOSK_LEVEL.
    nearest = prefix + min((rest not in key, edits(rest, key), key) for key in keys)[2]
    if has_value:
        problems.append("%s is not a setting. Did you mean %s?" % (typed[:40], nearest))
    else:
        problems.append('A line has no "=". Did you mean %s = "..."?' % nearest)


def complain_of_bare(
    problems: "list[str]", unknown: "list[str]", prefix: str, keys: "Iterable[str]"
) -> None:
    """In a file that leaves our prefix off, a key that starts as one of ours is misspelt."""
    first_words = [key.split("_")[0] for key in keys]
    for name in unknown:
        if name.split("_")[0] in first_words:
            complain(problems, prefix + name, True, prefix, keys)
