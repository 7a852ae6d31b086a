"""The names that something other than the lean modules may give or expect."""

import array
import ast
import builtins
import io
import types
from collections.abc import Sequence

from .modules import Module, Program

# These take the names of modules, and `bundles` knows their calls by these names.
LOADING = ("expect", "has", "load")
DROPPING = ("drop", "forget")
_BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
_BUILT_IN_TYPES = (
    *(kind for kind in vars(builtins).values() if isinstance(kind, type)),
    *(array.array, io.BytesIO, io.StringIO, types.GeneratorType),
)


def names_to_keep(program: Program) -> set[str]:
    keep = {name for kind in _BUILT_IN_TYPES for name in dir(kind)} | {*vars(builtins)}
    keep |= program.words_in_strings() | {node.arg for node in program.nodes(ast.keyword)}
    keep |= {part for name in program.named for part in name.split(".")}
    if not program.is_bundled:
        keep.update(LOADING, DROPPING)
    for user in program.users:
        keep |= user.identifiers()
    for module in program.modules:
        for name in module.identifiers():
            is_offered = module.is_released and not name.startswith("_")
            if is_offered or name.startswith("__") or module in program.passed_around:
                keep.add(name)
        keep |= _from_outside(module, program)
        for node in module.nodes:
            if isinstance(node, ast.ClassDef) and not program.is_bundled:
                keep.add(node.name)  # error messages show it
            elif isinstance(node, ast.Try) and "AttributeError" in _names_in(node.handlers):
                keep |= _names_in(node.body)  # a missing attribute must not find another
            elif not module.is_released and _needs_old_names(node, module):
                raise module.refuse(node, "names will change, so write this one out as a string")
    return keep


def _names_in(trees: Sequence[ast.AST]) -> set[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {getattr(node, "id", getattr(node, "attr", "")) for node in nodes}


def _from_outside(module: Module, program: Program) -> set[str]:
    """What is taken from modules that are not ours."""
    names: set[str] = set()
    reads: set[ast.AST] = set()
    for alias, statement in module.imports.items():
        is_ours = module.source_of(alias) in program.named
        if not is_ours or isinstance(statement, ast.Import):
            names.update(alias.name.split("."))
        if not is_ours:
            reads.update(module.variables.of[alias].reads)
    for node in reversed(module.nodes):  # so that `a.b` comes before `a.b.c`
        if isinstance(node, ast.Attribute) and node.value in reads:
            names.add(node.attr)
            reads.add(node)
        elif isinstance(node, ast.Call) and node.func in reads:
            reads.add(node)
    return names


def _needs_old_names(node: ast.AST, module: Module) -> bool:
    match node:
        case ast.Call(ast.Name(function), [_, ast.BinOp() | ast.JoinedStr(), *_]):
            return function in _BY_NAME
        case ast.Attribute(ast.Name() as named, "__name__"):
            bindings = module.variables.of[named].bindings
            return any(isinstance(binding, ast.FunctionDef) for binding in bindings)
    return getattr(node, "attr", None) == "__dict__"
