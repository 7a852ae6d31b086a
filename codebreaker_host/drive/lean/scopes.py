"""Finds the variable that each name in a module stands for."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False)
class Variable:
    name: str
    scope: "Scope"
    bindings: list[ast.AST] = field(default_factory=list)  # deletions too
    reads: list[ast.Name] = field(default_factory=list)


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None") -> None:
        self.node, self.parent = node, parent
        self.is_function = not isinstance(node, ast.Module | ast.ClassDef)
        around = parent and parent.outermost
        self.outermost: Scope | None = around or (self if self.is_function else None)  # function
        self.declared: dict[str, ast.Global | ast.Nonlocal] = {}
        self.bound: set[str] = set()
        self.mentions: dict[str, list[ast.AST]] = defaultdict(list)

    def owner(self, name: str) -> "Scope":
        scope = self
        while scope.parent and not isinstance(scope.declared.get(name), ast.Global):
            visible = scope is self or scope.is_function
            if visible and name in scope.bound and name not in scope.declared:
                return scope
            scope = scope.parent
        while scope.parent:
            scope = scope.parent
        return scope


class Variables:
    """`of` has the variable of each node that reads or binds one. Built-ins count as global."""

    def __init__(self, tree: ast.Module) -> None:
        self.top = Scope(tree, None)
        self.nodes: list[ast.AST] = []  # each before its children
        self._scopes = [self.top]
        self._visit(tree, self.top)
        self.all: dict[tuple[Scope, str], Variable] = {}
        self.of: dict[ast.AST, Variable] = {}
        for scope in self._scopes:
            for name, nodes in scope.mentions.items():
                variable = self._variable(scope.owner(name), name)
                for node in nodes:
                    self.of[node] = variable
                    if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
                        variable.bindings.append(node)
                        continue
                    variable.reads.append(node)
                    if isinstance(variable.scope.node, ast.ClassDef):
                        # Until a class has bound the name, it reads the global.
                        self.global_named(name).reads.append(node)

    def global_named(self, name: str) -> Variable:
        return self._variable(self.top, name)

    def _variable(self, scope: Scope, name: str) -> Variable:
        if (scope, name) not in self.all:
            self.all[scope, name] = Variable(name, scope)
        return self.all[scope, name]

    def _visit(self, node: ast.AST, scope: Scope) -> None:
        self.nodes.append(node)
        if isinstance(node, ast.Name):
            scope.mentions[node.id].append(node)
            if not isinstance(node.ctx, ast.Load):
                scope.bound.add(node.id)
            return
        if name := _name_bound_by(node):
            scope.mentions[name].append(node)
            scope.bound.add(name)
        if isinstance(node, ast.Global | ast.Nonlocal):
            for name in node.names:
                scope.declared[name] = node
                scope.mentions[name].append(node)
        elif isinstance(node, ast.NamedExpr):
            self._visit(node.value, scope)
            while isinstance(scope.node, _COMPREHENSIONS) and scope.parent:
                scope = scope.parent
            self._visit(node.target, scope)
        elif parts := _outside_and_inside(node):
            inner = Scope(node, scope)
            self._scopes.append(inner)
            for nodes, where in zip(parts, (scope, inner), strict=True):
                for child in filter(None, nodes):
                    self._visit(child, where)
        else:
            for child in children(node):
                self._visit(child, scope)


def children(node: ast.AST) -> list[ast.AST]:
    """Without operators and the like, which are half of a tree. This runs at every `play`."""
    found: list = []
    for name in node._fields:
        value = getattr(node, name, None)
        for part in value if type(value) is list else (value,):
            if getattr(part, "_fields", None):
                found.append(part)
    return found


def _name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler):
        return node.name
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    return node.arg if isinstance(node, ast.arg) else None


def _outside_and_inside(node: ast.AST) -> tuple[list, list] | None:
    """For a node that opens a scope: its parts that run around that scope, and those within."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        given = node.args
        names = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        outside = [*getattr(node, "decorator_list", ()), *given.defaults, *given.kw_defaults]
        return outside, [*names, *(node.body if isinstance(node.body, list) else [node.body])]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords], node.body
    if isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        others = [child for child in children(node) if child is not first]
        return [first.iter], [first.target, *first.ifs, *others]
    return None
