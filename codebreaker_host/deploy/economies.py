"""What a drive that is too small, such as a Pico W's, can do without."""

from collections.abc import Iterator

from codebreaker_host.drive.bundles import MAP
from codebreaker_host.drive.firmware import only_for_builders


def _is_tree(name: str) -> bool:
    return "/tree_" in name and name.endswith(".bin")


def _is_for_builders(name: str) -> bool:
    return name == MAP or name.replace(".mpy", ".py") in only_for_builders()


def is_dispensable(name: str) -> bool:
    return _is_tree(name) or _is_for_builders(name)


def economies(files: dict[str, bytes], ready_made: bool = False) -> Iterator[list[str]]:
    """Each is a list of files to leave out, and the best comes first.

    Without a tree the toy only thinks for longer, so the trees go before the modules that a
    builder's program may need. The owner of a ready-made toy would rather keep the trees.
    """
    trees = sorted(filter(_is_tree, files), key=lambda name: -len(files[name]))
    largest = [trees[:count] for count in range(len(trees) + 1)]
    yield from largest[:1] if ready_made else largest
    modules = list(filter(_is_for_builders, files))
    yield from (modules + some for some in largest)


def notes_on(left_out: list[str]) -> list[str]:
    trees = list(filter(_is_tree, left_out))
    notes = [f"{name} was left out. The computer will search instead." for name in trees]
    if trees != left_out:
        notes.append(
            "the modules that only a program of your own would import were left out, and so was"
            " the map for reading a traceback. The toy does not need them."
        )
    return [f"The drive is small, so {note}" for note in notes]
