"""The save's bytes, in every format and on both memories, under flipped bits and cuts."""

import random
from binascii import crc32
from itertools import pairwise
from types import SimpleNamespace

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves import journal, layout
from codebreaker_core.saves.image import Image
from codebreaker_core.saves.options import LANGUAGE, Options
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save, open_save
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.statistics import Table
from codebreaker_core.solo import SoloGame, saved_game
from codebreaker_host.virtual.memory import PlainStore
from tests import SAMPLES
from tests.core.saves.older import OlderSave

VERSION_1 = (SAMPLES / "version1.save").read_bytes()
NVM, CHIP = b"\xff" * 4096, b"\xff" * 8192
SECRET = b"\6\1\3\2"
ROWS = [b"\1\2\3\4", b"\2\3\4\5", b"\3\4\5\6", b"\4\5\6\1", b"\5\6\1\2"]
EVERYWHERE = pytest.mark.parametrize(
    ("version", "blank"),
    [(version, blank) for blank in (NVM, CHIP) for version in (1, 2, 3)],
    ids=[f"{version}-{memory}" for memory in ("nvm", "chip") for version in (1, 2, 3)],
)


class Watched(PlainStore):
    """Keeps what each write found and brought, and counts those that would erase flash."""

    def __init__(self, data):
        super().__init__(data)
        self.writes, self.erases = [], 0

    def write(self, address, data):
        self.writes.append((bytes(self.data), address, bytes(data)))
        self.erases += bool(self.data[address : address + len(data)].strip(b"\xff"))
        super().write(address, data)


def opened(data):
    return Save(Watched(data))


def state(data):
    return opened(data).contents()


def play(save, rows):
    game = SoloGame(save, LEVELS["easy"], SECRET, 0)
    game.begin()
    for row in rows:
        game.confirm(row)
    if game.won:
        game.finish()


def played(version, blank):
    """A store after a win, a puzzle and four rows, and every state that it went through."""
    store = Watched(blank)
    if version < 3:
        older = OlderSave(version, store)
        older.keep(layout.STARS + 1, b"\x20")
        older.compact()
        older.play_easy(SECRET, [ROWS[0], SECRET])
        older.keep(layout.STARS + 1, b"\xe0")
        older.play_easy(SECRET, ROWS[:4])
    else:
        save = Save(store)
        save.settle()
        Stars(save).solve(7, 2)
        save.compact()
        play(save, [ROWS[0], SECRET])
        Stars(save).solve(8, 3)
        play(save, ROWS[:4])
    save = opened(store.data)
    assert Stars(save).total() == 5 and Table(save, 0, False).histogram()[1] == 1
    assert Progress(save).rows(4) == ROWS[:4] and not save.mended
    return store, [state(before) for before, _, _ in store.writes] + [save.contents()]


def flipped(data, bit):
    data = bytearray(data)
    data[bit // 8] ^= 1 << bit % 8
    return data


def cuts(before, address, data):
    for cut in range(len(data)):
        torn = bytearray(before)
        torn[address : address + cut + 1] = data[:cut] + bytes([data[cut] | 0xAA])
        yield torn


def check_flips(store, states, bits):
    for bit in bits:
        save = opened(flipped(store.data, bit))
        if save.found == journal.NEWER:
            assert bit // 8 % 4096 == 4, bit  # the toy asks, and keeps the save
            continue
        assert save.contents() in states, bit
        assert save.contents() == states[-1] or save.mended or save.found == journal.DAMAGED, bit
        save.settle()
        again = opened(save.store.data)
        full = bit // 8 > 4088  # no room is left to note the damage in
        assert again.contents() == save.contents() and (full or not again.mended), bit
        play(again, ROWS[4:])
        assert state(again.store.data) == again.contents(), bit


@EVERYWHERE
def test_a_flipped_bit_gives_a_state_that_existed_and_one_notice(version, blank):
    store, states = played(version, blank)
    every = [(0, 12), (4096, 4108)][: store.banks]
    every += [(at, at + len(data) + 1) for _, at, data in store.writes if len(data) < 4096]
    bits = {bit for start, stop in every for bit in range(8 * start, 8 * stop)}
    check_flips(store, states, bits | set(range(0, 8 * len(blank), 997)))


@EVERYWHERE
def test_rows_after_a_damaged_one_never_come_back(version, blank):
    store, _ = played(version, blank)
    _, second_row, _ = store.writes[-3]
    save = opened(flipped(store.data, 8 * (second_row + 3)))
    assert save.mended and saved_game(save).rows_played == 1
    saved_game(save).confirm(ROWS[1])  # the very bytes that the third row once followed
    assert Progress(opened(save.store.data)).rows(4) == ROWS[:2] and not save.store.erases


@pytest.mark.parametrize("version", [1, 2])
def test_a_cut_at_any_byte_of_the_upgrade_loses_nothing_and_erases_nothing(version):
    save = opened((SAMPLES / f"version{version}.save").read_bytes())
    save.settle()
    assert not save.store.writes
    Options(save).keep_bytes(LANGUAGE, b"\3")
    game = saved_game(save)
    game.confirm(b"\1" * game.rules.pegs)
    Progress(save).keep_notes(b"x" * 8)
    Players(save).choose(Players(save).add(1))
    states = [state(before) for before, _, _ in save.store.writes] + [save.contents()]
    assert save.store.data[4] == version and all(a != b for a, b in pairwise(states))
    assert len(states) == 6
    for step, write in enumerate(save.store.writes):
        for torn in cuts(*write):
            after = opened(torn)
            assert after.contents() in states[step : step + 2]
            after.settle()
            for twice_torn in (torn for write in after.store.writes for torn in cuts(*write)):
                assert state(twice_torn) == after.contents()
            Stars(after).solve(9, 1)
            assert state(after.store.data) == after.contents() and not after.store.erases
    save.compact()
    assert save.store.data[4] == 3 and state(save.store.data) == states[-1]


@pytest.mark.parametrize("torn", [b"", b"\6\0"])
@pytest.mark.parametrize("room", range(2, 12))
def test_opening_a_nearly_full_format_1_sector_does_not_erase_it(room, torn):
    data = bytearray(VERSION_1)
    last = b"\3" + (layout.THEME << 5 | 1).to_bytes(2, "little") + b"\2"
    last += crc32(last).to_bytes(4, "little")[:3]
    data[-room - len(last) :] = last + torn.ljust(room, b"\xff")
    save = opened(data)
    save.settle()
    assert save.image[layout.THEME] == 2 and not save.store.erases
    assert state(save.store.data) == save.contents()


@pytest.mark.parametrize("blank", [NVM, CHIP], ids=["nvm", "chip"])
def test_format_1_records_after_a_torn_row_still_count(blank):
    store, _ = played(1, blank)
    before, address, record = store.writes[-1]
    again = record[:3] + b"\x11\x11"
    again += crc32(again).to_bytes(4, "little")[:3]
    for torn in cuts(before, address, record):
        at = address + torn[address] + 4
        at += -at % store.page
        torn[at : at + len(again)] = again
        assert Progress(opened(torn)).rows(4) == ROWS[:3] + [b"\1\1\1\1"]


def test_rows_that_format_1_stranded_are_cleared():
    older = OlderSave(1, Watched(NVM))
    older.play_easy(SECRET, ROWS[:4])
    older.keep(layout.ROWS + 4, bytes(4))
    older.compact()
    save = opened(older.store.data)
    assert save.mended
    saved_game(save).confirm(ROWS[4])
    save = opened(save.store.data)
    assert Progress(save).rows(4) == [ROWS[0], ROWS[4]] and not save.mended


def fit_chip(chip):
    return open_save(SimpleNamespace(store=Watched(chip), old_store=Watched(VERSION_1)))


@pytest.mark.parametrize("new", [CHIP, bytes(8192)], ids=["eeprom", "fram"])
def test_a_new_chip_takes_over_even_after_a_cut_in_doing_so(new):
    save = fit_chip(new)
    chip = bytes(save.store.data)
    assert not save.mended and not opened(chip).mended and state(chip) == state(VERSION_1)
    # The header's page is written last. An FRAM writes whole bytes, and an EEPROM erases first.
    whole_bytes = [chip[:cut] + new[cut:4128] + chip[4128:] for cut in range(4096, 4128)]
    erased = chip[:4096] + CHIP[:32] + chip[4128:]
    for torn in [*whole_bytes, *cuts(erased, 4096, chip[4096:4128])]:
        assert state(fit_chip(torn).store.data) == state(VERSION_1)


def test_a_used_chip_that_is_ruined_does_not_bring_back_the_old_save():
    store, _ = played(3, CHIP)
    save = fit_chip(flipped(flipped(store.data, 80), 8 * 4096 + 80))
    assert save.found == journal.DAMAGED and save.contents() == state(NVM)


def test_thirty_six_row_games_fit_between_one_players_erases():
    save = opened(NVM)
    Options(save).keep_bytes(LANGUAGE, b"\3")
    save.compact()
    erases = save.store.erases
    for _ in range(30):
        play(save, ROWS + [SECRET])
    assert save.store.erases == erases


def test_an_image_finds_each_record_however_others_come_and_go():
    rng, image, model = random.Random(1), Image(), {}
    for _ in range(3000):
        key = rng.choice((1, 2, 14, 15, 27, 194, 255))
        if rng.random() < 0.5:
            image.remove(key)
            model[key] = bytes(rng.choices((0, 1, 2, 14, 15, 27), k=rng.randrange(4)))
            image.add(key, model[key])
        assert image.get(key) == model.get(key, b"")
