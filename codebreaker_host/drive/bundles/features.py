"""Reads the features' declarations, and holds each feature's code to its own."""

import ast
import inspect
from dataclasses import dataclass, field
from typing import Any

from codebreaker_core.shell import feature as declaring
from codebreaker_host.drive.lean.modules import Module

from .graph import CORE, Graph, Origin

_FOLDERS = f"{CORE}/features/"
_REGISTRY = f"{CORE}.features.registry"


@dataclass(eq=False)
class Feature:
    declared_in: Module
    text: Any  # the string that lists its modules
    modules: list[Module]
    is_mode: bool
    needs: "set[Feature]" = field(default_factory=set)  # with all that those need
    is_alone: bool = False  # it may be open without the staying features
    loads_in_pauses: bool = False
    stays: bool = False


def read_features(graph: Graph) -> list[Feature]:
    found: dict[Origin, Feature] = {}
    for module in graph.closure(graph.joinable.values()):  # so, each after those that it names
        for statement in module.tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name(function)) as call):
                    owner, kind = graph.trail_of(module, function)[-1]
                    if owner.name == declaring.__name__ and kind in ("feature", "mode"):
                        found[module, name] = _declared(module, call, kind, graph, found)
                case ast.Assign([ast.Name("STAYING")], listed) if module.name == _REGISTRY:
                    for staying in _with_needs(module, listed, graph, found):
                        staying.stays = True
    features = list(found.values())
    _require_declared(features, graph)
    return features


def _declared(
    module: Module, call: ast.Call, kind: str, graph: Graph, found: dict[Origin, Feature]
) -> Feature:
    names = inspect.signature(getattr(declaring, kind)).parameters
    given = dict(zip(names, call.args, strict=False))
    given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
    text = given.get("modules", call)
    for later in _with_needs(module, given.get("later"), graph, found):
        later.loads_in_pauses = True
    needs = _with_needs(module, given.get("needs"), graph, found)
    is_alone = "alone" in given or any(each.is_alone for each in needs)
    modules = graph.named_by(module, text, CORE + ".")
    return Feature(module, text, modules, kind == "mode", needs, is_alone)


def _with_needs(
    module: Module, listed: ast.expr | None, graph: Graph, found: dict[Origin, Feature]
) -> set[Feature]:
    features: set[Feature] = set()
    for name in getattr(listed, "elts", [listed] if listed else []):
        feature = found.get(graph.trail_of(module, getattr(name, "id", ""))[-1])
        if not feature:
            raise module.refuse(name, "list features here, by their names")
        features |= {feature} | feature.needs
    return features


def _folder(module: Module) -> str:
    """The feature whose code this is. Declarations are no one's: any module may import them."""
    folder, _, rest = module.path.removeprefix(_FOLDERS).partition("/")
    return folder if module.path.startswith(_FOLDERS) and rest not in ("", "__init__.py") else ""


def _require_declared(features: list[Feature], graph: Graph) -> None:
    allowed: dict[str, set[str]] = {}
    for feature in features:
        own = feature.declared_in.name.rpartition(".")[2]
        folders = allowed.setdefault(own, {"", own})
        folders.update(each.declared_in.name.rpartition(".")[2] for each in feature.needs)
        if stranger := {_folder(module) for module in feature.modules} - {"", own}:
            reason = f"it lists code of `{min(stranger)}`. Put that feature in its `needs` instead"
            raise feature.declared_in.refuse(feature.text, reason)
    for module in filter(_folder, graph.joinable.values()):
        own = _folder(module)
        for alias, statement in module.imports.items():
            if module.variables.of[alias].scope.is_function:
                reason = "a feature imports only at its top, so that the loader knows its code"
                raise module.refuse(statement, reason)
            for other in (_folder(owner) for owner, _ in graph.trail(module, alias)[:1]):
                if other not in allowed.get(own, {"", own}):
                    reason = f"`{own}` imports `{other}`, but does not declare that it `needs` it"
                    raise module.refuse(statement, reason)
