"""The virtual board's stack and modules behave as CircuitPython's do."""

import pytest

from codebreaker_host.drive.firmware import lean_files
from codebreaker_host.support.errors import FirmwareError
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.interpreter import Interpreter

DEPTH = """
depth = 0
def count():
    global depth
    depth += 1
%s
for attempt in (1, 2):
    depth = 0
    try:
        f()
    except RuntimeError:
        print(depth)
"""
# Each with the depth that it reaches on CircuitPython 9.2.8, emulated.
RECURSIONS = {
    "def f(): count(); f()": 59,
    "def f(a=0, b=0, c=0, d=0, e=0, g=0, h=0, i=0): count(); f(a, b)": 22,
    "def f():\n try: count(); f()\n finally: pass": 29,
    "def f():\n for a in (1,): count(); f()": 29,
    "def f(): count(); [f() for a in (1,)]": 16,
    "f = lambda: count() or f()": 59,
    "class A:\n def f(self, a=0): count(); self.f(a + 1)\nf = A().f": 29,
    "class A:\n def __init__(self): count(); A()\nf = A": 44,
    "def g(): yield f()\ndef f(): count(); next(g())": 44,
}


def run(code, **modules):
    drive = {name + ".py": text.encode() for name, text in modules.items()}
    drive |= {"code.py": code.encode(), "compat.py": lean_files()["codebreaker_core/compat.py"]}
    output = []
    interpreter = Interpreter(drive, {}, output.append)
    interpreter.run()
    return interpreter, output


@pytest.mark.parametrize("source", RECURSIONS)
def test_the_stack_ends_where_a_boards_does(source):
    first, second = map(int, run(DEPTH % source)[1])
    assert first == second == pytest.approx(RECURSIONS[source], rel=0.1)


def test_imports_take_stack_and_give_it_back():
    chain = {f"m{n}": f"import m{n + 1}" for n in range(60)} | {"m60": ""}
    run("import m40, m20, m0", **chain)
    with pytest.raises(RuntimeError, match="pystack exhausted"):
        run("import m0", **chain)


def test_a_recursion_30_deep_under_the_toys_loop_is_a_fault():
    with VirtualBoard() as board:
        board.drive["hardware/device.py"] += (
            b"def deep(n): return n and deep(n - 1)\nDevice.tone = lambda self, hertz: deep(30)\n"
        )
        with pytest.raises(FirmwareError, match="pystack exhausted"):
            board.power_cycle()
            board.press("place")


def test_a_forgotten_module_stays_resident_while_its_code_is_in_use():
    modules = {"a": "def f(): pass", "b": "def f(): pass", "holder": "from a import f"}
    code = "import holder, b, compat\ndel b\ncompat.forget('a', 'b')\n"
    assert run(code, **modules)[0].resident_modules() == ["a", "compat", "holder"]
    again = run(code + "import a", **modules)[0]
    assert again.resident_modules() == ["a", "a", "compat", "holder"]
