"""The bundled program does what its modules do, or is refused."""

import ast
import random
import re
import traceback

import pytest

from codebreaker_host.drive.bundles import MAP, bundle
from codebreaker_host.drive.firmware import board_files, bundled_files, lean_files, own_files
from codebreaker_host.drive.lean import CannotShrink, lean
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.usb.tracebacks import first_traceback
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.interpreter import Interpreter

RELEASED = """buttons coach compat computer duel editor game languages match notes numbered pencil
puzzles rules scoring solo config/__init__ config/defaults config/keys saves/__init__ saves/format1
saves/guide saves/house saves/journal saves/layout saves/lesson saves/options saves/progress
saves/reading saves/recognising saves/save saves/scores saves/stars saves/statistics
solver/__init__ solver/choosing solver/clues solver/counting solver/deductions solver/halves
solver/hindsight solver/multisets solver/placing solver/proving solver/reasons solver/sample
solver/search solver/splits solver/suspects solver/tree solver/workspace"""
BUILT_IN = ("binascii", "collections")
CODE = {"code.py": b"from codebreaker_core.app import main\nmain()"}
APP = """\
import sys
from .features.registry import ONE, STAYING, TWO
from .ui.text import shout
def load(feature):
    for needed in feature.needs:
        load(needed)
    for name in feature.modules.split():
        name = ("codebreaker_core." if "." in name else "_cb.") + name
        __import__(name)
    return sys.modules[name]
def main():
    for mode in (ONE, TWO):
        print(shout(load(mode).start()))
"""
DECLARE = "from ...shell.feature import feature, mode\n"
NEEDS_BASE = DECLARE + "from ..base import BASE\n"
SAMPLE = {
    "app": APP,
    "game": "made = []\nclass Game:\n    def play(self): return 'p'\n    def never(self): pass\n",
    "ui/text": "from binascii import crc32\ndef f(a): return a.upper()\n"
    "def shout(a): return f(a) + str(crc32(b'a'))\n",
    "ui/box": "from binascii import hexlify as crc32\ndef f(): return str(crc32(b'b'))\n",
    "ui/both": "from .box import f as boxed\ndef len(a): return 'long'\n"
    "def later():\n    from . import late\n    return late.f()\n",
    "ui/late": "from ..game import made\nn = 0\n"
    "def f():\n    global n\n    n += 1\n    return str((n, len(made)))\n",
    "features/registry": "from .base import BASE\nfrom .one import ONE\nfrom .two import TWO\n"
    "STAYING = (BASE,)\n",
    "features/base/__init__": DECLARE + "BASE = feature('ui.box features.base.screen')\n",
    "features/base/screen": "from ... import game\n"
    "def first():\n    game.made.append(1)\n    return game.Game().play()\n",
    "features/one/__init__": NEEDS_BASE + "ONE = mode('features.one.screen', needs=(BASE,))\n",
    "features/one/screen": "from ...ui import both\nfrom ..base.screen import first\n"
    "def start(): return both.boxed() + first()\n",
    "features/two/__init__": NEEDS_BASE + "TWO = mode('features.two.screen', 0, (BASE,))\n",
    "features/two/screen": "from ...ui.both import later, len as f\n"
    "from ..base.screen import first\n"
    "def start(): return f(1) + str(len('ab')) + first() + later()\n",
}
ONE = "features/one/screen"


def sources(changes=()):
    packages = dict.fromkeys(("__init__", "ui/__init__", "shell/__init__", "features/__init__"), "")
    files = packages | SAMPLE | dict(changes)
    files = {f"codebreaker_core/{name}.py": text.encode() for name, text in files.items()}
    real = ("codebreaker_core/compat.py", "codebreaker_core/shell/feature.py")
    files |= {path: own_files()[path].read_bytes() for path in real}
    files[real[1]] = files[real[1]].partition(b"\nSOLVER = ")[0] + b"\n"
    return lean(files)


def printed(files):
    output = []
    Interpreter(files, {name: __import__(name) for name in BUILT_IN}, output.append).run()
    return output


def test_names_that_meet_in_a_bundle_keep_their_meanings():
    expected = printed(sources() | CODE)
    assert len(expected) == 2 and printed(bundle(sources(), CODE)[0] | CODE) == expected


def test_a_mode_is_one_file_and_what_is_imported_late_is_another():
    groups = {}
    lines = bundle(sources(), CODE)[1].decode()
    for file, source in re.findall(r"(\S+) \S+: (\S+)(?<!__init__)\.py", lines):
        groups.setdefault(file, set()).add(source)
    assert sorted(map(sorted, groups.values())) == [
        ["app", "features/registry", "shell/feature", "ui/text"],
        ["features/base/screen", "game", "ui/box"],
        ["features/one/screen", "ui/both"],
        ["features/two/screen", "ui/both"],
        ["ui/late"],
    ]


def homes_in(files):
    places = re.findall(r"(\w+)\.mpy \S+: (\S+)\.py", bundle(files, CODE)[1].decode())
    return {source: home for home, source in places}


def test_a_mode_that_is_alone_shares_no_bundle_with_what_it_releases():
    alone = {
        "features/one/__init__": DECLARE + "ONE = mode('features.one.screen', alone=True)",
        ONE: "from ...ui.box import f\ndef start(): return f()\n",
    }
    homes = homes_in(sources(alone))
    assert homes["ui/box"] != homes["features/base/screen"]


def test_a_staying_feature_that_a_mode_alone_needs_loads_without_the_others():
    needs_list = DECLARE + "from ..list import LIST\n"
    alone = {
        "features/registry": "from .list import LIST\n"
        + SAMPLE["features/registry"].replace("(BASE,)", "(BASE, LIST)"),
        "features/list/__init__": DECLARE + "LIST = feature('features.list.screen')",
        "features/list/screen": "def show(): return 'l'\n",
        "features/one/__init__": needs_list
        + "ONE = mode('features.one.screen', needs=(LIST,), alone=True)",
        ONE: "from ..list.screen import show\ndef start(): return show()\n",
    }
    app = bundle(sources(alone), CODE)[0]["codebreaker_core/app.py"].decode()
    homes = homes_in(sources(alone))
    assert homes["features/list/screen"] != homes["features/base/screen"]
    assert f"('{homes['features/list/screen']}')" in app  # it is the only bundle that LIST declares


def test_each_feature_lists_its_bundles_leaves_first():
    files = bundled_files()
    lists = re.findall(r"'(b\d+(?: b\d+)+)'", files["codebreaker_core/app.py"].decode())
    assert len(lists) > 5
    for names in map(str.split, lists):
        for at, name in enumerate(names):
            source = files[f"_cb/{name}.py"].decode()
            assert not {*re.findall(r"^from _cb\.(b\d+) ", source, re.M)} & {*names[at:]}


def test_forgetting_a_module_forgets_its_bundle():
    both = SAMPLE["ui/both"] + "def forget(name): print(name)\nforget('codebreaker_core.ui.late')\n"
    files, lines = bundle(sources({"ui/both": both}), CODE)
    [late] = re.findall(r"(\w+)\.mpy \S+: \S+late", lines.decode())
    assert f"_cb.{late}\n" in printed(files | CODE)


@pytest.mark.parametrize(
    "changes, complaint",
    [
        (
            {"features/one/__init__": DECLARE + "ONE = mode('features.one.scren')"},
            "one/__init__.py, line 2: .* no module `features.one.scren`",
        ),
        (
            {"features/one/__init__": DECLARE + "ONE = mode('features.one.screen'.strip())"},
            "one/__init__.py, line 2: .* write the names of the modules out",
        ),
        (
            {"features/one/__init__": DECLARE + "ONE = mode('features.one.screen', 0, (print,))"},
            "one/__init__.py, line 2: .* list features here",
        ),
        (
            {"features/one/__init__": DECLARE + "ONE = mode('features.one.screen')"},
            "one/screen.py, line 2: .* `one` imports `base`, but does not declare",
        ),
        (
            {"features/one/__init__": DECLARE + "ONE = mode('features.base.screen')"},
            "one/__init__.py, line 2: .* lists code of `base`",
        ),
        (
            {ONE: "def start():\n from ...ui.box import f\n return f()"},
            "one/screen.py, line 2: .* imports only at its top",
        ),
        (
            {"ui/text": "from ..features.one.screen import start as shout"},
            "base/screen.py, line 1: .* neither the app nor",
        ),
        (
            {"ui/box": "from ..compat import forget\ndef f(): forget('codebreaker_core.ui.lat')"},
            "ui/box.py, line 2: .* no module `codebreaker_core.ui.lat`",
        ),
    ],
)
def test_a_mistake_in_what_is_loaded_fails_the_build(changes, complaint):
    with pytest.raises(CannotShrink, match=complaint):
        bundle(sources(changes), CODE)


def test_what_the_toy_never_calls_is_only_in_the_released_module():
    files = bundle(sources({"game": SAMPLE["game"].replace("pass", "return 'rare'")}), CODE)[0]
    assert [path for path in files if b"rare" in files[path]] == ["codebreaker_core/game.py"]


def test_the_map_leads_from_a_traceback_to_the_source():
    broken = SAMPLE["ui/both"].replace(
        "def len(a): return 'long'", "\n\ndef len(a):\n return a / 0"
    )
    first = bundle(sources({ONE: "def start():\n\n    return 1 / 0\n"}), CODE)
    later = bundle(sources({"ui/both": broken}), CODE)
    for (drive, text), place in (first, (ONE, 3)), (later, ("ui/both", 5)):
        with pytest.raises(ZeroDivisionError) as raised:
            printed(drive | CODE)
        frame = traceback.extract_tb(raised.tb)[-1]
        said = f'  File "{frame.filename}", line {frame.lineno}\nZeroDivisionError'
        found = first_traceback("Traceback (most recent call last):\n" + said, text.decode())
        assert found[0] == "codebreaker_core/{}.py, line {}".format(*place)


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
    mode = f"from ...ui import late\ndef start(): pass\n{line}\n"
    with pytest.raises(CannotShrink, match="^codebreaker_core/features/one/screen.py, line 3: "):
        bundle(sources({ONE: mode}), CODE)


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CannotShrink, match="imports itself"):
        bundle(sources({"ui/box": "from . import both\ndef f(): both.len(1)\n"}), CODE)


def test_the_released_modules_keep_their_public_names():
    def public(source):
        nodes = list(ast.walk(ast.parse(source)))
        bodies = (node.body for node in nodes if isinstance(node, ast.Module | ast.ClassDef))
        names = {getattr(node, "name", "_") for body in bodies for node in body}
        names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        return {name for name in names if not name.startswith("_")}

    for name in RELEASED.split():
        path = f"codebreaker_core/{name}.py"
        assert public(bundled_files()[path]) >= public(lean_files()[path]), path
    assert not [path for path in bundled_files() if "/remote/" in path]


def test_the_bundled_toy_shows_the_same_on_a_tour_of_every_mode():
    def shown(files):
        with VirtualBoard(noise=random.Random(0).randbytes) as board:
            board.drive = files | {"settings.toml": b""}
            board.power_cycle()
            player = Player(board)
            return [(caption, player.lines) for caption in tour.every_mode(player)]

    assert MAP in bundled_files() and shown(board_files()) == shown(lean_files())
