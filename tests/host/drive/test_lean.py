"""A lean program does what its source does, or is refused."""

import ast
from binascii import crc32

import pytest

from codebreaker_core.messages import message, picture, plural
from codebreaker_host import cli
from codebreaker_host.deploy import archive
from codebreaker_host.drive import firmware
from codebreaker_host.drive.lean import CannotShrink, lean
from codebreaker_host.virtual.interpreter import Interpreter
from tests.host.drive.lean_samples import SAMPLES, UI, program

CODE = {"code.py": b"import codebreaker_core.ui.main"}


def printed(files):
    output = []
    built_in = {name: __import__(name) for name in ["binascii", "collections", "math", "re"]}
    Interpreter(files | CODE, built_in, output.append).run()
    return "".join(output)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_program_does_the_same_when_lean(name):
    expected = printed(SAMPLES[name])
    assert expected and printed(lean(SAMPLES[name])) == expected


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
        "print(name.describe())",
        "describe_row(name)",
        "from .a import describe_row as row",
        "getattr(print, 'on_' + name)",
        "getattr(print, name)",
        "print(**name)",
        "def f(): return f.__name__",
    ],
)
def test_what_cannot_be_followed_is_refused_with_its_place(line):
    main = "from . import a\nfrom ..messages import message\n" + line
    with pytest.raises(CannotShrink, match="^codebreaker_core/ui/main.py, line 3: "):
        lean(program(main, a="X = 1"))


def build_afresh(monkeypatch):
    monkeypatch.setattr(archive, "zip_files", lambda *_: firmware.lean_files.__wrapped__())


def test_deploy_refuses_a_stale_catalogue_and_says_what_to_run(tmp_path, monkeypatch, capsys):
    edited = tmp_path / "edited.py"
    edited.write_text("from .messages import message\nA = message('Yes')\nB = message('Unheard')")
    monkeypatch.setattr(firmware, "own_files", lambda: {"codebreaker_core/words.py": edited})
    build_afresh(monkeypatch)
    assert cli.main(["deploy", str(tmp_path / "toy.zip")]) == 2
    assert capsys.readouterr().err == (
        "codebreaker: codebreaker_core/words.py, line 3: 'Unheard' is not in the text catalogue"
        " yet. Run: python -m codebreaker_host.builders.catalogue\n"
    )
    assert list(tmp_path.iterdir()) == [edited]


def test_deploy_says_what_was_refused_and_writes_nothing(tmp_path, monkeypatch, capsys):
    edited = tmp_path / "edited.py"
    edited.write_text("\nfrom .rules import *\n")
    files = {"codebreaker_core/game.py": edited, "code.py": firmware.ROOT / "code.py"}
    monkeypatch.setattr(firmware, "own_files", lambda: files)
    build_afresh(monkeypatch)
    assert cli.main(["deploy", str(tmp_path / "toy.zip")]) == 2
    assert capsys.readouterr().err.startswith("codebreaker: codebreaker_core/game.py, line 2: ")
    assert list(tmp_path.iterdir()) == [edited]


def test_a_message_is_a_small_int_made_from_its_text():
    assert message("DUEL") == crc32(b"\4DUEL") % 2**24 + 2**24
    assert plural("a row", "rows") == message("a row")
    assert picture("cup") == message("cup", "picture") != message("cup")


def test_words_become_numbers_and_their_modules_are_not_imported():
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
    after = lean(before)
    assert b"import" not in after[UI + "main.py"]
    title, cup, rows = printed(before).strip("()\n").replace(" 2,", "").split(", ")
    assert f"return (({title}, ({cup}, None))[i], 2, {cup}, {rows})" in str(after[UI + "main.py"])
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
    after = lean(program(main, rows="def describe_row(row): pass\ndef height(): return 7"))
    assert printed(after) == "7\n"
    for left_out in (b"math", b"direct", b"describe_", b"describe("):
        assert left_out not in after[UI + "main.py"] + after[UI + "rows.py"]


def test_a_released_module_keeps_what_it_offers():
    files = {
        "codebreaker_core/layout.py": b"SIZE = 4\n_HALF = SIZE // 2\nEND = _HALF + 1",
        "codebreaker_core/old.py": b"from .layout import SIZE, END as END\nLAST = END - 1",
    }
    assert lean(files) == {
        "codebreaker_core/layout.py": b"SIZE = 4\n_HALF = 2\nEND = 3\n",
        "codebreaker_core/old.py": b"from .layout import SIZE, END as END\nLAST = 2\n",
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


def test_every_statement_stays_on_its_line():
    def places(source):
        kinds = ast.FunctionDef | ast.Return | ast.Raise | ast.For | ast.AugAssign | ast.Try
        nodes = ast.walk(ast.parse(source))
        return {(type(node), node.lineno) for node in nodes if isinstance(node, kinds)}

    odd = program("a = 1; a += 1\nif a: a += 1\nelse: a += 2; a += 3\ndef f(): return 1\nraise a")
    assert places(lean(odd)[UI + "main.py"]) == places(odd[UI + "main.py"])
    for path, file in firmware.own_files().items():
        if path.endswith(".py") and path in firmware.lean_files():
            assert places(firmware.lean_files()[path]) <= places(file.read_bytes()), path
