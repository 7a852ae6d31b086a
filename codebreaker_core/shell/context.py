"""All that a screen may reach."""

from .. import words
from ..compat import TYPE_CHECKING
from ..languages import CODES
from ..saves.options import LANGUAGE, SOUND
from ..ui import sound

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach import Coach
    from ..config.defaults import Config
    from ..saves.options import Options
    from ..saves.save import Save
    from ..ui.catalogue import Text
    from .displays import Displays
    from .feature import Feature
    from .gestures import Gestures
    from .loader import Loader
    from .navigator import Navigator
    from .workbench import Workbench


class Context:
    def __init__(
        self,
        config: "Config",
        save: "Save",
        options: "Options",
        coach: "Coach",
        navigator: "Navigator",
        sound: sound.Sound,
        workbench: "Workbench",
        displays: "Displays",
        gestures: "Gestures",
        loader: "Loader",
    ) -> None:
        self.config = config
        self.save = save  # to be opened through a record of `saves`
        self.options = options
        self.coach = coach
        self.navigator = navigator
        self.sound = sound
        self.workbench = workbench
        # The open mode's job for each turn of the loop. It returns True for news, as of a gesture.
        self.errand: "Callable[[int], bool] | None" = None
        # Done once the new screen is up, and before the next gesture. It is for work that a
        # power cut may undo, such as saving the start of a game, and so never a played row.
        self.once_shown: "Callable[[], None] | None" = None
        self._displays = displays
        self._gestures = gestures
        self._loader = loader

    def visit(self, feature: "Feature", *arguments: object) -> None:
        """Open a feature over the open ones, by calling its `start` with these arguments."""
        navigator, loader = self.navigator, self._loader
        before, stays = navigator.top, feature in loader.staying
        if not stays:
            loader.settle(navigator.features() + [feature])
        loader.load(feature).start(self, *arguments)
        if not stays and navigator.top is not before:
            navigator.visited(feature)
        navigator.moved = True

    def tell(self, notice: "Text") -> None:
        self._displays.notice = notice

    def announce_loading(self) -> None:
        """Before slow work that ends with a visit, so that the notice does not wait for it."""
        self._displays.announce(words.LOADING)

    def refuse(self, reason: "Text") -> None:
        self.tell(reason)
        self.sound.play(sound.REFUSED)

    def redraw(self) -> None:
        """For a change that no gesture caused."""
        self._displays.redraw()

    def collect_in_a_pause(self) -> None:
        """After a press that left much garbage, so that no later press waits for a collection."""
        self._loader.collected = False

    def apply_options(self) -> None:
        self.sound.enabled = bool(self.options.values[SOUND])
        if self.config.tenth_is_zero:
            self._displays.glass.digits = words.DIGITS[:10] + (b"0",)
        self._displays.speak(self.language())
        self._displays.restyle()

    def language(self) -> int:
        """Its place in CODES: the one chosen on the toy, or else that of settings.toml."""
        chosen = self.options.values[LANGUAGE]
        return chosen - 1 if 0 < chosen <= len(CODES) else self.config.language

    def is_shared(self) -> bool:
        """Whether several players use this toy. A kiosk has no players."""
        return self.save.player_count() > 1 and not self.config.kiosk

    def is_down(self, button: int) -> bool:
        return self._gestures.is_down(button)

    def in_press(self) -> bool:
        return self._gestures.in_press()

    def ignore_held(self) -> None:
        """Whatever is down now does nothing more."""
        self._gestures.cancel()
