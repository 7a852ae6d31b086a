"""The words that come before the toy guesses."""

from ...messages import button, entry, picture, title

HOUSE_RULES = entry("House rules", "house")
THINK = title("Think of a code")
READY = button("I have one")
THINKER = picture("thinker")
