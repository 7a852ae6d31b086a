"""The words of the duel. A pair is White's, then Black's."""

from ...messages import brief, button, caption, entry, message, notice, picture, title

TITLE = title("DUEL")
TWO_PLAYERS = entry("Two players", "duel")
STRENGTHS = (
    entry("Computer: beginner", "beginner"),
    entry("Computer: clever", "clever"),
    entry("Computer: master", "master"),
)
# Joined by a cable.
TWO_TOYS = entry("Two toys", "cable")
# On the web page: each move is a link, to be sent in a chat.
BY_LINK = entry("Duel by link", "letter")
# Each side chooses how hard a code it must crack.
FAIR_DUEL = entry("Fair duel", "scales")
# Each is followed by the name of a level.
CRACKS = (title("White will crack:"), title("Black will crack:"))
YOU_CRACK = title("You will crack:")
TOY_CRACKS = title("The toy will crack:")
LEVEL_NAMES = (
    entry("5 pegs of 8 colours", "five of eight"),
    entry("Starter", "starter"),
    entry("Easy", "easy"),
    entry("Classic", "classic"),
)
AGAINST_WHOM = title("Against whom?")
GUEST = entry("A guest", "friend")
CHOOSE_SIDE = title("Choose your side")
SIDE_ENTRIES = (entry("White", "white", "menu"), entry("Black", "black", "menu"))
# The players' names, as in chess. Room: 41 px.
SIDES = (brief("White"), brief("Black"))
# Whose turn it is. Room: 66 px.
TURNS = (brief("White's go"), brief("Black's go"))
# Whose turn it is, the round, and the rounds allowed.
TURN_OF = message("{0}: {1}/{2}")
PAWNS = (picture("white pawn"), picture("black pawn"))
# The two halves of a tall pawn. A long notice may cover the lower one.
PAWN_HEADS = (picture("white head"), picture("black head"))
PAWN_FEET = (picture("white foot"), picture("black foot"))

PLAYER = (title("Player {0}: White"), title("Player {0}: Black"))
# A player's name, such as "Rocket", on a toy that has several.
NAMED = (title("{0}: White"), title("{0}: Black"))
LOOK_AWAY = (caption("White, look away!"), caption("Black, look away!"))
EYES_SHUT = picture("eyes shut")
PASS_ON = caption("Pass the toy on")
READY = (button("White is ready"), button("Black is ready"))
GO_ON = button("Go on")
CODE = (title("White, set a code"), title("Black, set a code"))
# White's initial and clue, then Black's.
BOTH_CLUES = notice("W {exact}{0} {misplaced}{1}  B {exact}{2} {misplaced}{3}")

# What a held button will do. "Other half" shows the opponent's rows. Room: 86 px.
HOLDS = (brief("My code"), brief("Fill"), brief("Clear peg"), brief("Menu"), brief("Other half"))
# "Their" is the opponent's. Holding the button shows your own code.
NOTES = (message("Guess their code!"), message("Hold ◂: your own"))
RESIGN = (entry("Resign", "flag"), title("Resign?"))
ROWS_OF = (title("White's rows"), title("Black's rows"))
ROWS_HELP = message("PLACE: go back")
MY_CODE = brief("My code")
CODE_OF = (message("White's code"), message("Black's code"))

WINS = (title("WHITE WINS!"), title("BLACK WINS!"))
BOTH_CRACKED = title("DRAW: both cracked")
NEITHER_CRACKED = title("DRAW: out of rows")
RESIGNED = (message("White resigned"), message("Black resigned"))
# The games won by players 1 and 2.
SCORE = message("P1: {0}    P2: {1}")
# Each player's name, and their wins.
NAMED_SCORE = message("{0} {1} : {2} {3}")
SCORE_WITH_COMPUTER = message("You: {0}    Toy: {1}")
NEW_SCORE = button("New score")
FORGET_SCORE = title("Back to 0 : 0?")
REMATCH = button("Rematch, swap sides")
# After a duel: each opens the review of that side's guesses.
REVIEWS = (button("Review White"), button("Review Black"))
