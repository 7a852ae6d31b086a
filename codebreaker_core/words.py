"""The words of the shell and of the screens that modes share. A mode has its own."""

from .messages import message

_SIX = (
    0,
    message("red"),
    message("yellow"),
    message("blue"),
    message("orange"),
    message("violet"),
    message("green"),
)
COLOURS = (
    _SIX + (message("brown"), message("black"), message("grey"), message("pink")),
    _SIX + (message("cyan"), message("sky"), message("white"), message("pink")),
    _SIX + (message("brown"), message("navy"), message("grey"), message("sky")),
)
LEVEL_NAMES = (
    message("Easy"),
    message("Medium"),
    message("Hard"),
    message("Extreme"),
    message("Classic"),
    message("Other"),
    message("Starter"),
)
SHAPE = message("{0} pegs, {1} colours")
REPEATS = (
    message("Colours may repeat"),
    message("No colour twice"),
    message("A colour up to twice"),
    message("A colour up to {0}x"),
)
OFF_ON = (message("off"), message("on"))
BRIGHTNESS = message("Brightness")
STEPS = (1, 2, 3, 4, 5)
SOUND = message("Sound")
THEME = message("Theme")
COLOUR_BLIND = 2
THEMES = (message("Classic"), message("Vivid"), message("Colour-blind"))
STARS = (message("☆☆☆"), message("★☆☆"), message("★★☆"), message("★★★"))

LEVELS = message("CHOOSE A LEVEL")
MENU_HELP = message("Turn knob, then PLACE")
DIAL_HELP = message("◀▶ change  ↻ move")
NEXT_PAGE = message("PLACE: next page")
LAST_PAGE = message("PLACE: done")
SPINNER_HELP = message("↻ change  PLACE next")
ROWS_HELP = message("↻ rows  PLACE back")
BACK = message("Back")
NO = message("No")
YES = message("Yes")
HOME = message("Main menu")

LOADING = message("Loading…")
SAVING = message("Saving: keep power on")
SET_ASIDE = message("Faulty game set aside")
STILL_THERE = message("Still there? Ends: {0}")
ERROR = message("SOMETHING BROKE")
RESTARTING = message("Restarting…")

ROW = message("Row {0}")
ROW_OF = message("{0}/{1}")
CODES_LEFT = message("{0} left")
SPACED = message(" {0}")
COUNTING = (message("counting"), message("count…"), message("…"))  # the first that fits
LEGEND = (message("right place"), message("wrong place"), message("not in the code"))
HELP_CHECK = message("CHECK tries this row")
HELP_TURNED = message("PLACE changes the peg")
HELP_TIPS = (
    message("◀▶ choose the slot"),
    message("Hold PLACE: clear peg"),
    message("HISTORY: copy a row"),
    message("Hold CHECK: menu"),
    message("Hold ▶: fill the row"),
)
HELP_HISTORY = message("PLACE peg  CHECK row")
COPY_TITLE = message("Copy from row {0}")
HOLDS = (message("Hint"), message("Fill"), message("Clear peg"), message("Menu"), 0)
HOLDS_WITHOUT_HINT = (0, message("Fill"), message("Clear peg"), message("Menu"), 0)
CLEAR_ROW = message("Clear row")
ROW_EMPTY = message("Place some pegs first")
LAST_ROW_FULL = message("Last row: fill it all")
ONLY_FULL = message("Fill every slot first")
ROW_FULL = message("No empty slot to fill")
NOTHING_TO_CLEAR = message("No peg to clear")
NOTHING_TO_UNDO = message("Nothing to undo")
NOTHING_TO_COPY = message("That slot is empty")
NO_HISTORY = message("No rows played yet")
ASK_GAPS = message("This row has gaps")
ASK_AGAIN = message("CHECK again to try it")
ASK_REPEAT = message("The same as row {0}")
ASK_RULED_OUT = message("Row {0} rules this out")
THINKING = message("Thinking…")
HINT = message("Hint: could be it")
PROBE = message("Hint: only a probe")
HINTS_OFF = message("Hints are turned off")
NO_HINTS = message("No hints in this game")
NUMBERED = message("{0} game {1}")

PAUSED = message("PAUSED")
RESUME = message("Back to the game")
UNDO = message("Undo")
ASK_HINT = message("Hint")
GIVE_UP = (message("Give up"), message("Give up?"))

YOUR_CODE = message("Your code:")
RANDOM_CODE = message("CHECK on an empty row\ngives a random code")
HELP_KEEP = message("CHECK keeps this code")
QUIT = (message("Quit"), message("Quit?"))

WON = message("CRACKED IN {0} ROWS!")
WON_AT_ONCE = message("CRACKED IN 1 ROW!")
LOST = message("OUT OF ROWS")
GAVE_UP = message("YOU GAVE UP")
YOU_WIN = message("You win!")
WITH_HELP = message("You win, with help.")
CODE_WAS = message("The code was:")
CODE_HIDDEN = message("The code stays secret")
AGAIN = message("Play again")
FINISH = message("Finish")
REVIEW = message("Review")
REVIEW_TITLE = message("CODES BEFORE ▶ AFTER")
COMPUTERS_ROWS = message("Computer's rows: {0}")
