"""The words of menus."""

from ... import words as common
from ...messages import dial, entry, message, notice, picture

LEFT_RIGHT = message("◂ ▸")
# The first that fits, without and with other entries to turn to.
BUTTON_HELP = ((message("PLACE"),), (common.PLACE, message("PLACE"), common.KNOB))
LANGUAGE = dial("Language", "globe")
LANGUAGES = picture("languages")  # plus a language's place: its name, in its own script
NO = entry("No", "no")
YES = entry("Yes", "yes")
MENU_HELP = notice("Turn, then PLACE")
