"""The words and pictures of the shell, and those that several features share."""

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
PASSING = picture("passing")
ROBOT = picture("robot")
SMALL_ROBOT = picture("small robot")
NO_OLED = picture("no oled")

KNOB = message("↻")
LOCK = message("⚿")
STRUCK = message("✗")
POINTER = message("▶")
MORE = message("▸")
WAIT = message("…")
CLUE = message("{exact}{0} {misplaced}{1}")
LISTED_CLUE = message("{exact}{0}    {misplaced}{1}")
SIGNS = (message("{exact}"), message("{misplaced}"), message("{absent}"))
STARS = (message("☆☆☆"), message("★☆☆"), message("★★☆"), message("★★★"))
# The buttons' names are printed on the case.
PLACE = message("↻+PLACE")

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

BACK = entry("Back", "back")
HOME = button("Main menu")

# It stays English.
BAD_LANGUAGE = notice("Bad language file: deploy again")
LOADING = notice("Loading…")
SAVING = notice("Saving: keep it on")
SAVE_FULL = notice("Save full: not kept")
SET_ASIDE = notice("Bad game set aside")
# {0} is the seconds until a kiosk clears the game.
STILL_THERE = notice("Still there? {0}")
# It stays English.
ERROR = title("SOMETHING BROKE")
RESTARTING = small("Restarting...")

# Room: 52 px.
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
# What a held button will do, beside the bar of the hold.
# Room: 86 px.
HOLDS = (brief("Hint", "hold"), brief("Fill"), brief("Clear peg"), brief("Menu"), 0)
HOLDS_WITHOUT_HINT = (0,) + HOLDS[1:]
# Room: 86 px.
HOLD_NOTES = brief("Notes", "hold")
HOLDS_WITH_NOTES = HOLDS[:4] + (HOLD_NOTES,)
THINKING = notice("Thinking…")

ASK_HINT = entry("Hint", "hint")
PAUSED = title("PAUSED")
RESUME = entry("Back to the game", "play")
LATER = entry("Finish later", "later")
CONTINUE = entry("Continue", "later", "game")
# A player is known by one of these. Saves refer to each by its place.
BADGES = (
    entry("Rocket", "rocket"),
    entry("Heart", "heart"),
    entry("Tree", "tree"),
    entry("Car", "car"),
    entry("Moon", "moon"),
    entry("Umbrella", "umbrella"),
)
QUIT = (entry("Quit", "door"), title("Quit?"))

YOUR_CODE = title("Set your code")
ROWS = plural("{0} row", "{0} rows")
AGAIN = button("Play again")
NOTES_TIP = notice("Hold HISTORY: notes")

# Under the name of a colour.
ABSENT = message("Not in the code")
# Under the name of a colour.
PRESENT = message("In the code")
# Under the name of a colour.
AT = message("In slot {0}")
# Under the name of a colour.
NOT_AT = message("Not in slot {0}")
# What proves it.
BY_RULES = message("See the rules")
BY_ROW = message("See row {0}")
# The value is a list, such as 1, 3.
BY_ROWS = message("See rows {0}")
BY_MANY_ROWS = message("Rows needed: {0}")
# Puts the fact into the notes.
NOTE_IT = button("Note it")
