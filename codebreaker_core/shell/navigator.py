"""The stack of screens. Back is a pop.

Only the open mode has its screens in memory. Each mode under it is a bookmark: the mode, and the
argument that starts it again when the stack is popped down to it.
"""

from ..compat import TYPE_CHECKING
from .screen import Screen

if TYPE_CHECKING:
    from .feature import Feature

    # Plain data only, since an object would keep its feature's code in memory.
    Argument = int | tuple

# In place of a mode's argument: go back into its saved game.
RESUME = -1


class Navigator:
    def __init__(self, home: "Feature") -> None:
        self._home = self.mode = home
        self._bookmarks: "list[tuple[Feature, Argument]]" = []
        self._visits: "list[tuple[Feature, Screen]]" = []
        self.screens: "list[Screen]" = []
        self.top = Screen()
        self.moved = False
        self.surprised = False  # the last press has brought up something that must be read
        # The loop starts the mode with this once the screen that asked has returned.
        self.opening: "Argument | None" = None

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.top = screen
        self.moved = True
        self.surprised = not screen.takes_double_press

    def replace(self, screen: Screen) -> None:
        """Take the place of the top screen, as the first of its feature if that was."""
        self._visits = [(one, screen if its is self.top else its) for one, its in self._visits]
        del self.screens[-1:]
        self.push(screen)

    def reset(self, screen: Screen) -> None:
        """Take the place of all this mode's screens."""
        self.screens.clear()
        self.push(screen)

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()
            self.push(self.screens.pop())
            self.top.uncovered()
        elif self._bookmarks or self.mode is not self._home:
            self.leave()

    def open(self, mode: "Feature", argument: "Argument" = 0, back: "Argument" = 0) -> None:
        """Put a mode on top of this one, which will start again with `back`."""
        self._bookmarks.append((self.mode, back))
        self.switch(mode, argument)

    def switch(self, mode: "Feature", argument: "Argument" = 0) -> None:
        """Put a mode in the place of this one."""
        self.mode = mode
        self.opening = argument

    def leave(self) -> None:
        """Pop all of this mode."""
        mode, argument = self._bookmarks.pop() if self._bookmarks else (self._home, 0)
        self.switch(mode, argument)

    def home(self) -> None:
        self._bookmarks.clear()
        self.leave()

    def visited(self, feature: "Feature") -> None:
        """It has shown the top screen, and is open for as long as that is in the stack."""
        self._visits.append((feature, self.top))

    def features(self) -> "list[Feature]":
        """The open ones, from the mode up."""
        self._visits = [visit for visit in self._visits if visit[1] in self.screens]
        return [self.mode] + [visit[0] for visit in self._visits]

    def thought(self) -> None:
        for screen in self.screens[:]:
            screen.thought()

    def suspend(self) -> None:
        for screen in self.screens[:]:
            screen.suspend()
