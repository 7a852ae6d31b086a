"""Drops the constants, imports and modules that folding has left without a use."""

import ast

from .constants import MESSAGES
from .modules import Drop, Module, Program

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def drop_unused(program: Program) -> None:
    words = program.words_in_strings()
    # These may be read from a module that was found at run time.
    attributes = {node.attr for node in program.nodes(ast.Attribute)}
    with_effects = _with_effects(program)

    def is_wanted(module: Module, binding: ast.AST) -> bool:
        variable = module.variables.of[binding]
        if variable.reads or len(variable.bindings) > 1 or binding in module.passed_on:
            return True
        if isinstance(binding, ast.alias):
            if isinstance(module.imports[binding], ast.Import):
                return True
            would_run = with_effects & _loaded_by(module, binding)
            if any(not f"{module.name}.".startswith(f"{name}.") for name in would_run):
                return True  # unless it is this module's own package, which has run already
        if variable.scope is not module.variables.top:
            return not variable.scope.is_function
        if module in program.passed_around or binding in program.read_from_outside:
            return True
        if isinstance(binding, ast.alias):
            return variable.name in attributes and binding not in program.only_for_folding
        is_offered = module.is_released and not variable.name.startswith("_")
        return is_offered or variable.name in attributes or variable.name in words

    kept = {
        binding
        for module in program.modules
        for binding in module.variables.of
        if binding in program.constants or binding in module.imports
        if is_wanted(module, binding)
    }
    kept.update(alias for user in program.users for alias in user.imports)
    imported = _follow_imports(program, kept)
    for module in program.modules:
        Drop((program.constants | module.imports.keys()) - kept).visit(module.tree)
        module.changed()

    endings = tuple("." + part.lstrip(".") for text in program.strings() for part in text.split())

    def is_needed(module: Module) -> bool:
        may_be_asked_for = module.is_released or f".{module.name}".endswith(endings)
        has_code = any(
            not (isinstance(node, ast.Assign) and program.constants.issuperset(node.targets))
            for node in module.tree.body
        )
        has_a_use = has_code or module.is_package or may_be_asked_for
        return module.name in imported or has_a_use and module.name != MESSAGES

    program.modules = list(filter(is_needed, program.modules))


def _loaded_by(module: Module, alias: ast.alias) -> set[str]:
    """The modules that an import may run."""
    parts = [*module.source_of(alias).split("."), alias.name]
    return {".".join(parts[: count + 1]) for count in range(len(parts))}


def _follow_imports(program: Program, kept: set[ast.AST]) -> set[str]:
    """Adds to `kept` whatever a kept import takes. Returns the modules that those imports load."""
    everything = program.modules + program.users
    waiting = [(module, a) for module in everything for a in module.imports if a in kept]
    imported: set[str] = set()
    for module, alias in waiting:
        imported |= _loaded_by(module, alias)
        if source := program.named.get(module.source_of(alias)):
            for binding in set(source.variables.global_named(alias.name).bindings) - kept:
                kept.add(binding)
                if isinstance(binding, ast.alias):
                    waiting.append((source, binding))
    return imported


def _with_effects(program: Program) -> set[str]:
    """The modules whose import does more than define names, and so must still happen."""

    def only_defines(node: ast.stmt) -> bool:
        if isinstance(node, ast.Assign):
            return all(isinstance(target, ast.Name | ast.Tuple) for target in node.targets)
        return isinstance(node, _DEFINITIONS)

    found = {m.name for m in program.modules if not all(map(only_defines, m.tree.body))}
    while more := {
        module.name
        for module in program.modules
        for alias, statement in module.imports.items()
        if module.name not in found and statement in module.tree.body
        if found & _loaded_by(module, alias)
    }:
        found |= more
    return found
