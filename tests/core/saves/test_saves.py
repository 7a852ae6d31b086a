import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker_core.saves import journal, layout, tags
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Record, Save
from codebreaker_host.support.errors import FirmwareError
from codebreaker_host.virtual.memory import PlainStore
from tests import SAMPLES
from tests.reading import (
    EASY,
    LIST_RETURNS_MS,
    current_row,
    entries,
    image,
    played_rows,
    record_of,
    set_options,
)

SAMPLE = (SAMPLES / "version1.save").read_bytes()
CHIP = {"eeprom": "0x50"}


@pytest.mark.parametrize("memory", [{}, CHIP])
def test_power_on_goes_back_into_the_game(toy, memory):
    player = toy(**memory)
    player.choose("Play", "Extreme")
    player.play("1234567", "89A..12")
    player.board.wait(LIST_RETURNS_MS)
    before = played_rows(player), player.last_clue()
    player.board.power_cycle()
    player.settle()
    assert player.glass.progress() == (3, 30)
    assert (played_rows(player), player.last_clue()) == before
    player.press("history", "check")
    assert current_row(player) == "89A..12"


def test_settings_are_written_once_on_leaving_their_menu(toy):
    player = toy()
    before = player.board.saved()
    player.choose("Settings")
    player.dial("Theme", "Colour-blind")
    player.dial("Sound", "off")
    assert player.board.saved() == before
    player.press("history")
    player.board.power_cycle()
    player.choose("Settings")
    assert player.point_at("Sound").endswith("off")
    assert player.point_at("Theme").endswith("Colour-blind")


def test_statistics_outlive_the_power_and_clearing_asks_first(toy):
    player = toy(**EASY)
    for rows in (["1234", "6132"], ["1234", "2345", "3456", "6132"]):
        player.play(*rows)
        player.board.power_cycle()
    player = toy(player.board.saved())
    player.give_up()
    player.choose("Main menu")
    record = record_of(player, "Easy")
    assert [record[name] for name in ("Played", "Fewest rows", "Average rows")] == ["2", "2", "3.0"]
    player.choose("More", "Statistics", "Clear", "No")
    assert any(image(player.board.saved())[layout.STATISTICS : layout.TALLY])
    player.choose("Clear", "Yes")
    assert not any(image(player.board.saved())[layout.STATISTICS : layout.TALLY])


def test_thirty_six_row_games_erase_at_most_once_and_between_games(toy):
    player = toy(SAMPLE, **EASY)
    player.give_up()
    player = toy(player.board.saved(), **EASY)
    nvm, erased_after = player.board.nvm, []
    log = player.board.wires.record()
    for game in range(90):
        erases = nvm.erases
        player.play("1234", "2345", "3456", "4561", "5612", "6132")
        assert nvm.erases == erases and player.glass.won_in()
        player.choose("Play again")
        erased_after += [game] * (nvm.erases - erases)
    assert len(erased_after) in (2, 3) and erased_after[1] - erased_after[0] >= 30
    assert sum(wire == "erase" for _, wire, _ in log) == len(erased_after)


def test_an_erase_is_announced_before_it_begins(toy):
    player = toy(nearly_full(toy().board.saved()))
    player.choose("Play")
    nvm = player.board.nvm
    nvm.cut_at = nvm.bytes_written + 1
    with suppress(FirmwareError):
        player.press("place")
    assert nvm.erasing and player.glass.says("keep it on")


def nearly_full(saved):
    store = PlainStore(saved)
    unused = Record(Save(store), 255, 1)
    while set(store.data[-4 * store.page - 30 :][: 4 * store.page]) == {255}:
        unused.keep_number(0, 1 - unused.number(0))
    return bytes(store.data)


def test_the_released_sample_opens_whole(toy):
    player = toy(SAMPLE)
    player.settle()
    assert player.glass.progress() == (3, 20)
    player.play("929147")
    assert player.glass.won_in() == 3
    player.choose("Main menu")
    assert record_of(player, "Easy")["Fewest rows"] == "2"
    player.choose("Settings")
    assert player.point_at("Theme").endswith("Vivid")
    player.press("history")
    player.choose("Puzzles")
    assert player.glass.puzzle_number() == 2


def test_a_newer_save_is_kept_unless_the_player_says_otherwise(toy):
    newer = SAMPLE[:4] + b"\4" + SAMPLE[5:]
    player = toy(newer, **EASY)
    assert player.glass.says("newer")
    player.choose("Keep it")
    player.play("1234", "6132")
    assert player.glass.won_in() and player.board.saved() == newer
    player.board.power_cycle()
    player.choose("Erase it")
    assert Save(PlainStore(player.board.saved())).found == journal.OPENED


@pytest.mark.parametrize("other", [bytes(4096), b"hiscore=12", random.Random(1).randbytes(4096)])
def test_foreign_data_gives_a_new_save_and_says_so(toy, other):
    player = toy(other)
    assert player.glass.says("save lost")
    set_options(player, Theme="Vivid")
    assert image(player.board.saved())[layout.THEME] == 1


def test_a_board_without_nvm_plays(toy):
    player = toy(built={"has_nvm": False}, **EASY)
    player.play("1234", "6132")
    assert player.glass.won_in() == 2 and player.board.nvm.bytes_written == 0


def test_a_new_memory_chip_takes_over_the_save(toy):
    player = toy(SAMPLE, **CHIP)
    assert image(player.board.saved()[4096:]) == image(SAMPLE)
    player.play("111111")
    assert player.board.saved()[:4096] == SAMPLE


def test_a_memory_chip_that_is_not_there_is_named(toy):
    player = toy(built={"eeprom": None}, **CHIP)
    assert "CODEBREAKER_EEPROM: No chip answers" in player.board.wires.serial


@given(st.lists(st.tuples(st.integers(0, 4095), st.binary(min_size=1, max_size=8)), max_size=9))
def test_the_reader_survives_damage_and_saves_again(damage):
    data = bytearray(SAMPLE)
    for at, noise in damage:
        data[at : at + len(noise)] = noise
    store = PlainStore(data[:4096])
    save = Save(store)
    if save.found != journal.NEWER:
        save.set_number(layout.STARS + 9, 77)
        save.commit()
        assert image(store.data) == bytes(save.image)


@pytest.mark.parametrize("seed", range(25))
def test_nonsense_under_a_good_checksum_does_not_crash_the_toy(toy, seed):
    noise = random.Random(seed)
    store = PlainStore(SAMPLE)
    save = Save(store)
    for key in range(1, 256):
        data = bytearray(save.get(key).ljust(10, b"\0"))
        for at in range(len(data)):
            if noise.random() < (0.05, 0.9)[seed % 2]:
                data[at] = noise.choice((noise.randrange(256), noise.randrange(6)))
        save.put(key, bytes(data))
    for player in range(3):
        save.put(tags.OPEN_GAME + tags.PER_PLAYER * player, bytes([seed % 6]))
    save.commit()
    assert not save.full
    save.compact()
    player = toy(bytes(store.data), kiosk="yes" if seed > 20 else "no")
    for _ in range(25):
        player.turn(noise.randrange(4))
        player.press(noise.choice(("place", "check", "history")))
    assert "Traceback" not in player.board.wires.serial and not player.glass.blank()


def test_the_format_3_sample_opens_whole(toy):
    """Its log follows a rewrite, and has a removed player in it."""
    player = toy((SAMPLES / "version3.save").read_bytes())
    assert player.glass.title() == "Who is playing?" and not player.glass.says("damaged")
    assert entries(player) == ["Moon", "Rocket", "Tree"]
    player.choose("Tree")
    assert player.glass.progress() == (2, 6)
    player.play("123")
    assert player.glass.won_in() == 2
    player.choose("Main menu", "Settings")
    assert player.point_at("Theme").endswith("Vivid")
    assert player.point_at("Sound").endswith("off")
    player.press("history")
    player.choose("Players", "Moon")
    assert record_of(player, "Easy")["Played"] == "300"
    player.choose("Puzzles")
    assert player.glass.puzzle_number() == 4
    player.press("history")
    player.choose("Players", "Rocket", "Continue")
    assert entries(player) == ["My game", "Duel", "Back"]
    player.choose("My game")
    assert player.glass.progress() == (3, 20) and current_row(player) == "78...."
    save = Save(PlainStore(player.board.saved()))
    assert Progress(save).notes() == b"\2" and Players(save).wins(0, 2) == 3
