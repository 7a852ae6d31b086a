"""The names of the actions that many screens offer. The glass shows none of them."""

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
