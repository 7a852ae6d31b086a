import json
import os
import random

import pytest
from PIL import Image

from codebreaker_core.saves.recognising import is_save
from codebreaker_host import cli
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import SaveFile
from tests import SAMPLES

SAMPLE = (SAMPLES / "version1.save").read_bytes()
ROW = "press place\nturn 1\n" * 4 + "press check\n"


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "easy.toml").write_text("CODEBREAKER_START=easy\nCODEBREAKER_SECRET=6132")

    def run(script, *words, command="replay"):
        (tmp_path / "script").write_bytes(script.encode() if isinstance(script, str) else script)
        status = cli.main([command, "script", "--settings", "easy.toml", *words])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_a_script_gives_json_a_picture_and_a_save(replay):
    status, printed = replay(ROW, "--json", "--png", "toy.png", "--save", "toy.save")
    shown = json.loads(printed)
    assert status == 0 and "●1 ○2" in "".join(shown["oled"]) and len(shown["grid"]) == 8
    with Image.open("toy.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 100
    assert replay("power-cycle", "--save", "toy.save")[1].startswith("2/10 ")


def test_json_has_the_whole_clue_on_both_displays(replay):
    script = "turn -1\npress place\n" + "turn 1\npress place\n" * 3 + "press check"
    shown = json.loads(replay(script, "--json")[1])
    assert "Last ●2 ○2" in shown["oled"] and shown["grid"][3].count("#000000") == 0


def test_json_never_has_a_glass_that_is_half_sent(replay, tmp_path):
    (tmp_path / "easy.toml").write_text("CODEBREAKER_KIOSK=yes")
    for wait in range(3560, 3740, 6):  # at 4 s the attract loop redraws every page
        oled = json.loads(replay(f"wait {wait}", "--json")[1])["oled"]
        assert " ".join(oled).split() in (
            ["Press", "a", "button", "CODEBREAKER", "Guess", "my", "colours!"],
            ["CODEBREAKER", "Guess", "my", "colours!", "Press", "a", "button"],
        )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_scripts_as_people_type_them(replay, encoding):
    typed = "# a row\r\n\r\n" + ROW.upper().replace("\n", "  # so\r\n").replace(" 1", "\t+1")
    assert replay(typed.encode(encoding)) == replay(ROW)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pres place", "Did you mean press?"),
        ("press plaice", "Did you mean place?"),
        ("turn left", "whole number"),
        ("wait -5", "whole number from 0"),
        ("hold place", "hold NAME MS"),
        ("press next", "no next button"),
    ],
)
def test_a_bad_line_is_numbered_and_explained(replay, line, cause):
    status, printed = replay("turn 1\n\n" + line)
    assert status == 2 and "line 3: " in printed and cause in printed


def test_a_file_that_is_no_save_is_left_alone(replay, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Gran")
    status, printed = replay(ROW, "--save", "letter.txt")
    assert status == 2 and "not a save" in printed
    assert (tmp_path / "letter.txt").read_text() == "Dear Gran"


def test_emulate_says_what_it_lacks(replay, monkeypatch):
    monkeypatch.delenv("CODEBREAKER_UF2", raising=False)
    status, printed = replay(ROW, command="emulate")
    assert status == 2 and "circuitpython.org" in printed


@pytest.mark.parametrize("flag", ["--save", "--png"])
@pytest.mark.parametrize(
    "content",
    [
        b"Dear Gran".ljust(4096),
        b"CBRK is what a save starts with".ljust(4096),
        bytes(4096),
        bytes(12288),
        random.Random(1).randbytes(12288),
        b"\xff" * 4000 + b"a flash dump".ljust(96),
        b"\xff" * 4096 + b"a flash dump".ljust(8192),
        SAMPLE + b"and more",
    ],
    ids=range(8),
)
def test_no_flag_replaces_a_file_of_another_kind(replay, tmp_path, flag, content):
    (tmp_path / "other").write_bytes(content)
    status, printed = replay(ROW, flag, "other")
    assert status == 2 and "other is not a" in printed
    assert (tmp_path / "other").read_bytes() == content


@pytest.mark.parametrize(
    "words",
    [
        "--png script",
        "--png easy.toml",
        "--save script",
        "--png new --save ./new",
        "--settings empty --save empty",
    ],
)
def test_one_file_cannot_serve_two_purposes(replay, tmp_path, words):
    (tmp_path / "empty").touch()
    status, printed = replay("", *words.split())
    assert status == 2 and "named as both" in printed
    assert not (tmp_path / "script").read_bytes() and not (tmp_path / "empty").read_bytes()
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such files")
@pytest.mark.parametrize("flag", ["--save", "--png"])
def test_a_pipe_is_not_replaced(replay, tmp_path, flag):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in replay("", flag, "pipe")[1] and (tmp_path / "pipe").is_fifo()


def test_a_picture_replaces_the_last_one(replay, tmp_path):
    assert replay("", "--png", "toy.png")[0] == 0
    first = (tmp_path / "toy.png").read_bytes()
    assert replay(ROW, "--png", "toy.png")[0] == 0 and (tmp_path / "toy.png").read_bytes() != first


def test_a_picture_does_not_replace_a_photograph(replay, tmp_path):
    Image.new("RGB", (840, 432), "skyblue").save(tmp_path / "beach.png")
    photograph = (tmp_path / "beach.png").read_bytes()
    status, printed = replay("", "--png", "beach.png")
    assert status == 2 and "not a picture of the toy" in printed
    assert (tmp_path / "beach.png").read_bytes() == photograph


def test_whatever_a_cut_leaves_is_still_a_save():
    blank = b"\xff" * 4096
    for cut in range(40):
        bank = (SAMPLE[:cut] + bytes([SAMPLE[cut] | 0xAA])).ljust(4096, b"\xff")
        assert is_save(bank) and is_save(bank + 2 * blank)
        assert is_save(2 * blank + bank[:32] + SAMPLE[32:])
    assert is_save(blank) and is_save(3 * blank) and is_save(SAMPLE + bytes(8192))


def test_a_second_run_on_one_save_is_refused_until_the_first_ends(replay, tmp_path):
    with SaveFile(tmp_path / "toy.save") as first:
        first.keep(SAMPLE)
        status, printed = replay(ROW, "--save", "toy.save")
        assert status == 2 and "in use by another" in printed
        assert (tmp_path / "toy.save").read_bytes() == SAMPLE
    assert replay(ROW, "--save", "toy.save")[0] == 0


def test_a_save_that_changed_during_the_run_is_not_undone(tmp_path):
    with SaveFile(tmp_path / "toy.save") as save:
        (tmp_path / "toy.save").write_bytes(SAMPLE)
        with pytest.raises(UserError, match="something else has changed"):
            save.keep(b"\xff" * 4096)
    assert (tmp_path / "toy.save").read_bytes() == SAMPLE


@pytest.mark.parametrize(
    ("settings", "cause"), [(b'CODEBREAKER_GRID = "99"', "GRID"), (b"\x89PNG\0\0\1\xfe", "")]
)
def test_a_bad_setting_is_reported_and_the_script_still_runs(tmp_path, capsys, settings, cause):
    (tmp_path / "bad.toml").write_bytes(settings)
    (tmp_path / "script").touch()
    words = ["replay", str(tmp_path / "script"), "--json", "--settings", str(tmp_path / "bad.toml")]
    assert cli.main(words) == 0
    printed = capsys.readouterr()
    assert "bad.toml: " in printed.err and cause in printed.err
    assert "settings.toml" in " ".join(json.loads(printed.out)["oled"])
