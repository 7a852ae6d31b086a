"""Drops the functions, methods and literals that nothing mentions."""

import ast
import io

from codebreaker_host.drive.lean.modules import Module, words_in

from .renaming import is_private, name_in


def drop_uncalled(modules: list[Module], outside: set[str]) -> None:
    """A released module keeps all that is public."""
    mentioned = outside | set(dir(io.BytesIO))  # the interpreter itself may call these
    waiting: list[tuple[str, ast.stmt, list[ast.stmt]]] = []

    def note(tree: ast.AST) -> None:
        for node in ast.walk(tree):
            mentioned.update([name_in(node), *words_in(node)])

    def search(body: list[ast.stmt], is_released: bool) -> None:
        for node in body:
            name = _defined_by(node)
            if name and (is_private(name) or not is_released and not name.startswith("__")):
                waiting.append((name, node, body))
            elif isinstance(node, ast.ClassDef) and not is_released:
                for part in node.bases + node.decorator_list:
                    note(part)
                search(node.body, is_released)
            else:
                note(node)

    for module in modules:
        search(module.tree.body, module.is_released)
    while used := [node for name, node, _ in waiting if name in mentioned]:
        waiting = [each for each in waiting if each[0] not in mentioned]
        for node in used:
            note(node)
    for _, node, body in waiting:
        body.remove(node)
    for module in modules:
        module.changed()


def _defined_by(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name, decorator_list=[]):
            return name
        case ast.Assign([ast.Name(name)], value):
            parts = ast.Constant | ast.Tuple | ast.Load | ast.UnaryOp | ast.USub
            return name if all(isinstance(part, parts) for part in ast.walk(value)) else None
    return None
