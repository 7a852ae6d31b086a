"""Every feature, for those that open another, and the modes that each menu lists."""

from .alerts import ALERTS
from .battery import BATTERY
from .code_editor import CODE_EDITOR
from .corrections import CORRECTIONS
from .duel import COACHED_TURN, COMPUTER_TURN, DUEL, DUEL_RESULT, UMPIRE
from .ending import ENDING
from .friend import FRIENDS_CODE
from .guesser import GUESSER
from .guesser_setup import GUESSER_SETUP
from .house import HOUSE_RULES
from .howto import HOW_TO
from .junior_review import JUNIOR_REVIEW
from .keeper import KEEPER
from .kiosk import KIOSK, LEVEL_CHOICE, OFFER, SIGNING, TIDYING, VISIT
from .lesson import LESSON
from .linked import LINKED, LINKED_END, LINKED_ROUNDS
from .lock import KEEPERS_CODE, LOCK, OWNERS_LINE
from .menu import MENU
from .more import MORE
from .notes import NOTES
from .numbered import NUMBERED_GAME
from .pause import PAUSE
from .play import PLAY
from .players import PLAYERS, WHO_PLAYS
from .puzzle import PUZZLE
from .reasons import REASONS
from .result import RESULT
from .review import REVIEW
from .selftest import SELF_TEST
from .settings import SETTINGS
from .slip import SLIP
from .solo import SOLO
from .sorting import SORTING
from .startup import STARTUP
from .statistics import STATISTICS
from .suspects import SUSPECTS
from .title import TITLE
from .waiting import PUT_DOWN, WAITING
from .watch import WATCH

MAIN_MENU = (PUZZLE, DUEL, SETTINGS, MORE, PLAYERS)
MORE_MENU = (
    HOW_TO,
    HOUSE_RULES,
    FRIENDS_CODE,
    NUMBERED_GAME,
    WATCH,
    STATISTICS,
    LESSON,
    SELF_TEST,
    GUESSER,
)
KEEPERS_MENU = (SETTINGS, STATISTICS, SELF_TEST)
# The mode that goes on with each kind of saved game. Of those that share one, the last counts.
RESUMERS = {
    mode.saves: mode for mode in MAIN_MENU + MORE_MENU + (UMPIRE, LINKED, SOLO) if mode.saves
}
# Nearly every mode uses these. They load at the start, and stay unless a mode is `alone`.
STAYING = (PLAY, PAUSE)
