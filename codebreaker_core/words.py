"""The words and pictures of the shell and of shared screens. A mode has its own."""

from .messages import (
    beside,
    brief,
    button,
    dial,
    entry,
    label,
    message,
    notice,
    picture,
    plural,
    small,
    title,
)

# For each theme, and for each peg from the empty slot on.
_SIX = (
    0,
    brief("red"),
    brief("yellow"),
    brief("blue"),
    brief("orange"),
    brief("violet"),
    brief("green"),
)
COLOURS = (
    _SIX + (brief("brown"), brief("aqua"), brief("grey"), brief("pink")),
    _SIX + (brief("cyan"), brief("sky"), brief("lime"), brief("pink")),
    (
        0,
        brief("red"),
        brief("yellow"),
        brief("blue"),
        brief("pink"),
        brief("violet"),
        brief("green"),
    )
    + (brief("peach"), brief("aqua"), brief("sky"), brief("magenta")),
)
# The colour-blind theme has digits.
_SIX_LABELS = (b"_", label("Re"), label("Ye"), label("Bu"), label("Or"), label("Vi"), label("Gn"))
LABELS = (
    _SIX_LABELS + (label("Br"), label("Aq"), label("Gy"), label("Pi")),
    _SIX_LABELS + (label("Cy"), label("Sk"), label("Li"), label("Pi")),
)
DIGITS = (b"_", 1, 2, 3, 4, 5, 6, 7, 8, 9, b"A")

LARGE = picture("large")  # plus a capital's or a digit's ASCII code
LARGE_MARKS = (
    (picture("filled"), picture("hollow")),
    (picture("hollow"), picture("filled")),
    (picture("tick"), picture("arrows")),
)
DIVIDER = picture("divider")
LARGE_CROSS = picture("cross")
CUP = (picture("cup sparkling"), picture("cup"))
PRESSING = (picture("finger up"), picture("finger down"))
SMALL_PRESSING = (picture("small button up"), picture("small button down"))
PASSING = picture("passing")
NO_OLED = picture("no oled")
ALARM = picture("alarm")
LETTER_F = picture("letter f")

KNOB = message("↻")
LOCK = message("⚿")
POINTER = message("▶")
MORE = message("▸")
TO_THE_LEFT = message("◂")
LEFT_RIGHT = message("◂ ▸")
WAIT = message("…")
CLUE = message("{exact}{0} {misplaced}{1}")
STARS = (message("☆☆☆"), message("★☆☆"), message("★★☆"), message("★★★"))
STAR_COUNT = message("{0}★")
ROW_OF = message("{0}/{1}")
# The buttons' names are printed on the case.
PLACE = message("↻+PLACE")
CHECK = title("✓CHECK")
# The first that fits, without and with other entries to turn to.
BUTTON_HELP = ((message("PLACE"),), (PLACE, message("PLACE"), KNOB))

LEVEL_NAMES = (
    entry("Easy", "easy"),
    entry("Medium", "medium"),
    entry("Hard", "hard"),
    entry("Extreme", "extreme"),
    entry("Classic", "classic"),
    entry("Other", "house"),
    entry("Starter", "starter"),
)
SHAPE = message("{0} pegs, {1} colours")
GOAL = message("Guess my {0} pegs!")
REPEATS = (
    message("Colours may repeat"),
    message("No colour twice"),
    message("A colour up to twice"),
    message("A colour up to {0}x"),
)
OFF_ON = (beside("off"), beside("on"))
BRIGHTNESS = dial("Brightness", "sun")
STEPS = (1, 2, 3, 4, 5)
SOUND = dial("Sound", "sound")
THEME = dial("Theme", "theme")
THEMES = (beside("Classic", "theme"), beside("Vivid"), beside("Colour-blind"))
COLOUR_BLIND = 2
ROW_LABELS = dial("Pegs on screen", "list")

BACK = entry("Back", "back")
NO = entry("No", "no")
YES = entry("Yes", "yes")
HOME = button("Main menu")

LOADING = notice("Loading…")
SAVING = notice("Saving: keep it on")
SET_ASIDE = notice("Faulty game set aside")
STILL_THERE = notice("Still there? {0}")
ERROR = title("SOMETHING BROKE")
RESTARTING = small("Restarting...")

ROW = brief("Row {0}")
CODES_LEFT = plural("{0} code", "{0} codes")
COUNTING = beside("counting")
TIPS = (
    notice("Turn, then PLACE"),
    notice("{exact} right place"),
    notice("{misplaced} wrong place"),
    notice("◂ ▸ choose the slot"),
    notice("Hold PLACE: clear"),
    notice("HISTORY: copy a row"),
    notice("Hold CHECK: menu"),
    notice("Hold ▸: fill the row"),
)
JUNIOR_TIPS = (notice("{absent} no match left"),) + TIPS
HELP_HISTORY = (message("PLACE copies a peg"), message("CHECK copies the row"))
MENU_HELP = notice("Turn, then PLACE")
COPY_TITLE = title("Copy from row {0}")
# Half a line is all that the bar of a hold leaves.
HOLDS = (brief("Hint", "hold"), brief("Fill"), brief("Clear peg"), brief("Menu"), 0)
HOLDS_WITHOUT_HINT = (0,) + HOLDS[1:]
CLEAR_ROW = brief("Clear row")
ROW_EMPTY = notice("Place some pegs first")
LAST_ROW_FULL = notice("Last row: fill it all")
ONLY_FULL = notice("Fill every slot first")
ROW_FULL = notice("No empty slot to fill")
NOTHING_TO_CLEAR = notice("No peg to clear")
NOTHING_TO_UNDO = notice("Nothing to undo")
NOTHING_TO_COPY = notice("That slot is empty")
NO_HISTORY = notice("No rows played yet")
ASK_GAPS = message("This row has gaps")
ASK_REPEAT = message("The same as row {0}")
ASK_RULED_OUT = message("Row {0} rules it out")
ASK_AGAIN = notice("Sure? CHECK again")
THINKING = notice("Thinking…")
HINT = notice("Hint: could be it")
PROBE = notice("Hint: a useful test")
HINTS_OFF = notice("Hints are turned off")
NO_HINTS = notice("No hints in this game")
NUMBERED = message("Game {0}")

PAUSED = title("PAUSED")
RESUME = entry("Back to the game", "play")
UNDO = entry("Undo", "undo")
ASK_HINT = entry("Hint", "hint")
# An entry, and the question that it asks.
GIVE_UP = (entry("Give up", "flag"), title("Give up?"))
QUIT = (entry("Quit", "door"), title("Quit?"))

YOUR_CODE = title("Set your code")
RANDOM_CODE = message("CHECK: a random one")

WON = beside("CRACKED!")
ROWS = plural("{0} row", "{0} rows")
NEW_BEST = beside("New best!")
STREAK = plural("{0} win in a row", "{0} wins in a row")
WITH_HELP = beside("with help")
LOST = beside("Good try!")
GAVE_UP = beside("Next time!")
CODE_WAS = message("The code was:")
CODE_HIDDEN = message("It stays a secret")
AGAIN = button("Play again")
FINISH = button("Finish")
REVIEW = button("Review")
BEFORE_AFTER = (brief("Before"), brief("After"))
COMPUTERS_ROWS = message("Computer's rows")
