"""The words of starting up, the self-test and the set-up guide."""

from ...messages import message

# By what the journal found. A save that opened has a notice only if it had to be mended.
FOUND = (
    message("Save damaged: mended"),
    message("Starting a new save"),
    message("Save lost: new start"),
)
PROBLEM = message("settings.toml {0}/{1}")
PLAY_ANYWAY = message("CHECK: play anyway")
NEWER = message("A NEWER SAVE")
NEWER_NOTE = message("A newer Codebreaker\nmade this save, and\nthis one can't use it")
KEEP_NEWER = message("Keep it; don't save")
ERASE_NEWER = message("Erase it")

BATTERY_LOW = message("Battery low")
BATTERY_EMPTY = message("BATTERY EMPTY")
CHARGE_IT = message("Game saved.\nSwitch off and\ncharge it.")

SELF_TEST = message("SELF-TEST")
GUIDE = message("Set-up guide")
BUTTONS = message("Buttons and knob")
LEDS = message("LEDs")
OLED = message("OLED")
PIEZO = message("Piezo")
MENU_NOTE = message("◀▶ work as the knob")

PRESS_EACH = message("PRESS EACH BUTTON")
BUTTON_NAMES = (
    message("◀"),
    message("▶"),
    message("PLACE"),
    message("CHECK"),
    message("HISTORY"),
    message("Knob push"),
)
KNOB = message("Knob turned {0}")
BUTTONS_HELP = message("Hold CHECK to leave")
LEAVE = message("Leave")
LED_TEST = message("LED TEST")
LED_COLOURS = (
    message("\nEvery LED should be\nred."),
    message("\nEvery LED should be\ngreen."),
    message("\nEvery LED should be\nblue."),
)
STRIPES = message("No dark stripes?")
TWO_BLOCKS = message("SEE TWO BLOCKS?")
ONE_BLOCK = message("One: it is a 128x32")
HEAR = message("Hear a tune?")
MUTED = message("Sound is set to off")

# A question's title, and its answers.
TURN = (message("THE KNOB"), (message("Done"), message("Skip the knob")))
COLOUR = (
    message("WHAT COLOUR?"),
    (message("Red"), message("Green"), message("Blue"), message("White")),
)
CORNER = (
    message("WHICH CORNER?"),
    (message("Top left"), message("Top right"), message("Bottom left"), message("Bottom right")),
)
LINE = (message("THE LIT LINE RUNS"), (message("Across"), message("Up and down")))
PAIR = (message("THE TWO LEDS ARE"), (message("Next to each other"), message("Far apart")))
OWN_PANEL = message("Of its own panel:")
FIRST_PANEL = message("THE LIT PANEL IS")
ROW_ENDS = (FIRST_PANEL, (message("On the left"), message("On the right")))
COLUMN_ENDS = (FIRST_PANEL, (message("At the top"), message("At the bottom")))
PANEL_CORNERS = (FIRST_PANEL, CORNER[1])
PANEL_PAIR = (message("THE PANELS TOUCH"), (message("Along a side"), message("At a corner")))
TURNS = (message("IN THEIR PANELS"), (message("Same corner"), message("Opposite corners")))
TURNS_NOTE = message("The two LEDs are in:")
TURN_NOTE = message("Turn it one click\nright (clockwise).\nThen press PLACE.")
TURN_AGAIN = message("One click: try again")
COLOUR_NOTE = message("Question {0} of 3")
NO_SUCH_PANEL = message("That can't be: again")
DONE = message("SET UP AND SAVED")
DONE_NOTE = message("The grid should show\nan upright red F.")
RIGHT = message("It does")
AGAIN = message("Run the guide again")
