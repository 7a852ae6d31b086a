"""Decides what the toy shows first."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS
from ...saves import guide, journal
from ...saves.progress import Progress
from ...shell.navigator import RESUME
from ..registry import ALERTS, BATTERY, DUEL, KIOSK, RESUMERS, SELF_TEST, SOLO
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context

_CRASHES_ALLOWED = const(3)


def start(context: "Context", after_self_test: int) -> None:
    if after_self_test:
        _resume(context)
        return
    _recall_guide(context)
    battery = getattr(context.workbench.device, "battery", None)
    if battery:
        context.visit(BATTERY, battery)
    if context.config.problems:
        context.visit(ALERTS, context.config.problems, lambda: _check_save(context))
    else:
        _check_save(context)


def _recall_guide(context: "Context") -> None:
    config, bench = context.config, context.workbench
    bench.file_fingerprint = guide.fingerprint(config)
    if guide.recall(context.save, config):
        bench.device.controls.set_knob(config.knob_steps, config.knob_reversed)
        bench.device.open_leds(config.colour_order)
        bench.lights.connect(bench.device.pixels, config.wiring, config.panel_order)


def _check_save(context: "Context") -> None:
    save = context.save
    if save.found == journal.NEWER:
        context.visit(ALERTS, (), lambda: _enter(context))
        return
    if save.store and (save.found != journal.OPENED or save.mended):
        context.tell(words.FOUND[save.found])
        context.apply_options()  # a bad language file is the greater news
    save.settle()
    _enter(context)


def _enter(context: "Context") -> None:
    progress, device = Progress(context.save), context.workbench.device
    if device.after_fault and progress.kind() and progress.count_crash() >= _CRASHES_ALLOWED:
        progress.end()
        context.navigator.home()
        context.tell(common.SET_ASIDE)
    elif context.is_down(HISTORY) and not device.after_sleep:
        context.navigator.open(SELF_TEST, True, back=True)
    else:
        _resume(context)


def _resume(context: "Context") -> None:
    """Go into the saved game, or else where settings.toml says."""
    config, navigator = context.config, context.navigator
    progress = Progress(context.save)
    kind = progress.kind()
    # A plain game without a peg must not hide a change to START or SECRET.
    outranked = config.start and not context.workbench.device.after_sleep
    if kind and not (outranked and progress.untouched_plain_solo()):
        navigator.switch(KIOSK if kind == "solo" and config.kiosk else RESUMERS[kind], RESUME)
    elif config.kiosk or not config.start:
        navigator.home()
    elif config.start == "duel":
        navigator.switch(DUEL, True)
    else:
        navigator.switch(SOLO, LEVEL_KEYS.index(config.start))
