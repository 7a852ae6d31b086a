"""Files that are named on the command line: huge, read-only, or behind broken links."""

import io
import os
import stat
import sys
import tracemalloc
from pathlib import Path

import pytest

from codebreaker_host import cli
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import MOST_BYTES, SaveFile, read_file, write_file
from tests import SAMPLES

SAMPLE = (SAMPLES / "version1.save").read_bytes()
READERS = ["replay {}", "replay script --settings {}", "web toy.html --settings {}"]
READERS += ["play --settings {}", "deploy toy.zip --settings {}"]
WRITERS = ["replay script --save {}", "replay script --png {}", "play --save {}", "web {}"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("script").write_text("press place\n")

    def run(line):
        assert cli.main(line.split()) == 2
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("line", READERS)
def test_a_huge_file_is_refused_without_being_read(refusal, line):
    with open("film", "wb") as file:
        file.truncate(3 << 30)
    assert "film is too large: the limit is 10 MB" in refusal(line.format("film"))
    tracemalloc.start()
    with pytest.raises(UserError):
        read_file(Path("film"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MOST_BYTES / 10


def test_input_that_tells_no_size_is_refused_at_the_limit(refusal, monkeypatch):
    piped = io.BytesIO(b"\n" * 2 * MOST_BYTES)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert "standard input is too large" in refusal("replay -")
    assert piped.tell() == MOST_BYTES + 1


@pytest.mark.parametrize("line", [*READERS, *WRITERS, "deploy {}", "deploy {}.zip"])
def test_a_name_that_cannot_be_looked_up_is_refused(refusal, line):
    for name in ("loop", "loop.zip"):
        os.symlink(name, name)
    for name in ("loop", "loop/inside"):
        assert "its links lead round in a loop" in refusal(line.format(name))
    assert "File name too long" in refusal(line.format("n" * 300))


@pytest.mark.parametrize("line", [*WRITERS, "deploy {}"])
def test_a_dangling_link_names_the_folder_that_is_missing(refusal, tmp_path, line):
    os.symlink("unplugged/toy.zip", "link.zip")
    assert f"there is no folder {tmp_path / 'unplugged'}\n" in refusal(line.format("link.zip"))


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


@pytest.mark.parametrize("line", WRITERS)
def test_a_read_only_file_is_left_as_it_is(refusal, line):
    Path("script").write_text("press place\n" * 6 + "press check\n")
    Path("kept").touch(0o444)
    assert "kept is read-only" in refusal(line.format("kept"))
    assert not Path("kept").read_bytes()


def test_a_script_may_look_at_a_read_only_save(tmp_path):
    path = tmp_path / "toy.save"
    path.write_bytes(SAMPLE)
    path.chmod(0o444)
    with SaveFile(path, may_only_look=True) as save:
        save.keep(SAMPLE)
        assert save.content == SAMPLE


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_file_that_is_replaced_keeps_its_mode(tmp_path, mode):
    path = tmp_path / "toy.html"
    path.touch()
    path.chmod(mode)
    write_file(path, b"new")
    assert path.read_bytes() == b"new" and stat.S_IMODE(path.stat().st_mode) == mode
