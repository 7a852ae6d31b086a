"""What a side of a duel may choose to crack."""

from .rules import LEVELS, Rules

ROUNDS = 10


def in_a_duel(rules: Rules) -> Rules:
    """The same codes, with a row for each round."""
    if not isinstance(rules, Rules):
        raise ValueError("the rules must be a Rules, not %r" % (rules,))
    return Rules(rules.pegs, rules.colours, ROUNDS, rules.max_repeats)


# Saves and messages refer to a level by its place here.
DUEL_LEVELS = [in_a_duel(LEVELS[name]) for name in ("duel", "starter", "easy", "classic")]
JUNIOR_LEVEL = 1
