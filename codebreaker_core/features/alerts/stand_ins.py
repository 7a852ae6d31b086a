"""When a mistake in the pins has cost the toy a control that play needs, another takes over."""

from ...buttons import CHECK, HISTORY, LEFT, NEXT, PLACE, PREVIOUS, RIGHT

_NAMES = ("LEFT", "RIGHT", "PLACE", "CHECK", "HISTORY", "PREVIOUS", "NEXT")


def stand_in(buttons: bytes, has_knob: bool) -> "tuple[bytes, list[str]]":
    """The button that each key is to be, and a sentence for each change."""
    keys, changes = list(buttons), []
    for needed in (PLACE, CHECK, NEXT):
        if needed in keys or needed == NEXT and has_knob:
            continue
        # The knob's push is a second PLACE. After it come the buttons that are missed least.
        for spare in (PLACE, PREVIOUS, RIGHT, LEFT, HISTORY):
            if keys.count(spare) > (spare == PLACE):
                keys[max(key for key in range(len(keys)) if keys[key] == spare)] = needed
                name = "The knob's push" if spare == PLACE else _NAMES[spare]
                job = "a click of the knob" if needed == NEXT else _NAMES[needed]
                changes.append("%s works as %s until that is mended." % (name, job))
                break
    return bytes(keys), changes
