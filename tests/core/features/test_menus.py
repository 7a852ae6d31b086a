"""Every menu of the first release, whose entries keep their labels and their clicks."""

import pytest

from codebreaker_host.driving import tour
from tests.core.features.test_coach import friends_game
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import KIOSK, OPEN_KIOSK, crack, keeper_chord, win_and_sign
from tests.core.saves.test_saves import SAMPLE
from tests.reading import EASY, entries, inks

LEVELS = "Easy, Medium, Hard, Extreme, Classic"
MAIN = "Play, Puzzles, Duel, Settings, More"


def choosing(*labels):
    return lambda player: player.choose(*labels)


def pausing(*labels):
    def pause(player):
        player.choose(*labels)
        player.press("place")
        player.hold("check")

    return pause


def keeping(*labels):
    def keep(player):
        win_and_sign(player, [], 1)
        player.board.power_cycle()
        keeper_chord(player)
        player.choose(*labels)

    return keep


def after_the_lesson(player):
    list(tour.tutorial(player))


def giving_up(player):
    player.hold("check")
    player.choose("Give up")


def pausing_a_duel(player):
    take_turns(player, WHITE, BLACK)
    pausing()(player)


def touring(walk, caption):
    return lambda player: next(shown for shown in walk(player) if shown == caption)


def winning(player):
    friends_game(player, "easy")
    player.play("1234", "6132")


def visiting(player):
    player.press("place")
    crack(player)


MENUS = {
    "main": ({}, choosing(), "Learn to play, " + MAIN),
    "main, later": ({}, after_the_lesson, MAIN),
    "levels": ({}, choosing("Play"), LEVELS),
    "a friend's levels": ({}, choosing("More", "A friend"), LEVELS),
    "numbered levels": ({}, choosing("More", "Numbered"), LEVELS),
    "levels to watch": ({}, choosing("More", "Watch"), LEVELS),
    "duel": (
        {},
        choosing("Duel"),
        "Two players, Computer: beginner, Computer: clever, Computer: master, Back",
    ),
    "sides": ({}, choosing("Duel", "Computer"), "White, Black"),
    "settings": (
        {},
        choosing("Settings"),
        "Brightness, Sound, Theme, Labels, Marks, Junior clues, Codes left, Hints, Warnings, "
        "Review, Duel hand-overs, Back",
    ),
    "more": (
        {},
        choosing("More"),
        "How to play, House rules, A friend's code, Numbered game, Watch it crack, Statistics, "
        "Learn to play, Self-test, Back",
    ),
    "house rules": (
        {},
        choosing("More", "House"),
        "Pegs, Colours, Rows, Same colour up to, Start, Back",
    ),
    "statistics": (
        {},
        choosing("More", "Statistics"),
        LEVELS + ", Other, Duels, Clear them all, Back",
    ),
    "self-test": (
        {},
        choosing("More", "Self-test"),
        "Set-up guide, Buttons and knob, LEDs, OLED, Piezo, Back",
    ),
    "pause": (
        {},
        pausing("Play"),
        "Back to the game, Undo, Hint, Sound, Theme, Brightness, Give up",
    ),
    "pause in a puzzle": (
        {},
        pausing("Puzzles"),
        "Back to the game, Undo, Sound, Theme, Brightness, Leave the puzzle",
    ),
    "pause in the lesson": (
        {},
        pausing(),
        "Back to the game, Undo, Sound, Theme, Brightness, Leave the lesson",
    ),
    "pause in a duel": (
        {"start": "duel"},
        pausing_a_duel,
        "Back to the game, Undo, Sound, Theme, Brightness, Resign",
    ),
    "pause in a kiosk": (KIOSK, pausing(), "Back to the game, Undo, Hint, Sound, Theme, Give up"),
    "are you sure": (EASY, giving_up, "No, Yes"),
    "offer": (
        KIOSK,
        lambda player: player.press("place", "history"),
        "Half-minute lesson, Colour-blind pegs, Back to the game",
    ),
    "keeper": (OPEN_KIOSK, keeping(), "Settings, Statistics, Self-test, Delete a high score, Back"),
    "keeper's levels": (OPEN_KIOSK, keeping("Delete"), LEVELS),
}
# On these the grid is busy with the game or the question.
CARDS = {
    "win": ({}, winning, "Play again, Review, Main menu"),
    "loss": ({}, touring(tour.solo, "A loss"), "Play again, Review, Main menu"),
    "kiosk's win": (OPEN_KIOSK, visiting, "High score! Sign it, Play again, Review, Finish"),
    "lesson": ({}, touring(tour.tutorial, "Lesson: done"), "Play a game, Main menu"),
    "puzzle": (
        {},
        touring(tour.puzzle, "A puzzle solved"),
        "Next puzzle, Choose a puzzle, Main menu",
    ),
    "duel's end": ({}, touring(tour.duel, "A duel won"), "Rematch, swap sides, Main menu"),
    "newer save": (
        {"save": SAMPLE[:4] + b"\x09" + SAMPLE[5:]},
        choosing(),
        "Keep it; don't save, Erase it",
    ),
} | {
    question: ({}, touring(tour.self_test, f"Guide: {question}"), answers)
    for question, answers in {
        "a colour": "Red, Green, Blue, White",
        "the corner": "Top left, Top right, Bottom left, Bottom right",
        "the direction": "Across, Up and down",
        "zigzag or not": "Next to each other, Far apart",
        "done": "It does, Run the guide again",
    }.items()
}


@pytest.mark.parametrize("name", MENUS | CARDS)
def test_entries_keep_their_clicks_and_each_has_a_picture_of_its_own(toy, name):
    keys, open_it, released = (MENUS | CARDS)[name]
    player = toy(**keys)
    open_it(player)
    labels = entries(player)
    assert ", ".join([*labels, ""]).startswith(released + ", ")
    if name in MENUS:
        pictures = []
        for _ in labels:
            pictures.append("".join(inks(player)))
            player.turn(1)
        assert len(set(pictures)) == len(labels) and all(map(str.strip, pictures))
