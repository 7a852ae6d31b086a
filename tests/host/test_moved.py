"""The host's released modules still import under their old names."""

import importlib
import subprocess
import sys

import pytest

from tests import ROOT

RELEASED = """bench board builders bundles bytecode cli colours deploy emulator errors files
firmware lean micropython_board npm parts picture pinouts play player probes reader replay script
soak solve stdlib_code tour translations virtual web wires lean.modules"""


@pytest.mark.parametrize("name", RELEASED.split())
def test_a_released_name_gives_the_one_module(name):
    module = importlib.import_module(f"codebreaker_host.{name}")
    assert module.__file__ and module is sys.modules[module.__name__]


def test_a_program_with_only_old_names_plays():
    program = """
import codebreaker_host.player
from codebreaker_host import tour
from codebreaker_host.parts import settings_for
from codebreaker_host.virtual import VirtualBoard

with VirtualBoard(settings_for(grid="8x8")) as board:
    board.power_cycle()
    print(next(tour.solo(codebreaker_host.player.Player(board))))
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT) == b"Main menu\n"
