"""Decides which modules share a bundle."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from codebreaker_host.drive.lean.modules import CannotShrink, Module

from .graph import APP, CORE, Graph

# Nodes of syntax. A bundle that loads during a pause must not keep a click waiting for long.
_LARGEST_IN_A_PAUSE = 1500


@dataclass(eq=False)
class Bundle:
    path: str
    modules: list[Module]  # leaves first
    is_entry: bool  # the functions of its last module are found by their names
    is_resident: bool

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").replace("/", ".")

    def places(self) -> Iterator[tuple[Module, int, int]]:
        """Each module, with the number of lines before it and within it."""
        offset = 0
        for module in self.modules:
            yield module, offset, module.length
            offset += module.length


def group(graph: Graph) -> list[Bundle]:
    """Modules go together if they stay for good, or if the same entries need them.

    An entry is a module that the app does not just import: it is named alone in a string, as a
    mode is, or imported inside a function. A string of several names is a list to load in pauses,
    and the app's own list is of modules that then stay. Since one mode is open at a time, each
    gets its own copy of what only modes need.
    """
    app = graph.joinable[APP]
    at_their_paths = [app, *_imported_from_apart(graph)]
    loaded = {node: named for node, named in graph.named.items() if node not in graph.dropped}
    lists = {node: named for node, named in loaded.items() if is_list(node)}
    alone = [named[0] for node, named in loaded.items() if node not in lists]
    entries = [m for m in at_their_paths + alone + graph.imported_late if m in graph.needs]
    modes = {module for module in alone if module.name.startswith(f"{CORE}.modes.")}
    modes.difference_update(graph.imported_late, at_their_paths)

    def listed(nodes: list[ast.Constant]) -> list[Module]:
        return graph.closure(m for node in nodes for m in lists[node] if m in graph.needs)

    resident = graph.closure([app])
    staying, in_pauses = listed([n for n in lists if n in app.nodes]), listed(list(lists))
    needs = {entry: set(graph.closure([entry])) for entry in entries}
    groups: dict[object, list[Module]] = defaultdict(list)
    for module in graph.closure(resident + staying + entries + in_pauses):
        users = tuple(entry for entry in needs if module in needs[entry])
        keys: list[object] = [users]
        if module in resident or module in staying:
            keys = [APP if module in resident else "staying"]
        elif modes.issuperset(users) and module not in in_pauses:
            keys = [(mode,) for mode in users]
        for key in keys if module.tree.body else ():
            groups[key].append(module)

    bundles: list[Bundle] = []
    for key, modules in groups.items():
        for part in _short_runs(modules) if key != APP and modules[0] in in_pauses else [modules]:
            last = part[-1]
            path = last.path if last in at_their_paths else f"{CORE}/b{len(bundles)}.py"
            bundles.append(Bundle(path, part, last in at_their_paths + alone, key == APP))
    for module in {*at_their_paths, *modes} - {each.modules[-1] for each in bundles}:
        raise CannotShrink(module.path, 1, "it is found by its name, so it cannot stay for good")
    return bundles


def is_list(node: ast.Constant) -> bool:
    return " " in str(node.value)


def _imported_from_apart(graph: Graph) -> list[Module]:
    """The shell is on the drive only in bundles, so these must be bundles of their own."""
    trails = (graph.trail(module, alias) for module in graph.apart for alias in module.imports)
    return [trail[0][0] for trail in trails if trail and not trail[0][0].is_released]


def _short_runs(modules: list[Module]) -> list[list[Module]]:
    runs: list[list[Module]] = []
    for module in modules:
        if not runs or sum(len(each.nodes) for each in [*runs[-1], module]) > _LARGEST_IN_A_PAUSE:
            runs.append([])
        runs[-1].append(module)
    return runs
