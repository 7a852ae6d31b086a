import importlib.util
import os
import random
import shutil
from contextlib import ExitStack
from dataclasses import replace

import pytest
from hypothesis import settings

from codebreaker_core.config import parse_config
from codebreaker_host.micropython_board import HOW_TO_GET
from codebreaker_host.parts import Parts, settings_for
from codebreaker_host.player import Player
from codebreaker_host.virtual import VirtualBoard

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def toy():
    """Switches on a virtual toy. Keywords are settings; `built` is where its parts differ."""
    with ExitStack() as boards:

        def switch_on(save=b"", built=None, seed=0, text=b"", **keys):
            text += settings_for(**keys)
            parts = replace(Parts.described_by(parse_config(text)), **built or {})
            board = VirtualBoard(text, save, parts, random.Random(seed).randbytes)
            boards.enter_context(board).power_cycle()
            return Player(board)

        yield switch_on


def skip_except_in_ci(reason):
    (pytest.fail if os.environ.get("CODEBREAKER_CI") else pytest.skip)(reason)


@pytest.fixture
def micropython():
    if not shutil.which("micropython"):
        skip_except_in_ci(HOW_TO_GET)


@pytest.fixture
def compiler():
    if not importlib.util.find_spec("mpy_cross"):
        skip_except_in_ci("mpy-cross has no build for this system")
