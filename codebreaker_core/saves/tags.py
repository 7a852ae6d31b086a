"""The number that each record is kept under. A tag that has been released keeps its meaning.

docs/saves.md lists them: change both or neither.
"""

MAX_PLAYERS = 3
# The key of a player's record is `tag + PER_PLAYER * player`. That of the toy's is its tag.
PER_PLAYER = 64
FIRST_SHARED = 192

# Each player has their own: 1 to 63.
OPTIONS = 1
OPEN_GAME = 2
LESSON = 4
HOUSE_RULES = 5
TALLY = 6
STARS = 7
SORTING = 8
DUEL_SCORES = 20
SEAT = 21
GAMES = 24  # one for each of GAME_KINDS, up to 8
NOTES = 32  # likewise
TABLES = 40  # two for each level, up to 12 levels

# The toy has one of each: 192 to 255.
TOY_OPTIONS = 192
GUIDE = 193
PLAYERS = 194
RIVALS = 195
ROOM = 200
VISITORS = 201
VISITORS_AT_RESET = 202
SCORES = 240  # one for each level

# A player can have one game of each kind. The first stands for no game.
GAME_KINDS = ("", "solo", "duel", "puzzle", "tutorial", "guesser", "linked")
