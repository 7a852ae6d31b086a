"""Time and heap on a toy whose three players have filled its save."""

import functools
import random
from collections.abc import Iterator
from pathlib import Path

from codebreaker_core import puzzles
from codebreaker_core.rules import LEVEL_KEYS, LEVELS, MAX_ROWS, Rules
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.stars import Stars
from codebreaker_core.solo import JUNIOR, SoloGame
from codebreaker_core.solver import advise
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.driving.tour import solo, thinking
from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.virtual.memory import PlainStore

from .heap import SPARE_KB
from .scenes import Figure, ProbedBoard, play_long_game
from .speed import gesture_figures, start_figure
from .timeline import Timeline


def play_level(save: Save, rules: Rules, rows: int, flags: int = 0, finish: bool = True) -> None:
    """Wrong rows of the highest colours, which take the most bytes, and then the secret."""
    game = SoloGame(save, rules, rules.secret_at(rules.secret_count() // 2), flags)
    game.begin()
    for _ in range(rows - 1):
        game.confirm(bytes([rules.colours] * rules.pegs))
    if finish:
        game.confirm(game.secret)
        game.finish()


def play_everything(save: Save, seat: int) -> None:
    """Every level with both kinds of clue, won in its last row, and half the book at random."""
    Players(save).choose(seat)
    for rules in [LEVELS[key] for key in LEVEL_KEYS if key] + [Rules(5, 7, MAX_ROWS, 2)]:
        for flags in (0, JUNIOR):
            play_level(save, rules, rules.rows, flags)
    with save.together():
        for number in [1000, *random.Random(seat).sample(range(1, 1000), 499)]:
            Stars(save).solve(number, 1 + number % 3)


@functools.cache
def full_save() -> bytes:
    store = PlainStore(b"\xff" * 4096)
    save = Save(store)
    save.settle()
    for badge in (1, 2):
        Players(save).add(badge)
    for seat in range(3):
        play_everything(save, seat)
    save.compact()
    return bytes(store.data)


def _long_duel(player: Player) -> Iterator[str]:
    player.choose("Duel", "Two players", "Rocket")
    for row in ("12345", "88776", *["18273", "54321", "11223", "34455", "66771"] * 3, ""):
        if player.glass.chosen():
            player.press("place")
        yield "A long duel"
        if row:
            player.play(row)
    player.give_up("Resign")
    yield "A duel's result"


def an_evening(player: Player) -> Iterator[str]:
    """From the question of who is playing, through each kind of game, to the main menu."""
    yield "Who is playing"
    player.press("place")
    yield from solo(player)
    yield from thinking(player)
    player.choose("Puzzles")
    answer = advise(*puzzles.load(player.glass.puzzle_number()))[0] or b""
    player.press("place")
    player.board.wait(3100)
    player.play(typed(answer))
    yield "A puzzle solved"
    for hand_overs in ("on", "off"):
        player.choose("Main menu", "Settings")
        player.dial("Duel hand-overs", hand_overs)
        player.choose("Back")
        yield from _long_duel(player)
    player.choose("Main menu", "Players", "Heart")
    yield "Another player"


def family_figures(firmware: Path) -> Iterator[Figure]:
    settings = settings_for(grid="16x16")
    yield start_figure(firmware, "three players, 16x16", settings, full_save())
    with EmulatedBoard(firmware, settings, full_save()) as board:
        board.power_cycle()
        timeline = Timeline(board)
        list(an_evening(Player(board)))
        yield from gesture_figures(timeline, "three players, 16x16")
    with ProbedBoard(firmware, settings, full_save()) as probed:
        probed.power_cycle()
        walks = an_evening(Player(probed)), play_long_game(Player(probed))
        least = min((probed.ask("s"), caption) for walk in walks for caption in walk)
    yield "1 KB buffers to spare, least with three players", "{} ({})".format(*least), SPARE_KB
