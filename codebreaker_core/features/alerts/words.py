"""The words of the alerts at the start."""

from ...messages import button, message, picture, small, title

ALARM = picture("alarm")
PROBLEM = message("settings.toml {0}/{1}")
PLAY_ANYWAY = small("CHECK: play anyway")
# The saved data comes from a later version of the toy.
NEWER = title("A NEWER SAVE")
NEWER_NOTE = small("A newer Codebreaker\nmade this save, and\nthis one can't use it")
# Leave that data alone, and play without saving.
KEEP_NEWER = button("Keep it; don't save")
ERASE_NEWER = button("Erase it")

NO_CHECK = small("Press to go on")
STAYS_SHUT = small("The lock stays shut")
