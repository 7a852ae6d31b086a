"""Each write that the toy makes is recorded, then made again and cut at each of its bytes."""

from itertools import groupby
from types import SimpleNamespace

import pytest

from codebreaker_core import puzzles
from codebreaker_core.saves import journal, layout
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.stars import Stars
from codebreaker_core.solver import advise
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import typed
from codebreaker_host.virtual.chip import PowerCut
from codebreaker_host.virtual.memory import Memory, PlainStore
from tests.core.features.test_duel import take_turns
from tests.core.saves.test_saves import CHIP, SAMPLE, nearly_full
from tests.reading import set_options


def image(saved):
    return Save(PlainStore(saved)).contents()


def solo(player):
    set_options(player, Theme="Vivid")
    player.choose("More", "House rules", "Start")
    player.play("1234", "56.1")
    player.hold("left")
    player.wait_for("Hint:")
    player.give_up()
    player.choose("Main menu", "More", "Statistics", "Clear", "Yes")


def duel(player):
    player.choose("Duel", "Two players")
    take_turns(player, "12345", "54321", "11111", "22222", "54321", "33333")
    player.choose("Rematch")


def puzzle(player):
    player.choose("Puzzles")
    player.press("place")
    answer = advise(*puzzles.load(1))[0]
    player.play(typed(bytes([answer[0] % 2 + 1]) + answer[1:]))
    player.hold("place", 1600)
    player.play(typed(answer))


def tutorial(player):
    list(tour.tutorial(player))


def guide(player):
    list(tour.self_test(player))


def correction(player):
    """The third clue is dialled as a win by mistake, which ends the game, and is then put right."""
    player.choose("More", "The toy guesses", "Classic")
    player.press("place")
    for clue in (0x01, 0x01, 0x40):
        player.give_clue(clue)
    player.wait_until(player.glass.chosen)
    player.press("history", "place")
    player.give_clue(0x01)


def family(player):
    list(tour.family(player))


def high_score(player):
    player.press("place")
    saved = player.board.saved()
    player.play(typed(Progress(Save(PlainStore(saved[4096:] or saved))).code(0, 4)))
    player.choose("High score")
    player.press("check")


def record_writes(memory):
    writes, program = [], memory._program

    def spy(address, data):
        writes.append((bytes(memory.data), address, bytes(data)))
        program(address, data)

    memory._program = spy
    return writes


def torn(before, address, data):
    for cut in range(len(data)):
        memory = Memory(SimpleNamespace(), len(before), before)
        memory.cut_at = cut
        with pytest.raises(PowerCut):
            memory._program(address, data)
        yield bytes(memory.data)


def saves_again(data):
    store = PlainStore(data)
    save = Save(store)
    Stars(save).solve(400, 2)
    return image(store.data) == save.contents()


@pytest.mark.parametrize(
    "scene", [solo, duel, puzzle, tutorial, guide, correction, family, high_score]
)
def test_a_cut_at_any_byte_leaves_the_state_before_or_after(toy, scene):
    keys = {"kiosk": "yes"} if scene is high_score else {}
    player = toy(**keys)
    writes = record_writes(player.board.nvm)
    scene(player)
    states = [image(before) for before, _, _ in writes] + [image(player.board.saved())]
    assert writes and player.board.nvm.erases == 0
    for step, write in enumerate(writes):
        cuts = list(torn(*write))
        for data in cuts:
            assert image(data) in states[step : step + 2] and saves_again(data)
        assert any(toy(cuts[len(cuts) // 2], **keys).lines)

    player = toy(**keys, **CHIP)
    pages = record_writes(player.board.bus.eeprom)
    scene(player)
    step = 0
    for page in pages:
        for data in torn(*page):
            assert image(data) in states[step : step + 2] and saves_again(data)
            step += image(data) != states[step]
    assert image(player.board.saved()[4096:]) == states[-1]


def test_a_clue_that_ended_the_toys_guessing_is_corrected_with_all_its_rows_or_none(toy):
    player = toy()
    writes = record_writes(player.board.nvm)
    correction(player)
    kept = [Progress(Save(PlainStore(data))) for write in writes for data in torn(*write)]
    kept.append(Progress(Save(PlainStore(player.board.saved()))))
    counts = [(len(progress.rows(4)), len(progress.notes())) for progress in kept]
    assert [rows for (rows, _), _ in groupby(counts)] == [0, 1, 2, 3, 0, 3]
    assert all(rows == clues for rows, clues in counts)


def test_a_cut_in_an_erase_starts_clean_or_whole_and_never_half(toy):
    player = toy(nearly_full(SAMPLE))
    writes = record_writes(player.board.nvm)
    player.play(*["123456", "654321"] * 8)
    rewrite = next(write for write in writes if len(write[2]) == 4096)
    cuts = list(torn(*rewrite))
    for data in cuts:
        save = Save(PlainStore(data))
        assert save.found != journal.NEWER
        whole = save.found == journal.OPENED
        assert save.contents() == image(rewrite[2] if whole else b"\xff" * 4096)
    assert toy(cuts[20]).lines[7] == "Save lost: new start"
    assert toy(rewrite[0]).lines[7] == "Starting a new save"


def test_with_a_memory_chip_a_cut_in_a_rewrite_loses_nothing(toy):
    player = toy(SAMPLE, **CHIP)
    chip = PlainStore(player.board.saved()[4096:])
    save = Save(chip)
    save.compact()  # so that the bank to be rewritten holds an older save
    while chip.data[save._base + 4096 - 64] == 255:
        save.count_up(layout.STARS + 50)
        save.commit()
    player = toy(SAMPLE + chip.data, **CHIP)
    pages = record_writes(player.board.bus.eeprom)
    player.play("123456")
    states = image(chip.data), image(player.board.saved()[4096:])
    assert len(pages) == 128 and states[0] != states[1]
    for page in pages:
        assert all(image(data) in states for data in torn(*page))
    # The header goes last, so until then the old bank counts and nothing looks damaged.
    assert pages[-1][1] % 4096 == 0
    for before, _, _ in pages:
        assert image(before) == states[0] and not Save(PlainStore(before)).mended


def test_a_new_fram_full_of_zeros_takes_over_the_save(toy):
    player = toy(SAMPLE + bytes(8192), **CHIP)
    assert image(player.board.saved()[4096:]) == image(SAMPLE)
