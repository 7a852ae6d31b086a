"""The words of a solo game's result."""

from ...messages import beside, button, message, plural

# The player has found the code.
WON = beside("CRACKED!")
NEW_BEST = beside("New best!")
# Wins one after another: not rows of pegs.
STREAK = plural("{0} win in a row", "{0} wins in a row")
WITH_HELP = beside("with help")
# After a loss. Room: 88 px.
LOST = beside("Good try!")
# After giving up. Room: 88 px.
GAVE_UP = beside("Next time!")
CODE_WAS = message("The code was:")
CODE_HIDDEN = message("It stays a secret")
# {0} is the next level.
TRY = button("Try {0}")
# The ◂ button leads to that entry. It must fit with the name of any level.
TO_THE_LEFT = beside("◂ Try {0}")
FINISH = button("Finish")
# A verb: go through the finished game.
REVIEW = button("Review")
# Signing is entering three initials.
SIGN = button("High score! Sign it")
