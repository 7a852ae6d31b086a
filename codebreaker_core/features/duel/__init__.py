"""Two sides, each cracking the other's code. It comes in parts, since all would crowd the heap."""

from ...messages import entry
from ...shell.feature import SOLVER, feature, mode
from ..menu import MENU
from ..play import PLAY

_LABEL = entry("Duel", "duel")

# A duel on two boards uses these two as well. Listing `duel_levels` saves it an import of its own.
ROUND = feature("duel_levels features.duel.half features.duel.round_view", needs=(MENU, PLAY))
TURNS = feature("features.duel.reveal features.duel.turn", needs=(ROUND,))
# Its menus load a part of the game, so that the wait for the first screen is shorter.
DUEL = mode("features.duel.menus", _LABEL, needs=(ROUND,))
UMPIRE = mode("features.duel.umpire", _LABEL, needs=(TURNS,), saves="duel")
# These two need the solver, which takes the umpire's room. Each hands its guess back to the umpire.
COACHED_TURN = mode("features.duel.coached_turn", needs=(TURNS,), later=(SOLVER,))
COMPUTER_TURN = mode("features.duel.computer_turn", later=(SOLVER,))
DUEL_RESULT = mode("features.duel.result", needs=(ROUND,))
