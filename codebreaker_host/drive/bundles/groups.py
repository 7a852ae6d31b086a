"""Decides which modules share a bundle, and tells the loader the bundles' names."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from codebreaker_core.shell.loader import BUNDLES
from codebreaker_host.drive.lean.modules import CannotShrink, Module

from .features import Feature, read_features
from .graph import CORE, Graph
from .renaming import name_in

# Sizes are in nodes of syntax. A bundle that loads in a pause must not keep a click waiting.
_LARGEST_IN_A_PAUSE = 1500
# Up to this size, a second copy costs less than an import of its own.
_LARGEST_COPY = 700
_CALLED_BY_THE_SHELL = {"start", "resume"}

# The app, features, or modules that a function imports.
Users = frozenset[Feature | Module]


@dataclass(eq=False)
class Bundle:
    path: str
    modules: list[Module]  # leaves first
    users: Users
    offers: dict[str, Module] = field(default_factory=dict)  # what keeps its name, and whose it is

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
    features = read_features(graph)
    at_their_paths = [graph.joinable[f"{CORE}.app"], *_imported_from_apart(graph)]
    in_pauses = {feature for feature in features if feature.loads_in_pauses and not feature.stays}
    bundles: list[Bundle] = []
    for users, modules in _by_users(graph, features, at_their_paths).items():
        for part in _runs(modules, _LARGEST_IN_A_PAUSE if in_pauses & users else inf):
            bundles.append(Bundle(f"{BUNDLES}/b{len(bundles)}.py", part, users))
    for module in at_their_paths:
        _offer(module, set(map(name_in, module.nodes)), module, bundles).path = module.path

    def reach(bundle: Bundle) -> int:
        """A bundle imports only from those that more features use."""
        return len(bundle.users.union(each for each in features if each.needs & bundle.users))

    leaves_first = sorted(bundles, key=reach, reverse=True)
    for feature in features:
        last = _offer(feature.modules[-1], _CALLED_BY_THE_SHELL, feature, bundles)
        own = [each for each in leaves_first if feature in each.users and each is not last]
        feature.text.value = " ".join(each.name.partition(".")[2] for each in [*own, last])
    _rename_forgotten(graph, bundles)
    return bundles


def _by_users(
    graph: Graph, features: list[Feature], at_their_paths: list[Module]
) -> dict[Users, list[Module]]:
    """Modules go together if they have the same users, leaves first."""
    app = at_their_paths[0]
    roots: dict[Feature | Module, list[Module]] = {app: [app]}
    roots |= {feature: feature.modules for feature in features}
    roots |= {module: [module] for module in at_their_paths + graph.imported_late}
    code = {user: set(graph.closure(modules)) for user, modules in roots.items()}
    named = [module for modules in roots.values() for module in modules]
    staying = frozenset(feature for feature in features if feature.stays)
    # These run without some of the staying features. Those that none of them needs can be dropped.
    alone = {feature for feature in features if feature.is_alone and not staying <= feature.needs}
    droppable = staying.difference(*(feature.needs for feature in alone))
    # Only one of these is open at a time, so each gets its own copy of what only they use.
    modes = {feature for feature in features if feature.is_mode and not feature.loads_in_pauses}
    modes.difference_update(*(feature.needs for feature in features))
    compared = _compared_names(graph)

    order = graph.closure(named)
    homes: dict[Module, list[Users]] = {}
    for module in reversed(order):
        found = [user for user in code if module in code[user]]
        least = [user for user in found if getattr(user, "needs", set()).isdisjoint(found)]
        users = frozenset(least)
        if app in found:
            users = frozenset([app])
        elif staying.intersection(found):
            users = staying | alone if alone.intersection(found) else droppable
        homes[module] = [frozenset([each]) for each in least] if users <= modes else [users]
        is_shared = len(users) > 1 and not users & staying
        if is_shared and module not in named and _may_be_copied(module, compared):
            importers = (each for each in order if module in graph.needs[each])
            homes[module] = list(dict.fromkeys(home for each in importers for home in homes[each]))
    groups: dict[Users, list[Module]] = defaultdict(list)
    for module in order:
        for users in homes[module] if module.tree.body else ():
            groups[users].append(module)
    return groups


def _compared_names(graph: Graph) -> set[str]:
    """A copy of a class or a function with one of these names could be told from the original."""
    tests: list[ast.AST] = []
    for node in (node for module in graph.all.values() for node in module.nodes):
        match node:
            case ast.Call(ast.Name("isinstance" | "issubclass"), [_, kinds]):
                tests += ast.walk(kinds)
            case ast.ExceptHandler(ast.expr() as kinds):
                tests += ast.walk(kinds)
            case ast.Compare(left, _, others):
                tests += [left, *others]
    return set(map(name_in, tests))


def _may_be_copied(module: Module, compared: set[str]) -> bool:
    """It is small, and it holds nothing that could change."""

    def is_fixed(node: ast.stmt) -> bool:
        if isinstance(node, ast.Assign):
            return all(
                isinstance(n, ast.Constant | ast.Tuple | ast.Load) for n in ast.walk(node.value)
            )
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            members = node.body if isinstance(node, ast.ClassDef) else []
            is_compared = node in module.tree.body and node.name in compared
            return not is_compared and all(map(is_fixed, members))
        return isinstance(node, ast.Import | ast.ImportFrom | ast.Pass)

    is_changed = any(isinstance(node, ast.Global) for node in module.nodes)
    is_small = len(module.nodes) <= _LARGEST_COPY
    return is_small and not is_changed and all(map(is_fixed, module.tree.body))


def _imported_from_apart(graph: Graph) -> list[Module]:
    """The shell is on the drive only in bundles, so these must be bundles of their own."""
    trails = (graph.trail(module, alias) for module in graph.apart for alias in module.imports)
    return [trail[0][0] for trail in trails if trail and not trail[0][0].is_released]


def _runs(modules: list[Module], largest: float) -> list[list[Module]]:
    runs: list[list[Module]] = []
    for module in modules:
        if not runs or sum(len(each.nodes) for each in [*runs[-1], module]) > largest:
            runs.append([])
        runs[-1].append(module)
    return runs


def _offer(
    module: Module, names: set[str], user: Feature | Module, bundles: list[Bundle]
) -> Bundle:
    """Lets the functions and classes with these names be found in the module's bundle."""
    definitions = (n for n in module.tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef))
    offers = {node.name: module for node in definitions if node.name in names}
    for bundle in bundles:
        is_taken = any(bundle.offers.get(name, module) is not module for name in offers)
        if module in bundle.modules and user in bundle.users and not is_taken:
            bundle.offers |= offers
            return bundle
    reason = "it is found by its name, so neither the app nor what always loads with it may hold it"
    raise CannotShrink(module.path, 1, reason)


def _rename_forgotten(graph: Graph, bundles: list[Bundle]) -> None:
    """Outside the features, a module that a function has imported may be given to `forget`."""
    homes = {module: bundle for bundle in bundles for module in bundle.modules}
    for module in homes:
        for call in module.nodes:
            if isinstance(call, ast.Call) and name_in(call.func) == "forget":
                for text in (each for each in call.args if isinstance(each, ast.Constant)):
                    [named] = graph.named_by(module, text)
                    text.value = homes[named].name if named in homes else named.name
