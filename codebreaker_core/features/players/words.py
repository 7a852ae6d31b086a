"""The words for choosing, adding and removing players."""

from ...messages import caption, entry, picture, title

WHO = title("Who is playing?")
PLAYERS = title("Players")
ADD = entry("Add a player", "add player")
CHANGE = entry("Change my picture", "theme")
REMOVE = entry("Remove a player", "bin")
PICK = title("Pick a picture")
WHOM = title("Remove whom?")
REMOVE_ONE = title("Remove {0}?")
LEAVING = picture("remove player")
ALL_GOES = caption("All their stars and games go")
