"""Drops the functions, methods and literals that nothing mentions."""

import ast

from codebreaker_host.drive.lean.foreign import names_to_keep
from codebreaker_host.drive.lean.modules import Program


def drop_uncalled(program: Program) -> None:
    mentioned = names_to_keep(program)
    waiting: list[tuple[str, ast.stmt, list[ast.stmt]]] = []

    def note(tree: ast.AST) -> None:
        for node in ast.walk(tree):
            mentioned.update(getattr(node, key, "") for key in ("id", "attr"))
            if isinstance(node, ast.alias):
                mentioned.add(node.name)

    def search(body: list[ast.stmt]) -> None:
        for node in body:
            match node:
                case ast.FunctionDef(name, decorator_list=[]):
                    waiting.append((name, node, body))
                case ast.Assign([ast.Name(name)], value) if _is_literal(value):
                    waiting.append((name, node, body))
                case ast.ClassDef():
                    for part in node.bases + node.decorator_list:
                        note(part)
                    search(node.body)
                case _:
                    note(node)

    for module in program.modules:
        search(module.tree.body)
    while used := [node for name, node, _ in waiting if name in mentioned]:
        waiting = [each for each in waiting if each[0] not in mentioned]
        for node in used:
            note(node)
    for _, node, body in waiting:
        body.remove(node)
    for module in program.modules:
        module.changed()


def _is_literal(value: ast.expr) -> bool:
    return all(isinstance(n, ast.Constant | ast.Tuple | ast.Load) for n in ast.walk(value))
