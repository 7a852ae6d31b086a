"""What every screen answers to."""

from ..compat import TYPE_CHECKING
from ..ui.grid import BREATH_MS

if TYPE_CHECKING:
    from ..ui.glass import Glass
    from ..ui.grid import Grid
    from .description import Description


class Screen:
    # For each button, the name of what holding it does. With 0, a long press is a press.
    holds: "tuple[int, ...]" = (0, 0, 0, 0, 0)
    long_hold = 0
    # Each display is redrawn this often, counted from the last input. Zero is a still picture.
    frame_ms = BREATH_MS
    glass_ms = 0
    # True of a screen that a kiosk may be left on.
    unattended = False
    # True of a screen that people go through quickly, such as a menu that they asked for. Any
    # other ignores the second half of a double press whose first half brought it up.
    takes_double_press = False

    def turn(self, clicks: int) -> None:
        """The knob has moved."""

    def grip(self) -> None:
        """PLACE has gone down. A pushed knob slips, so what is chosen now is what counts."""

    def press(self, button: int) -> None:
        """A short press has ended."""

    def hold(self, button: int) -> None:
        """A button with a name in `holds` has been down for 0.6 s."""

    def hold_longer(self) -> None:
        """PLACE has been down for 1.5 s."""

    def tick(self, elapsed: int, idle: int) -> None:
        """The loop has turned. Both are milliseconds: since the last turn, and the last input."""

    def uncovered(self) -> None:
        """The screen over this one has closed."""

    def thought(self) -> None:
        """The coach has a count, or has finished. Screens under this one hear it too."""

    def suspend(self) -> None:
        """Nobody is there. The toy may go on with only what is saved. Screens below hear it too."""

    def draw_grid(self, grid: "Grid") -> None:
        """Like `draw_glass`, it changes nothing but its argument."""

    def draw_glass(self, glass: "Glass") -> None:
        """It starts dark."""

    def describe(self, description: "Description") -> None:
        """Say what is shown, and offer each action. It changes nothing but its argument."""
