import gc
import importlib.util
import os
import random
import shutil
import struct
from contextlib import ExitStack
from dataclasses import replace

import pytest
from hypothesis import settings

from codebreaker_core.config import parse_config
from codebreaker_host.boards.micropython import HOW_TO_GET
from codebreaker_host.boards.parts import Parts, settings_for
from codebreaker_host.driving.player import Player
from codebreaker_host.virtual import VirtualBoard

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # or it keeps walking through the firmware's syntax trees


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


@pytest.fixture
def no_overlap(monkeypatch):
    """Fails the test if a glyph or a mark was ever drawn over ink. Ask for it before any board.

    Each is copied onto a page of the glass with `pack_into`, which rubs out what was there.
    """
    pack_into, drawn, erased = struct.pack_into, [], set()

    def spy(form, page, x, *values):
        if len(page) == 128 and form != "128s":
            drawn[:] = [form]
            if any(page[x : x + struct.calcsize(form)]):
                erased.add(f"column {x} of {page.hex()}")
        pack_into(form, page, x, *values)

    monkeypatch.setattr(struct, "pack_into", spy)
    yield erased
    assert drawn and not erased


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
