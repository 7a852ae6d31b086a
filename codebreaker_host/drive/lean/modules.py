"""Reads the modules, without what is only for readers, and refuses what cannot be followed."""

import ast
import re
from collections.abc import Iterable
from typing import Any

from codebreaker_host.support.errors import UserError

from .scopes import Variables

# Only the toy itself uses the shell. A builder's program may import any other module.
_SHELL = re.compile(r"codebreaker_core/(ui|shell|screens|modes|features|words|idling|messages)[/.]")
# A screen describes itself for touch and speech, which only computers have.
_DESCRIBES = re.compile(r"describe(_.*)?")
_READS_NAMES = ("eval", "exec", "globals", "locals", "vars", "dir")
_UNKNOWN_SYNTAX = (ast.Match, ast.TryStar, ast.AsyncFunctionDef)


class CannotShrink(UserError):
    def __init__(self, path: str, line: int | None, reason: str) -> None:
        super().__init__(f"{path}, line {line or 1}: cannot be made lean for a board: {reason}")


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.length = source.count(b"\n")
        self.is_package = path.endswith("/__init__.py")
        self.is_released = not _SHELL.match(path)
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        try:
            self.tree = ast.parse(source, path)
        except (SyntaxError, ValueError) as error:
            reason = getattr(error, "msg", str(error))
            raise CannotShrink(path, getattr(error, "lineno", 1), reason) from error
        strip = _StripForReaders()
        strip.visit(self.tree)
        self.variables = Variables(self.tree)
        self._drop_imports(strip.names_in_descriptions - strip.exported)
        self.nodes = self.variables.nodes
        self._refuse_the_unknowable()
        self.imports = {
            alias: node
            for node in self.nodes
            if isinstance(node, ast.Import | ast.ImportFrom)
            for alias in node.names
        }
        # Imported for other modules to take, or for what importing does.
        self.passed_on = {
            alias
            for alias in self.imports
            if alias.asname == alias.name
            or (variable := self.variables.of[alias]).name in strip.exported
            or not (variable.reads or variable.name in strip.names_in_types)
        }

    def refuse(self, node: Any, reason: str) -> CannotShrink:
        return CannotShrink(self.path, node.lineno, reason)

    def source_of(self, alias: ast.alias) -> str:
        """The full name of the module that an import reads."""
        statement = self.imports[alias]
        if isinstance(statement, ast.Import):
            return alias.name
        package = self.path.split("/")[: -statement.level] if statement.level else []
        return ".".join(filter(None, [*package, statement.module]))

    def identifiers(self) -> set[str]:
        """All but those of local variables."""
        variables = self.variables.all.values()
        names = {variable.name for variable in variables if not variable.scope.is_function}
        names |= {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}
        return names | {alias.name for alias in self.imports}

    def changed(self) -> None:
        self.variables = Variables(self.tree)
        self.nodes = self.variables.nodes
        self.imports = {a: node for a, node in self.imports.items() if a in self.variables.of}

    def _drop_imports(self, names: set[str]) -> None:
        """Those of these names that nothing reads, unless `as` offers them to other modules."""
        unread = {
            node
            for node, variable in self.variables.of.items()
            if isinstance(node, ast.alias) and node.asname != node.name
            if variable.name in names and not variable.reads
        }
        if unread:
            Drop(unread).visit(self.tree)
            self.variables = Variables(self.tree)

    def _refuse_the_unknowable(self) -> None:
        for node in self.nodes:
            name = getattr(node, "attr", None) or getattr(node, "id", None) or ""
            if _DESCRIBES.fullmatch(node.name if isinstance(node, ast.alias) else name):
                raise self.refuse(node, "only a `describe` function may use another one")
            if isinstance(node, _UNKNOWN_SYNTAX):
                raise self.refuse(node, "`match`, `async` and `except*` are not supported")
            if isinstance(node, ast.alias) and node.name == "*":
                raise self.refuse(node, "`import *` hides which names are used. List them")
        for name in _READS_NAMES:
            built_in = self.variables.global_named(name)
            if built_in.reads and not built_in.bindings:
                raise self.refuse(built_in.reads[0], f"`{name}` needs names that will be gone")


class Program:
    def __init__(self, modules: list[Module], users: list[Module]) -> None:
        self.modules, self.users = modules, users
        self.named = {module.name: module for module in modules}
        self.is_bundled = False
        self.constants: set[ast.AST] = set()  # the targets of their definitions
        self.only_for_folding: set[ast.AST] = set()  # imports of modules, `const` and `message`
        self.read_from_outside: set[ast.AST] = set()  # bindings that are read as `module.name`
        self.passed_around: set[Module] = set()  # as objects, so that any member may be read

    def nodes(self, kind: Any) -> list[Any]:
        everything = self.modules + self.users
        return [node for module in everything for node in module.nodes if isinstance(node, kind)]

    def strings(self) -> set[str]:
        return {node.value for node in self.nodes(ast.Constant) if isinstance(node.value, str)}

    def words_in_strings(self) -> set[str]:
        """Any of these may be a name for `getattr`, `__import__` or `**`."""
        return _words(self.strings())


def _words(values: Iterable[object]) -> set[str]:
    return {word for text in values if isinstance(text, str) for word in re.findall(r"\w+", text)}


class _StripForReaders(ast.NodeTransformer):
    """Docstrings, annotations, descriptions, and what only type checkers run."""

    def __init__(self) -> None:
        self.names_in_types = {"TYPE_CHECKING"}
        self.names_in_descriptions: set[str] = set()
        self.exported: set[str] = set()

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        if _DESCRIBES.fullmatch(node.name):
            self.names_in_descriptions |= _words([ast.unparse(node)])
            return None
        self._note(node.returns)
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        self._note(node.annotation)
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self._note(node.annotation)
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if getattr(node.targets[0], "id", None) == "__all__":
            self.exported |= _words(getattr(part, "value", None) for part in ast.walk(node.value))
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if getattr(node.test, "id", None) != "TYPE_CHECKING":
            return node
        self._note(*node.body)
        return node.orelse

    def _note(self, *types: ast.AST | None) -> None:
        for tree in filter(None, types):
            for node in ast.walk(tree):
                self.names_in_types |= _words([getattr(node, "id", getattr(node, "value", None))])


class Drop(ast.NodeTransformer):
    def __init__(self, unused: set[ast.AST]) -> None:
        self._unused = unused

    def visit(self, node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Assign):
            node.targets = [target for target in node.targets if target not in self._unused]
            return node if node.targets else None
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if alias not in self._unused]
            return node if node.names else None
        return node if isinstance(node, ast.expr) else self.generic_visit(node)
