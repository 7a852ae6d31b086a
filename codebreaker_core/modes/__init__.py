"""The registry. A mode is imported when it is opened and released when it is left.

Its module has `start(context, argument)`, and `resume(context)` if its games are saved. No mode
imports another: it asks the navigator for one of these routes.
"""

from ..compat import TYPE_CHECKING
from ..messages import entry

if TYPE_CHECKING:
    from ..shell.navigator import Route

    Listing = list[tuple[int, Route]]

# Each menu lists its modes in the order of the lines below.
MAIN_MENU: "Listing" = []
MORE_MENU: "Listing" = []
KEEPERS_MENU: "Listing" = []
# By the kind of the saved game.
RESUMERS: "dict[str, Route]" = {}


def _mode(module: str, label: int = 0, *menus: "Listing", saves: str = "") -> "Route":
    route: "Route" = module  # type: ignore[assignment]
    for menu in menus:
        menu.append((label, route))
    if saves:
        RESUMERS[saves] = route
    return route


STARTUP = _mode("modes.setup.startup")
TITLE = _mode("modes.menus.title")
KIOSK = _mode("modes.kiosk.attract")
KEEPER = _mode("modes.kiosk.keeper")
SOLO = _mode("modes.solo", saves="solo")
_mode("modes.puzzle", entry("Puzzles", "puzzle"), MAIN_MENU, saves="puzzle")
DUEL = _mode("modes.duel", entry("Duel", "duel"), MAIN_MENU, saves="duel")
_mode("modes.menus.settings", entry("Settings", "settings"), MAIN_MENU, KEEPERS_MENU)
_mode("modes.menus.more", entry("More", "more"), MAIN_MENU)
_mode("modes.menus.howto", entry("How to play", "book"), MORE_MENU)
_mode("modes.solo.house", entry("House rules", "house"), MORE_MENU)
FRIENDS_CODE = _mode("modes.solo.friend", entry("A friend's code", "friend"), MORE_MENU)
NUMBERED_GAME = _mode("modes.solo.numbered", entry("Numbered game", "number"), MORE_MENU)
_mode("modes.watch", entry("Watch it crack", "eye"), MORE_MENU)
_mode("modes.menus.statistics", entry("Statistics", "chart"), MORE_MENU, KEEPERS_MENU)
LESSON = _mode("modes.lesson", entry("Learn to play", "learn"), MORE_MENU, saves="tutorial")
SELF_TEST = _mode("modes.setup.selftest", entry("Self-test", "wrench"), MORE_MENU, KEEPERS_MENU)
_mode("modes.guesser", entry("The toy guesses", "guesser"), MORE_MENU, saves="guesser")
