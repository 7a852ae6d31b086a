"""Gives each role its pin. A mistake gets a message, and costs as few parts as it can."""

from ..compat import TYPE_CHECKING
from .defaults import PINS

if TYPE_CHECKING:
    from .defaults import Config

    Pin = int | str | None
    Roles = tuple[str, ...]

# The roles of each part, in the order in which they claim a pin: the OLED must show the message.
_PARTS = (
    "SDA SCL,LEDS,CHECK,PLACE,LEFT,RIGHT,HISTORY,KNOB_A KNOB_B,PREVIOUS,NEXT,KNOB_PUSH,PIEZO,SOLVED"
    ",LINK_TX LINK_RX"
)
_LOCK = ("SOLVED",)
_LINK_PINS = {"LINK_TX": 0, "LINK_RX": 1}
# What boards print beside a pin, other than a few letters and a number.
_WORDS = "SDA SCL TX RX SCK MOSI MISO MO MI CS LED NEOPIXEL BUTTON"


def read_pin(text: str) -> "Pin":
    """A GPIO's number, or a name for the board to look up."""
    if text in ("none", "no", "off", "false"):
        return None
    name = text.upper().split(".")[-1] if text[:1] in "bm" else text.upper()  # board.GP4
    name = name.replace(" ", "")
    if name.startswith("GP"):
        name = name.split("_")[0]  # GP26_A0
    name = name[:-2] if name.endswith(".0") else name
    letters = name.rstrip("0123456789")
    digits = name[len(letters) :]
    if letters in ("", "+", "GP", "GPIO"):
        if 0 < len(digits) < 4 and int(digits) < 48:
            return int(digits)
    elif letters == "0X" and 0 < len(digits) < 3 and int(digits, 16) < 48:
        return int(digits, 16)
    elif letters in _WORDS.split() or letters in ("A", "D", "P", "IO") and 0 < len(digits) < 3:
        return name
    raise ValueError("No board has such a pin. Use one such as GP0, or a printed name such as D5.")


class AnyBoard:
    """Has every pin, in any pair. `hardware.boards` knows better."""

    def look_up(self, roles: "Roles", pins: "list[Pin]") -> "list[Pin]":
        """The pins of one part, or a ValueError with the whole message."""
        return pins

    def usual_pins(self, roles: "Roles") -> "list[list[Pin]]":
        usual = PINS if roles[0] in PINS else _LINK_PINS
        return [[usual[role] for role in roles]] if roles[0] in usual else []


def wanted_pins(config: "Config", found: "dict[str, Pin]") -> "dict[str, Pin]":
    """None is a part that is not fitted, and "" one whose setting is already complained of."""
    unused = ("PREVIOUS", "NEXT") if config.knob else ("KNOB_A", "KNOB_B", "KNOB_PUSH")
    wanted: "dict[str, Pin]" = {}
    usual = dict(PINS)
    if config.link:
        usual.update(_LINK_PINS)
    for role in sorted(usual):
        wanted[role] = None if role in unused else found.get("PIN_" + role, usual[role])
        if wanted[role] is None and role not in unused + ("PIEZO", "KNOB_PUSH"):
            cure = "cannot be none. Give it a pin such as GP%d." % usual[role]
            config.problems.append("CODEBREAKER_PIN_%s %s" % (role, cure))
            wanted[role] = ""
    if found.get("PIN_SOLVED") is not None:
        wanted["SOLVED"] = found["PIN_SOLVED"]
    return wanted


def assign(config: "Config", wanted: "dict[str, Pin]", board: "AnyBoard | None" = None) -> None:
    """A part whose pins are at fault gets its usual ones if they are free, or else none."""
    board = board or AnyBoard()
    parts = [tuple(roles.split()) for roles in _PARTS.split(",")]
    parts = [roles for roles in parts if wanted.get(roles[0]) is not None]
    # A part on its usual pin keeps it: the one that moved there has another to go back to.
    moved = [roles for roles in parts if roles[0] != "SDA" and _moved(roles, wanted)]
    owners: "dict[Pin, str]" = {}
    refused = []
    order = [roles for roles in parts if roles not in moved] + moved
    if _LOCK in order:  # a tune or a frame of LEDs on its pin would open the lock
        order.remove(_LOCK)
        order.insert(0 if _moved(order[0], wanted) else 1, _LOCK)
    for roles in order:
        fault = _claim(board, roles, [wanted[role] for role in roles], owners)
        if fault is not None:
            refused.append(roles)
            if fault and fault not in config.problems:
                config.problems.append(fault)
    for roles in refused:
        for pins in board.usual_pins(roles):
            if _claim(board, roles, pins, owners) is None:
                break
    config.pins = dict.fromkeys(wanted)
    for pin, role in owners.items():
        config.pins[role] = pin
    config.refused_pins = {role: wanted[role] for roles in refused for role in roles} or None


def _moved(roles: "Roles", wanted: "dict[str, Pin]") -> bool:
    return any(wanted[role] != PINS.get(role) for role in roles)


def _claim(
    board: AnyBoard, roles: "Roles", pins: "list[Pin]", owners: "dict[Pin, str]"
) -> "str | None":
    """Take all of the pins, or else return the message."""
    if "" in pins or None in pins:
        return ""
    try:
        pins = board.look_up(roles, pins)
    except ValueError as error:
        return str(error)
    claimed = dict(owners)
    for role, pin in zip(roles, pins):
        if pin in claimed:
            names = role, claimed[pin], "GP%d" % pin if isinstance(pin, int) else pin
            return "CODEBREAKER_PIN_%s and CODEBREAKER_PIN_%s both use %s. Move one." % names
        claimed[pin] = role
    owners.update(claimed)
    return None
