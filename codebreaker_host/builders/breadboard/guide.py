"""Puts each step's picture and table into the guide, between that step's two marks."""

from . import layout
from .picture import picture


def _path(step: str) -> str:
    return f"images/breadboard/{step}.svg"


def _title(step: str) -> str:
    return f"The breadboard, with the {step.replace('oled', 'OLED')} in place"


def with_steps(guide: str, pins: layout.Pins) -> str:
    tables = {step: layout.table(links) for step, links in layout.steps(pins).items()}
    for step, table in ({"parts": layout.places()} | tables).items():
        before, mark, rest = guide.partition(f"<!-- {step}: generated -->")
        after = rest[rest.index(f"<!-- end of {step} -->") :]
        guide = f"{before}{mark}\n\n{table}\n\n![{_title(step)}]({_path(step)})\n\n{after}"
    return guide


def step_pictures(pins: layout.Pins) -> dict[str, bytes]:
    """By their paths from the guide."""
    steps = {"parts": [], **layout.steps(pins)}
    return {_path(step): picture(links, _title(step)) for step, links in steps.items()}
