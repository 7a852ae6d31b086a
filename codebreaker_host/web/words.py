"""The page's own words. What the toy shows on its glass comes from the core's catalogue."""

from gettext import NullTranslations


def page_words(translations: NullTranslations | None = None) -> dict[str, str]:
    """Each is a whole label or sentence. The page fills in the {names}."""
    _ = (translations or NullTranslations()).gettext
    return {
        "title": "Codebreaker",
        "needs": _("Starting… This toy needs JavaScript, and a browser from 2024 or later."),
        # The case. The glass names three of its buttons, in every language as they are printed.
        "left": _("Left"),
        "right": _("Right"),
        "place": "Place",
        "check": "Check",
        "history": "History",
        "controls": _("Knob and buttons"),
        "turn-back": _("Turn the knob back"),
        "turn-on": _("Turn the knob forward"),
        "glass": _("The display"),
        "tray": _("Pegs and choices"),
        "place-colour": _("Place {colour} (key {digit})"),
        "mark-colour": _("Mark {colour} (key {digit})"),
        # {label} is one of the two above. The rest is the player's note on that colour
        "noted-struck": _("{label}, struck out"),
        "noted-held": _("{label}, held in a slot"),
        "noted-ticked": _("{label}, in the code"),
        "copy-peg": _("Copy peg {slot}, {colour}"),
        "copy-row": _("Copy row {row}"),
        "dial": "{label}: {value}",
        "lower": _("{label}: the value before"),
        # The two views. Each word is on the button that switches to it
        "view-board": _("Board"),
        "view-toy": _("Toy"),
        "covered": _("The code is covered."),
        "how-notes": _("Tap a colour to strike it out, again to keep it, and again to clear it."),
        # The lesson
        "tap-colour": _("Tap {colour}."),
        "click-colour": _("Click {colour}, or press {digit}."),
        # Speech. {pegs} is a list of colours
        "slot": _("Slot {slot}: {colour}."),
        "empty-slot": _("Slot {slot} is empty."),
        "gap": _("empty"),
        "row": _("Your row: {pegs}."),
        "colour": _("The knob is on {colour}."),
        "code": _("Code: {pegs}."),
        "guess": _("Guess: {pegs}. Right place: {exact}. Wrong place: {misplaced}."),
        "row-of": _("Row {row} of {rows}."),
        "played-rows": _("The rows played"),
        "played": _("Row {row}: {pegs}. Right place: {exact}. Wrong place: {misplaced}."),
        "played-junior": _("Row {row}: {pegs}."),
        "unscored": _("Row {row}: {pegs}. It has no clue yet."),
        "junior-0": _("{colour} in the right place"),
        "junior-1": _("{colour} in a wrong place"),
        "junior-2": _("{colour} with no match"),
        "note-absent": _("Not in the code: {pegs}."),
        "note-ticked": _("In the code: {pegs}."),
        "note-struck": _("Not in slot {slot}: {pegs}."),
        "note-held": _("Held in slot {slot}: {pegs}."),
        "in-history": _("History. {played}"),
        "entry": _("{label}, {place} of {count}."),
        "stars": _("Stars: {stars} of 3."),
        "sign-●": _("right place"),
        "sign-○": _("wrong place"),
        "sign-×": _("no match"),
        # The sheet
        "sheet": _("Help and options"),
        "close": _("Close"),
        "layouts": _("Which toy"),
        "handheld": _("Handheld"),
        "panel": _("Kiosk panel"),
        "tall": _("Tall"),
        "custom": _("This one's own"),
        "how": _("How to play"),
        "how-goal": _(
            "Find the hidden code. Fill a row and press Check. You get ● for each peg of the"
            " right colour in the right place, and ○ for each right colour in a wrong place."
        ),
        "how-touch": _(
            "Tap a colour to place it. Tap a slot to move there, and double-tap a peg to remove"
            " it. Tap a played peg to copy it, or the number or sign beside a row to copy the row."
        ),
        "how-keys": _(
            "Keys: digits place colours, Backspace removes a peg, and Enter checks the row."
            " ← → move, ↑ ↓ choose, Space takes the choice, and Esc goes back."
        ),
        "how-letters": _(
            "U is Undo, N is Notes, W is Why?, ? is a hint, and P is the menu. F fills the row and"
            " Z clears it. R reads everything to a screen reader."
        ),
        "progress": _("Your progress"),
        "storage": _(
            "Your progress is kept only in this browser. Safari may delete it after a week without"
            " a visit, and Firefox loses it if the page's file is moved. Export it to keep a copy."
        ),
        "export": _("Export the save"),
        "import": _("Import a save"),
        "undo-import": _("Undo the import"),
        "friends": _("With friends"),
        "todays-game": _("Today's game"),
        "todays-puzzle": _("Today's puzzle"),
        "share-link": _("Copy the link"),
        "share": _("Copy the result"),
        "licences": _("Licences"),
        # Questions
        "no": _("No"),
        "yes": _("Yes"),
        # {present} and {wanted} are names of games, as below
        "ask-link": _("Leave “{present}” unfinished, and open “{wanted}”? No loss is recorded."),
        "ask-link-loss": _("Give up “{present}”, and open “{wanted}”? It will count as a loss."),
        "ask-import": _("Replace your progress with {name}? You can undo this later."),
        "ask-import-mended": _(
            "{name} is damaged, and the latest part of it is lost. Replace your progress with"
            " what is left? You can undo this later."
        ),
        "ask-undo": _("Go back to the save that was last replaced?"),
        "save-here": _("Now: stars {stars}, finished games {games}."),
        "save-there": _("Afterwards: stars {stars}, finished games {games}."),
        # Notices
        "cannot-save": _("This browser will not let the toy save. You can still export the save."),
        "unsaved": _("Cannot save"),
        "set-aside": _("What this browser had stored is not a save. The toy has started afresh."),
        "elsewhere": _("The game has gone on in another tab. Touch the toy to play here."),
        "asleep": _("The toy is asleep. Touch it or press a key."),
        "updated": _("A new version is ready. It starts the next time that you open the game."),
        "imported": _("The save was imported."),
        "undone": _("The earlier save is back."),
        "import-foreign": _("{name} is not a Codebreaker save. Nothing was replaced."),
        "import-empty": _("{name} is a save with nothing in it. Nothing was replaced."),
        "import-damaged": _("{name} is too damaged to open. Nothing was replaced."),
        "import-newer": _("{name} is from a newer Codebreaker. Nothing was replaced."),
        "import-unreadable": _("{name} could not be read. Nothing was replaced."),
        "link-unknown": _("The link #{link} names no game. Try #game=easy-0042 or #puzzle=17."),
        "letter": _("Duel by link"),
        "letter-send": _("Send this link to your friend, in any messenger."),
        "letter-share": _("Share"),
        "letter-copied": _("The link was copied."),
        "letter-by-hand": _("The browser would not copy it. Copy the marked text yourself."),
        "letter-paste": _("Open the reply in this browser, or paste it here."),
        "letter-open": _("Open the reply"),
        "name-invitation": _("A friend's invitation"),
        "name-own-invitation": _("Your invitation to a duel"),
        "link-duel-mangled": _("That link is cut short or altered. Ask for it again."),
        "link-duel-version": _("That link is from another version. You both need the same page."),
        "link-duel-own": _("That is your own link. Send it to your friend."),
        "link-duel-foreign": _(
            "That link belongs to another duel, or to one that you began in another browser."
        ),
        "link-duel-old": _("That link is old. The duel has gone on since."),
        "link-duel-repeated": _(
            "You have opened that link already. Go on with Duel, Duel by link."
        ),
        "link-duel-out-of-step": _(
            "That link does not follow from your last one. One of you may have an older save."
        ),
        "link-duel-busy": _(
            "You already have a duel by link. Finish it or resign, then open this."
        ),
        "link-waits": _("Your other game waits for you in the main menu."),
        "link-kiosk": _("A kiosk does not open links."),
        "copied": _("The result was copied."),
        "link-copied": _("The link was copied. It opens the same game for anyone."),
        "copy-by-hand": _("This browser will not copy. Select the text and copy it yourself."),
        "fault": _("The toy met an error and has started again: {error}"),
        "broken": _("The toy cannot start: {error}"),
        # The name of a game
        "name-level": "{level}",
        "name-numbered": _("{level}, game {number}"),
        "name-house": _("House rules"),
        "name-puzzle": _("Puzzle {number}"),
        # A result
        "result": "Codebreaker: {name}",
        "result-won": _("Cracked on row {played} of {rows}."),
        "result-helped": _("Cracked with help on row {played} of {rows}."),
        "result-lost": _("Not cracked."),
        "result-junior": _("Junior clues were on."),
    }
