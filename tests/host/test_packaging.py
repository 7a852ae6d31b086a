import shutil
import subprocess
import sys
import zipfile

from codebreaker_core.config.defaults import Config
from codebreaker_host.drive.firmware import board_files
from codebreaker_host.web.building import build
from tests import ROOT


def python(*words, folder=ROOT, typed=""):
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, input=typed.encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode(errors="replace")


def test_the_wheel_adds_two_packages_and_plays_and_deploys_on_its_own(tmp_path):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("codebreaker_handheld-*.whl"))) as wheel:
        tops = {name.split("/")[0] for name in wheel.namelist() if ".dist-info/" not in name}
        wheel.extractall(tmp_path)
    assert tops == {"codebreaker_core", "codebreaker_host"}
    assert "CODEBREAKER" in python("-m", "codebreaker_host", "replay", "-", folder=tmp_path)
    if shutil.which("npm"):
        python("-m", "codebreaker_host", "web", "toy.html", folder=tmp_path)
        assert (tmp_path / "toy.html").read_text("utf-8") == build(Config())
        python("-m", "codebreaker_host", "site", "public", "--no-cases", folder=tmp_path)
        assert (tmp_path / "public" / "images" / "breadboard" / "oled.svg").is_file()
    packed = tmp_path / "codebreaker_host" / "board_files" / "enclosure"
    assert all((packed / source.name).is_file() for source in ROOT.glob("enclosure/*.scad"))
    python("-m", "codebreaker_host", "deploy", "toy.zip", "--source", folder=tmp_path)
    with zipfile.ZipFile(tmp_path / "toy.zip") as deployed:
        assert all(deployed.read(name) == content for name, content in board_files().items())


def test_pdb_works_beside_code_py():
    assert "42" in python("-c", "import pdb; pdb.run('pass')", typed="p 6 * 7\ncontinue\n")
