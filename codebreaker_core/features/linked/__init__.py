"""The duel on two boards: two toys and a cable, or two pages and a link each way."""

from ...messages import entry
from ...shell.feature import feature, mode
from ..duel import ROUND, TURNS

LINKED = mode(
    "features.linked.halves features.linked.table",
    entry("Duel on two boards", "cable"),
    needs=(ROUND,),
    saves="linked",
)
LINKED_ROUNDS = feature("features.linked.rounds", needs=(LINKED, TURNS))
LINKED_END = feature("features.linked.ending", needs=(LINKED,))
