"""`doctor`, on drives as installs really leave them, and on folders named by mistake."""

import shutil

import pytest

from codebreaker_host import cli
from codebreaker_host.drive.firmware import driver_files
from tests import ROOT
from tests.host.deploy.test_deploy import deploy
from tests.host.deploy.test_deploy_hazards import board, put


@pytest.fixture
def doctor(capsys):
    def run(*words):
        capsys.readouterr()
        cli.main(["doctor", *map(str, words)])
        return " ".join(capsys.readouterr().out.split())

    return run


def test_a_driver_that_an_older_zip_left_is_a_fault_only_if_it_differs(tmp_path, compiler, doctor):
    drive = board(tmp_path / "CIRCUITPY")
    put(drive, "lib/neopixel.py", driver_files()["lib/neopixel.py"])
    assert deploy(tmp_path / "toy.zip") == 0
    shutil.unpack_archive(tmp_path / "toy.zip", drive)
    said = doctor(drive)
    assert "from a zip; 0 differ" in said and "Hiding" not in said
    put(drive, "lib/neopixel.py", b"# another")
    assert "Hiding a file of Codebreaker's: lib/neopixel.py" in doctor(drive)


def test_the_projects_own_folder_is_not_taken_for_a_damaged_drive(doctor):
    said = doctor(ROOT)
    assert "holds Codebreaker's source" in said and "Missing" not in said


def test_a_port_that_is_not_there_is_named_once(tmp_path, doctor):
    said = doctor("--port", tmp_path / "COM9")
    assert said.count("COM9") == 1 and "No such file" in said
