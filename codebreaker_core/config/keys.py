"""Matches the lines of settings.toml to settings, and checks that they agree with each other."""

from ..compat import TYPE_CHECKING
from ..rules import LEVELS, Rules
from . import values
from .defaults import PINS

if TYPE_CHECKING:
    from typing import Any

    from .defaults import Config

PREFIX = "CODEBREAKER_"

# Each key's reader and its further arguments. The attribute of Config is the key in lower case.
KEYS: "dict[str, tuple[Any, ...]]" = {
    "SETUP": (values.setup,),
    "GRID": (values.grid,),
    "WIRING": (values.wiring,),
    "PANEL": (values.panel,),
    "PANEL_ORDER": (values.panel_order,),
    "SKIP_LEDS": (values.number, 0, 8, ""),
    "COLOUR_ORDER": (values.colour_order,),
    "CURRENT_MA": (values.number, 100, 15000, "ma"),
    "OLED": (values.one_of, "ssd1306", "ssd1309", "sh1106"),
    "OLED_ADDRESS": (values.oled_address,),
    "OLED_FLIPPED": (values.yes_or_no,),
    "KNOB": (values.yes_or_no,),
    "KNOB_REVERSED": (values.yes_or_no,),
    "KNOB_STEPS": (values.knob_steps,),
    "EEPROM": (values.eeprom,),
    "LANGUAGE": (values.language,),
    "START": (values.start,),
    "SECRET": (values.secret,),
    "SLEEP_MINUTES": (values.number, 0, 600, "min"),
    "KIOSK": (values.yes_or_no,),
    "KIOSK_LEVEL": (values.kiosk_level,),
    "KIOSK_SECONDS": (values.kiosk_seconds,),
    "BATTERY": (values.yes_or_no,),
    "LINK": (values.yes_or_no,),
    "PIN_LINK_TX": (values.pin,),
    "PIN_LINK_RX": (values.pin,),
    "PIN_SOLVED": (values.pin,),
    "SOLVED_SECONDS": (values.solved_seconds,),
    "SOLVED_TEXT": (values.solved_text,),
    "KEEPER_CODE": (values.keeper_code,),
}
for _role in PINS:
    KEYS["PIN_" + _role] = (values.pin,)

# Other programs have these too. Without our prefix, one is ours only if its value is, or if other
# keys of ours lack the prefix.
_COMMON = ("SECRET", "LANGUAGE", "START", "BATTERY", "PANEL", "SETUP", "LINK")

# Their readers get the whole line, since they need its letters and their case.
_VERBATIM = ("LANGUAGE", "SOLVED_TEXT")
# A player may be reading the OLED, so no message repeats these.
_HIDDEN = ("SECRET", "SOLVED_TEXT", "KEEPER_CODE")

# What word processors put in place of quotes, spaces and the x of 8x8.
_LOOKALIKES = (("“", '"'), ("”", '"'), ("‘", "'"), ("’", "'"), ("\u00a0", " "), ("×", "x"))


def apply_lines(config: "Config", lines: "list[bytes]") -> None:
    found: "dict[str, Any]" = {}
    doubts: "list[str]" = []  # about keys that may be another program's
    strangers: "list[str]" = []
    bare = False
    table = ""
    quoted = False  # within another program's text of several lines
    for line in lines:
        inside = quoted
        quoted ^= (line.count(b'"""') + line.count(b"'''")) % 2 == 1
        typed, equals, text = _ascii(line).partition("=")
        typed = typed.strip(" \t\"'")
        key, prefixed = _key(typed)
        if inside and not prefixed:
            continue
        if typed.startswith("[") and not equals:
            table = "" if key in ("[SETTINGS]", "[CONFIG]") else key
            continue
        our_table = "BREAK" in table or "COD" in table and "KER" in table or "MASTERMIND" in table
        if equals and key in KEYS and (prefixed or our_table or not table):
            named = prefixed or our_table
            _read(
                config.problems if named or key not in _COMMON else doubts, found, key, text, line
            )
            bare = bare or not named and (key in found or key not in _COMMON)
            continue
        first_word = _key(typed.replace(":", " ").split(" ")[0])[0]
        if prefixed or our_table or not (equals or table) and first_word in KEYS:
            typed = typed if typed.upper().startswith(PREFIX) else PREFIX + key
        elif "COD" not in key and "BREAK" not in key:
            if equals and not table:
                strangers.append(key)
            continue
        from .spelling import complain

        complain(config.problems, typed, bool(equals), PREFIX, KEYS)
    if bare and (doubts or strangers):
        from .spelling import complain_of_bare

        config.problems += doubts
        complain_of_bare(config.problems, strangers, PREFIX, KEYS)
    typed_secret = found.pop("SECRET", None) or ""
    for key, value in found.items():
        if key == "KIOSK_LEVEL" and isinstance(value, tuple):
            config.kiosk_level, config.kiosk_rules = "", value
        elif not key.startswith("PIN_"):
            setattr(config, key.lower(), value)
    if config.link or not config.knob or any(key.startswith("PIN_") for key in found):
        from .pins import assign, wanted_pins

        assign(config, wanted_pins(config, found))
    _check_panel(config)
    config.check_current()
    _take_secret(config, typed_secret)
    if _wants_lock(config, found):
        from .lock import check_lock

        keys = [_ascii(line).upper().rsplit("=", 1)[0] for line in lines]
        check_lock(config, keys, "KEEPER_CODE" in found)


def _key(typed: str) -> "tuple[str, bool]":
    """The key in our spelling, and whether our prefix came before it."""
    name = typed.upper().replace("COLOR", "COLOUR")
    for gap in "_-.\"'":
        name = name.replace(gap, " ")
    words = name.split()
    if words and words[0] in ("EXPORT", "SET"):  # as in a shell
        words.pop(0)
    prefixed = words[:1] == [PREFIX[:-1]]
    return "_".join(words[1:] if prefixed else words), prefixed


def _read(problems: "list[str]", found: "dict[str, Any]", key: str, text: str, line: bytes) -> None:
    text = text.strip().rstrip(",;").strip("\"'").strip()
    try:
        value = KEYS[key][0](line if key in _VERBATIM else text.lower(), *KEYS[key][1:])
    except ValueError as error:
        cure = str(error)
        try:
            line.decode()
        except UnicodeError:
            cure = "The file has odd characters. Save it as UTF-8."
        shown = "" if key in _HIDDEN else ' "%s"' % text[:24]
        _problem(problems, key, "is wrong:%s. %s" % (shown, cure))
        if key.startswith("PIN_") and key not in found:
            found[key] = ""  # it may have its usual pin, but only if no other role asks for that
        return
    if found.get(key, value) not in (value, ""):
        _problem(problems, key, "is set twice. Delete one of the lines.")
    found[key] = value


def _ascii(line: bytes) -> str:
    if max(line) > 126 or min(line) < 32:
        for lookalike, plain in _LOOKALIKES:
            line = line.replace(lookalike.encode(), plain.encode())
        line = bytes(63 if byte > 126 else max(byte, 32) for byte in line)
    return line.decode()


def _problem(problems: "list[str]", key: str, message: str) -> None:
    problems.append("%s%s %s" % (PREFIX, key, message.replace(":.", ".")))


def _check_panel(config: "Config") -> None:
    grid, panel = config.grid, config.panel
    if panel and (grid[0] % panel[0] or grid[1] % panel[1]):
        sizes = "is %dx%d, which cannot fill a grid of %dx%d." % (panel + grid)
        _problem(config.problems, "PANEL", sizes + " Set %sGRID to the size of the whole." % PREFIX)
        config.panel = None
    elif panel == grid:
        config.panel = None
    elif config.panel_order and not panel:
        _problem(
            config.problems, "PANEL_ORDER", 'needs a size of panel. Set %sPANEL = "8x8".' % PREFIX
        )


def _take_secret(config: "Config", typed: str) -> None:
    level = config.secret_level()
    own_ten = level == "" and config.kiosk_rules[1] == 10
    config.tenth_is_zero = "0" in typed or own_ten and "a" not in typed
    if not typed:
        return
    if level is None or level == "duel":
        _problem(config.problems, "SECRET", 'needs a solo level. Set %sSTART = "easy".' % PREFIX)
        return
    secret = bytes(int(digit, 16) or 10 for digit in typed)
    fault = (LEVELS[level] if level else Rules(*config.kiosk_rules)).secret_fault(secret)
    if fault:
        where = level or "those rules"
        _problem(config.problems, "SECRET", "is illegal on %s: %s. Change it." % (where, fault))
    else:
        config.secret = secret


def _wants_lock(config: "Config", found: "dict[str, Any]") -> bool:
    """A key of the lock's that is wrong or misspelt counts too."""
    if found.get("PIN_SOLVED") is not None or config.solved_text or config.keeper_code:
        return True
    return any("SOLVED" in problem or "KEEPER" in problem for problem in config.problems)
