"""Makes code on CPython run out of stack where it would on a board.

CircuitPython keeps its frames in a small block, the pystack. Each function here is rewritten to
take its frame's size from a count, which costs far less than tracing calls would.
"""

import ast
from collections.abc import Callable
from typing import Any

SIZE = 1536  # bytes on CircuitPython 9. Version 10 has 2,048
_HEADER, _SLOT, _HANDLER = 20, 4, 12
_ITERATOR_SLOTS = 4
_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_LITERAL = (ast.Tuple, ast.Constant, ast.Load, ast.UnaryOp, ast.USub)
_FRAME = """
__room__ = __pystack__.room
if __room__ < {size}: __pystack__.exhausted()
__pystack__.room = __room__ - {size}
try: pass
finally: __pystack__.room = __room__
"""


class Pystack:
    """What rewritten code needs among its built-ins, as `__pystack__`."""

    def __init__(self) -> None:
        self.room = SIZE

    def exhausted(self) -> None:
        raise RuntimeError("pystack exhausted")

    def take(self, size: int) -> int:
        if self.room < size:
            self.exhausted()
        self.room -= size
        return self.room + size

    def restore(self, room: int, result: Any) -> Any:
        self.room = room
        return result

    def framed(self, size: int, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            room = self.take(size)
            try:
                return function(*arguments, **keywords)
            finally:
                self.room = room

        return call


def aligned(size: int) -> int:
    return -(-size // 8) * 8


def counting_frames(tree: ast.Module) -> ast.Module:
    size = frame_size(tree)
    _Rewrite().visit(tree)
    # Whoever runs the module gives its frame back.
    tree.body.insert(_after_futures(tree), ast.parse(f"__pystack__.take({size})").body[0])
    return tree


def _after_futures(tree: ast.Module) -> int:
    modules = [getattr(node, "module", None) for node in tree.body]
    return max((at + 1 for at, name in enumerate(modules) if name == "__future__"), default=0)


def frame_size(scope: ast.AST) -> int:
    """An estimate of what a board's compiler reserves: variables, temporaries and handlers."""
    names = set()
    if not isinstance(scope, ast.Module):
        for node in _own_nodes(scope):
            if isinstance(node, ast.arg):
                names.add(node.arg)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.add(node.id)
    parts = list(ast.iter_child_nodes(scope))
    slots = len(names) + max([1, *map(_temporaries, parts)])
    if isinstance(scope, ast.ListComp | ast.SetComp | ast.DictComp):
        slots += 2 + _ITERATOR_SLOTS * len(scope.generators)
    return aligned(_HEADER + _SLOT * slots + _HANDLER * max([0, *map(_handlers, parts)]))


def _own_nodes(scope: ast.AST) -> list[ast.AST]:
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, _SCOPES + _DEFINITIONS):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def _handlers(node: ast.AST) -> int:
    if isinstance(node, (ast.expr, *_DEFINITIONS)):
        return 0
    inner = max(map(_handlers, ast.iter_child_nodes(node)), default=0)
    return inner + isinstance(node, ast.Try | ast.With)


def _temporaries(node: ast.AST) -> int:
    if isinstance(node, (ast.Import, ast.ImportFrom, *_SCOPES, *_DEFINITIONS)):
        return 2
    if isinstance(node, ast.Tuple) and all(isinstance(part, _LITERAL) for part in ast.walk(node)):
        return 1
    parts = [part for part in ast.iter_child_nodes(node) if part._fields]
    needs = list(map(_temporaries, parts))
    if isinstance(node, ast.For):
        counts = getattr(getattr(node.iter, "func", None), "id", None) == "range"
        return max(needs[1], (2 if counts else _ITERATOR_SLOTS) + max(needs[:1] + needs[2:]))
    if isinstance(node, ast.With) or isinstance(node, ast.Try) and node.finalbody:
        return 2 + max(needs)
    if isinstance(node, ast.Dict):  # it is filled a pair at a time
        return 2 + max(needs, default=0)
    if not isinstance(node, ast.expr) or isinstance(node, ast.BoolOp | ast.IfExp):
        return max(needs, default=0)
    # Each operand waits on the stack for the rest, and a method's object waits too.
    waiting = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    return max([1 + waiting, *(at + need + (waiting and at > 0) for at, need in enumerate(needs))])


class _Rewrite(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        size, own = frame_size(node), _own_nodes(node)
        self.generic_visit(node)
        if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in own):
            return node  # a generator's frame is on the heap
        frame = _at(node, ast.parse(_FRAME.format(size=size))).body
        frame[-1].body = node.body
        node.body = frame
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return self._passed_to(f"__pystack__.framed({frame_size(node)})", node)

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp) -> ast.AST:
        # If it raises, its frame is given back with that of the function around it.
        return self._passed_to(f"__pystack__.restore(__pystack__.take({frame_size(node)}))", node)

    visit_SetComp = visit_DictComp = visit_ListComp

    def _passed_to(self, call: str, node: ast.expr) -> ast.AST:
        tree = _at(node, ast.parse(call, mode="eval"))
        tree.body.args.append(self.generic_visit(node))
        return tree.body


def _at(place: ast.stmt | ast.expr, tree: Any) -> Any:
    start = ast.Pass(lineno=place.lineno, end_lineno=place.lineno, col_offset=0, end_col_offset=0)
    for node in ast.walk(tree):
        ast.copy_location(node, start)
    return tree
