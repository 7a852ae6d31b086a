"""Writes a module out with each statement on the line where it began."""

import ast
import copy

from .modules import CannotShrink, Module


def print_on_same_lines(module: Module) -> str:
    lines: list[str] = []

    def put(line: int, depth: int, text: str) -> None:
        if line > len(lines):
            lines.extend([""] * (line - 1 - len(lines)))
            lines.append(" " * depth + text)
        else:
            lines[-1] += text if lines[-1].endswith(":") else ";" + text

    def block(line: int, depth: int, header: str, body: list[ast.stmt]) -> None:
        put(line, depth, header if body else header + " pass")
        for node in body:
            statement(node, depth + 1)

    def statement(node: ast.stmt | ast.ExceptHandler, depth: int, prefix: str = "") -> None:
        if not hasattr(node, "body"):
            put(node.lineno, depth, _simple(node))
            return
        *decorators, header = _header(node)
        for index, decorator in enumerate(decorators):
            put(node.lineno - len(decorators) + index, depth, decorator)
        block(node.lineno, depth, prefix + header, node.body)
        for handler in getattr(node, "handlers", ()):
            statement(handler, depth)
        otherwise = getattr(node, "orelse", [])
        if isinstance(node, ast.If) and [type(part) for part in otherwise] == [ast.If]:
            statement(otherwise[0], depth, "el")
        elif otherwise:
            block(len(lines) + 1, depth, "else:", otherwise)
        if isinstance(node, ast.Try) and (node.finalbody or not node.handlers):
            block(len(lines) + 1, depth, "finally:", node.finalbody)

    for node in module.tree.body:
        statement(node, 0)
    text = "".join(line + "\n" for line in lines)
    try:
        compile(text, module.path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise CannotShrink(module.path, error.lineno, error.msg) from error
    return text


def _header(node: ast.stmt | ast.ExceptHandler) -> list[str]:
    bare = copy.copy(node)
    for part in ("body", "orelse", "handlers", "finalbody"):
        setattr(bare, part, [])
    return ast.unparse(bare).strip().splitlines()


def _simple(node: ast.AST) -> str:
    text = ast.unparse(node)
    # A board swaps `a, b = b, a` without a tuple, but only if there are no brackets.
    if (
        isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Tuple)
        and len(node.value.elts) > 1
    ):
        bracketed = ast.unparse(node.value)
        return text.removesuffix(bracketed) + bracketed[1:-1]
    return text
