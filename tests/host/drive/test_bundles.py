"""The bundled program does what its modules do, or is refused."""

import ast
import random
import re
import traceback

import pytest

from codebreaker_host.drive.bundles import MAP, bundle
from codebreaker_host.drive.firmware import board_files, bundled_files, lean_files
from codebreaker_host.drive.lean import CannotShrink, lean
from codebreaker_host.drive.lean.modules import Module
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.interpreter import Interpreter

CODE = {"code.py": b"from codebreaker_core.app import main\nmain()"}
APP = """\
import sys
from .ui.text import shout
SHARED = "ui.box game"
def load(name):
    __import__("codebreaker_core." + name)
    return sys.modules["codebreaker_core." + name]
def main():
    for name in SHARED.split():
        load(name)
    for route in ("modes.one", "modes.two"):
        print(shout(load(route).start()))
"""
SAMPLE = {
    "app": APP,
    "game": "made = []\nclass Game:\n    def play(self): return 'p'\n    def never(self): pass\n",
    "ui/text": "from binascii import crc32\ndef f(a): return a.upper()\n"
    "def shout(a): return f(a) + str(crc32(b'a'))\n",
    "ui/box": "from binascii import hexlify as crc32\ndef f(): return str(crc32(b'b'))\n",
    "ui/both": "from .box import f as boxed\ndef len(a): return 'long'\n",
    "ui/late": "from ..game import made\nn = 0\n"
    "def f():\n    global n\n    n += 1\n    return str((n, len(made)))\n",
    "modes/one": "from .. import game\nfrom ..ui import both\n"
    "def start():\n    game.made.append(1)\n    return both.boxed() + game.Game().play()\n",
    "modes/two": "from ..ui.both import len as f\nfrom .one import start as first\n"
    "def start():\n    from ..ui import late\n"
    "    return f(1) + str(len('ab')) + first() + late.f()\n",
}


def sources(**changes):
    files = dict.fromkeys(("__init__", "ui/__init__", "modes/__init__"), "") | SAMPLE
    files |= {name.replace("_", "/"): text for name, text in changes.items()}
    return {f"codebreaker_core/{name}.py": text.encode() for name, text in files.items()}


def printed(files):
    output = []
    Interpreter(files, {"binascii": __import__("binascii")}, output.append).run()
    return output


def test_names_that_meet_in_a_bundle_keep_their_meanings():
    expected = printed(sources() | CODE)
    assert len(expected) == 2 and printed(bundle(sources(), CODE)[0] | CODE) == expected


def test_a_mode_is_one_file_and_what_it_imports_late_is_another():
    groups = {}
    for file, source in re.findall(
        r"(\S+) \S+: \w+/(\S+)\.py", bundle(sources(), CODE)[1].decode()
    ):
        groups.setdefault(file, set()).add(source)
    assert sorted(map(sorted, groups.values())) == [
        ["app", "ui/text"],
        ["game", "ui/box"],
        ["modes/one", "modes/two", "ui/both"],
        ["modes/one", "ui/both"],
        ["ui/late"],
    ]


def test_a_list_for_the_pauses_loads_one_bundle_at_a_time():
    files = bundled_files()
    texts = b"".join(content for path, content in files.items() if path.endswith(".py"))
    lists = re.findall(r"'((?:\w+ )*b\d+ b\d+(?: \w+)*) ?'", texts.decode())
    assert lists
    for names in map(str.split, lists):
        for at, name in enumerate(names):
            source = files[f"codebreaker_core/{name}.py"].decode()
            assert {*re.findall(r"^from codebreaker_core\.(b\d+) ", source, re.M)} <= {*names[:at]}


def test_dropping_a_module_leaves_what_it_needs():
    mode = SAMPLE["modes/two"] + "class L:\n    def drop(self, a): print('dropped', a)\n"
    mode += "L().drop('ui.late ui.both')\n"
    files, lines = bundle(lean(sources(modes_two=mode)), CODE)
    [late] = re.findall(r"(\w+)\.mpy \S+: \S+late", lines.decode())
    assert f"dropped {late}\n" in printed(files | CODE)


def test_what_the_toy_never_calls_is_only_in_the_released_module():
    files = bundle(sources(game=SAMPLE["game"].replace("pass", "return 'rare'")), CODE)[0]
    assert [path for path in files if b"rare" in files[path]] == ["codebreaker_core/game.py"]


def test_the_map_leads_from_a_traceback_to_the_source():
    broken = "from .box import f as boxed\n\n\ndef len(a):\n    return a / 0\n"
    files, lines = bundle(sources(modes_one="def start():\n\n    return 1 / 0\n"), CODE)
    later = bundle(sources(ui_both=broken, modes_one="def start(): return ''\n"), CODE)
    for (drive, text), place in ((files, lines), ("modes/one", 3)), (later, ("ui/both", 5)):
        with pytest.raises(ZeroDivisionError) as raised:
            printed(drive | CODE)
        frame = traceback.extract_tb(raised.tb)[-1]
        rows = re.findall(r"(\S+)\.mpy (\d+)-(\d+): \w+/(\S+)\.py, subtract (\d+)", text.decode())
        assert [
            (source, frame.lineno - int(offset))
            for file, first, last, source, offset in rows
            if f"{file}.py" == frame.filename and int(first) <= frame.lineno <= int(last)
        ] == [place]


@pytest.mark.parametrize(
    "line",
    [
        "print(late)",
        "late.f = 1",
        "print(late.n)",
        "print(late.missing)",
        "print(__name__)",
        "import codebreaker_core.game",
        "class C: start = start",
    ],
)
def test_what_would_change_its_meaning_is_refused_with_its_place(line):
    mode = f"from ..ui import late\ndef start(): pass\n{line}\n"
    with pytest.raises(CannotShrink, match="^codebreaker_core/modes/one.py, line 3: "):
        bundle(sources(modes_one=mode), CODE)


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CannotShrink, match="imports itself"):
        bundle(sources(ui_box="from . import both\ndef f(): both.len(1)\n"), CODE)


def test_the_released_modules_keep_their_public_names():
    def public(source):
        nodes = (n for n in ast.walk(ast.parse(source)) if not isinstance(n, ast.ExceptHandler))
        names = [getattr(node, "name", getattr(node, "attr", None)) or "_" for node in nodes]
        return {name for name in names if not name.startswith("_")}

    for path, content in lean_files().items():
        if path.endswith(".py") and Module(path, b"").is_released and "/app." not in path:
            assert public(bundled_files()[path]) >= public(content), path


def test_the_bundled_toy_shows_the_same_on_a_tour_of_every_mode():
    def shown(files):
        with VirtualBoard(noise=random.Random(0).randbytes) as board:
            board.drive = files | {"settings.toml": b""}
            board.power_cycle()
            player = Player(board)
            return [(caption, player.lines) for caption in tour.every_mode(player)]

    assert MAP in bundled_files() and shown(board_files()) == shown(lean_files())
