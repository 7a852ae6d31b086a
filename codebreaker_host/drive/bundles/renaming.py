"""Shortens the names that are certainly ours: locals, and those that begin with an underscore.

A board keeps every name that it has ever read, so it pays to use the same few again and again.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from string import ascii_letters

from codebreaker_host.drive.lean.modules import Module, words_in
from codebreaker_host.drive.lean.scopes import Scope, Variable

NAME_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.alias: "name"}
NAME_FIELDS |= dict.fromkeys((ast.FunctionDef, ast.ClassDef, ast.ExceptHandler), "name")
_EXCEPTIONS = {name for name in vars(builtins) if name.endswith(("Error", "Exception"))}
_SHORT_NAMES = [f"_{first}{last}" for first in ("", *ascii_letters) for last in ascii_letters]


def name_in(node: ast.AST) -> str:
    return getattr(node, NAME_FIELDS.get(type(node), ""), None) or ""


def is_private(name: str) -> bool:
    is_joined = "__in_codebreaker_" in name or "__from_" in name
    return is_joined or name.startswith("_") and not name.startswith("__")


def shorten_names(modules: list[Module], outside: set[str]) -> None:
    """`outside` has the names that other programs use."""
    nodes = [node for module in modules for node in module.nodes]
    keep = outside | {node.arg or "" for node in nodes if isinstance(node, ast.keyword)}
    for module in modules:
        _shorten_locals(module, keep)
    keep.update(word for node in nodes for word in words_in(node))
    neighbours: dict[str, set[str]] = defaultdict(set)
    for names in _namespaces(modules, keep):
        private = set(filter(is_private, names))
        for name in private:
            neighbours[name] |= private
    renamed = neighbours.keys() - keep
    staying = keep | set(map(name_in, nodes)) - renamed
    pool = [new for new in _SHORT_NAMES if new not in staying]
    short: dict[str, str] = {}
    for name in sorted(renamed):
        taken = set(map(short.get, neighbours[name]))
        short[name] = next(new for new in pool if new not in taken)
    for node in nodes:
        if name_in(node) in short:
            setattr(node, NAME_FIELDS[type(node)], short[name_in(node)])
        if isinstance(node, ast.alias) and node.asname:
            new = short.get(node.asname, node.asname)
            node.asname = None if new == node.name else new
        elif isinstance(node, ast.Global):
            node.names = [short.get(name, name) for name in node.names]


def _shorten_locals(module: Module, keep: set[str]) -> None:
    """A function and all within it share one renaming, so no new name can hide another."""
    functions: dict[Scope, list[Variable]] = defaultdict(list)
    for variable in module.variables.all.values():
        if variable.scope.is_function and variable.scope.outermost:
            functions[variable.scope.outermost].append(variable)
    for function, variables in functions.items():
        is_offered = module.is_released and not is_private(name_in(function.node))
        chosen = [each for each in variables if _may_change(each, is_offered, keep)]
        inside = {module.variables.of.get(node) for node in ast.walk(function.node)}
        taken = {variable.name for variable in inside.difference(chosen) if variable}
        letters = (new for new in ascii_letters if new not in taken and new not in keep)
        short = dict(zip(dict.fromkeys(each.name for each in chosen), letters, strict=False))
        if not all(variable.name in short for variable in chosen):
            short = {}
        for variable in variables:
            if variable in chosen and short:
                for node in variable.bindings + variable.reads:
                    field = "asname" if isinstance(node, ast.alias) else NAME_FIELDS[type(node)]
                    setattr(node, field, short[variable.name])
            elif is_private(variable.name):
                keep.add(variable.name)


def _may_change(variable: Variable, is_offered: bool, keywords: set[str]) -> bool:
    kinds = set(map(type, variable.bindings))
    is_named_by_callers = ast.arg in kinds and (is_offered or variable.name in keywords)
    is_dotted = any("." in name_in(binding) for binding in variable.bindings)
    is_plain = not (kinds & {ast.Nonlocal, ast.ClassDef} or is_dotted)
    return is_plain and not is_named_by_callers and variable.name != "self"


def _namespaces(modules: list[Module], keep: set[str]) -> Iterator[set[str]]:
    """The names that can meet in a module or an object. Adds the doubtful ones to `keep`."""
    ours = {module.name for module in modules}
    members: dict[str, set[str]] = defaultdict(set)  # classes that share a name count as one
    bases: dict[str, set[str]] = defaultdict(set)
    lent = set()  # through `A.method`, the `self` of an `A` may be any object
    for module in modules:
        yield {each.name for each in module.variables.all.values() if not each.scope.parent}
        keep.update(a.name for a in module.imports if module.source_of(a) not in ours)
        selves: dict[ast.AST, str] = {}
        for variable in module.variables.all.values():
            if isinstance(variable.scope.node, ast.ClassDef):
                members[variable.scope.node.name].update(variable.scope.mentions)
            selves |= dict.fromkeys(variable.reads, _class_of_self(variable))
        for node in module.nodes:
            match node:
                case ast.Attribute(owner, name) if selves.get(owner):
                    members[selves[owner]].add(name)
                case ast.Attribute(owner, name):
                    keep.add(name)  # it may be anyone's object
                    lent.add(_class_name(module, owner, ours))
                case ast.ClassDef(name, given):
                    bases[name] |= {_class_name(module, base, ours) for base in given}
                    # Another's class may call or set any name.
                    if "" in bases[name] and not _EXCEPTIONS.issuperset(map(name_in, given)):
                        raise module.refuse(node, "a base must be an exception or a class of ours")
    for name in bases:
        lineage = [name]
        for relative in lineage:
            lineage += bases.get(relative, set()).difference(lineage, [""])
        names = set().union(*(members[relative] for relative in lineage))
        if name in lent:
            keep |= names
        yield names


def _class_name(module: Module, node: ast.expr, ours: set[str]) -> str:
    match module.variables.of[node].bindings if isinstance(node, ast.Name) else ():
        case [ast.ClassDef(name)]:
            return name
        case [ast.alias(name) as alias] if module.source_of(alias) in ours:
            return name
    return ""


def _class_of_self(variable: Variable) -> str:
    method, around = variable.scope.node, variable.scope.parent and variable.scope.parent.node
    if isinstance(around, ast.ClassDef) and isinstance(method, ast.FunctionDef):
        is_static = "staticmethod" in map(name_in, method.decorator_list)
        if variable.name == "self" and variable.bindings == method.args.args[:1] and not is_static:
            return around.name
    return ""
