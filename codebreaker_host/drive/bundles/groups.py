"""Decides which modules share a bundle, and tells the loader the bundles' names."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from codebreaker_host.drive.lean.modules import CannotShrink, Module

from .features import Feature, read_features
from .graph import CORE, Graph
from .renaming import name_in

# Nodes of syntax. A bundle that loads during a pause must not keep a click waiting for long.
_LARGEST_IN_A_PAUSE = 1500


@dataclass(eq=False)
class Bundle:
    path: str
    modules: list[Module]  # leaves first
    users: tuple[Feature | Module, ...]
    offers: set[str]  # the functions and classes of its last module that keep their names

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
    """Modules go together if they have the same users, leaves first.

    A user is the app, a feature, or a module that a function imports. Only one mode is open at a
    time, so each gets its own copy of what only modes use.
    """
    app = graph.joinable[f"{CORE}.app"]
    resident = graph.closure([app])
    at_their_paths = [app, *_imported_from_apart(graph)]
    features = read_features(graph)
    code: dict[Feature | Module, list[Module]] = {app: resident}
    code |= {feature: graph.closure(feature.modules) for feature in features}
    code |= {module: graph.closure([module]) for module in at_their_paths + graph.imported_late}
    needed = {each for feature in features for each in feature.needs}
    staying = {feature for feature in features if feature.stays}
    in_pauses = {feature for feature in features if feature.loads_in_pauses} - staying
    copying = {feature for feature in features if feature.is_mode} - needed - in_pauses

    groups: dict[tuple[Feature | Module, ...], list[Module]] = defaultdict(list)
    for module in graph.closure(module for modules in code.values() for module in modules):
        users = [user for user in code if module in code[user]]
        users = [app] if app in users else users
        if staying.intersection(users):
            users = [user for user in users if user in staying or getattr(user, "is_alone", False)]
        users = [user for user in users if not getattr(user, "needs", set()).intersection(users)]
        for key in [(mode,) for mode in users] if copying.issuperset(users) else [tuple(users)]:
            groups[key] += [module] * bool(module.tree.body)

    bundles: list[Bundle] = []
    for key, modules in groups.items():
        for part in _runs(modules, inf if in_pauses.isdisjoint(key) else _LARGEST_IN_A_PAUSE):
            bundles.append(Bundle(f"{CORE}/b{len(bundles)}.py", part, key, set()))
    for module in at_their_paths:
        bundle = _ending_in(module, module, bundles)
        bundle.path, bundle.offers = module.path, set(map(name_in, module.nodes))
    # Such as `start`, which the shell calls on the last module of a feature.
    called = {n.attr for module in resident for n in module.nodes if isinstance(n, ast.Attribute)}
    for feature in features:
        last = _ending_in(feature.modules[-1], feature, bundles)
        last.offers |= called
        own = _leaves_first([each for each in bundles if feature in each.users], graph)
        names = (each.name.removeprefix(CORE + ".") for each in own if each is not last)
        feature.text.value = " ".join([*names, last.name.removeprefix(CORE + ".")])
    _rename_forgotten(graph, bundles)
    return bundles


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


def _ending_in(module: Module, user: Feature | Module, bundles: list[Bundle]) -> Bundle:
    for bundle in bundles:
        if bundle.modules[-1] is module and user in bundle.users:
            return bundle
    reason = "it is found by its name, so the app and the modules before it must not import it"
    raise CannotShrink(module.path, 1, reason)


def _leaves_first(bundles: list[Bundle], graph: Graph) -> list[Bundle]:
    """Then each import reads one file, and so is short."""
    homes = {module: bundle for bundle in bundles for module in bundle.modules}
    ordered: dict[Bundle, None] = {}

    def visit(bundle: Bundle) -> None:
        for module in graph.closure(bundle.modules):
            if homes.get(module, bundle) not in (bundle, *ordered):
                visit(homes[module])
        ordered[bundle] = None

    for bundle in bundles:
        visit(bundle)
    return list(ordered)


def _rename_forgotten(graph: Graph, bundles: list[Bundle]) -> None:
    """Outside the features, a module that a function has imported may be given to `forget`."""
    homes = {module: bundle for bundle in bundles for module in bundle.modules}
    for module in homes:
        for call in module.nodes:
            if isinstance(call, ast.Call) and name_in(call.func) == "forget":
                for text in (each for each in call.args if isinstance(each, ast.Constant)):
                    [named] = graph.named_by(module, text)
                    text.value = homes[named].name if named in homes else named.name
