"""Which module needs which, and where each imported name was made."""

import ast
import re
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from codebreaker_host.drive.lean.foreign import DROPPING, LOADING
from codebreaker_host.drive.lean.modules import CannotShrink, Module

CORE = "codebreaker_core"
APP = f"{CORE}.app"
# What runs before the app does, and so is shared with a builder's own code.py.
_APART = re.compile(rf"hardware/|{CORE}/(config/|(compat|rules|(solver/)?(__init__|workspace))\.)")

# A module, and one of its globals or else None for the module itself.
Origin = tuple[Module, str | None]


class Graph:
    def __init__(self, modules: list[Module]) -> None:
        self.all = {module.name: module for module in modules}
        self.apart = [module for module in modules if _APART.match(module.path)]
        self.joinable = {name: each for name, each in self.all.items() if each not in self.apart}
        self.needs: dict[Module, list[Module]] = {}
        self.imported_late: list[Module] = []
        self.named: dict[ast.Constant, list[Module]] = {}  # the strings that are for the loader
        self.dropped: set[ast.AST] = set()  # and which of those are to be released
        for module in self.joinable.values():
            self.needs[module] = []
            for alias in module.imports:
                late = module.variables.of[alias].scope.is_function
                found = [owner for owner, _ in self.trail(module, alias)]
                (self.imported_late if late else self.needs[module]).extend(found)
            self._find_names(module)
        self._refuse_circles()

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

    def _find_names(self, module: Module) -> None:
        """A word with no dot, such as "solo", names a module only if it is given to the loader."""
        self.dropped |= _given_to(DROPPING, module)
        for_loader = _given_to(LOADING + DROPPING, module)
        for node in module.nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                names = [f"{CORE}.{word.removeprefix(CORE + '.')}" for word in node.value.split()]
                found = [self.all[name] for name in names if name in self.all]
                if found and len(found) == len(names) and ("." in node.value or node in for_loader):
                    self.named[node] = found

    def _refuse_circles(self) -> None:
        try:
            TopologicalSorter(self.needs).prepare()
        except CycleError as error:
            circle = [module.path for module in error.args[1]]
            raise CannotShrink(circle[0], 1, "it imports itself: " + ", ".join(circle)) from error


def _given_to(functions: tuple[str, ...], module: Module) -> set[ast.AST]:
    calls = (node for node in module.nodes if isinstance(node, ast.Call))
    chosen = (c for c in calls if getattr(c.func, "attr", getattr(c.func, "id", "")) in functions)
    return {part for call in chosen for part in ast.walk(call)}
