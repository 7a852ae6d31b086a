"""The words of the duel. A pair is White's, then Black's."""

from ...messages import message

TITLE = message("DUEL")
TWO_PLAYERS = message("Two players")
STRENGTHS = (
    message("Computer: beginner"),
    message("Computer: clever"),
    message("Computer: master"),
)
CHOOSE_SIDE = message("CHOOSE YOUR SIDE")
SIDES = (message("White"), message("Black"))
INITIALS = (message("W"), message("B"))

SET_CODE = (message("WHITE: SET A CODE"), message("BLACK: SET A CODE"))
ROUND = message("ROUND {0}")
PASS_TO = (
    message("Pass the toy to\nWhite (player {0})"),
    message("Pass the toy to\nBlack (player {0})"),
)
LOOK_AWAY = (message("White, look away!"), message("Black, look away!"))
READY = (message("White is ready"), message("Black is ready"))
GO_ON = message("Go on")
CODE = (message("White code:"), message("Black code:"))
CLUES = message("CLUES OF ROUND {0}")
BOTH_CLUES = message("W {exact}{0} {misplaced}{1}   B {exact}{2} {misplaced}{3}")

HOLDS = (
    message("My code"),
    message("Fill"),
    message("Clear peg"),
    message("Menu"),
    message("Other half"),
)
NOTES = message("Hold ◀: your own code\nHold HISTORY: see the\nother player's rows")
RESIGN = (message("Resign"), message("Resign?"))
ROWS_OF = (message("White's rows"), message("Black's rows"))
MY_CODE = message("Me")

WINS = (message("WHITE WINS!"), message("BLACK WINS!"))
BOTH_CRACKED = message("DRAW: BOTH CRACKED")
NEITHER_CRACKED = message("DRAW: OUT OF ROWS")
RESIGNED = (message("White resigned"), message("Black resigned"))
CODES = message("The codes were:")
SCORE = message("Score: P1 {0}, P2 {1}")
SCORE_WITH_COMPUTER = message("You {0}  Computer {1}")
REMATCH = message("Rematch, swap sides")
