"""A lean program does what its source does, or is refused."""

import ast
from binascii import crc32

import pytest

from codebreaker_core.messages import message, picture, plural
from codebreaker_host import cli
from codebreaker_host.drive import firmware
from codebreaker_host.drive.lean import CannotShrink, lean
from codebreaker_host.virtual.interpreter import Interpreter
from tests.host.drive.lean_samples import SAMPLES, UI, program

CODE = {"code.py": b"import codebreaker_core.ui.main"}


def printed(files):
    output = []
    built_in = {name: __import__(name) for name in ("binascii", "math")}
    Interpreter(files | CODE, built_in, output.append).run()
    return "".join(output)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_program_does_the_same_when_lean(name):
    expected = printed(SAMPLES[name])
    assert expected and printed(lean(SAMPLES[name], CODE)) == expected


@pytest.mark.parametrize(
    "line",
    [
        "from .a import *",
        "print(locals())",
        "globals()['X'] = 2",
        "run = eval",
        "setattr(a, name, 2)",
        "a.__dict__.update(X=2)",
        "match a:\n case _: pass",
        "async def f(): pass",
        "def f(:",
        "return 1",
        "message(name)",
        "message(1)",
        "tell = message",
        "name.describe()",
        "describe_row(name)",
        "from .a import describe_row as row",
        "getattr(print, 'on_' + name)",
        "def f(): return f.__name__",
    ],
)
def test_what_cannot_be_followed_is_refused_with_its_place(line):
    main = "from . import a\nfrom ..messages import message\n" + line
    with pytest.raises(CannotShrink, match="^codebreaker_core/ui/main.py, line 3: "):
        lean(program(main, a="X = 1"))


def test_deploy_says_what_was_refused_and_writes_nothing(tmp_path, monkeypatch, capsys):
    edited = tmp_path / "edited.py"
    edited.write_text("\nfrom .rules import *\n")
    files = {"codebreaker_core/game.py": edited, "code.py": firmware.ROOT / "code.py"}
    monkeypatch.setattr(firmware, "own_files", lambda: files)
    monkeypatch.setattr(
        "codebreaker_host.deploy.archive.board_files", firmware.board_files.__wrapped__
    )
    assert cli.main(["deploy", str(tmp_path / "toy.zip")]) == 2
    assert capsys.readouterr().err.startswith("codebreaker: codebreaker_core/game.py, line 2: ")
    assert list(tmp_path.iterdir()) == [edited]


def test_a_message_is_a_small_int_made_from_its_text():
    assert message("DUEL") == crc32(b"\4DUEL") % 2**24 + 2**24
    assert plural("a row", "rows") == message("a row")
    assert picture("cup") == message("cup", "picture") != message("cup")


def test_words_become_numbers_and_their_modules_stay_off_the_drive():
    words = """from ..messages import message, picture, plural
TITLE = message("A title that is longer than any text that is copied", context="duel")
ROWS = plural("{0} row", "{0} rows")
NAMES = (TITLE, (picture("cup"), None))"""
    main = """from . import words
from .words import ROWS
def f(i):
    return words.NAMES[i], len(words.NAMES), words.NAMES[1][0], ROWS
print(f(0))"""
    before = program(main, words=words, __init__="len('TITLE')")  # a package that does something
    after = lean(before, CODE)
    assert set(before) - set(after) == {UI + "words.py", "codebreaker_core/messages.py"}
    title, cup, rows = printed(before).strip("()\n").replace(" 2,", "").split(", ")
    assert f"return (({title}, ({cup}, None))[a], 2, {cup}, {rows})" in str(after[UI + "main.py"])
    assert printed(after) == printed(before)


def test_descriptions_are_left_out_with_the_imports_that_only_they_use():
    main = """import math
from ..direct.description import Board, Description
from .rows import describe_row, height
class Screen:
    def describe(self) -> "Description":
        return Board(describe_row(math.pi), self.describe_title())
    def describe_title(self): return height()
class Menu:
    def describer(self): return height()
print(Menu().describer())"""
    after = lean(program(main, rows="def describe_row(row): pass\ndef height(): return 7"), CODE)
    assert printed(after) == "7\n"
    for left_out in (b"math", b"direct", b"describe_", b"describe("):
        assert left_out not in after[UI + "main.py"] + after[UI + "rows.py"]


def test_a_released_module_keeps_what_it_offers():
    files = {
        "codebreaker_core/layout.py": b"SIZE = 4\n_HALF = SIZE // 2\nEND = _HALF + 1",
        "codebreaker_core/old.py": b"from .layout import SIZE, END as END\nLAST = END - 1",
    }
    assert lean(files) == {
        "codebreaker_core/layout.py": b"SIZE = 4\n\nEND = 3\n",
        "codebreaker_core/old.py": b"from .layout import SIZE, END\nLAST = 2\n",
    }


def test_a_released_table_is_shared_and_not_copied():
    files = {
        "codebreaker_core/rules.py": b"NAMES = ('easy', 'hard')\ndef f(): pass",
        UI + "menu.py": b"from ..rules import NAMES\nprint(NAMES, len(NAMES), NAMES[0])",
    }
    assert lean(files)[UI + "menu.py"] == b"from ..rules import NAMES\nprint(NAMES, 2, 'easy')\n"


def test_no_words_go_on_the_drive_as_code():
    as_code = [path for path in firmware.board_files() if path.endswith(".py")]
    assert not [path for path in as_code if path.endswith(("/words.py", "/messages.py"))]


def test_the_shells_names_are_shared_and_a_released_modules_are_kept():
    source = "class {0}:\n def {1}(self):\n  self._{1} = 1\n"
    files = {
        UI + "menu.py": source.format("Menu", "choose").encode(),
        UI + "page.py": source.format("Page", "scroll").encode(),
        "codebreaker_core/game.py": source.format("Game", "play").encode(),
    }
    assert list(lean(files).values()) == [
        b"class Menu:\n def _b(self):\n  self._a = 1\n",
        b"class Page:\n def _b(self):\n  self._a = 1\n",
        b"class Game:\n def play(self):\n  self._a = 1\n",
    ]


def test_every_statement_stays_on_its_line():
    def places(source):
        kinds = ast.FunctionDef | ast.Return | ast.Raise | ast.For | ast.AugAssign | ast.Try
        nodes = ast.walk(ast.parse(source))
        return {(type(node), node.lineno) for node in nodes if isinstance(node, kinds)}

    odd = program("a = 1; a += 1\nif a: a += 1\nelse: a += 2; a += 3\ndef f(): return 1\nraise a")
    assert places(lean(odd)[UI + "main.py"]) == places(odd[UI + "main.py"])
    for path, file in firmware.own_files().items():
        if path.endswith(".py") and path in firmware.board_files():
            assert places(firmware.board_files()[path]) <= places(file.read_bytes()), path
