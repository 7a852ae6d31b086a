"""The firmware uses nothing that CircuitPython or MicroPython lacks."""

import ast
import builtins

import pytest

from codebreaker_host.drive.firmware import lean_files


def names(text):
    return set(text.split())


# What both interpreters have, on a Pico, of the parts of Python that firmware might reach for.
CORE_MODULES = names("array binascii collections gc micropython os struct sys")
BOARD_MODULES = names("""
    analogio board busio digitalio displayio keypad memorymap microcontroller neopixel pwmio
    rotaryio supervisor time traceback watchdog
""")
BUILT_INS = names("""
    abs all any bool bytearray bytes callable chr delattr dict divmod enumerate filter getattr
    hasattr hash int isinstance iter len list map max memoryview min next object open ord print
    property range repr reversed set setattr sorted staticmethod str sum super tuple type zip
    __import__ __name__ AttributeError Exception ImportError IndexError KeyError MemoryError
    NotImplementedError OSError RuntimeError TypeError UnicodeError ValueError
""")
MISSING_METHODS = names("""
    bit_count bit_length capitalize casefold expandtabs isalnum isascii isdecimal isnumeric ljust
    maketrans removeprefix removesuffix rjust swapcase translate zfill
""")
MISSING_SYNTAX = (ast.Match, ast.TryStar, ast.AsyncFunctionDef)


def faults(source, modules):
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    own = {
        node.id
        for node in nodes
        if isinstance(getattr(node, "ctx", 0), ast.Store) and isinstance(node, ast.Name)
    }
    own |= {getattr(node, "name", None) or getattr(node, "arg", None) for node in nodes}
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases if alias.name not in modules)
            case ast.ImportFrom(level=0, module=module) if module.split(".")[0] not in modules:
                yield module
            case ast.Name(id=name) if hasattr(builtins, name) and name not in BUILT_INS | own:
                yield name
            case ast.Attribute(attr=name) if name in MISSING_METHODS:
                yield name
            case ast.keyword(arg="strict" | "signed" | "byteorder" | "encoding" | "errors"):
                yield node.arg
            case ast.List(elts=items) | ast.Tuple(elts=items, ctx=ast.Load()):
                yield from (
                    "a star in a display" for item in items if isinstance(item, ast.Starred)
                )
            case ast.Slice(step=ast.expr()) | ast.arguments(posonlyargs=[_, *_]):
                yield ast.unparse(node)
            case ast.Call(func=ast.Name(id="next"), args=[_, _]):
                yield ast.unparse(node)
            case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(elts=[_, _, _, *_] as items)):
                # CircuitPython allocates the tuple, unless it is constant; MicroPython does not.
                if not all(isinstance(item, ast.Constant | ast.Tuple) for item in items):
                    yield ast.unparse(node)
            case _ if isinstance(node, MISSING_SYNTAX):
                yield type(node).__name__


def test_the_firmware_is_portable_and_the_core_imports_no_hardware():
    found = {}
    for path in lean_files():
        if path.endswith(".py") and path.startswith(("codebreaker_core/", "hardware/")):
            modules = CORE_MODULES | {"codebreaker_core"}
            modules |= BOARD_MODULES if path.startswith("hardware/") else set()
            found[path] = list(faults(lean_files()[path], modules))
    assert len(found) > 60 and not {path: lacks for path, lacks in found.items() if lacks}


@pytest.mark.parametrize(
    "source",
    [
        "import typing",
        "from enum import Enum",
        "x.zfill(2)",
        "[*x]",
        "vars(x)",
        "a, b, c = x, y, z",
        "x[::-1]",
        "next(x, 0)",
        "zip(x, strict=1)",
    ],
)
def test_the_check_finds_what_a_board_lacks(source):
    assert list(faults(source, CORE_MODULES))
