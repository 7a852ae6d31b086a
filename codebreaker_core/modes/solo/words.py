"""The words of house rules, a friend's code and numbered games."""

from ...messages import message

HOUSE = message("HOUSE RULES")
START = message("Start")
HOUSE_DIALS = (message("Pegs"), message("Colours"), message("Rows"), message("Same colour up to"))
REPEATS_NEEDED = message("Colours must repeat")

NUMBER = (message("NUMBERED GAME"), message("One number, one code"))

PASS_ON = message("THE CODE IS SET")
PASS_ON_NOTE = message("Pass the toy to the\ncodebreaker.")
