"""The words of the lock."""

from ...messages import notice, picture, title

OPENED = picture("unlocked")
# The number that only whoever looks after the toy knows.
ASK = (title("Keeper's code"), picture("locked"))
WRONG = notice("Wrong code")
