"""Which module needs which, and where each imported name was made."""

import ast
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from codebreaker_host.drive.lean.modules import CannotShrink, Module

CORE = "codebreaker_core"

# A module, and one of its globals or else None for the module itself.
Origin = tuple[Module, str | None]


class Graph:
    def __init__(self, modules: list[Module]) -> None:
        self.all = {module.name: module for module in modules}
        self.apart = [module for module in modules if module.is_apart]
        self.joinable = {name: each for name, each in self.all.items() if not each.is_apart}
        self.needs: dict[Module, list[Module]] = {}
        self.imported_late: list[Module] = []
        for module in self.joinable.values():
            self.needs[module] = []
            for alias in module.imports:
                late = module.variables.of[alias].scope.is_function
                found = [owner for owner, _ in self.trail(module, alias)]
                (self.imported_late if late else self.needs[module]).extend(found)
        try:
            TopologicalSorter(self.needs).prepare()
        except CycleError as error:
            circle = [module.path for module in error.args[1]]
            raise CannotShrink(circle[0], 1, "it imports itself: " + ", ".join(circle)) from error

    def trail(self, module: Module, alias: ast.alias) -> list[Origin]:
        """The joinable modules that an import goes through. The last is where its name was made."""
        source = module.source_of(alias)
        if isinstance(module.imports[alias], ast.Import):
            if source in self.joinable:
                raise module.refuse(module.imports[alias], "use `from` to import our own modules")
            return []
        if child := self.joinable.get(f"{source}.{alias.name}"):
            return [(child, None)]
        return self.trail_of(self.joinable[source], alias.name) if source in self.joinable else []

    def trail_of(self, module: Module, name: str) -> list[Origin]:
        match module.variables.global_named(name).bindings:
            case [ast.alias() as alias]:
                return [(module, name), *self.trail(module, alias)]
        return [(module, name)]

    def closure(self, modules: Iterable[Module]) -> list[Module]:
        """These and all that they need, leaves first."""
        found: dict[Module, None] = {}

        def visit(module: Module) -> None:
            if module not in found:
                for needed in self.needs[module]:
                    visit(needed)
                found[module] = None

        for module in modules:
            visit(module)
        return list(found)

    def named_by(self, module: Module, text: ast.expr, prefix: str = "") -> list[Module]:
        """The modules whose names a string lists."""
        if not (isinstance(text, ast.Constant) and isinstance(text.value, str) and text.value):
            raise module.refuse(text, "write the names of the modules out, in one string")
        for name in text.value.split():
            if prefix + name not in self.joinable:
                raise module.refuse(text, f"there is no module `{name}` to load or release")
        return [self.joinable[prefix + name] for name in text.value.split()]
