"""Words for those who play by a screen's actions. The glass shows none of them."""

from ..features.duel.words import NOTES
from ..features.howto.words import HOW_TO
from ..messages import spoken

# The name of a button on the page.
ACTIONS = {
    "back": spoken("Back"),
    "check": spoken("Check"),
    "clear": spoken("Rub out"),
    "undo": spoken("Undo"),
    "next": spoken("Next"),
    "previous": spoken("Previous"),
    "done": spoken("Done"),
    "stop": spoken("Stop"),
    "start": spoken("Start"),
    "random": spoken("Random code"),
    "yes": spoken("Yes, it is right"),
    "no": spoken("No, change it"),
    "previous chapter": spoken("Previous chapter"),
    "next chapter": spoken("Next chapter"),
}

# What How to play says on a touch screen. It names buttons as they are labelled there.
_HOW_TO_TOUCH = (
    spoken("Each {exact} is a right colour, in the right place."),
    spoken("Each {misplaced} is a right colour, in the wrong place."),
    spoken("Tap a colour to place it. Tap a slot to move there."),
    spoken("Check gets the clue. Tap a played peg to copy it."),
    spoken("Double-tap a peg to remove it. Undo takes back your last change."),
    spoken("Hint suggests a row. Notes keeps what you have worked out. Menu pauses the game."),
)
# The heading of the last two pages of How to play, on a touch screen.
_STUCK = spoken("If you are stuck")

# Where the glass speaks of its lights, its knob or a hold, a scene says this, or for 0 nothing.
REWORDED: "dict[object, int]" = {HOW_TO[-1][0]: _STUCK, NOTES[1]: 0}
REWORDED.update(zip([prose for _, prose in HOW_TO[1:3] + HOW_TO[4:]], _HOW_TO_TOUCH))
