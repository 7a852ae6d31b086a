"""The words of the self-test and the set-up guide."""

from ...messages import (
    beside,
    brief,
    button,
    entry,
    message,
    notice,
    picture,
    prose,
    small,
    title,
)

# Under the word "Language", with a language's name below it.
CHOOSE_LANGUAGE = message("Turn to choose")
GLOBE = picture("globe")

# These are for builders. It stays English from here on.
LETTER_F = picture("letter f")
SELF_TEST = title("SELF-TEST")
GUIDE = entry("Set-up guide", "wand")
BUTTONS = entry("Buttons and knob", "finger")
LEDS = entry("LEDs", "leds")
OLED = entry("OLED", "oled")
PIEZO = entry("Piezo", "piezo")
LOCK = entry("Lock", "unlocked")
MENU_NOTE = notice("◂ ▸ work as the knob")

PRESS_EACH = title("Press each button")
BUTTON_NAMES = (
    small("LEFT"),
    small("RIGHT"),
    small("PLACE"),
    small("CHECK"),
    small("HISTORY"),
    small("Knob push"),
)
KNOB = small("Knob turned {0}")
BUTTONS_HELP = small("Hold CHECK to leave")
LEAVE = brief("Leave")
LED_TEST = beside("LED TEST")
LED_COLOURS = (
    prose("Every LED should be red."),
    prose("Every LED should be green."),
    prose("Every LED should be blue."),
)
STRIPES = message("No dark stripes?")
TWO_BLOCKS = title("See two blocks?")
ONE_BLOCK = small("One: it is a 128x32,\nand the wrong part.")
PLACE_IS_DONE = small("PLACE: done")
HEAR = notice("Hear a tune?")
MUTED = notice("Sound is set to off")

PULSE = title("Open it for 2 s?")
PULSED = notice("The pin is high")

WELCOME = title("WELCOME")
WELCOME_NOTE = small("A few questions will\nset up your toy.\nLEFT, RIGHT: choose\nPLACE: answer")
BEGIN = button("Begin")
SKIP = button("Never ask again")
SKIPPED = notice("It's in Self-test")

# A question's title, and its answers.
_BARS = (button("Yes, both"), button("One is missing"))
BARS = (title("Two bars?"), _BARS)
BARS_NOW = (title("And now?"), _BARS)
BARS_NOTE = small("  Is there a solid\n  bar on each side\n  of these words?")
TURN = (title("THE KNOB"), (button("Done"), button("Skip the knob")))
COLOUR = title("What colour? {0}/3")
COLOURS = (
    entry("Red", "answer"),
    entry("Green", "answer"),
    entry("Blue", "answer"),
    entry("White", "answer", "light"),
)
SHARE = (
    title("How much is lit?"),
    (
        entry("All of the grid", "answer"),
        entry("A half", "answer"),
        entry("A third", "answer"),
        entry("A quarter", "answer"),
    ),
)
SHAPE = title("The whole grid is")
SHAPES = (entry("Tall", "answer"), entry("Wide", "answer"), entry("Square", "answer"))
PIECES = (title("It is made of"), (entry("One panel", "answer"), entry("8x8 panels", "answer")))
_CORNERS = (
    entry("Top left", "answer"),
    entry("Top right", "answer"),
    entry("Bottom left", "answer"),
    entry("Bottom right", "answer"),
)
CORNER = (title("Which corner?"), _CORNERS)
OWN_CORNER = (title("Where in its panel?"), _CORNERS)
LINE = (title("The lit line runs"), (entry("Across", "answer"), entry("Up and down", "answer")))
PAIR = (
    title("The two LEDs are"),
    (entry("Next to each other", "answer"), entry("Far apart", "answer")),
)
_FIRST_PANEL = title("The lit panel is")
ROW_ENDS = (_FIRST_PANEL, (entry("On the left", "answer"), entry("On the right", "answer")))
COLUMN_ENDS = (_FIRST_PANEL, (entry("At the top", "answer"), entry("At the bottom", "answer")))
PANEL_CORNERS = (_FIRST_PANEL, _CORNERS)
PANEL_PAIR = (
    title("The panels touch"),
    (entry("Along a side", "answer"), entry("At a corner", "answer")),
)
TURNS = (title("In their panels"), (button("Same corner"), button("Opposite corners")))
TURNS_NOTE = small("Where are the two\nLEDs? Turn the knob\nfor the other answer.")
TURN_NOTE = small("Turn it one click\nright (clockwise).\nThen press PLACE.")
TURN_AGAIN = notice("One click: try again")
NO_SUCH_PANEL = notice("That can't be: again")
DONE = title("Set up and saved")
DONE_NOTE = small("The grid should show\nan upright red F.")
RIGHT = button("It does")
AGAIN = button("Run the guide again")
