"""Reads rules such as "3 pegs, 10 colours, 12 rows, no repeats"."""

from ..rules import LEVELS, SOLO_LEVELS, Rules

_CURE = 'Give a level, or rules such as "3 pegs, 10 colours, 12 rows, no repeats".'
_NOUNS = {"peg": 0, "colour": 1, "color": 1, "row": 2, "guess": 2, "guesse": 2, "repeat": 3}
_FILLERS = ("of", "and", "with", "in")
_USUAL_ROWS = 10


def read_rules(text: str) -> "str | tuple[int, int, int, int]":
    """The name of the level that has these rules, or else their fields."""
    spaced = "".join(
        " " + letter if before.isdigit() and letter.isalpha() else letter
        for before, letter in zip(" " + text, text.replace(",", " "))
    )
    words = [word for word in spaced.split() if word not in _FILLERS]
    given: "dict[int, int]" = {}
    for at in range(0, len(words), 2):
        count, noun = words[at], "".join(words[at + 1 : at + 2])
        field = _NOUNS.get(noun[:-1] if noun.endswith("s") else noun, -1)
        # "2 repeats" could mean a colour twice or three times, so only "no repeats" is taken.
        understood = count == "no" if field == 3 else count.isdigit() and len(count) < 5
        if field < 0 or field in given or not understood:
            raise ValueError(_CURE)
        given[field] = 1 if field == 3 else int(count)
    if 0 not in given or 1 not in given:
        raise ValueError(_CURE)
    try:
        rules = Rules(given[0], given[1], given.get(2, _USUAL_ROWS), given.get(3, given[0]))
    except ValueError as error:
        too_few = str(error).startswith("no secret")
        raise ValueError("It needs more colours, or repeats." if too_few else "The %s." % error)
    names = [name for name in SOLO_LEVELS if LEVELS[name] == rules]
    return names[0] if names else rules.fields()
