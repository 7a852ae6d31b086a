import pytest

from codebreaker_host import cli
from codebreaker_host.usb import console, doctor


@pytest.fixture(autouse=True)
def nothing_plugged_in(monkeypatch):
    """No test may find a real board."""
    monkeypatch.setattr(console, "repl_comports", list)
    monkeypatch.setattr(doctor, "labelled_drives", dict)


@pytest.fixture
def command(capsys):
    """Runs `codebreaker` with a cable's port. Returns the status, and its words on one line."""

    def run(cable, *words):
        with cable:
            status = cli.main([*map(str, words), "--port", cable.port])
        return status, " ".join("".join(capsys.readouterr()).split())

    return run
