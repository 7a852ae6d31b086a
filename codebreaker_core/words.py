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
# A colour, as a child would call the light. It stands alone, or after "Turn to". Room: 66 px.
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
# Red, yellow, blue, orange, violet and green. No two labels may be alike.
_SIX_LABELS = (b"_", label("Re"), label("Ye"), label("Bu"), label("Or"), label("Vi"), label("Gn"))
# Brown, aqua, grey and pink; then cyan, sky and lime.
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
STRUCK = message("✗")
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

# Levels of difficulty. "Other" holds the statistics of house rules.
LEVEL_NAMES = (
    entry("Easy", "easy"),
    entry("Medium", "medium"),
    entry("Hard", "hard"),
    entry("Extreme", "extreme"),
    entry("Classic", "classic"),
    entry("Other", "house"),
    entry("Starter", "starter"),
)
# {0} is 3 to 7, and {1} is 2 to 10. Build it so that neither needs a plural form.
SHAPE = message("{0} pegs, {1} colours")
# The toy speaks. Room: 128 px.
GOAL = plural("Guess my {0} peg!", "Guess my {0} pegs!")
# About the secret code. {0} is 3 to 6.
REPEATS = (
    message("Colours may repeat"),
    message("No colour twice"),
    message("A colour up to twice"),
    message("A colour up to {0}x"),
)
# The value of any setting.
OFF_ON = (beside("off"), beside("on"))
BRIGHTNESS = dial("Brightness", "sun")
STEPS = (1, 2, 3, 4, 5)
SOUND = dial("Sound", "sound")
# A set of colours for the pegs.
THEME = dial("Theme", "theme")
THEMES = (beside("Classic", "theme"), beside("Vivid"), beside("Colour-blind"))
COLOUR_BLIND = 2
ROW_LABELS = dial("Pegs on screen", "list")
LANGUAGE = dial("Language", "globe")
LANGUAGES = picture("languages")  # plus a language's place: its name, in its own script

BACK = entry("Back", "back")
NO = entry("No", "no")
YES = entry("Yes", "yes")
HOME = button("Main menu")

# It stays English.
BAD_LANGUAGE = notice("Bad language file: deploy again")
LOADING = notice("Loading…")
SAVING = notice("Saving: keep it on")
SET_ASIDE = notice("Bad game set aside")
# {0} is the seconds until a kiosk clears the game.
STILL_THERE = notice("Still there? {0}")
# It stays English.
ERROR = title("SOMETHING BROKE")
RESTARTING = small("Restarting...")

ROW = brief("Row {0}")
# How many secret codes still fit the clues. Room: 66 px.
CODES_LEFT = plural("{0} code", "{0} codes")
# The toy is counting those codes.
COUNTING = beside("counting")
# "Turn" is the knob, and a slot is a place in the row. PLACE, CHECK and HISTORY are on the case.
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
# The code has no peg, or no further peg, of that colour.
JUNIOR_TIPS = (notice("{absent} no match left"),) + TIPS
HELP_HISTORY = (message("PLACE copies a peg"), message("CHECK copies the row"))
MENU_HELP = notice("Turn, then PLACE")
COPY_TITLE = title("Copy from row {0}")
# What a held button will do, beside the bar of the hold.
# Room: 86 px.
HOLDS = (brief("Hint", "hold"), brief("Fill"), brief("Clear peg"), brief("Menu"), 0)
HOLDS_WITHOUT_HINT = (0,) + HOLDS[1:]
# Room: 86 px.
HOLD_NOTES = brief("Notes", "hold")
HOLDS_WITH_NOTES = HOLDS[:4] + (HOLD_NOTES,)
# Room: 86 px.
CLEAR_ROW = brief("Clear row")
ROW_EMPTY = notice("Place a peg first")
LAST_ROW_FULL = notice("Last row: fill it all")
ONLY_FULL = notice("Fill every slot first")
ROW_FULL = notice("No empty slot to fill")
NOTHING_TO_CLEAR = notice("No peg to clear")
NOTHING_TO_UNDO = notice("Nothing to undo")
NOTHING_TO_COPY = notice("That slot is empty")
NO_HISTORY = notice("No rows played yet")
ASK_GAPS = message("This row has gaps")
ASK_REPEAT = message("The same as row {0}")
# The row being made cannot be the code, by the clue of row {0}.
ASK_RULED_OUT = message("Row {0} rules it out")
ASK_AGAIN = notice("Sure? CHECK again")
THINKING = notice("Thinking…")
# The toy has suggested a row that may be the code.
HINT = notice("Hint: could be it")
# The suggested row cannot be the code, but its clue will tell a lot.
PROBE = notice("Hint: a useful test")
HINTS_OFF = notice("Hints are turned off")
NO_HINTS = notice("No hints in this game")
# A game that anyone can play again by its number.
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

# The player has found the code.
WON = beside("CRACKED!")
ROWS = plural("{0} row", "{0} rows")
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
AGAIN = button("Play again")
FINISH = button("Finish")
# A verb: go through the finished game.
REVIEW = button("Review")
# Each is followed by the codes left, before and after a row. Room: 56 px.
BEFORE_AFTER = (brief("Before"), brief("After"))
# Followed by the rows that the computer takes for the same code. Room: 112 px.
COMPUTERS_ROWS = message("Computer's rows")
