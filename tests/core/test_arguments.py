"""A wrong argument to the game logic raises ValueError, and changes nothing."""

import pytest

from codebreaker_core.duel import Duel, opponent
from codebreaker_core.game import Game, contradiction
from codebreaker_core.match import Match
from codebreaker_core.numbered import numbered_secret
from codebreaker_core.rules import LEVELS, random_below
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.scores import Scores
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.statistics import Table
from codebreaker_core.solo import SoloGame, junior_marks, saved_game

EASY = LEVELS["easy"]
CODE = b"\1\2\3\4\5"


@pytest.mark.parametrize("side", ["White", "", "draw", None, 0, ("white", "black"), ["white"]])
def test_only_white_and_black_are_sides(side):
    duel, match = Duel(CODE, CODE), Match(Save(None), 0, "white")
    for call in (opponent, duel.code, duel.history, duel.clues, match.player, match.is_computer):
        with pytest.raises(ValueError, match="a side is"):
            call(side)
    with pytest.raises(ValueError, match="a side is"):
        Match(Save(None), 0, side)


@pytest.mark.parametrize("rules", LEVELS.values(), ids=LEVELS)
def test_only_ranks_in_range_have_a_secret(rules):
    count = rules.secret_count()
    assert not any(rules.secret_fault(rules.secret_at(rank)) for rank in (0, count - 1))
    for rank in (-1, count, 2 * count, 1.5, "1", None):
        with pytest.raises(ValueError, match="rank must be from 0"):
            rules.secret_at(rank)


WRONG = [
    lambda save: random_below(0),
    lambda save: random_below(-3),
    lambda save: random_below(2**24 + 1),
    lambda save: numbered_secret("Easy", 1),
    lambda save: numbered_secret("easy", 1.5),
    lambda save: numbered_secret("easy", "7"),
    lambda save: Game(EASY, "1234"),
    lambda save: Game(EASY, [1.5, 2, 3, 4]),
    lambda save: Game(EASY).play("1234"),
    lambda save: Duel(CODE, CODE).play([1, 2, 3, 4, None]),
    lambda save: contradiction([(CODE, 0)], CODE[:4]),
    lambda save: contradiction([(CODE, 0)], [1, 2, 3, 4, -1]),
    lambda save: junior_marks(CODE, CODE[:4]),
    lambda save: SoloGame(save, EASY, None, 256),
    lambda save: SoloGame(save, EASY, None, 0, -1),
    lambda save: saved_game(save),
    lambda save: Match(save, 4, "white"),
    lambda save: Match(save, 0, "white").restore(),
    lambda save: Match(save, 0, "white").set_code(b"\1\2\3\4\11"),
    lambda save: Match(save, 0, "white").play(CODE),
    lambda save: Match(save, 0, "white").resign(),
    lambda save: Table(save, -1, False),
    lambda save: Table(save, 7, False),
    lambda save: Table(save, 0, False).record(True, 11, False),
    lambda save: Table(save, 0, False).record(True, 0, False),
    lambda save: Scores(save, 5),
    lambda save: Scores(save, 0).add(3, b"ABCD"),
    lambda save: Stars(save).of(0),
    lambda save: Stars(save).solve(1001, 3),
    lambda save: Stars(save).solve(1, 4),
    lambda save: Progress(save).keep_row(30, CODE),
    lambda save: Progress(save).keep_notes(bytes(49)),
]


@pytest.mark.parametrize("call", WRONG, ids=range(len(WRONG)))
def test_a_wrong_argument_is_refused_before_anything_is_written(call):
    save = Save(None)
    with pytest.raises(ValueError):
        call(save)
    assert save.whole == Save(None).whole


def test_a_duel_has_only_two_codes():
    match = Match(Save(None), 0, "white")
    match.set_code(CODE)
    match.set_code(CODE)
    with pytest.raises(ValueError, match="both are set"):
        match.set_code(CODE)
