"""`backup` and `restore`, through a pseudo-terminal."""

import pytest

from codebreaker_host import cli
from codebreaker_host.support.saves import opened
from codebreaker_host.usb import console
from tests import ROOT
from tests.hardware.test_parts import answer_the_guide
from tests.host.usb.cable import Cable
from tests.reading import EASY, inks, played_rows

CHIP = {"eeprom": "0x50"}
SAMPLE = (ROOT / "tests" / "samples" / "version2.save").read_bytes()


def in_a_game(toy, row, **keys):
    player = toy(**EASY, **keys)
    player.play(row)
    return player


def shows(player, row):
    player.settle()
    return row in "".join(inks(player))


def state(content):
    return bytes(opened(content).whole)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "toy.save").write_bytes(SAMPLE)
    return tmp_path / "toy.save"


@pytest.mark.parametrize(("old", "new"), [({}, CHIP), (CHIP, {})], ids=["to a chip", "from one"])
def test_a_game_moves_to_another_toy_which_keeps_its_own(toy, command, tmp_path, old, new):
    first, second = in_a_game(toy, "1234", **old), in_a_game(toy, "4456", **new)
    file = tmp_path / "toy.save"
    assert command(Cable(first.board), "backup", file)[0] == 0
    assert shows(first, "1234") and len(file.read_bytes()) == 4096
    status, said = command(Cable(second.board), "restore", file)
    assert status == 0 and "toy-replaced1.save" in said and "Warning" not in said, said
    assert shows(second, "1234") and not shows(second, "4456")
    assert shows(toy(save=(tmp_path / "toy-replaced1.save").read_bytes(), **EASY), "4456")


def test_the_guides_answers_and_a_latch_stay_with_their_toy(toy, command, tmp_path):
    keys, file = {"pin_solved": 22, "solved_seconds": "latch", **EASY}, tmp_path / "toy.save"
    first = toy(built={"wiring": 9}, setup="guide", **keys)
    second = toy(built={"grid": (16, 16)}, setup="guide", **keys)
    for player in (first, second):
        answer_the_guide(player, "Begin")
    first.play(EASY["secret"])
    first.choose("Play again")
    first.play("1234")
    assert command(Cable(first.board), "backup", file)[0] == 0
    assert command(Cable(second.board), "restore", file)[0] == 0
    plain = toy(save=file.read_bytes(), grid="16x16", **keys)
    assert shows(toy(save=file.read_bytes(), **keys), "1234")
    assert played_rows(second) == played_rows(plain) != []
    assert first.board.output(22) and not (second.board.output(22) or plain.board.output(22))


def test_a_backup_keeps_the_one_that_it_replaces_once(toy, command, file):
    board = toy().board
    for _ in range(2):
        assert command(Cable(board), "backup", file)[0] == 0
    assert file.read_bytes() == board.saved()
    assert [copy.read_bytes() for copy in file.parent.glob("toy-*")] == [SAMPLE]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("backup", b"Dear diary", "not a save"),
        ("restore", b"Dear diary", "not a save"),
        ("restore", SAMPLE[:4000], "not a save"),
        ("restore", b"\xff" * 4096, "empty save"),
        ("restore", SAMPLE[:20] + b"\x77" + SAMPLE[21:], "damaged"),
        ("restore", SAMPLE[:4] + b"\x63" + SAMPLE[5:], "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfit_file_is_refused_before_a_port_is_looked_for(file, capsys, name, content, words):
    file.write_bytes(content)
    assert cli.main([name, str(file)]) == 2
    assert words in capsys.readouterr().err and file.read_bytes() == content


def test_a_toy_that_could_not_open_the_save_keeps_its_own(toy, command, file):
    board = toy().board
    before = board.saved()
    board.drive["codebreaker_core/saves/journal.py"] = (
        b"NEWER = 3\nclass Journal:\n found = NEWER\n def __init__(self, store): pass"
    )
    status, said = command(Cable(board), "restore", file)
    assert status == 2 and "newer than the toy" in said and board.saved() == before


@pytest.mark.parametrize(
    ("keys", "mark", "times", "words"),
    [
        ({}, b"repr(stage(", 9, "unchanged"),
        (CHIP, b"repr(blank_chip_page(", 1, "Run restore again"),
        (CHIP, b"repr(blank_chip_page(", 2, "Run restore again"),
    ],
)
def test_a_pulled_cable_is_announced_and_leaves_a_whole_save(
    toy, command, file, keys, mark, times, words
):
    board = in_a_game(toy, "4456", **keys).board
    before, cable = state(board.saved()), Cable(board)
    cable.pull_when = lambda sent: sent.count(mark) == times
    status, said = command(cable, "restore", file)
    assert status == 2 and "unplugged" in said and words in said
    assert state(board.saved()) in (before, state(SAMPLE) if keys else before)


def test_a_cut_while_the_flash_is_written_leaves_the_old_save_in_a_file(toy, command, file):
    board = in_a_game(toy, "4456").board
    before, cable = board.saved(), Cable(board)
    board.nvm.cut_at = board.nvm.bytes_written + 100
    cable.meanwhile = lambda: board.chip.powered or cable.pull()
    status, said = command(cable, "restore", file)
    assert status == 2 and "Run restore again" in said and "toy-replaced1.save" in said
    assert file.with_name("toy-replaced1.save").read_bytes() == before != board.saved()


@pytest.mark.parametrize("fault", ["pulled", "garbled"])
def test_a_failed_backup_leaves_the_earlier_one(toy, command, file, fault):
    cable = Cable(toy().board)
    if fault == "pulled":
        cable.pull_when = lambda sent: sent.count(b"repr(read_nvm(") == 2
    else:
        cable.garble = lambda text: text.replace("ffffff", "fffeff", 1)
    status, said = command(cable, "backup", file)
    assert status == 2 and ("No backup" if fault == "pulled" else "garbled") in said
    assert file.read_bytes() == SAMPLE and not list(file.parent.glob("toy-*"))


def test_a_missing_memory_chip_is_not_passed_over_and_the_toy_runs_on(toy, command, tmp_path):
    player = toy(built={"eeprom": None}, **CHIP)
    status, said = command(Cable(player.board), "backup", tmp_path / "toy.save")
    assert status == 2 and "none answers" in said and not (tmp_path / "toy.save").exists()
    player.wait_until(lambda: player.board.wires.serial.count("is ready") == 2, 3000)


def test_a_port_that_is_no_board_gets_a_message(toy, command, file, monkeypatch):
    monkeypatch.setattr(console, "PATIENCE", 0.3)
    board = toy().board
    board.close()
    status, said = command(Cable(board), "backup", file)
    assert status == 2 and "does not answer as CircuitPython" in said


def test_a_port_is_opened_only_if_it_is_named_or_the_one_board(file, capsys, monkeypatch):
    assert cli.main(["backup", str(file), "--port", str(file)]) == 2
    assert "cannot open the port" in capsys.readouterr().err and file.read_bytes() == SAMPLE
    monkeypatch.setattr(console.serial, "Serial", None)
    assert cli.main(["backup", str(file)]) == 2
    assert "no CircuitPython board" in capsys.readouterr().err
    ports = [type("Port", (), {"device": name}) for name in ("one", "two")]
    monkeypatch.setattr(console, "repl_comports", lambda: ports)
    assert cli.main(["restore", str(file)]) == 2
    assert "--port: one, two" in capsys.readouterr().err
