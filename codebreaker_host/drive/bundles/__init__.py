"""Joins the lean modules that are loaded together, for the compiled install.

Each import costs a board time and heap. The toy therefore runs from a few bundles, which hold its
own copy of the game logic too. Nothing else imports that copy, so it can lose the functions that
the toy never calls, and its names. The released modules stay on the drive for other programs.
"""

from codebreaker_host.drive.lean.members import shorten_members
from codebreaker_host.drive.lean.modules import Module, Program
from codebreaker_host.drive.lean.names import shorten_locals
from codebreaker_host.drive.lean.printing import print_on_same_lines

from .graph import CORE, Graph
from .groups import group
from .joining import join
from .uncalled import drop_uncalled

MAP = f"{CORE}/lines.txt"
_LEGEND = "For a traceback: a file, its first and last line of a source, and what to subtract.\n"


def bundle(lean: dict[str, bytes], users: dict[str, bytes]) -> tuple[dict[str, bytes], bytes]:
    """All the modules for the drive, and the map from their lines to those of the source."""
    graph = Graph([Module(path, source) for path, source in lean.items()])
    bundles = group(graph)
    joined = [Module(each.path, join(each, bundles, graph).encode()) for each in bundles]
    for module in joined:
        module.is_released = False
    program = Program(joined, graph.apart + [Module(path, text) for path, text in users.items()])
    program.is_bundled = True
    drop_uncalled(program)
    shorten_locals(program)
    shorten_members(program)
    files = {each.path.rpartition("/")[0] + "/__init__.py": b"" for each in bundles}
    files |= {module.path: lean[module.path] for module in graph.all.values() if module.is_released}
    files |= {module.path: print_on_same_lines(module).encode() for module in joined}
    lines = [
        f"{each.path[:-2]}mpy {offset + 1}-{offset + length}: {module.path}, subtract {offset}\n"
        for each in bundles
        for module, offset, length in each.places()
    ]
    return files, "".join([_LEGEND, *lines]).encode()
