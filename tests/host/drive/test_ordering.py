"""The busiest locals get the numbers that take one byte."""

from codebreaker_host.drive.bundles.ordering import put_busiest_locals_first
from codebreaker_host.drive.bytecode import compiled
from codebreaker_host.drive.lean.modules import Module
from codebreaker_host.drive.lean.printing import print_on_same_lines


def test_a_function_with_many_locals_shrinks_and_does_the_same_on_the_same_lines():
    source = f"""
def total(count):
 global calls
 {" = ".join(f"rare{number}" for number in range(16))} = calls = 1
 busy = 0
 for turn in range(count):
  busy += turn * turn + busy
 return (lambda: rare0)() + busy
"""
    module = Module("codebreaker_core/sums.py", source.encode())
    put_busiest_locals_first(module)
    ordered = print_on_same_lines(module)
    assert ordered.count("\n") == source.count("\n")
    before, after = {}, {}
    exec(source, before)
    exec(ordered, after)
    assert (after["total"](5), after["calls"]) == (before["total"](5), 1)
    sizes = compiled({"a.py": source.encode(), "b.py": ordered.encode()})
    assert len(sizes["b.mpy"]) < len(sizes["a.mpy"])
