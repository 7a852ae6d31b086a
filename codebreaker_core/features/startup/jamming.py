"""Whether a mistake in the settings must keep a lock shut."""

from ...compat import TYPE_CHECKING
from ...config.defaults import LATCH

if TYPE_CHECKING:
    from ...config.defaults import Config

_DEPENDS_ON = "SECRET SOLVED KEEPER KIOSK START"


def jams_lock(config: "Config") -> bool:
    """Only a mistake that is known to be about some other part is harmless."""
    keys = _DEPENDS_ON.split() + (["EEPROM"] if config.solved_seconds == LATCH else [])
    for problem in config.problems if config.has_lock else ():
        about_a_key = problem.startswith("CODEBREAKER_") and " is not a setting" not in problem
        if not about_a_key or any(key in problem for key in keys):
            return True
    return False
