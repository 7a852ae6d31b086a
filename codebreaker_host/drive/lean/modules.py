"""Reads a module, without what is only for readers, and refuses what cannot be followed."""

import ast
import re
from typing import Any

from codebreaker_host.support.errors import UserError

from .scopes import Variables

# Only the toy itself uses the shell. A builder's program may import any other module.
_SHELL = re.compile(r"codebreaker_core/(ui|shell|features|words|messages)[/.]")
# These run before the app does, and so are shared with a builder's own code.py.
_APART = re.compile(
    r"hardware/|codebreaker_core/(config/|(compat|rules|(solver/)?(__init__|workspace))\.)"
)
# A screen describes itself for touch and speech, which only computers have.
_DESCRIBES = re.compile(r"describe(_.*)?")
_READS_NAMES = ("eval", "exec", "globals", "locals", "vars", "dir")


class CannotShrink(UserError):
    def __init__(self, path: str, line: int | None, reason: str) -> None:
        super().__init__(f"{path}, line {line or 1}: cannot be made lean for a board: {reason}")


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.length = source.count(b"\n")
        self.is_released = not _SHELL.match(path)
        self.is_apart = bool(_APART.match(path))
        try:
            self.tree = ast.parse(source, path)
        except (SyntaxError, ValueError) as error:
            reason = getattr(error, "msg", str(error))
            raise CannotShrink(path, getattr(error, "lineno", 1), reason) from error
        self.stripped = _Strip()
        self.stripped.visit(self.tree)
        self.changed()

    def changed(self) -> None:
        self.variables = Variables(self.tree)
        self.nodes = self.variables.nodes
        statements = (n for n in self.nodes if isinstance(n, ast.Import | ast.ImportFrom))
        self.imports = {alias: node for node in statements for alias in node.names}

    def refuse(self, node: Any, reason: str) -> CannotShrink:
        return CannotShrink(self.path, node.lineno, reason)

    def source_of(self, alias: ast.alias) -> str:
        """The full name of the module that an import reads."""
        statement = self.imports[alias]
        if isinstance(statement, ast.Import):
            return alias.name
        package = self.path.split("/")[: -statement.level] if statement.level else []
        return ".".join(filter(None, [*package, statement.module]))

    def refuse_the_doubtful(self) -> None:
        """The build must see each use of a name, since it drops some and changes others."""
        for node in self.nodes:
            if reason := _doubt(node) or not self.is_apart and _hidden_name(node):
                raise self.refuse(node, reason)
        for built_in in map(self.variables.global_named, _READS_NAMES):
            if built_in.reads and not built_in.bindings:
                raise self.refuse(built_in.reads[0], f"`{built_in.name}` hides the names it uses")


def _doubt(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) if _DESCRIBES.fullmatch(name):
            return f"`{name}` stays off the board, so only a `describe` function may use it"
        case ast.alias(name, str()) if _DESCRIBES.fullmatch(name):
            return f"`{name}` stays off the board, so it cannot be given another name"
        case ast.alias("*") | ast.keyword(None):
            return "`import *` and `**` hide the names that they use. List them"
        case ast.Match() | ast.TryStar() | ast.AsyncFunctionDef():
            return "`match`, `async` and `except*` are not supported"
    return None


def _hidden_name(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("getattr" | "hasattr" | "setattr" | "delattr"), [_, name, *_]):
            return None if isinstance(name, ast.Constant) else "write the attribute's name out"
        case ast.Attribute(ast.Call(ast.Name("type"), [ast.Name("error")]), "__name__"):
            return None  # exceptions keep their names
        case ast.Attribute(_, "__name__" | "__dict__" as name):
            return f"`{name}` would give names that the build changes"
    return None


def words_in(node: ast.AST) -> list[str]:
    """If it is a string, any of these may be the name of something."""
    text = node.value if isinstance(node, ast.Constant) else None
    return re.findall(r"\w+", text) if isinstance(text, str) else []


class _Strip(ast.NodeTransformer):
    """Removes docstrings, annotations, descriptions, and what only type checkers run."""

    def __init__(self) -> None:
        self.used_by_types = {"TYPE_CHECKING"}
        self.used_by_descriptions: set[str] = set()

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        if _DESCRIBES.fullmatch(node.name):
            _note(self.used_by_descriptions, node)
            return None
        _note(self.used_by_types, node.returns)
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        _note(self.used_by_types, node.annotation)
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        _note(self.used_by_types, node.annotation)
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        match node.value:
            case ast.Constant():
                return None
            case ast.Call(ast.Attribute(_, name)) if _DESCRIBES.fullmatch(name):
                _note(self.used_by_descriptions, node)
                return None
        return node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if getattr(node.test, "id", None) != "TYPE_CHECKING":
            return node
        _note(self.used_by_types, *node.body)
        return node.orelse


def _note(names: set[str], *trees: ast.AST | None) -> None:
    for tree in filter(None, trees):
        for node in ast.walk(tree):
            names.update([node.id] if isinstance(node, ast.Name) else words_in(node))
