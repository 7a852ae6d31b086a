"""What a kiosk's visitors cannot reach."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.scores import Scores
from ...screens.levels import LevelMenu
from ...screens.menu import Menu, call, confirm
from .. import KEEPERS_MENU
from . import words

if TYPE_CHECKING:
    from ...screens.menu import Entry
    from ...shell.context import Context


def _list_scores(context: "Context", level: int) -> None:
    scores = Scores(context.save, level)

    def ask(place: int) -> None:
        def delete() -> None:
            scores.delete(place)
            _list_scores(context, level)

        confirm(context, (words.DELETE, scores.entries[place][1:]), delete)

    entries: "list[Entry]" = [
        ((words.SCORE, entry[1:], b"%2d" % entry[0]), call(ask, place))
        for place, entry in enumerate(scores.entries)
    ]
    entries.append((common.BACK, context.navigator.pop))
    context.navigator.replace(Menu(context, words.CHOOSE_SCORE, entries))


def start(context: "Context", _: int) -> None:
    navigator = context.navigator
    levels = LevelMenu(context, lambda level: _list_scores(context, level))
    entries: "list[Entry]" = [
        (label, call(lambda at: navigator.open(KEEPERS_MENU[at][1]), index))
        for index, (label, _) in enumerate(KEEPERS_MENU)
    ]
    entries += [(words.DELETE_SCORE, lambda: navigator.push(levels)), (common.BACK, navigator.pop)]
    navigator.push(Menu(context, words.KEEPER, entries))
