"""Three players in one sector: what is whose, how often it is erased, and a save that is full."""

from itertools import pairwise

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves import layout, options, tags
from codebreaker_core.saves.options import Options
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Record
from codebreaker_core.saves.scores import Scores
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.statistics import Table, clear_statistics
from codebreaker_core.solo import saved_game
from codebreaker_host.bench import family
from codebreaker_host.bench.family import play_level
from tests.core.saves.test_journal import NVM, ROWS, SECRET, cuts, opened, play, state


@pytest.fixture
def save():
    save = opened(NVM)
    save.settle()
    for badge in (1, 2):
        Players(save).add(badge)
    return save


def play_everything(save, seat):
    family.play_everything(save, seat)
    Options(save).keep_bytes(options.LANGUAGE, b"\3")


def leave_games_waiting(save):
    progress = Progress(save)
    for kind, rows, notes in (("duel", 10, 36), ("puzzle", 2, 18), ("solo", 10, 18)):
        progress.begin(kind, rows, 2, 0, 0, b"\x09" * 6)
        for index in range(rows):
            progress.keep_row(index, b"\x09" * 6)
        progress.keep_notes(b"\1" * notes)


@pytest.mark.parametrize("level", ["easy", "extreme"])
@pytest.mark.parametrize(("count", "waiting"), [(1, False), (3, False), (3, True)])
def test_six_row_games_between_erases(save, count, waiting, level):
    for seat in range(count):
        play_everything(save, seat)
        if waiting:
            leave_games_waiting(save)
    erased_in = []
    for game in range(100):
        erases = save.store.erases
        Players(save).choose(2 if waiting else game % count)
        play_level(save, LEVELS[level], 6)
        erased_in += [game] * (save.store.erases - erases)
    gaps = [after - before for before, after in pairwise(erased_in)]
    size = sum(2 + len(data) for data in save.contents().values())
    print(f"{count} players, {level}, {waiting=}: {size} bytes, {min(gaps)} games between erases")
    assert min(gaps) >= 15 and not save.full


def test_each_player_has_their_own_game_stars_statistics_and_settings(save):
    play(save, [SECRET])
    play(save, ROWS[:2])
    Progress(save).put_down()
    Stars(save).solve(1, 3)
    Scores(save, 0).add(1, b"ABC")
    chosen = Options(save)
    chosen.values[options.JUNIOR], chosen.values[options.BRIGHTNESS] = 1, 4
    chosen.keep()
    Players(save).choose(2)
    save = opened(save.store.data)
    assert save.player == 2 and not Progress(save).waiting() and not Stars(save).total()
    assert not Table(save, 0, False).used() and not Options(save).values[options.JUNIOR]
    assert Options(save).values[options.BRIGHTNESS] == 4 and Scores(save, 0).entries
    clear_statistics(save)
    Players(save).choose(0)
    Progress(save).pick_up("solo")
    assert Table(save, 0, False).used() and saved_game(save).rows_played == 2


def test_a_game_of_another_kind_puts_the_open_one_down(save):
    progress = Progress(save)
    play(save, ROWS[:3])
    progress.keep_notes(b"mine")
    Stars(save).begin(5)
    assert progress.waiting() == ["solo", "puzzle"] and not progress.notes()
    Stars(save).solve(5, 1)
    assert progress.waiting() == ["solo"] and not progress.kind()
    progress.pick_up("solo")
    assert progress.rows(4) == ROWS[:3] and progress.notes() == b"mine"


def test_a_player_is_removed_whole_or_not_at_all(save):
    players = Players(save)
    for winner, loser in ((0, 1), (1, 0), (2, 0)):
        players.keep_wins(winner, loser, 1)
    play_everything(save, 1)
    leave_games_waiting(save)
    save.compact()
    before = save.contents()
    players.remove(1)
    assert all(state(torn) in (before, save.contents()) for torn in cuts(*save.store.writes[-1]))
    assert state(save.store.writes[-1][0]) == before and players.seats() == [0, 2]
    assert players.add(5) == 1 and sorted(save.contents()) == [tags.PLAYERS, tags.RIVALS]
    assert [players.wins(0, 1), players.wins(1, 0), players.wins(2, 0)] == [0, 0, 1]


@pytest.mark.parametrize("seat", range(3))
def test_removing_a_player_clears_their_record_under_any_tag_and_no_other(save, seat):
    players = Players(save)
    for other in players.seats():
        players.choose(other)
        for tag in range(1, 64):
            Record(save, tag, 1).keep_number(0, tag)
    for tag in (192, 255):
        Record(save, tag, 1).keep_number(0, tag)
    theirs, before = range(64 * seat + 1, 64 * seat + 64), save.contents()
    assert set(theirs) < set(before)
    players.remove(seat)
    after = opened(save.store.data).contents()
    del before[tags.PLAYERS], after[tags.PLAYERS]
    assert after == {key: data for key, data in before.items() if key not in theirs}


def test_what_cannot_be_done_to_players_is_refused(save):
    players = Players(save)
    with pytest.raises(ValueError, match="at most 3"):
        players.add(4)
    players.remove(0)
    with pytest.raises(ValueError, match="that badge"):
        players.add(2)
    with pytest.raises(ValueError, match="no player 0"):
        players.choose(0)
    players.remove(2)
    with pytest.raises(ValueError, match="last player"):
        players.remove(1)
    assert Players(opened(save.store.data)).seats() == [1]


def fill(save, room):
    """Until the image can grow by only this many bytes."""
    for tag in range(210, 240):
        used = layout.HEADER + sum(2 + len(data) for data in save.contents().values())
        size = min(layout.IMAGE_STOP - 1 - used - room - 2, 200)
        if size > 0:
            Record(save, tag, size).keep_bytes(0, b"x" * size)


def test_a_full_save_says_so_and_keeps_what_it_had(save):
    play(save, ROWS[:1])
    fill(save, 5)
    told = []
    save.when_full = lambda: told.append(True)
    game = saved_game(save)
    game.confirm(ROWS[1])
    kept = save.contents()
    assert not told
    game.confirm(ROWS[2])
    assert len(told) == 1 and state(save.store.data) == save.contents() == kept
    Record(save, 210, 200).clear()  # now there is room for the fourth row, but the third is lost
    game.confirm(ROWS[3])
    assert len(told) > 1 and saved_game(opened(save.store.data)).rows_played == 2
    play(save, ROWS)
    assert saved_game(opened(save.store.data)).rows_played == 5


def test_a_game_that_finds_no_room_does_not_touch_an_older_one(save):
    play(save, ROWS[:2])
    fill(save, 0)
    Stars(save).begin(900)
    Stars(save).keep_wrong_row(0, ROWS[4])
    Progress(save).end()
    save = opened(save.store.data)
    Progress(save).pick_up("solo")
    assert Progress(save).rows(4) == ROWS[:2]
