"""The app in a folder, without a browser. test_app.py installs it in one."""

import json

import pytest
from PIL import Image

from codebreaker_host.cli import main

pytestmark = pytest.mark.usefixtures("node")


def test_a_folder_gets_an_app_whose_worker_changes_only_with_its_files(tmp_path):
    folder = tmp_path / "app"
    assert main(["web", f"{folder}/"]) == 0
    manifest = json.loads((folder / "manifest.webmanifest").read_text())
    for icon in manifest["icons"]:
        with Image.open(folder / icon["src"]) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]
    worker = (folder / "worker.js").read_text()
    (folder / "notes.txt").write_text("mine")
    assert main(["web", str(folder)]) == 0 and (folder / "worker.js").read_text() == worker
    assert main(["web", str(folder), "--kiosk"]) == 0
    assert (folder / "worker.js").read_text() != worker
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["index.html", "worker.js"])
def test_an_app_replaces_nobody_elses_file(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert main(["web", str(tmp_path)]) == 2 and "left as it is" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main(["web", f"{tmp_path / name}/"]) == 2 and "not a folder" in capsys.readouterr().err


def test_a_link_to_nowhere_is_named_as_the_cause(tmp_path, capsys):
    (tmp_path / "app").symlink_to(tmp_path / "gone")
    assert main(["web", f"{tmp_path}/app/"]) == 2
    assert "a link that leads nowhere" in capsys.readouterr().err
