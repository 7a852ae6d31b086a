"""Puts the value of each constant where it is used.

A constant is named in capitals, and is bound once, at the top level of its module, to a number,
a short text, None or a tuple of such. A board keeps a tuple of literals as one object.
"""

import ast
import inspect
from typing import Any

from codebreaker_core import messages

from .modules import Module
from .scopes import Variable

MESSAGES = messages.__name__
_CONST = ("codebreaker_core.compat", "micropython")
_OPERATIONS = (ast.Call, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Slice, ast.Tuple)
# Each module that uses a text or a tuple gets a copy of it.
_LONGEST_TEXT = 24
_LONGEST_TUPLE = 256
_UNKNOWN: Any = object()


class Constants:
    """Works out what an expression is: data, one of our modules, or a function to call now."""

    def __init__(self, modules: list[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        self.messages: dict[int, str] = {}  # where each is declared
        self.unfolded: set[ast.AST] = set()  # the names that are still read
        self.taken: set[Variable] = set()  # the globals that another module reads
        self._known: dict[Variable, Any] = {}
        self._shared: set[int] = set()  # the ids of tuples that are in the heap anyway
        self._unstable = {name for each in modules for n in each.nodes for name in _unstable(n)}
        for module in modules:  # before any tree changes
            for variable in list(module.variables.all.values()):
                self._of_variable(module, variable)

    def fold(self, module: Module, node: Any = None, in_f_string: bool = False) -> ast.AST:
        node = node or module.tree
        value = self._of(module, node) if isinstance(node, ast.expr) else _UNKNOWN
        # A board's f-strings cannot hold quotes.
        fits = isinstance(value, int) if in_f_string else _is_literal(value)
        if fits and id(value) not in self._shared and not isinstance(node, ast.Constant):
            return ast.parse(repr(value), mode="eval").body  # this brackets a minus sign
        if _declares_messages(value):
            raise module.refuse(node, f"`{value.__name__}` must be called, with literal text")
        self.unfolded.add(node)
        in_f_string |= isinstance(node, ast.JoinedStr)
        for name, part in ast.iter_fields(node):
            for index, child in enumerate(part if type(part) is list else ()):
                if isinstance(child, ast.AST):
                    part[index] = self.fold(module, child, in_f_string)
            if getattr(part, "_fields", None):
                setattr(node, name, self.fold(module, part, in_f_string))
        return node

    def _of(self, module: Module, node: ast.AST) -> Any:
        match node:
            case ast.Constant(value) if not isinstance(value, float):  # a board's is coarser
                return value
            case ast.Name(_, ast.Load()):
                return self._of_variable(module, module.variables.of[node])
            case ast.Attribute(owner, name, ast.Load()):
                found = self._of(module, owner)
                return self._member(found.name, name) if isinstance(found, Module) else _UNKNOWN
            case ast.Call(function) if not callable(self._of(module, function)):
                return _UNKNOWN
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        return (
            self._compute(module, node) if isinstance(node, _OPERATIONS) and is_read else _UNKNOWN
        )

    def _of_variable(self, module: Module, variable: Variable) -> Any:
        if variable not in self._known:
            self._known[variable] = _UNKNOWN  # in case it leads back here
            self._known[variable] = self._follow(module, variable)
        return self._known[variable]

    def _follow(self, module: Module, variable: Variable) -> Any:
        name = variable.name
        match variable.bindings:
            case [] if name == "len":
                return len
            case _ if name.isupper() and name in self._unstable:
                return _UNKNOWN
            case [ast.alias() as alias]:
                statement, source = module.imports[alias], module.source_of(alias)
                if not (variable.scope.is_function or statement in module.tree.body):
                    return _UNKNOWN
                if isinstance(statement, ast.ImportFrom):
                    return self._member(source, alias.name)
                return self.modules.get(source if alias.asname else name, _UNKNOWN)
            case [binding] if name.isupper():
                for node in module.tree.body:
                    if isinstance(node, ast.Assign) and binding in node.targets:
                        value = self._of(module, node.value)
                        if isinstance(value, tuple) and value and _stays_loaded(module, name):
                            self._shared.add(id(value))
                        return value
        return _UNKNOWN

    def _member(self, source: str, name: str) -> Any:
        if source in _CONST and name == "const":
            return _const
        if source == MESSAGES and inspect.isfunction(getattr(messages, name, None)):
            return getattr(messages, name)
        module = self.modules.get(source)
        if module and (variable := module.variables.global_named(name)).bindings:
            first = variable.bindings[0]
            if not (isinstance(first, ast.alias) and module.source_of(first) == source):
                self.taken.add(variable)
                return self._of_variable(module, variable)
        return self.modules.get(f"{source}.{name}", _UNKNOWN)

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
            value = parts[name := f"part{len(parts)}"] = self._of(module, part)
            if value is _UNKNOWN or isinstance(value, Module | float):
                raise LookupError
            return ast.Name(name, ast.Load())

        try:
            operation = type(node)(**{key: stand_in(part) for key, part in ast.iter_fields(node)})
            if isinstance(node, ast.Slice):
                bounds = operation.lower, operation.upper, operation.step
                return slice(*(bound and parts[bound.id] for bound in bounds))
            expression = ast.fix_missing_locations(ast.Expression(operation))
            result = eval(compile(expression, module.path, "eval"), parts)
        except (LookupError, ArithmeticError, TypeError, ValueError, AttributeError):
            return _UNKNOWN  # if it is a mistake, the board will raise it at the right line
        if isinstance(node, ast.Call) and _declares_messages(parts["part0"]):
            self.messages[result] = f"{module.path}, line {node.lineno}: {parts['part1']!r}"
        return result


def _const(value: object) -> object:
    return value


def _declares_messages(value: object) -> bool:
    return inspect.isfunction(value) and value.__module__ == MESSAGES


def _is_literal(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) <= _LONGEST_TUPLE and all(map(_is_literal, value))
    if isinstance(value, str | bytes):
        return len(value) <= _LONGEST_TEXT
    return value is None or isinstance(value, int)


def _stays_loaded(module: Module, name: str) -> bool:
    if module.name.startswith("codebreaker_core.config"):
        return False  # code.py forgets that package, and an import would load it again
    has_code = any(isinstance(node, ast.FunctionDef | ast.ClassDef) for node in module.tree.body)
    return has_code and module.is_released and not name.startswith("_")


def _unstable(node: ast.AST) -> list[object]:
    """The names that this may change, in any module, or compare with `is`, which a copy fails."""
    match node:
        case ast.Attribute(owner, name, ast.Store() | ast.Del()):
            return [] if getattr(owner, "id", "") == "self" else [name]
        case ast.Call(ast.Name("setattr" | "delattr"), [_, ast.Constant(text), *_]):
            return [text]
        case ast.Compare(left, tests, others) if {ast.Is, ast.IsNot} & set(map(type, tests)):
            return [getattr(side, "id", getattr(side, "attr", "")) for side in (left, *others)]
    return []
