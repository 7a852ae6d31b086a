"""Each thing that is kept, read back from the store's bytes."""

import random

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.match import Match
from codebreaker_core.rules import LEVELS, STARTER, Rules
from codebreaker_core.saves import guide, layout, options, tags
from codebreaker_core.saves.house import HouseRules
from codebreaker_core.saves.lesson import Lesson
from codebreaker_core.saves.options import Options
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Record, Save
from codebreaker_core.saves.scores import Scores
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.statistics import OTHER, Table, clear_statistics, tally
from codebreaker_core.solo import JUNIOR, SoloGame, saved_game
from codebreaker_host.virtual.memory import PlainStore
from tests import SAMPLES
from tests.core.saves.older import OlderSave


@pytest.fixture
def save():
    save = Save(PlainStore(b"\xff" * 4096))
    save.settle()
    return save


def reopened(save):
    return Save(PlainStore(save.store.data))


def win_starter(save):
    game = SoloGame(save, LEVELS["starter"], b"\1\2\3", JUNIOR)
    game.begin()
    game.confirm(b"\3\2\1")
    assert saved_game(reopened(save)).level == STARTER
    game.confirm(b"\1\2\3")
    game.finish()


def test_a_record_grows_and_unknown_ones_are_kept(save):
    Record(save, 200, 6).keep_bytes(0, b"abcdef")
    Record(save, 20, 3).keep_bytes(0, b"new")
    longer = Record(save, 200, 255)
    assert longer.read() == b"abcdef" + bytes(249)
    longer.keep_bytes(3, b"x" * 250)
    win_starter(save)
    save = reopened(save)
    Record(save, 200, 2).keep_bytes(0, b"A")  # as an earlier release would
    save.compact()
    save = reopened(save)
    assert Record(save, 200, 255).read() == b"Abc" + b"x" * 250 + bytes(2)
    assert Record(save, 20, 3).read() == b"new" and Record(save, 20, 2).read() == b"ne"


def test_any_changes_to_any_records_are_read_back(save):
    draw, expected = random.Random(1), {}
    for _ in range(400):
        with save.together():
            for tag in draw.sample([1, 7, 63, 192, 255], draw.randint(1, 3)):
                record, at = Record(save, tag, 255), draw.choice((0, 3, 30, 235))
                if draw.random() < 0.2:
                    record.clear()
                record.keep_bytes(at, bytes(draw.choices((0, 0, 1, 255), k=draw.randint(1, 20))))
                expected[tag] = record.read().rstrip(b"\0")
        assert reopened(save).contents() == {tag: data for tag, data in expected.items() if data}


def test_changes_made_together_are_dropped_by_an_error(save):
    with pytest.raises(ValueError), save.together():
        Stars(save).solve(1, 3)
        Stars(save).solve(2, 4)
    Stars(save).solve(3, 1)
    assert Stars(save).total() == Stars(reopened(save)).total() == 1


def test_no_two_records_share_a_tag():
    spans = {"GAMES": 8, "NOTES": 8, "TABLES": 24, "SCORES": 12}
    named = {name: tag for name, tag in vars(tags).items() if name.isupper() and type(tag) is int}
    for name in ("MAX_PLAYERS", "PER_PLAYER", "FIRST_SHARED"):
        del named[name]
    taken = [tag + more for name, tag in named.items() for more in range(spans.get(name, 1))]
    assert len(set(taken)) == len(taken) and len(tags.GAME_KINDS) <= spans["GAMES"]


def test_options_are_live_until_kept(save):
    chosen = Options(save)
    values, before = chosen.values, bytes(save.store.data)
    chosen.keep()
    assert save.store.data == before and values == layout.OPTION_DEFAULTS + bytes(3)
    values[options.KIOSK_CHOICE], values[options.THEME] = 127, 2
    chosen.keep()
    values[options.THEME] = 1
    assert chosen.saved(options.THEME) == 2
    chosen.restore()
    assert values == Options(reopened(save)).values and values[options.KIOSK_CHOICE] == 127


@pytest.mark.parametrize("kind", layout.GAME_KINDS[1:])
def test_notes_go_when_a_game_begins_or_ends(save, kind):
    progress = Progress(save)
    for change in (lambda: progress.begin(kind, 3), progress.end):
        progress.begin(kind, 3)
        progress.keep_notes(b"\1" * 48)
        progress.keep_notes(b"\1\0")
        assert Progress(reopened(save)).notes() == b"\1\0"
        change()
        assert Progress(reopened(save)).notes() == b""
    progress.begin(kind, 3)
    assert progress.kind() == layout.GAME_KINDS[save.image[layout.GAME]] == kind


def test_a_row_resets_the_crashes_and_the_draft(save):
    progress, game = Progress(save), SoloGame(save, LEVELS["easy"], b"\1\2\3\4", 0)
    game.begin()
    assert progress.untouched_plain_solo()
    progress.keep_draft(b"\0\5\0\0")
    assert not progress.untouched_plain_solo() and Progress(reopened(save)).draft(4) == b"\0\5\0\0"
    assert [progress.count_crash(), Progress(reopened(save)).count_crash()] == [1, 2]
    game.confirm(b"\5\5\5\5")
    assert progress.count_crash() == 1 and not any(progress.draft(4))


def test_the_starter_level_has_its_own_table_and_scores(save):
    win_starter(save)
    Scores(save, STARTER).add(2, b"ABC")
    save = reopened(save)
    assert not any(save.image[layout.STATISTICS :])
    for junior in (False, True):
        assert Table(save, STARTER, junior).histogram() == [0, 1, 0, 0, 0, 0]
    clear_statistics(save)
    save = reopened(save)
    assert not Table(save, STARTER, True).used() and Scores(save, STARTER).entries == [b"\2ABC"]


def test_house_rules_that_match_the_starter_level_stay_house_rules(save):
    assert SoloGame(save, LEVELS["starter"], None, 0).level == OTHER
    Progress(save).begin("solo", 6, OTHER, JUNIOR, 0, b"\1\2\3", (3, 4, 6, 1))
    assert saved_game(save).level == OTHER


def test_every_byte_of_an_older_image_reaches_its_record():
    older = OlderSave(2, PlainStore(b"\xff" * 4096))
    older.image[15:] = random.Random(1).randbytes(layout.SIZE - 15)
    older.image[layout.GAME] = 1
    older.compact()
    save, old, at = Save(older.store), older.image, layout.STATISTICS
    assert save.image == old
    for junior in (False, True):
        for level in range(6):
            table, width = Table(save, level, junior), 2 if junior or level == OTHER else 3
            for field in range(4 + table.rows):
                assert table.count(field) == int.from_bytes(old[at : at + width], "little")
                at += width
    assert at == layout.TALLY and tally(save)[2] == int.from_bytes(old[818:821], "little")
    assert Scores(save, 4).read() == old[901:921] and Stars(save).read() == old[921:]


def test_a_count_passes_each_byte_and_stops_at_the_top(save):
    for count, after in ((255, 256), (65_535, 65_536), (0xFFFFFF, 0xFFFFFF)):
        save.set_number(layout.STATISTICS, count, 3)
        Table(save, 0, False).record(False, 10, False)
        save.commit()
        assert Table(reopened(save), 0, False).count(0) == after


def test_stars_keep_the_best_and_add_up(save):
    stars, best, draw = Stars(save), [0] * 1001, random.Random(1).randint
    for number in [*range(1, 10), 1000] + [draw(1, 1000) for _ in range(400)]:
        earned = draw(1, 3)
        stars.solve(number, earned)
        best[number] = max(best[number], earned)
        assert stars.first_unsolved() == best.index(0, 1)
    stars = Stars(reopened(save))
    assert [stars.of(number) for number in range(1, 1001)] == best[1:]
    assert stars.total() == sum(best)
    for first, last in [(2, 3), (1000, 1000)] + [(draw(1, 999), draw(1, 999)) for _ in range(99)]:
        assert stars.total(first, last) == sum(best[first : last + 1])


def test_the_lesson_and_a_puzzle_are_resumed_and_ended(save):
    Lesson(save).begin()
    Lesson(save).keep_step(4)
    assert Lesson(reopened(save)).step() == 4 and not Lesson(save).done()
    Lesson(save).finish()
    assert Lesson(reopened(save)).done() and not Progress(reopened(save)).kind()
    Stars(save).begin(777)
    Stars(save).keep_mistakes(1)
    assert Stars(reopened(save)).current() == (777, 1)
    Stars(save).solve(777, 2)
    assert not Progress(reopened(save)).kind()


@pytest.mark.parametrize(("helped", "counted"), [(False, [1, 0, 0]), (True, [0, 0, 0])])
def test_only_an_unhelped_win_is_in_the_tally(save, helped, counted):
    match = Match(save, 1, "white")
    match.begin()
    for _ in range(2):
        match.set_code(b"\1\2\3\4\5")
    if helped:
        match.took_help()
    match = Match(save, 0, "black")
    match.restore()
    match.play(b"\1\2\3\4\5")
    match.play(b"\1\1\1\1\1")
    assert tally(reopened(save)) == counted and match.wins == [1, 0]


def test_a_tied_score_goes_above_the_older_one(save):
    for initials in (b"OLD", b"NEW"):
        Scores(save, 0).add(4, initials)
    assert Scores(reopened(save), 0).entries == [b"\4NEW", b"\4OLD"]


def test_the_guides_answers_hold_until_the_file_says_something_new(save):
    answered, fresh, changed = (parse_config(b"") for _ in range(3))
    said = guide.fingerprint(answered)
    answered.wiring, answered.panel_order, changed.panel_order = 5, 9, 1
    guide.remember(save, answered, said)
    assert guide.recall(reopened(save), fresh) and (fresh.wiring, fresh.panel_order) == (5, 9)
    assert not guide.recall(save, changed)
    assert not guide.recall(save, parse_config(b'CODEBREAKER_GRID = "16x16"'))
    assert said.hex() == "8fe151ec"  # as format 1 has it


def test_the_format_2_sample_opens_whole():
    save = Save(PlainStore((SAMPLES / "version2.save").read_bytes()))
    assert not save.mended and Options(save).values[options.THEME] == 1
    assert Options(save).values[options.ROW_LABELS :] == b"\1\2\x41"
    assert Table(save, 0, False).histogram()[1] == Table(save, STARTER, True).histogram()[1] == 1
    assert Scores(save, STARTER).entries == [b"\2ABC"] and Stars(save).first_unsolved() == 2
    assert HouseRules(save).fields() == (5, 7, 12, 2) and Progress(save).notes() == b"notes"
    game = saved_game(save)
    assert (game.rules, game.secret, game.rows_played) == (Rules(5, 7, 12, 2), b"\7\7\1\2\3", 2)


def test_a_new_save_has_no_house_rules(save):
    assert HouseRules(save).fields() is None


def test_a_program_for_format_2_can_still_tally_a_duel_as_it_ends_it():
    store = PlainStore(bytearray(b"\xff" * 4096))
    progress = Progress(Save(store))
    progress.begin("duel", 20)
    progress.end(1)
    assert tally(Save(store)) == [0, 1, 0] and not Progress(Save(store)).kind()
