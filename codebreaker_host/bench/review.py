"""How long the review takes on an emulated board, and how close its estimates are."""

import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.study import Study
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.driving.player import Player, typed
from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.solve import History
from codebreaker_host.virtual import VirtualBoard

from .games import careful_game, finish
from .scenes import Figure

_GAMES = 15


def _games(rules: Rules) -> list[History]:
    rng = random.Random(1)
    return [careful_game(rules, rng) for _ in range(_GAMES)]


def _study(rules: Rules, game: History) -> Study:
    study = Study(rules, game[-1][0], game)
    study.start(Search(Workspace()))
    return study


def _true_average(rules: Rules, history: History, guess: bytes) -> float:
    """From an exact count for every clue that the guess could get."""
    search, groups = Search(Workspace()), []
    for exact in range(rules.pegs + 1):
        for misplaced in range(rules.pegs + 1 - exact):
            search.start(rules, [*history, (guess, 16 * exact + misplaced)], False)
            finish(search)
            groups.append(search.remaining)
    return sum(size * size for size in groups) / sum(groups)


def _errors(rules: Rules, game: History) -> Iterator[float]:
    study = _study(rules, game)
    finish(study)
    for row, found in enumerate(study.comparisons):
        if found and not found.exact:
            for guess, tenths in (
                (game[row][0], found.your_tenths),
                (found.its_row, found.its_tenths),
            ):
                yield abs(tenths / 10 / _true_average(rules, game[:row], guess) - 1)


def estimate_figures() -> Iterator[Figure]:
    """They do not depend on the machine. Takes about a minute."""
    for level in ("hard", "extreme"):
        rules = LEVELS[level]
        errors = [error for game in _games(rules) for error in _errors(rules, game)]
        name = f"Error of the review's {len(errors)} estimates on {level.title()}"
        yield name, f"{statistics.mean(errors):.1%} on average, worst {max(errors):.0%}", ""


def _save_before_the_win(level: str, game: History) -> bytes:
    with VirtualBoard() as board:
        board.power_cycle()
        player = Player(board)
        player.choose("More", "A friend", level.title())
        player.play(typed(game[-1][0]))
        player.press("place")
        player.play(*(typed(guess) for guess, _ in game[:-1]))
        return board.saved()


def _wait_for_figures(player: Player) -> None:
    player.wait_until(lambda: not player.glass.says("…"), 120_000)


def review_figures(firmware: Path) -> Iterator[Figure]:
    """Of each level's games, the toy reviews the one with the middle number of slices."""
    for level in ("easy", "medium", "extreme"):
        rules = LEVELS[level]
        game = sorted(_games(rules), key=lambda game: finish(_study(rules, game)))[_GAMES // 2]
        with EmulatedBoard(firmware, b"", _save_before_the_win(level, game)) as board:
            board.power_cycle()
            player = Player(board)
            player.play(typed(game[-1][0]))
            player.point_at("Review")
            began = board.now
            player.press("place")
            for what in ("the first verdict", "every figure"):
                _wait_for_figures(player)
                name = f"Review of {len(game)} rows on {level.title()}: {what}"
                yield name, f"{(board.now - began) / 1000:.1f} s", ""
                player.press("left")  # the computer's own game is worked out last
