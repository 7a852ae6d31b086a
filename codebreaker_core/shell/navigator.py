"""The stack of screens. Back is a pop.

Only the open mode has its screens in memory. Each mode under it is a bookmark: its route, and the
argument that starts it again when the stack is popped down to it.
"""

from ..compat import TYPE_CHECKING
from .screen import Screen

if TYPE_CHECKING:
    from typing import NewType

    # A mode's module. Only the registry makes one.
    Route = NewType("Route", str)

# In place of a mode's argument: go back into its saved game.
RESUME = -1


class Navigator:
    def __init__(self, home: "Route") -> None:
        self._home = self._route = home
        self._bookmarks: "list[tuple[Route, int]]" = []
        self.screens: "list[Screen]" = []
        self.top = Screen()
        self.moved = False
        # The loop opens this once the screen that asked has returned, and can be freed.
        self.opening: "tuple[Route, int] | None" = None

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.top = screen
        self.moved = True

    def replace(self, screen: Screen) -> None:
        """Take the place of the top screen."""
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
        elif self._bookmarks or self._route != self._home:
            self.leave()

    def open(self, route: "Route", argument: int = 0, back: int = 0) -> None:
        """Put a mode on top of this one, which will start again with `back`."""
        self._bookmarks.append((self._route, back))
        self.switch(route, argument)

    def switch(self, route: "Route", argument: int = 0) -> None:
        """Put a mode in the place of this one."""
        self._route = route
        self.opening = route, argument

    def leave(self) -> None:
        """Pop all of this mode."""
        route, argument = self._bookmarks.pop() if self._bookmarks else (self._home, 0)
        self.switch(route, argument)

    def home(self) -> None:
        self._bookmarks.clear()
        self.leave()

    def thought(self) -> None:
        for screen in self.screens[:]:
            screen.thought()

    def suspend(self) -> None:
        for screen in self.screens[:]:
            screen.suspend()
