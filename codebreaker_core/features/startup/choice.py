"""Decides what the toy shows first."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS
from ...saves import guide, journal
from ...saves.progress import Progress
from ...shell.navigator import RESUME
from ...shell.rewiring import rewire, shift_oled
from ..lock import POWER_ON
from ..registry import (
    ALERTS,
    BATTERY,
    LOCK,
    OWNERS_LINE,
    RESUMERS,
    SELF_TEST,
    SOLO,
    UMPIRE,
    VISIT,
    WHO_PLAYS,
)
from ..selftest import FIRST_START
from . import PAST_THE_CHECKS, PAST_THE_LINE, words
from .jamming import jams_lock

if TYPE_CHECKING:
    from ...shell.context import Context

_CRASHES_ALLOWED = const(3)


def start(context: "Context", stage: int) -> None:
    config = context.config
    if stage == PAST_THE_CHECKS and config.solved_text:
        context.navigator.open(OWNERS_LINE, back=PAST_THE_LINE)
    elif stage:
        _greet(context)
    else:
        _power_on(context)


def _power_on(context: "Context") -> None:
    config = context.config
    _recall_guide(context)
    battery = getattr(context.workbench.device, "battery", None)
    if battery:
        context.visit(BATTERY, battery)
    if jams_lock(config):
        context.visit(ALERTS, config.problems, None)
        return
    if config.has_lock:
        context.visit(LOCK, POWER_ON)
    if config.problems:
        context.visit(ALERTS, config.problems, lambda: _check_save(context))
    else:
        _check_save(context)


def _recall_guide(context: "Context") -> None:
    config, bench = context.config, context.workbench
    bench.file_fingerprint = guide.fingerprint(config)
    if guide.recall(context.save, config):
        rewire(bench, config)
    shift_oled(bench, config.oled_shifted)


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
        context.navigator.open(SELF_TEST, True, back=PAST_THE_CHECKS)
    elif context.config.setup and context.save.keeps_anything() and guide.is_due(context.save):
        context.navigator.open(SELF_TEST, FIRST_START, back=PAST_THE_CHECKS)
    else:
        start(context, PAST_THE_CHECKS)


def _greet(context: "Context") -> None:
    """After a fault the same player is still there."""
    if context.is_shared() and not context.workbench.device.after_fault:
        context.visit(WHO_PLAYS, False)
    else:
        resume(context)


def resume(context: "Context") -> None:
    """Go into the player's open game, or else where settings.toml says."""
    config, navigator = context.config, context.navigator
    progress = Progress(context.save)
    kind = progress.kind()
    # A plain game without a peg must not hide a change to START or SECRET.
    outranked = config.start and not context.workbench.device.after_sleep
    if kind and not (outranked and progress.untouched_plain_solo()):
        navigator.switch(VISIT if kind == "solo" and config.kiosk else RESUMERS[kind], RESUME)
    elif config.kiosk or not config.start:
        navigator.home()
    elif config.start == "duel":
        navigator.switch(UMPIRE, (0, "white", (0, 0), 0))
    else:
        navigator.switch(SOLO, LEVEL_KEYS.index(config.start))
