"""A kiosk's counts, in the keeper's menu and from `codebreaker stats`."""

import csv

import pytest

from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.scores import Scores
from codebreaker_host import cli
from codebreaker_host.driving.player import typed
from codebreaker_host.support.saves import opened
from tests import ROOT
from tests.core.features.test_kiosk import keeper_chord, leave_alone


def secret(player):
    return typed(Progress(opened(player.board.saved())).code(0, 4))


def counts(player, which):
    player.choose(which)
    found = player.glass.table()
    while player.glass.more_pages():
        player.turn(1)
        found |= player.glass.table()
    player.press("history")
    return {name: int(count) for name, count in found.items() if count != "0"}


@pytest.fixture
def morning(toy):
    """Three play two rows and walk away, and a fourth thinks for a while and wins."""
    player = toy(kiosk="yes")
    for _ in range(3):
        player.press("place")
        player.play("1111", "2222")
        leave_alone(player, 95)
    player.press("place")
    leave_alone(player, 70)
    player.play(secret(player))
    leave_alone(player, 95)
    return player


def test_the_keeper_sees_who_walked_away_and_can_count_afresh(morning):
    player = morning
    keeper_chord(player)
    player.choose("Visitors")
    seen = {"Visits": 4, "Games": 4, "Won": 1, "Walked away": 3, "Rows played": 7, "Minutes": 1}
    assert counts(player, "In all") == counts(player, "Since reset") == seen | {"English": 4}
    player.choose("Reset the counts", "Yes")
    player.board.power_cycle()
    player.press("place", "history")
    player.choose("Half-minute lesson")
    leave_alone(player, 95)
    player.press("place")
    player.play("1111")
    player.give_up()
    keeper_chord(player)
    player.choose("Visitors")
    since = {"Visits": 2, "Lessons": 1, "Games": 1, "Lost": 1, "Rows played": 1, "English": 1}
    assert counts(player, "Since reset") == since and counts(player, "In all")["Visits"] == 6


def stats(capsys, *words):
    return cli.main(["stats", *map(str, words)]), "".join(capsys.readouterr())


def test_stats_prints_them_and_initials_stay_text(morning, tmp_path, capsys):
    save, file = opened(morning.board.saved()), tmp_path / "toy.save"
    for initials in (b"-AB", b"=1+", b'\t,"', b"ZOE"):
        Scores(save, 0).add(3, initials)
    file.write_bytes(save.store.data)
    status, said = stats(capsys, file)
    assert status == 0 and "games walked away from 3 3" in " ".join(said.split())
    rows = list(csv.reader(stats(capsys, file, "--csv")[1].splitlines()))
    assert ["Visitors", "in all", "visits", "4"] in rows
    assert ["Player 1: levels", "easy", "wins in row 1", "1"] in rows
    assert [row[3] for row in rows if row[2] == "initials"] == ["ZOE", "'?,\"", "'=1+", "'-AB"]


@pytest.mark.parametrize("sample", ["version1.save", "version2.save"])
def test_stats_reads_older_saves_and_leaves_them_alone(capsys, sample):
    file = ROOT / "tests" / "samples" / sample
    before = file.read_bytes()
    status, said = stats(capsys, file)
    assert status == 0 and "Player 1: levels" in said and file.read_bytes() == before


@pytest.mark.parametrize(("content", "words"), [(b"hi", "not a save"), (b"\xff" * 4096, "empty")])
def test_stats_refuses_what_is_no_save(tmp_path, capsys, content, words):
    (tmp_path / "file").write_bytes(content)
    status, said = stats(capsys, tmp_path / "file")
    assert status == 2 and words in said
