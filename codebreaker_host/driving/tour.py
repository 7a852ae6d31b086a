"""Walks through every screen, for the gallery, its reference pictures and the heap's checks.

Each walk starts and ends on the main menu, and yields a caption at each screen. None depends on
the toy's random numbers, so they run on the emulator too.
"""

from collections.abc import Callable, Iterator

from codebreaker_core import puzzles
from codebreaker_core.numbered import numbered_secret
from codebreaker_core.solver import advise
from codebreaker_host.driving.opponent import Opponent
from codebreaker_host.driving.player import Player, pegs, typed

Walk = Callable[[Player], Iterator[str]]


def solo(player: Player) -> Iterator[str]:
    yield "Main menu"
    player.choose("Play")
    yield "Levels"
    player.choose("Easy")
    yield "A new game"
    player.play("1122")
    player.board.wait(1000)
    player.wait_for_coach()
    yield "The first clue"
    player.play("3344", "5566")
    player.place("13")
    player.turn(2)
    player.wait_for_coach()
    yield "Making a row"
    player.press("history", "right")
    yield "History"
    player.press("history")
    player.board.set_button("place", True)
    player.board.wait(450)
    yield "Holding a button"
    player.board.wait(200)
    player.board.set_button("place", False)
    player.settle()
    player.press("check")
    yield "A row with gaps"
    player.hold("left")
    player.wait_for("Hint:")
    yield "A hint"
    player.board.wait(3100)
    yield "A full row"
    player.hold("check")
    yield "Pause"
    player.choose("Give up")
    yield "Are you sure"
    player.choose("Yes")
    yield "A loss"
    player.choose("Review")
    player.wait_until(lambda: not player.glass.says("…"))
    yield "Review"
    for page in ("the computer's row", "skill", "luck", "the computer's own game"):
        player.press("right")
        player.wait_until(lambda: not player.glass.says("…"))
        yield f"Review: {page}"
    player.press("place")
    player.choose("Main menu")


def tutorial(player: Player) -> Iterator[str]:
    player.choose("More", "Learn to play")
    player.board.wait(3100)
    yield "Lesson: the hidden code"
    player.board.wait(600)
    yield "Lesson: press"
    player.press("place")
    yield "Lesson: turn"
    player.place("23")
    yield "Lesson: check"
    player.press("check")
    player.board.wait(900)
    for mark in ("right place", "wrong place", "no match"):
        yield f"Lesson: {mark}"
        player.press("place")
    yield "Lesson: the code"
    player.play("142")
    yield "Lesson: done"
    player.choose("Play a game")
    player.play("112", "334")
    player.board.wait(900)
    yield "Starter"
    player.give_up()
    player.choose("Main menu", "Play", "Easy")
    player.board.wait(3800)
    yield "Marks leave their pegs"
    player.board.wait(3000)
    yield "Marks lined up"
    player.give_up()
    player.choose("Main menu")


def puzzle(player: Player) -> Iterator[str]:
    player.choose("Puzzles")
    player.turn(1 - player.glass.puzzle_number())
    player.press("place")
    yield "Puzzle 1"
    player.play("222")
    player.choose("Choose a puzzle")
    player.turn(3)
    yield "Choosing a puzzle"
    player.hold("right")
    player.turn(-4)
    player.press("place")
    player.board.wait(3100)
    yield "A puzzle"
    answer = advise(*puzzles.load(200))[0] or b""
    player.play(typed(answer[::-1]))
    yield "A wrong answer"
    player.hold("place", 1600)
    player.play(typed(answer))
    yield "A puzzle solved"
    player.choose("Main menu")


def duel(player: Player) -> Iterator[str]:
    player.choose("Duel")
    yield "Duel menu"
    player.choose("Two players")
    yield "Hand-over"
    player.press("place")
    player.place("123")
    yield "Setting a code"
    player.play("45")
    for row in ("88776", "18273", "54321", "88771", "12354"):
        player.press("place")
        player.play(row)
    yield "Both clues"
    player.press("place")
    player.place("88")
    yield "A turn in a duel"
    player.hold("history")
    yield "The other half"
    player.press("place")
    player.play("776")
    player.press("place")
    player.play("21345")
    yield "A duel won"
    player.wait_until(player.glass.duel_codes)
    yield "A duel won: the codes"
    player.choose("Main menu", "Duel", "Computer: master")
    yield "Choosing a side"
    player.choose("White")
    player.play("12345", "11223")
    player.wait_until(player.glass.duel_clues)
    player.press("place")
    player.wait_for_coach()
    yield "Against the computer"
    player.give_up("Resign")
    player.choose("Main menu", "Duel", "Fair duel", "Two players")
    player.point_at("Starter")
    yield "A fair duel"
    player.choose("Starter", "5 pegs")
    for row in ("12345", "123", "134", "11223"):
        player.press("place")
        player.play(row)
    yield "A fair duel: the clues"
    player.press("place")
    player.give_up("Resign")
    player.choose("Main menu")


def two_toys(player: Player) -> Iterator[str]:
    """Not part of `every_mode`, since it needs CODEBREAKER_LINK."""
    player.choose("Duel", "Two toys", "5 pegs")
    yield "Two toys: looking"
    player.wait_for("No other toy")
    yield "Two toys: no answer"
    other = Opponent(player.board, pegs("88776"))
    other.seat.mine.name = 1  # the lowest, which makes it Black
    player.wait_until(player.glass.setting_code)
    player.play("12345")
    other.seat.play(pegs("11223"))
    player.play("87654")
    player.wait_until(player.glass.duel_clues)
    yield "Two toys: a round"
    for row in ("11223", "34455", "66771", "23456", "81818", "77665", "13572"):
        player.press("place")
        other.seat.play(pegs(row))
        player.play(row)
        player.wait_until(player.glass.duel_clues)
    player.press("place")
    player.play("88776")
    player.wait_for("Show my rows")
    yield "Two toys: waiting"
    other.seat.play(pegs("21345"))
    player.wait_until(other.seat.settled)
    player.board.wait(300)
    yield "Two toys: the result"
    player.choose("Rematch")
    yield "Two toys: a rematch offered"
    player.choose("Main menu")


def other_games(player: Player) -> Iterator[str]:
    player.choose("More")
    yield "More"
    player.choose("House rules")
    yield "House rules"
    player.choose("Start")
    player.give_up()
    player.choose("Main menu", "More", "Numbered game", "Medium")
    player.turn(2)
    yield "A numbered game"
    player.press("check")
    player.play("12345", typed(numbered_secret("medium", 2000)))
    yield "A win"
    player.choose("Main menu", "More", "A friend's code", "Easy")
    player.play("6543")
    yield "A friend has set the code"
    player.press("place")
    player.play("6543")
    player.choose("Main menu", "More", "Watch it crack", "Classic")
    player.play("6614")
    player.wait_for("Cracked")
    yield "Watching it crack"
    player.press("history", "history")


def thinking(player: Player) -> Iterator[str]:
    player.choose("More", "A friend's code", "Easy")
    player.play("2546")
    player.press("place")
    player.play("1133", "2244", "1256")
    player.hold("history")
    player.turn(-5)
    player.press("place")
    yield "Notes: all slots"
    player.press("right", "right")
    player.turn(5)
    player.press("place")
    player.turn(-1)
    player.press("check")
    yield "Notes: one slot"
    player.hold("left")
    player.wait_until(player.glass.fact)
    yield "A reason"
    player.turn(1)
    yield "A reason's row"
    player.press("place", "history")
    player.turn(1)
    player.wait_for_coach()
    yield "A struck colour and a held peg"
    player.give_up()
    player.choose("Review")
    player.wait_for("ignored a fact")
    yield "Review: a slip"
    player.turn(1)
    player.wait_until(player.glass.fact)
    yield "Review: the fact ignored"
    player.press("place")
    player.choose("Main menu")


def toy_guesses(player: Player) -> Iterator[str]:
    player.choose("More", "The toy guesses", "Classic")
    yield "Think of a code"
    player.press("place")
    player.give_clue(0x11)
    player.wait_until(player.glass.guessed_row)
    player.turn(1)
    player.press("place")
    player.turn(2)
    yield "Giving a clue"
    player.hold("left")
    yield "A row of one's own"
    player.play("6666")
    player.give_clue(0x30)
    player.wait_for("No code fits")
    yield "The clues contradict"
    player.choose("Tell it my code")
    yield "Telling the toy the code"
    player.play("1635")
    yield "The toy names the wrong row"
    player.choose("Not now")
    player.wait_for("No code fits")
    player.press("place")
    yield "Finding the wrong clue"
    player.press("place")
    player.give_clue(0x10)
    player.give_clue(0x40)
    player.wait_until(lambda: player.glass.chosen())
    yield "The toy has cracked it"
    player.choose("Main menu")


def family(player: Player) -> Iterator[str]:
    player.choose("Play", "Hard")
    player.play("112233")
    player.hold("check")
    player.point_at("Finish later")
    yield "Putting a game down"
    player.choose("Finish later", "Play", "Easy")
    yield "A game is waiting"
    player.press("history")
    player.choose("Players", "Add a player")
    yield "Picking a picture"
    player.choose("Heart")
    yield "A player's main menu"
    player.choose("Players")
    yield "Players"
    player.choose("Remove a player", "Heart")
    yield "Removing a player"
    player.choose("Yes", "Back")
    player.point_at("Continue")
    yield "Continuing a game"
    player.choose("Continue")
    player.give_up()
    player.choose("Main menu")


def reading(player: Player) -> Iterator[str]:
    player.choose("Settings")
    yield "Settings"
    player.point_at("Language")
    yield "Choosing a language"
    player.press("history")
    player.choose("More", "How to play")
    for page in range(1, 9):
        yield f"How to play: page {page}"
        player.press("place")
    player.choose("Statistics")
    yield "Statistics"
    player.choose("Other")
    yield "A level's record"
    player.press("place", "place", "place")
    yield "Wins by rows"
    player.press("history")
    player.choose("Duels")
    yield "The duel's tally"
    player.press("history", "history", "history")


def self_test(player: Player) -> Iterator[str]:
    player.choose("More", "Self-test")
    yield "Self-test"
    player.choose("Set-up guide")
    if not player.glass.says("THE KNOB"):  # a device whose OLED cannot be shifted skips this
        yield "Guide: the OLED"
        player.choose("Yes, both")
    yield "Guide: the knob"
    player.turn(1)
    player.press("place")
    yield "Guide: a colour"
    player.choose("Green", "Red", "Green")
    if player.glass.says("How much"):  # not if settings.toml gives the size
        yield "Guide: the size"
        player.choose("All of")
    yield "Guide: the corner"
    player.choose("Top left")
    yield "Guide: the direction"
    player.choose("Across")
    yield "Guide: zigzag or not"
    player.choose("Next to")
    yield "Guide: done"
    player.choose("It does")
    yield "Guide: the language"
    player.choose("English", "Buttons")
    player.press("left", "knob")
    yield "Button test"
    player.hold("check")
    player.choose("LEDs")
    yield "LED test"
    player.press("history")
    player.choose("OLED")
    yield "OLED test"
    player.press("history", "history", "history")


WALKS: tuple[Walk, ...] = (
    solo,
    tutorial,
    puzzle,
    duel,
    other_games,
    thinking,
    toy_guesses,
    reading,
    self_test,
    family,
)


def every_mode(player: Player) -> Iterator[str]:
    for walk in WALKS:
        yield from walk(player)
