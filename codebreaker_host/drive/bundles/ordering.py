"""Gives the names that are used most the numbers that take the fewest bytes.

The compiler numbers names as it meets them, so each step here mentions them early.
"""

import ast
from collections import Counter

from codebreaker_host.drive.lean.modules import Module

from .renaming import name_in

_QUICK_LOCALS = 16


def put_commonest_names_first(module: Module) -> None:
    """Bytecode gives the first 128 names of a file one byte each, and all later ones two."""
    local = {node for node, variable in module.variables.of.items() if variable.scope.is_function}
    # A function keeps the names of its arguments, but not those of its other locals.
    kept = (node for node in module.nodes if node not in local or isinstance(node, ast.arg))
    uses = Counter(map(name_in, kept))
    names = [name for name, _ in uses.most_common() if name.isidentifier()]
    if len(names) > 150:  # These attributes are never read, since a module's name is not empty.
        module.tree.body[:0] = ast.parse(".".join(["__name__ or __name__", *names[:125]])).body


def put_busiest_locals_first(module: Module) -> None:
    """It takes one byte to reach a function's first 16 locals, and two for the rest."""
    for function in module.nodes:
        # Annotations must share the first statement's line, which a block would not allow.
        if isinstance(function, ast.FunctionDef) and not hasattr(function.body[0], "body"):
            uses = _uses_of_locals(module, function)
            arguments = [node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)]
            names = [name for name, _ in uses.most_common() if name not in arguments]
            if len(arguments + names) > _QUICK_LOCALS:
                # A bare annotation declares a local, and compiles to nothing.
                notes = ast.parse(";".join(f"{name}: 0" for name in names))
                function.body[:0] = ast.increment_lineno(notes, function.body[0].lineno - 1).body


def _uses_of_locals(module: Module, function: ast.FunctionDef) -> Counter[str]:
    """A use counts again for each loop around it, since the short form is also quicker."""
    loops = (node for node in ast.walk(function) if isinstance(node, ast.For | ast.While))
    return Counter(
        node.id
        for part in (function, *loops)
        for node in ast.walk(part)
        if isinstance(node, ast.Name)
        and node in module.variables.of
        and module.variables.of[node].scope.node is function
    )
