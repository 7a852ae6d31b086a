"""Writes a bundle: its modules one after another, with a name of its own for every global."""

import ast
from typing import Any

from codebreaker_host.drive.lean.modules import Module
from codebreaker_host.drive.lean.printing import print_on_same_lines
from codebreaker_host.drive.lean.scopes import Variable

from .graph import Graph, Origin
from .groups import Bundle


def join(bundle: Bundle, bundles: list[Bundle], graph: Graph) -> str:
    """Other bundles are joined from the same graph, so this leaves it as it was."""
    homes = {module: each for each in bundles for module in each.modules}
    # Of a module's several copies, it takes its own.
    homes |= {m: each for each in bundles if each.users == bundle.users for m in each.modules}
    whole = Module(bundle.path, b"")
    imported: set[str] = set()
    for module, offset, _ in bundle.places():
        whole.tree.body += (
            _Copy(module, offset, graph, bundle, homes, imported).of(module.tree).body
        )
    return print_on_same_lines(whole)


class _Copy:
    def __init__(
        self,
        module: Module,
        offset: int,
        graph: Graph,
        bundle: Bundle,
        homes: dict[Module, Bundle],
        imported: set[str],
    ) -> None:
        self._module, self._offset, self._graph, self._bundle = module, offset, graph, bundle
        self._homes, self._imported = homes, imported
        self._late: dict[str, str] = {}
        self._attributes = {n.value: n for n in module.nodes if isinstance(n, ast.Attribute)}

    def of(self, node: Any) -> Any:
        if isinstance(node, list):
            copies = map(self.of, node)
            return [each for copy in copies for each in (copy if type(copy) is list else [copy])]
        if not isinstance(node, ast.AST):
            return node
        if isinstance(node, ast.Import | ast.ImportFrom):
            statements = [each for alias in node.names for each in self._imports(alias)]
            return self._merged(statements, node.lineno + self._offset)
        if isinstance(node, ast.Attribute) and self._is_module(node.value):
            return ast.Name(self._taken(node.value)[1], ast.Load())
        copy: Any = type(node)(**{key: self.of(part) for key, part in ast.iter_fields(node)})
        if hasattr(node, "lineno"):
            copy.lineno = node.lineno + self._offset
        if isinstance(node, ast.Global):
            copy.names = [self._defined(self._module, name) for name in node.names]
        elif isinstance(node, ast.Name):
            copy.id = self._name(node)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            copy.name = self._name(node)
        return copy

    def _name(self, node: Any) -> str:
        module = self._module
        variable = module.variables.of[node]
        if self._origin(variable):
            return self._taken(node)[1]
        if variable.name in ("__name__", "__file__"):
            raise module.refuse(node, f"`{variable.name}` would be that of a bundle")
        if variable.scope.parent is None and variable.bindings:
            return self._defined(module, variable.name)
        shadowed = module.variables.global_named(variable.name)
        if isinstance(node, ast.Name) and node in shadowed.reads and shadowed.bindings:
            raise module.refuse(node, f"`{variable.name}` is both a global and of this class")
        if not variable.bindings and (other := self._bundle.offers.get(variable.name)):
            raise module.refuse(node, f"{other.path} would hide the built-in `{variable.name}`")
        return variable.name

    def _origin(self, variable: Variable) -> Origin | None:
        """Where it was made, if it is imported from a module that is joined too."""
        aliases = [each for each in variable.bindings if isinstance(each, ast.alias)]
        origins = {each for a in aliases for each in self._graph.trail(self._module, a)[-1:]}
        if origins and (len(origins) > 1 or len(aliases) < len(variable.bindings)):
            raise self._module.refuse(aliases[0], f"`{variable.name}` must mean one thing")
        return origins.pop() if origins else None

    def _is_module(self, node: ast.AST) -> bool:
        origin = isinstance(node, ast.Name) and self._origin(self._module.variables.of[node])
        return bool(origin and origin[1] is None)

    def _taken(self, read: ast.expr) -> tuple[Origin, str]:
        """What a use of an imported name means, and what that is called here."""
        variable = self._module.variables.of[read]
        owner, name = self._origin(variable) or (self._module, None)
        use = self._attributes.get(read)
        if name is None and use and isinstance(use.ctx, ast.Load):
            owner, name = self._graph.trail_of(owner, use.attr)[-1]
        bindings = owner.variables.global_named(name).bindings if name else []
        if not name or not bindings or any(isinstance(each, ast.Global) for each in bindings):
            raise self._module.refuse(read, f"take only what never changes from {owner.path}")
        if self._homes[owner] is self._bundle:
            return (owner, name), self._defined(owner, name)
        unique = _unique(owner, name)
        if variable.scope.is_function:  # a local's name is not shortened later
            unique = self._late.setdefault(unique, f"i{len(self._late)}")
        return (owner, name), unique

    def _defined(self, module: Module, name: str) -> str:
        """What its own bundle calls a global."""
        return name if self._homes[module].offers.get(name) is module else _unique(module, name)

    def _imports(self, alias: ast.alias) -> list[tuple[str | None, ast.alias]]:
        """The source and name of each import that takes this one's place."""
        module = self._module
        variable, statement = module.variables.of[alias], module.imports[alias]
        found: dict[str, tuple[str | None, str]] = {}
        if not self._origin(variable):
            if "." in alias.name and not alias.asname:
                raise module.refuse(statement, "give this module a name, with `as`")
            source = module.source_of(alias) if isinstance(statement, ast.ImportFrom) else None
            found[self._name(alias)] = source, alias.name
        else:
            for (owner, name), here in map(self._taken, variable.reads):
                if name and self._homes[owner] is not self._bundle:
                    found[here] = self._homes[owner].name, self._defined(owner, name)
        if statement in module.tree.body and len(variable.bindings) == 1:
            found = {here: found[here] for here in found if here not in self._imported}
            self._imported.update(found)
        return [(source, ast.alias(name, here)) for here, (source, name) in found.items()]

    def _merged(self, imports: list[tuple[str | None, ast.alias]], line: int) -> list[ast.stmt]:
        statements: list[ast.stmt] = []
        for source in dict.fromkeys(source for source, _ in imports):
            names = [alias for each, alias in imports if each == source]
            statement = ast.ImportFrom(source, names, 0) if source else ast.Import(names)
            statement.lineno = line
            statements.append(statement)
        return statements


def _unique(module: Module, name: str) -> str:
    """The same in every module that takes one thing from outside, so that it is imported once."""
    match module.variables.global_named(name).bindings:
        case [ast.alias() as alias]:
            return f"{alias.name}__from_{module.source_of(alias)}".replace(".", "_")
    return f"g_{name}__in_{module.name}".replace(".", "_")
