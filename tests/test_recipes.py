"""Follows the recipe for a mode in docs/recipes.md, on a copy of the project, and plays it."""

import os
import re
import shutil
import subprocess
import sys

from codebreaker_host.builders.catalogue import fonts
from codebreaker_host.support.errors import UserError
from tests import ROOT
from tests.conftest import skip_except_in_ci

PLAY = """
from codebreaker_host.drive.firmware import bundled_files
from codebreaker_host.driving.player import Player
from codebreaker_host.virtual import VirtualBoard

with VirtualBoard() as board:
    board.drive = bundled_files() | {"settings.toml": b""}
    board.power_cycle()
    player = Player(board)
    player.choose("More", "Dice", "Roll", "Roll")
    print(player.glass.title())
    board.power_cycle()
    print(player.glass.title())
    while player.glass.title().startswith("Total"):
        player.press("place")
    board.power_cycle()
    print(player.glass.at_main_menu())
"""


def follow(recipe, folder):
    """Each block of code that names a file is that file, or a change to it."""
    for kind, name, body in re.findall(r"```(python|diff)\n# (\S+)\n(.*?)```", recipe, re.DOTALL):
        path = folder / name
        if kind == "diff":
            lines, text = body.splitlines(), path.read_text(encoding="utf-8")
            before, after = ("\n".join(x[1:] for x in lines if x[0] != gone) for gone in "+-")
            assert text.count(before) == 1, name
            body = text.replace(before, after)
        path.parent.mkdir(exist_ok=True)
        path.write_text(body, encoding="utf-8")


def test_the_recipe_for_a_mode_gives_a_game_that_builds_plays_and_resumes(tmp_path):
    try:
        fonts.licence()
    except UserError as error:
        skip_except_in_ci(str(error))
    for name in ("codebreaker_core", "codebreaker_host", "hardware", "lib"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("code.py", "safemode.py"):
        shutil.copy(ROOT / name, tmp_path)
    follow((ROOT / "docs" / "recipes.md").read_text(encoding="utf-8"), tmp_path)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done

    missing = python("-m", "codebreaker_host.builders.catalogue").stderr
    assert set(re.findall("'(.*)' is missing", missing)) == {"Dice", "Roll", "Total: {0}"}
    before, after, ended = python("-c", PLAY).stdout.splitlines()
    assert 2 <= int(before.removeprefix("Total: ")) <= 12
    assert (after, ended) == (before, "True")
