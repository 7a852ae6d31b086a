"""What the doctor found, in words that hold no secret.

People paste all that a command prints. So nothing from settings.toml, the save or the console is
repeated unless it is of a kind that is known to be harmless.
"""

import re
import textwrap

from codebreaker_core.config.defaults import Config
from codebreaker_core.config.keys import KEYS, PREFIX

# A key that is not named here, such as one added later, is reported only as "set".
_PUBLIC = """SETUP GRID WIRING PANEL PANEL_ORDER SKIP_LEDS COLOUR_ORDER CURRENT_MA OLED OLED_ADDRESS
    OLED_FLIPPED KNOB KNOB_REVERSED KNOB_STEPS EEPROM LANGUAGE START SLEEP_MINUTES KIOSK KIOSK_LEVEL
    KIOSK_SECONDS BATTERY SOLVED_SECONDS LINK"""


class Report:
    def __init__(self) -> None:
        self.facts: dict[str, str] = {}
        self.cures: dict[str, str] = {}  # by their faults

    def text(self) -> str:
        lines = [] if self.cures else ["Nothing wrong was found.", ""]
        for number, (fault, cure) in enumerate(self.cures.items(), 1):
            lines += textwrap.wrap(f"{number}. {fault}", 96, subsequent_indent="   ")
            lines += [textwrap.indent(textwrap.fill(cure, 93), "   "), ""]
        lines.append("--- A report to paste. It holds no code and no password. ---")
        lines += [f"{name}: {fact}".replace("\n", "\n  ") for name, fact in self.facts.items()]
        lines += [f"Fault: {fault}" for fault in self.cures]
        return "\n".join(lines)

    def add_settings(self, config: Config) -> None:
        usual, changed = Config(), []
        for key in KEYS:
            value = _setting(config, key)
            if value != _setting(usual, key):
                changed.append(f"{key}={value}" if _is_public(key) else f"{key} is set")
        self.facts["Settings"] = ", ".join(changed) or "the usual ones"
        for problem in config.problems:
            self.cures[f"settings.toml: {_without_typed_text(problem)}"] = (
                "Mend that line. The toy shows the whole message when it starts."
            )


def _setting(config: Config, key: str) -> object:
    if key == "KIOSK_LEVEL":
        return config.kiosk_level or config.kiosk_rules
    return config.pins.get(key[4:]) if key.startswith("PIN_") else getattr(config, key.lower())


def _is_public(key: str) -> bool:
    return key.startswith("PIN_") or key in _PUBLIC.split()


def _without_typed_text(problem: str) -> str:
    """A slip of the hand can put a code or a password in any key's name or value."""
    _, misspelt, advice = problem.rpartition(" is not a setting. ")
    if misspelt:
        return f"A key is not a setting. {advice}"
    key = re.match(PREFIX + r"(\w+)", problem)
    if key and not _is_public(key[1]):
        return f"{key[0]} cannot be used."
    _, quoted, cure = problem.rpartition('". ')
    return f"{key[0]} is wrong. {cure}" if key and quoted else problem
