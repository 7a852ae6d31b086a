"""Small programs that print something, each with a trap for the build."""

from codebreaker_host.drive import firmware

UI = "codebreaker_core/ui/"
BASE = {
    path: firmware.own_files()[path].read_bytes()
    for path in ("codebreaker_core/compat.py", "codebreaker_core/messages.py")
} | {"codebreaker_core/__init__.py": b"", UI + "__init__.py": b""}


def program(main, **others):
    modules = {"main": main} | others
    return BASE | {f"{UI}{name}.py": text.encode() for name, text in modules.items()}


ONE = "class A:\n _one = 1\n def one(self): return self._one\n"
TWO = "class B:\n _two = 2\n def two(self): return self._two\n"

SAMPLES = {
    "a re-export": program(
        "from .a import f, X\nprint(f(), X)", a="from .b import f, X", b="X = 1\ndef f(): return 2"
    ),
    "a re-export read as a member": program(
        "from . import a\nprint(a.f())", a="from .b import f", b="def f(): return 2"
    ),
    "a re-export that is also folded": program(
        "from .a import X\nprint(f'{X}')", a="from .b import X\nY = X", b="X = 'x'"
    ),
    "a re-exported module": program(
        "from . import a\nprint(a.b.f())",
        a="from . import b\nY = b.X",
        b="X = 1\ndef f(): return 2",
    ),
    "__all__": program(
        "from . import a\nprint((lambda m: (m.X, m.__all__))(a))",
        a="from .b import X\n__all__ = ['X']\nY = X",
        b="X = 1",
    ),
    "bound under a condition": program("X = 1\nif print:\n X = 2\nprint(X)"),
    "bound twice": program("X = 1\nY = X\nX = 2\nprint(X, Y)"),
    "augmented": program("X = 1\nX += 1\nprint(X)"),
    "deleted": program("X = 1\ndel X\ntry: print(X)\nexcept NameError: print('gone')"),
    "bound by a loop": program("X = 1\nfor X in (2, 3): pass\nprint(X)"),
    "bound by a walrus": program("X = 1\n[X := n for n in (2, 3)]\nprint(X)"),
    "bound by unpacking": program("X = 1\nX, Y = 2, 3\nprint(X, Y)"),
    "bound by a function": program("X = 1\ndef f():\n global X\n X = 2\nf()\nprint(X)"),
    "bound beside a variable": program("X = y = 1\nprint(X, y)"),
    "imported, then bound": program("from .a import X\nX = X + 1\nprint(X)", a="X = 1"),
    "imported or bound": program(
        "try:\n from .a import X\nexcept ImportError:\n X = 2\nprint(X)", a="X = 1"
    ),
    "bound from another module": program(
        "from . import a\na.X = 2\nprint(a.f())", a="X = 1\ndef f(): return X"
    ),
    "bound through sys.modules": program(
        "import sys\nfrom .a import f\n"
        "setattr(sys.modules['codebreaker_core.ui.a'], 'X', 2)\nprint(f())",
        a="X = 1\ndef f(): return X",
    ),
    "read through sys.modules": program(
        "import sys\nname = 'codebreaker_core.ui.a'\n__import__(name)\nprint(sys.modules[name].X)",
        a="X = 1",
    ),
    "an empty module loaded by name": program(
        "__import__('codebreaker_core.ui.' + 'a')\nprint(1)", a="X = 1"
    ),
    "a module as an argument": program("from . import a\nprint((lambda m: m.X)(a))", a="X = 1"),
    "a dotted import": program(
        "import codebreaker_core.ui.a\nprint(codebreaker_core.ui.a.X)", a="X = 1"
    ),
    "an import in a function": program(
        "X = 1\ndef f():\n from .a import X\n return X\nprint(f(), X)", a="X = 2"
    ),
    "an import for its effect": program("from . import a", a="print(1)"),
    "a constant from a module with effects": program(
        "from .a import X\nprint(X)", a="from .b import Y\nX = Y", b="Y = 1\nprint(2)"
    ),
    "a constant beside an assignment with effects": program(
        "from .a import X\nprint(X)", a="X = 1\nshown = print(2)"
    ),
    "an import circle": program(
        "from .a import X\nprint(X)", a="X = 1\nfrom .b import Y", b="from .a import X\nY = X"
    ),
    "shadowed": program(
        "X = 1\ndef f(X): return X\nprint(f(2), [X for X in (X, 3)], (lambda X=X + 4: X)(), X)"
    ),
    "a shadowed module": program(
        "from . import a\nclass B: X = 2\ndef f(a): return a.X\nprint(f(B), a.X)", a="X = 1"
    ),
    "a shadowed built-in": program("def len(x): return 7\nX = len((1, 2))\nprint(X)"),
    "a const of its own": program("def const(x): return x + 1\nX = const(1)\nprint(X)"),
    "names in a class": program(
        "X = 1\nclass A:\n X = X + 1\n Y = X\n def f(self): return X\nprint(A.X, A.Y, A().f())"
    ),
    "an import in a class": program("class A:\n from .a import X\nprint(A.X)", a="X = 1"),
    "a class in a function": program(
        "def f(size):\n class A:\n  wide = size\n return A.wide\nprint(f(1))"
    ),
    "signs": program("X = -2\nprint(X ** 2, 3 - X, -X, X.real, (X,) * 2, 1 / X)"),
    "a mutable constant": program("X = [1]\nY = (X, 2)\nY[0].append(3)\nprint(X, Y)"),
    "identity": program(
        "from . import a\nprint(a.f() is a.X)", a="X = (1000, 2)\ndef f(): return X"
    ),
    "a mistake that is caught": program("X = (1,)\ntry: X[1]\nexcept IndexError: print('caught')"),
    "a global with a local's name": program(
        "def f():\n def g(size): return size\n return g(1) + size\ndef h():\n"
        " global size\n size = 2\nh()\nprint(f())"
    ),
    "a global that is a letter": program(
        "a = 5\ndef f(size, b=a):\n return [size + a + b + c for c in (1,)]\nprint(f(1))"
    ),
    "a default with its argument's name": program(
        "def size(): return 1\ndef f(size=size): return size()\nprint(f())"
    ),
    "keywords": program(
        "def f(size, *rest, wide=1, **more): return size, rest, wide, more\n"
        "print(f(wide=2, size=1), f(1, a=3))"
    ),
    "nonlocal": program(
        "def f():\n count = 0\n def g():\n  nonlocal count\n  count += 1\n g()\n"
        " return count\nprint(f())"
    ),
    "more locals than letters": program(
        "def f():\n" + "".join(f" v{n} = {n}\n" for n in range(60)) + " return v0 + v59\nprint(f())"
    ),
    "decorators": program(
        "X = 2\ndef times(n): return lambda f: lambda: f() * n\n@times(X)\n@times(\n3)\n"
        "def f(): return 1\nprint(f())"
    ),
    "semicolons": program(
        "X = 1; y = 2; print(X); print(y)\nif y: print(3); print(4)\nelse: print(5)"
    ),
    "else": program(
        "try: pass\nexcept OSError: pass\nelse:\n if print: print(1)\nfinally: 'text'\n"
        "for n in (): pass\nelse:\n if print: print(2)"
    ),
    "an empty finally": program("try: print(1)\nfinally: ..."),
    "TYPE_CHECKING with an else": program(
        "from ..compat import TYPE_CHECKING\nif TYPE_CHECKING:\n import typing\nelse:\n"
        " print(1)\nif not TYPE_CHECKING: print(2)"
    ),
    "inherited attributes": program(
        "from .a import A\nclass B(A):\n def fill(self): self._own = 2; return self\n"
        " def own(self): return self._own\nb = B().fill(); print(b.held(), b.own())",
        a="class A:\n def __init__(self): self._held = 1\n def held(self): return self._held",
    ),
    "two bases": program(f"{ONE}{TWO}class C(A, B): pass\nprint(C().one(), C().two())"),
    "a base under another name": program(
        f"from .a import A as Base\n{TWO.replace('B:', 'B(Base):')}print(B().one(), B().two())",
        a=ONE,
    ),
    "a borrowed method": program(
        f"class A:\n def put(self): self._one = 1\n{TWO}b = B(); A.put(b); print(b.two())"
    ),
    "a method taken as a value": program(
        f"class A:\n def put(self): self._one = 1\n{TWO} put = A.put\n"
        "b = B(); b.put(); print(b.two())"
    ),
    "a self that is not": program(
        f"class A:\n @staticmethod\n def put(self): self._one = 1\n{TWO}"
        "b = B(); A().put(b); print(b.two())"
    ),
    "an attribute set from outside": program(f"{ONE}{TWO}b = B(); b._one = 3; print(b.two())"),
    "a class that reads a global": program(
        "_one = 1\nclass A:\n _own = 2\n seen = _one\n def f(self): return self._own\n"
        "print(A().f(), A.seen)"
    ),
    "an attribute named as that of a library's object": program(
        "import re\nclass A:\n def __init__(self): self.group = 1\n"
        "def first(match): return match.group(0)\nprint(A().group, first(re.match('a', 'ab')))"
    ),
    "a private attribute of a library's object": program(
        "import collections\nclass A:\n def f(self): self._fields = 1; return self._fields\n"
        "def fields(row): return row._fields\n"
        "print(A().f(), fields(collections.namedtuple('Row', 'x')))"
    ),
    "a private name from a library": program(
        "from re import _compile\ndef f(): return _compile('a', 0)\nprint(f())"
    ),
    "a method named as a built-in's": program(
        "class A:\n def append(self): return 1\nx = []; x.append(A().append()); print(x)"
    ),
    "a method named as a library's": program(
        "import math\nclass A:\n def floor(self): return math.floor(1.5)\nprint(A().floor())"
    ),
    "an attribute by its name": program(
        "class A:\n _wide = _tall = 1\nprint(A._tall, getattr(A, '_wide'), hasattr(A, '_a'))"
    ),
    "a missing attribute": program(
        f"{ONE}{TWO} def one(self): return self._one\n"
        "try: print(B().one())\nexcept AttributeError: print('none')"
    ),
    "a property": program(
        "class A:\n @property\n def wide(self): return self.held\n"
        " @wide.setter\n def wide(self, n): self.held = n\na = A(); a.wide = 2; print(a.wide)"
    ),
    "a name that is already short": program(
        "def f(_a):\n def _b(): pass\n return g(_a)\ndef g(n): return n\nprint(f(_a=1))"
    ),
    "an exception's name": program("class Full(Exception): pass\nprint(repr(Full(1)))"),
}

UNKNOWN_BASES = {
    "a base in a variable": program(
        f"{ONE}Base = A\n{TWO.replace('B:', 'B(Base):')}print(B().one(), B().two())"
    ),
    "a private method that a library's base calls": program(
        "import textwrap\nclass A(textwrap.TextWrapper):\n"
        " def _split(self, text): return ['ours']\nprint(A().wrap('theirs'))"
    ),
    "a method that a library's base calls, with a keyword": program(
        "import json\nclass A(json.JSONEncoder):\n"
        " def iterencode(self, value, _one_shot): return ['ours']\nprint(A().encode([]))"
    ),
}
