"""The registry. A mode is imported when it is opened and released when it is left.

Its module has `start(context, argument)`, and `resume(context)` if its games are saved. No mode
imports another: it asks the navigator for one of these routes.
"""

from ..compat import TYPE_CHECKING
from ..messages import message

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
_mode("modes.puzzle", message("Puzzles"), MAIN_MENU, saves="puzzle")
DUEL = _mode("modes.duel", message("Duel"), MAIN_MENU, saves="duel")
_mode("modes.menus.settings", message("Settings"), MAIN_MENU, KEEPERS_MENU)
_mode("modes.menus.more", message("More"), MAIN_MENU)
_mode("modes.menus.howto", message("How to play"), MORE_MENU)
_mode("modes.solo.house", message("House rules"), MORE_MENU)
FRIENDS_CODE = _mode("modes.solo.friend", message("A friend's code"), MORE_MENU)
NUMBERED_GAME = _mode("modes.solo.numbered", message("Numbered game"), MORE_MENU)
_mode("modes.watch", message("Watch it crack"), MORE_MENU)
_mode("modes.menus.statistics", message("Statistics"), MORE_MENU, KEEPERS_MENU)
LESSON = _mode("modes.lesson", message("Learn to play"), MORE_MENU, saves="tutorial")
SELF_TEST = _mode("modes.setup.selftest", message("Self-test"), MORE_MENU, KEEPERS_MENU)
