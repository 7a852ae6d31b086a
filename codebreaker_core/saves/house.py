"""The house rules that were played last."""

from ..compat import TYPE_CHECKING
from ..rules import Rules
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save


class HouseRules(Record):
    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.HOUSE_RULES, 4)

    def fields(self) -> "tuple[int, int, int, int] | None":
        try:
            return Rules(*self.read()).fields()
        except ValueError:  # none have been saved
            return None

    def note(self, rules: Rules) -> None:
        """Part of the commit that begins the game."""
        self.write(0, bytes(rules.fields()))
