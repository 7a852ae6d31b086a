"""Gives each local variable a letter for a name."""

import ast
import string
from collections import defaultdict

from .modules import Program
from .scopes import Scope, Variable

# The documented interface, which a program on a board may call with keywords.
_KEEP_ARGUMENTS = {
    f"codebreaker_core.{name}" for name in ("rules", "scoring", "game", "duel", "puzzles", "solver")
}


def shorten_locals(program: Program) -> None:
    """A function and all within it share one renaming, so no new name can hide another."""
    keywords = {node.arg for node in program.nodes(ast.keyword)}
    if None in keywords:  # there is a `**`
        keywords |= program.words_in_strings()
    renamable: set[type] = {ast.Name, ast.arg}
    if program.is_bundled:
        renamable |= {ast.FunctionDef, ast.alias}
    for module in program.modules:
        functions: dict[Scope, list[Variable]] = defaultdict(list)
        for variable in module.variables.all.values():
            kinds = set(map(type, variable.bindings))
            is_named = variable.name in keywords or module.name in _KEEP_ARGUMENTS
            may_change = kinds <= renamable and not (ast.arg in kinds and is_named)
            if variable.scope.is_function and may_change and variable.name != "self":
                functions[_outermost_function(variable.scope)].append(variable)
        for function, variables in functions.items():
            inside = {module.variables.of.get(node) for node in ast.walk(function.node)}
            taken = {variable.name for variable in inside.difference(variables) if variable}
            letters = (letter for letter in string.ascii_letters if letter not in taken | keywords)
            names = dict.fromkeys(variable.name for variable in variables)
            short = dict(zip(names, letters, strict=False))
            if len(short) == len(names):
                for variable in variables:
                    variable.rename(short[variable.name])


def _outermost_function(scope: Scope) -> Scope:
    found = scope
    while scope.parent:
        found = scope if scope.is_function else found
        scope = scope.parent
    return found
