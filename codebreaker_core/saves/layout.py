"""The parts of a bank, and where formats 1 and 2 had each thing. docs/saves.md describes both."""

from .tags import GAME_KINDS as GAME_KINDS

# A bank.
BANK = 4096
MAGIC = b"CBRK"
FORMAT = 3
HEADER = 12  # magic, format, generation (3), seal (4)
BLANK = 255
IMAGE_STOP = 3584  # the image ends before this, so that the log always has some room
# No flipped bit turns the generation after a bank's into the one before it, as 3 turns into 1.
GENERATION_STEP = 3

# What was found at power-on.
OPENED = 0
EMPTY = 1
DAMAGED = 2
NEWER = 3

# The rest is the image of formats 1 and 2. It starts with the options, one byte each.
BRIGHTNESS = 0
SOUND = 1
THEME = 2
LABELS = 3
MARKS = 4
JUNIOR = 5
COUNT = 6
HINTS = 7
WARNINGS = 8
REVIEW = 9
HANDOVERS = 10
OPTION_DEFAULTS = b"\2\1\0\0\0\0\1\1\0\1\1"
OPTION_LIMITS = bytes((5, 2, 3, 2, 3, 2, 2, 2, 2, 2, 2))  # how many values each had

TUTORIAL_DONE = 15
HOUSE_RULES = 16
GUIDE = 20

# The game in progress.
GAME = 28
CRASHES = 29
LEVEL = 30
FLAGS = 31
SECRET = 32
RULES = 36
NUMBER = 40
BLACK_SECRET = 43
MATCH = 47
DRAFT = 52
ROWS = 56
GAME_END = 176

STATISTICS = 176
TALLY = 812
SCORES = 821
STARS = 921
SIZE = 1171

# In format 2, pieces with these tags follow. Each continues one of the things above.
LIMIT = 2047
OPTIONS_TAG = 1
GAME_TAG = 2
GUIDE_TAG = 3
LESSON_TAG = 4
HOUSE_TAG = 5
TALLY_TAG = 6
STARS_TAG = 7
TABLE_TAGS = 64  # two for each level
SCORES_TAGS = 128  # one for each level
