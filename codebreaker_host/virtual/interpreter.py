"""Runs code.py in a world of its own: its own modules, imports and read-only drive.

Nothing enters the real `sys.modules`, so many boards can run at once and each start is fresh.
"""

import __future__

import ast
import builtins
import functools
import gc
import importlib.metadata
import io
import sys
import threading
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import IO, Any

from .pystack import Pystack, aligned, counting_frames

# On a board these are built in. Here they are Blinka's, on top of our pins.
_BLINKA = ("displayio", "busdisplay", "i2cdisplaybus", "fourwire", "paralleldisplaybus", "vectorio")
# Blinka would refresh the display from a thread on the wall clock.
_NO_THREADS = SimpleNamespace(
    Event=threading.Event,
    RLock=threading.RLock,
    Thread=lambda **_: SimpleNamespace(is_alive=lambda: True),
)


@functools.cache
def _blinka_files() -> dict[str, bytes]:
    files = importlib.metadata.files("adafruit-blinka-displayio") or ()
    return {
        file.as_posix(): Path(file.locate()).read_bytes()
        for file in files
        if file.suffix == ".py" and file.parts[0].removesuffix(".py") in _BLINKA
    }


@functools.cache
def _compile(path: str, source: bytes, on_drive: bool) -> CodeType:
    if not on_drive:
        return compile(source, path, "exec", dont_inherit=True)
    flags = __future__.annotations.compiler_flag  # a board ignores annotations
    return compile(counting_frames(ast.parse(source, path)), path, "exec", flags, dont_inherit=True)


class _Residence:
    """Kept among a module's names, so that it lives as long as any of the module's code."""

    def __init__(self, name: str) -> None:
        self.name = name


class Interpreter:
    def __init__(
        self, drive: dict[str, bytes], built_in: dict[str, Any], console: Callable[[str], None]
    ) -> None:
        self._drive = drive
        self._modules: dict[str, Any] = {}
        version = SimpleNamespace(name="circuitpython", version=(10, 0, 0))
        system = SimpleNamespace(modules=self._modules, implementation=version)
        self._built_in = built_in | {"sys": system}
        self._pystack = Pystack()
        self._residences = weakref.WeakSet[_Residence]()
        self._built_in["builtins"] = ModuleType("builtins")
        self._board_builtins = vars(self._built_in["builtins"])
        self._board_builtins |= vars(builtins) | {
            "__pystack__": self._pystack,
            "__import__": self._import,
            "open": self._open,
            "exec": self._exec,
            "print": lambda *values: console(" ".join(map(str, values)) + "\n"),
        }
        self._typed_names: dict[str, Any] = {"__name__": "__main__"}
        self._blinka_builtins = vars(builtins) | {"__import__": self._import_for_blinka}

    def run(self) -> None:
        scope = {"__name__": "__main__", "__builtins__": self._board_builtins}
        exec(_compile("code.py", self._drive["code.py"], True), scope)

    def run_typed(self, source: bytes) -> None:
        """As the REPL does, which keeps its names from one text to the next."""
        self._exec(source, self._typed_names)

    def _exec(self, source: bytes | CodeType, scope: dict[str, Any] | None = None) -> None:
        scope = sys._getframe(1).f_globals if scope is None else scope
        scope["__builtins__"] = self._board_builtins
        if not isinstance(source, CodeType):
            source = _compile.__wrapped__("<stdin>", source, True)
        self._pystack.framed(0, exec)(source, scope)

    def resident_modules(self) -> list[str]:
        """The modules that hold heap: forgotten ones too, and each copy, while still in use."""
        gc.collect()
        return sorted(residence.name for residence in self._residences)

    def _open(self, path: str, mode: str = "r") -> IO[bytes]:
        if mode != "rb":
            raise OSError(30, "Read-only filesystem")
        if path.lstrip("/") not in self._drive:
            raise OSError(2, "No such file/directory")
        return io.BytesIO(self._drive[path.lstrip("/")])

    def _import_for_blinka(self, name: str, *arguments: Any) -> Any:
        top = name.partition(".")[0]
        if top == "threading":
            return _NO_THREADS
        if (
            arguments[3]
            or top in _BLINKA
            or top in ("busio", "digitalio", "microcontroller", "time")
        ):
            return self._import(name, *arguments)
        return __import__(name, *arguments)

    def _import(
        self,
        name: str,
        scope: Any = None,
        _: Any = None,
        names: Sequence[str] | None = None,
        level: int = 0,
    ) -> Any:
        if level:
            package = scope["__package__"].rsplit(".", level - 1)[0]
            name = f"{package}.{name}" if name else package
        module = self._load(name)
        if not names:
            return self._load(name.partition(".")[0])
        for member in names:
            if not hasattr(module, member) and hasattr(module, "__path__"):
                room = self._pystack.take(aligned(len(f"{name}.{member}")))  # a board's scratch
                try:
                    self._load(f"{name}.{member}")
                finally:
                    self._pystack.room = room
        return module

    def _load(self, name: str) -> Any:
        if name in self._built_in:
            return self._built_in[name]
        package, _, leaf = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self._modules:
            return self._modules[name]
        on_drive = name.partition(".")[0] not in _BLINKA
        files = self._drive if on_drive else _blinka_files()
        stem = name.replace(".", "/")
        for path in (f"{stem}/__init__.py", f"{stem}.py", f"lib/{stem}.py"):
            if path in files:
                break
        else:
            raise ImportError(f"no module named '{name}'")
        module = self._modules[name] = ModuleType(name)
        is_package = path.endswith("/__init__.py")
        vars(module).update(
            {"__path__": stem} if is_package else {},
            __file__="/" + path,
            __package__=name if is_package else package,
            __builtins__=self._board_builtins if on_drive else self._blinka_builtins,
        )
        if on_drive:
            self._residences.add(vars(module).setdefault("__residence__", _Residence(name)))
        room = self._pystack.room
        try:
            exec(_compile(path, files[path], on_drive), vars(module))
        except BaseException:
            del self._modules[name]
            raise
        finally:
            self._pystack.room = room
        if parent:
            setattr(parent, leaf, module)
        return module
