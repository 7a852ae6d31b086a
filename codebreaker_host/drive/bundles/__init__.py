"""Joins the lean modules that are loaded together, for the compiled install.

Each import costs a board time and heap. The toy therefore runs from a few bundles, which hold its
own copy of the game logic too. Nothing else imports that copy, so it can lose the functions that
the toy never calls, and its names. The released modules stay on the drive for other programs.
"""

import re

from codebreaker_core.shell.loader import BUNDLES
from codebreaker_host.drive.lean.modules import Module, words_in
from codebreaker_host.drive.lean.printing import print_on_same_lines

from .graph import CORE, Graph
from .groups import group
from .joining import join
from .ordering import put_busiest_locals_first, put_commonest_names_first
from .renaming import name_in, shorten_names
from .uncalled import drop_uncalled

MAP = f"{CORE}/lines.txt"
_OFFERED = re.compile(
    rf"{CORE}\.(buttons|coach|computer|duel|editor|game|languages|match|notes|numbered|pencil"
    r"|puzzles|scoring|solo|solver\.(deductions|hindsight|suspects)|saves(\.(guide|house|layout"
    r"|lesson|options|progress|recognising|save|scores|stars|statistics))?)"
)
_LEGEND = "For tracebacks: a file, and its lines that hold a source. The first of them is line 1.\n"


def bundle(lean: dict[str, bytes], users: dict[str, bytes]) -> tuple[dict[str, bytes], bytes]:
    """All the modules for the drive, and the map from their lines to those of the source."""
    graph = Graph([Module(path, source) for path, source in lean.items()])
    bundles = group(graph)
    joined = [Module(each.path, join(each, bundles, graph).encode()) for each in bundles]
    for module in joined:
        module.is_released = False
    paths = {each.path for each in bundles}
    released = [each for each in _originals(graph) if each.path not in paths]
    outside = _names_in([Module(path, text) for path, text in users.items()])
    drop_uncalled(joined, outside | _names_in(graph.apart))
    drop_uncalled(released, outside | _names_in(joined))
    shorten_names(joined + released, outside)
    for module in joined:
        put_commonest_names_first(module)
    for module in joined + released:
        put_busiest_locals_first(module)
    files = {each.path.rpartition("/")[0] + "/__init__.py": b"" for each in joined + released}
    files |= {each.path: print_on_same_lines(each).encode() for each in joined + released}
    # An import ends with a collection, which is quick while the heap is still empty.
    files[f"{CORE}/__init__.py"] += f"import {BUNDLES}\n".encode()
    lines = [
        f"{each.path[:-2]}mpy {offset + 1}-{offset + length}: {module.path}\n"
        for each in bundles
        for module, offset, length in each.places()
    ]
    return files, "".join([_LEGEND, *lines]).replace(f": {CORE}/", ": ").encode()


def unused_originals(lean: dict[str, bytes]) -> set[str]:
    """The paths of those that the toy never imports, since its bundles have their own copies."""
    graph = Graph([Module(path, source) for path, source in lean.items()])
    # The solver's package imports its modules only in functions, which the toy never calls.
    used = [module for module in graph.apart if module.name != f"{CORE}.solver"]
    used.append(graph.all[f"{CORE}.saves.journal"])  # `restore` runs that on the board
    unused = set(_originals(graph)) - set(_with_imports(graph, used))
    return {module.path for module in unused if not module.path.endswith("/__init__.py")}


def _originals(graph: Graph) -> list[Module]:
    """The modules that a builder's program may import, and all that they import in turn."""
    offered = [each for name, each in graph.all.items() if _OFFERED.fullmatch(name)]
    return _with_imports(graph, graph.apart + offered)


def _with_imports(graph: Graph, modules: list[Module]) -> list[Module]:
    found = list(modules)
    for module in found:
        imported = {owner for alias in module.imports for owner, _ in graph.trail(module, alias)}
        found += [each for each in imported if each.is_released and each not in found]
    return sorted(set(found), key=lambda module: module.path)


def _names_in(modules: list[Module]) -> set[str]:
    nodes = (node for module in modules for node in module.nodes)
    return {name for node in nodes for name in (name_in(node), *words_in(node))}
