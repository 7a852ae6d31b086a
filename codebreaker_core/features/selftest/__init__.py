"""The builder's tests of each part, and the set-up guide."""

from ...messages import entry
from ...shell.feature import mode
from ..menu import MENU

SELF_TEST = mode(
    "features.selftest.screens", entry("Self-test", "wrench"), needs=(MENU,), alone=True
)
FIRST_START = 2  # its argument is otherwise whether HISTORY was held at power-on
