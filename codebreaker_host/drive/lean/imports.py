"""Drops the imports that were only for types, descriptions or constants."""

import ast
import re
from typing import Any

from .constants import Constants
from .modules import Module, words_in

_MAKES_DATA = re.compile(r"_?[A-Z]\w*|array|bytearray|bytes|dict|len|list|range|set|tuple")


def drop_unread_imports(constants: Constants) -> None:
    acting = _modules_that_act(constants)
    for module in constants.modules.values():
        exported = module.variables.global_named("__all__").bindings
        strings = {word for node in module.nodes if exported for word in words_in(node)}
        unread: set[ast.AST] = set()
        for alias in module.imports:
            variable = module.variables.of[alias]
            is_offered = alias.asname == alias.name or variable.name in strings
            is_read = variable in constants.taken or constants.unfolded.intersection(variable.reads)
            if is_offered or is_read or isinstance(variable.scope.node, ast.ClassDef):
                continue
            was_used = variable.reads or variable.name in module.stripped.used_by_types
            # The module's own packages have run already.
            others = _run_by(module, alias) - _packages(module.name)
            if (
                variable.name in module.stripped.used_by_descriptions
                and not variable.reads
                or was_used
                and not others & acting
            ):
                unread.add(alias)
        _Drop(unread).visit(module.tree)


def _packages(name: str) -> set[str]:
    return {name.rsplit(".", dots)[0] for dots in range(name.count(".") + 1)}


def _run_by(module: Module, alias: ast.alias) -> set[str]:
    return _packages(f"{module.source_of(alias)}.{alias.name}")


def _modules_that_act(constants: Constants) -> set[str]:
    """Importing one of these does more than define names, and so must still happen."""
    modules = constants.modules.values()
    found = {each.name for each in modules if not all(map(_only_defines, each.tree.body))}
    while more := {
        module.name
        for module in modules
        for alias, statement in module.imports.items()
        if module.name not in found and statement in module.tree.body
        if found & _run_by(module, alias)
    }:
        found |= more
    return found


def _only_defines(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign):
        calls = (ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call))
        binds_names = all(isinstance(target, ast.Name | ast.Tuple) for target in node.targets)
        return binds_names and all(map(_MAKES_DATA.fullmatch, calls))
    return isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)


class _Drop(ast.NodeTransformer):
    def __init__(self, aliases: set[ast.AST]) -> None:
        self._aliases = aliases

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if alias not in self._aliases]
            return node if node.names else None
        return node if isinstance(node, ast.expr) else self.generic_visit(node)
