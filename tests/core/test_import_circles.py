"""import-linter compares siblings only, so it misses a circle through a package's `__init__`."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_firmware_imports_itself_by_any_path():
    graph = grimp.build_graph("codebreaker_core", "hardware", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # a CycleError names the circle
    assert order.index("codebreaker_core.compat") < order.index("codebreaker_core.app")
