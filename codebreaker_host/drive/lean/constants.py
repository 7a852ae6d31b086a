"""Puts the value of each constant where it is used.

A constant is named in capitals, and is bound once, at the top level of its module, to a number,
a short text, None or a tuple of such. A board keeps a tuple of literals as one object.
"""

import ast
import inspect
from typing import Any

from codebreaker_core import messages

from .modules import Module, Program
from .scopes import Variable, children

MESSAGES = messages.__name__
_CONST = ("codebreaker_core.compat", "micropython")
_OPERATIONS = (ast.Call, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Slice, ast.Tuple)
# Each module that uses a text or a tuple gets a copy of it.
_LONGEST_TEXT = 24
_LONGEST_TUPLE = 256
_UNKNOWN: Any = object()


def fold_constants(program: Program) -> None:
    values = _Values(program)
    # Every value is found before any tree changes.
    replacements = {module: _Replacements(module, values) for module in program.modules}
    for module, found in replacements.items():
        found.visit(module.tree)
    for module in program.modules:
        module.changed()


def _const(value: object) -> object:
    return value


def _is_literal(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) <= _LONGEST_TUPLE and all(map(_is_literal, value))
    if isinstance(value, str | bytes):
        return len(value) <= _LONGEST_TEXT
    return value is None or isinstance(value, int)


def _is_kept_with_code(module: Module, variable: Variable) -> bool:
    has_code = any(isinstance(node, ast.FunctionDef | ast.ClassDef) for node in module.tree.body)
    return has_code and module.is_released and not variable.name.startswith("_")


class _Values:
    """What an expression is known to be: data, one of our modules, or a function to call now."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._known: dict[Variable, Any] = {}
        self.tables: set[int] = set()  # the ids of tuples that are in the heap anyway
        # By name alone, since a module can be reached in ways that cannot be followed.
        self._unstable = {
            node.attr
            for node in program.nodes(ast.Attribute)
            if not isinstance(node.ctx, ast.Load) and getattr(node.value, "id", "") != "self"
        }
        for node in program.nodes(ast.Call):
            if getattr(node.func, "id", "") in ("setattr", "delattr"):
                self._unstable |= {getattr(name, "value", "") for name in node.args[1:2]}
        for node in program.nodes(ast.Compare):  # a copy `is` not the original
            if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
                for side in (node.left, *node.comparators):
                    self._unstable.add(getattr(side, "id", getattr(side, "attr", "")))

    def of(self, module: Module, node: ast.AST) -> Any:
        if isinstance(node, ast.Constant):
            return _UNKNOWN if isinstance(node.value, float) else node.value  # a board's is coarser
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return _UNKNOWN
        if isinstance(node, ast.Name):
            return self.of_variable(module, module.variables.of[node])
        if isinstance(node, ast.Attribute):
            owner = self.of(module, node.value)
            return self._member(owner.name, node.attr) if isinstance(owner, Module) else _UNKNOWN
        if isinstance(node, ast.Call) and not callable(self.of(module, node.func)):
            return _UNKNOWN
        return self._compute(module, node) if isinstance(node, _OPERATIONS) else _UNKNOWN

    def of_variable(self, module: Module, variable: Variable) -> Any:
        if variable not in self._known:
            self._known[variable] = _UNKNOWN  # in case it leads back here
            self._known[variable] = self._follow(module, variable)
        return self._known[variable]

    def _follow(self, module: Module, variable: Variable) -> Any:
        if not variable.bindings and variable.name == "len":
            return len
        if len(variable.bindings) != 1:
            return _UNKNOWN
        if variable.name.isupper() and variable.name in self._unstable:
            return _UNKNOWN
        (binding,) = variable.bindings
        if isinstance(binding, ast.alias):
            statement, source = module.imports[binding], module.source_of(binding)
            if not (variable.scope.is_function or statement in module.tree.body):
                return _UNKNOWN
            if isinstance(statement, ast.ImportFrom):
                return self._member(source, binding.name)
            return self.program.named.get(source if binding.asname else variable.name, _UNKNOWN)
        if variable.name.isupper():
            for node in module.tree.body:
                if isinstance(node, ast.Assign) and binding in node.targets:
                    value = self.of(module, node.value)
                    if _is_literal(value):
                        self.program.constants.add(binding)
                    if isinstance(value, tuple) and value and _is_kept_with_code(module, variable):
                        self.tables.add(id(value))
                    return value
        return _UNKNOWN

    def _member(self, source: str, name: str) -> Any:
        if source in _CONST and name == "const":
            return _const
        if source == MESSAGES and inspect.isfunction(getattr(messages, name, None)):
            return getattr(messages, name)
        module = self.program.named.get(source)
        if module and (variable := module.variables.global_named(name)).bindings:
            first = variable.bindings[0]
            if not (isinstance(first, ast.alias) and module.source_of(first) == source):
                return self.of_variable(module, variable)
        return self.program.named.get(f"{source}.{name}", _UNKNOWN)

    def _compute(self, module: Module, node: Any) -> Any:
        """Runs the one operation, with the value of each part in a variable of its own."""
        parts: dict[str, Any] = {}

        def stand_in(part: Any) -> Any:
            if isinstance(part, list):
                return [stand_in(item) for item in part]
            if isinstance(part, ast.keyword):
                return ast.keyword(part.arg, stand_in(part.value))
            if not isinstance(part, ast.expr):
                return part
            value = parts[name := f"part{len(parts)}"] = self.of(module, part)
            if value is _UNKNOWN or isinstance(value, Module | float):
                raise LookupError
            return ast.Name(name, ast.Load())

        try:
            operation = type(node)(**{key: stand_in(part) for key, part in ast.iter_fields(node)})
            if isinstance(node, ast.Slice):
                bounds = operation.lower, operation.upper, operation.step
                return slice(*(bound and parts[bound.id] for bound in bounds))
            expression = ast.fix_missing_locations(ast.Expression(operation))
            return eval(compile(expression, module.path, "eval"), parts)
        except (LookupError, ArithmeticError, TypeError, ValueError, AttributeError):
            return _UNKNOWN  # if it is a mistake, the board will raise it at the right line


class _Replacements(ast.NodeTransformer):
    def __init__(self, module: Module, values: _Values) -> None:
        self._module, self._values = module, values
        self._new: dict[ast.AST, ast.AST] = {}
        for variable in list(module.variables.all.values()):
            if isinstance(value := values.of_variable(module, variable), Module) or callable(value):
                values.program.only_for_folding.update(variable.bindings)
        self._search(module.tree, module.tree, False)

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new.get(node) or self.generic_visit(node)

    def _search(self, node: ast.AST, parent: ast.AST, in_f_string: bool) -> None:
        if isinstance(node, ast.Constant):
            return
        value = self._values.of(self._module, node) if isinstance(node, ast.expr) else _UNKNOWN
        # A board's f-strings cannot hold quotes.
        fits = isinstance(value, int) if in_f_string else _is_literal(value)
        if fits and id(value) not in self._values.tables:
            self._new[node] = ast.parse(repr(value), mode="eval").body  # brackets a minus sign
            return
        if callable(value) and value.__module__ == MESSAGES:
            raise self._module.refuse(node, f"`{value.__name__}` must be called, with literal text")
        if isinstance(value, Module) and not isinstance(parent, ast.Attribute):
            self._values.program.passed_around.add(value)
        if isinstance(parent, ast.Attribute) and isinstance(value, Module):
            member = value.variables.global_named(parent.attr)
            self._values.program.read_from_outside.update(member.bindings)
        if isinstance(value, Module) and _changes_by_name(parent):
            raise self._module.refuse(node, f"this could change any constant of {value.path}")
        for child in children(node):
            self._search(child, node, in_f_string or isinstance(node, ast.JoinedStr))


def _changes_by_name(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") in ("setattr", "delattr")
    return isinstance(node, ast.Attribute) and node.attr == "__dict__"
