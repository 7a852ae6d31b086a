"""The words for finding a wrong clue."""

from ...messages import button, caption, entry, message, picture, title

NO_CODE = title("No code fits")
ONE_WRONG = caption("A clue is wrong")
SEVERAL_WRONG = caption("Several clues are wrong")
PUZZLED = picture("puzzled")
# Goes through the clues that may be wrong.
FIND_IT = button("Find the slip")
SEE_ALL = button("See all rows")
SUSPECT = title("Is row {0} right?")
# How far the knob is through the rows to check.
PLACE_AMONG = message("↻ {0}/{1}")
# The answers to that question.
YES_OR_NO = message("▸ Yes    PLACE: no")
# The player enters the secret code, so that the toy can find the wrong clue.
TELL_CODE = button("Tell it my code")
OWN_CODE_NOTES = (message("Enter your code"), message("I will find the slip"))
KEEP_CODE = (entry("Keep my secret", "back"), title("Keep your secret?"))
WRONG_ROW = title("Row {0} is wrong")
# The clue that the row should have had.
SHOULD_BE = caption("It should be\n{exact}{0} {misplaced}{1}")
PUT_RIGHT = button("Put it right")
NOT_NOW = button("Not now")
