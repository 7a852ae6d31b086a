"""Gives the program's own attributes, methods and globals a small set of shared short names.

A name is replaced everywhere by the same new one, so nothing need be known about types. Two names
get the same new one only if no module, and no object with its classes, can hold both.
"""

import ast
import itertools
import string
from collections import defaultdict
from collections.abc import Iterator

from .foreign import names_to_keep
from .modules import Module, Program
from .scopes import Variable


def shorten_members(program: Program) -> None:
    keep = names_to_keep(program)
    neighbours: dict[str, set[str]] = defaultdict(set)
    for names in _namespaces(program, keep):
        for name in names:
            neighbours[name] |= names
    in_use = keep | {node.attr for node in program.nodes(ast.Attribute)} - neighbours.keys()
    variables = [each for module in program.modules for each in module.variables.all.values()]
    shared = {each.name for each in variables if not each.scope.is_function}
    hiding = in_use | {each.name for each in variables if each.scope.is_function}
    short: dict[str, str] = {}
    for name in sorted(neighbours.keys() - keep):
        taken = {short.get(other) for other in neighbours[name]}
        # No local can hide a mere attribute, so it may have one of their letters.
        letters = string.ascii_lowercase if program.is_bundled and name not in shared else ""
        free = itertools.chain(
            (new for new in letters if new not in in_use),
            (new for new in _short_names() if new not in hiding),
        )
        short[name] = next(new for new in free if new not in taken)
    for module in program.modules:
        _rename(module, short)


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_letters, repeat=length):
            yield "_" + "".join(letters)


def _shared_variables(module: Module) -> list[Variable]:
    variables = module.variables.all.values()
    return [each for each in variables if each.bindings and not each.scope.is_function]


def _namespaces(program: Program, keep: set[str]) -> Iterator[set[str]]:
    """The names that can be in one place. Adds to `keep` those whose place is not known."""
    members: dict[str, set[str]] = defaultdict(set)  # classes that share a name count as one
    bases: dict[str, set[str | None]] = defaultdict(set)
    on_self: set[ast.AST] = set()
    classes = {node.name for node in program.nodes(ast.ClassDef)}
    for module in program.modules:
        yield {each.name for each in _shared_variables(module) if not each.scope.parent}
        for node in module.nodes:
            if isinstance(node, ast.ClassDef):
                bases[node.name] |= {_class_name(module, base) for base in node.bases}
                for part in ast.walk(node):  # `Other.method(self)` makes it act as an `Other`
                    if isinstance(part, ast.Attribute) and getattr(part.value, "id", "") in classes:
                        bases[node.name].add(_class_name(module, part.value))
        for variable in module.variables.all.values():
            scope = variable.scope
            if isinstance(scope.node, ast.ClassDef):
                members[scope.node.name].update(scope.mentions)  # it could hide a global it reads
            elif owner := _class_of_self(variable):
                own = _stores(scope.node, variable)
                members[owner].update(store.attr for store in own)
                on_self.update(own)
    stores = (node for node in program.nodes(ast.Attribute) if isinstance(node.ctx, ast.Store))
    anywhere = {node.attr for node in stores if node not in on_self}
    if not program.is_bundled:  # bundles reach foreign objects only by the names in device.py
        keep |= anywhere
    yield anywhere
    for name in list(bases):
        family: list[str | None] = [name]
        for relative in family:
            family += bases.get(relative or "", set()).difference(family)
        names = set().union(*(members[relative] for relative in family if relative))
        if set(family) <= bases.keys():
            yield names | anywhere
        else:  # someone else's base may hold or call any name
            keep |= names


def _class_name(module: Module, base: ast.expr) -> str | None:
    if isinstance(base, ast.Name):
        bindings = module.variables.of[base].bindings
        if all(getattr(binding, "name", None) == base.id for binding in bindings):
            return base.id
    return getattr(base, "attr", None)


def _class_of_self(variable: Variable) -> str | None:
    around = variable.scope.parent and variable.scope.parent.node
    is_self = variable.name == "self" and list(map(type, variable.bindings)) == [ast.arg]
    return around.name if is_self and isinstance(around, ast.ClassDef) else None


def _stores(function: ast.AST, variable: Variable) -> list[ast.Attribute]:
    attributes = (node for node in ast.walk(function) if isinstance(node, ast.Attribute))
    return [a for a in attributes if isinstance(a.ctx, ast.Store) and a.value in variable.reads]


def _rename(module: Module, short: dict[str, str]) -> None:
    for alias, statement in module.imports.items():
        if isinstance(statement, ast.ImportFrom):
            alias.asname = alias.asname or alias.name
            alias.name = short.get(alias.name, alias.name)
    for variable in _shared_variables(module):
        if variable.name in short:
            variable.rename(short[variable.name])
    for node in module.nodes:
        if isinstance(node, ast.Attribute):
            node.attr = short.get(node.attr, node.attr)
        elif isinstance(node, ast.alias) and node.asname == node.name:
            node.asname = None
