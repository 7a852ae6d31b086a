"""The duel on two boards: two toys and a cable, or two pages and a link each way."""

from ...messages import entry
from ...shell.feature import mode
from ..duel import DUEL

LINKED = mode(
    "features.linked.table", entry("Duel on two boards", "cable"), needs=(DUEL,), saves="linked"
)
