"""What the visitors' card says. Each is translated, under the context "card"."""

OPENING = "Find the hidden row of colours before your rows run out.", "Press any button to start."
HEADINGS = "Make a guess", "Read the clue", "More you can do"
# The controls to draw, and what they do.
STEPS = (
    ("knob", "Turn to a colour. It hovers over its slot."),
    ("PLACE", "Puts the peg in. Pushing the knob does too."),
    ("< >", "Choose another slot."),
    ("CHECK", "Plays the row and shows its clue."),
)
CLUES = (
    "A bright light: right colour, right place.",
    "A pulsing light: right colour, wrong place.",
    "The screen counts them too. A clue does not say which pegs it means.",
)
EXAMPLE = (
    "If this is the secret code, the rows below earn:",
    "Red is in place. Blue and yellow must move.",
    "The code has one orange, so only one counts.",
    "All in place: you win!",
)
EXTRAS = (
    ("HISTORY", "Look back. PLACE copies a peg, and CHECK the whole row."),
    ("", "At a kiosk, before the first row: a lesson, or another language."),
    ("hold PLACE", "Clear the peg. Keep holding to clear the row."),
    ("hold >", "Fill the empty slots with the chosen colour."),
    ("hold <", "Ask for a hint."),
    ("hold HISTORY", "Take notes: cross out the colours that a slot cannot have."),
    ("hold CHECK", "Pause: undo, mute, change the colours or give up."),
)
TABLE = "Level", "Pegs", "Colours", "Rows", "Most of one colour in the code"

SENTENCES = (
    *(*OPENING, *HEADINGS, *CLUES, *EXAMPLE, *TABLE, "hold"),
    *(sentence for _, sentence in STEPS + EXTRAS),
)
