"""Decides when the lock's pin goes high. Only the self-test's pulse does not come through here."""

from ...compat import TYPE_CHECKING
from ...config.defaults import LATCH
from ...rules import LEVEL_KEYS
from ...saves.progress import FIXED, FRIEND, NUMBERED, Progress
from ...saves.room import LATCHED, SOLVED, Room
from . import CRACKED, OPEN, POWER_ON

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", event: int, fixed_code: "bytes | None" = None) -> None:
    """With CRACKED comes the code that was cracked, if it came from settings.toml."""
    config, relay = context.config, context.workbench.relay
    room, latches = Room(context.save, config.secret), config.solved_seconds == LATCH
    if event == POWER_ON:
        _drop_outdated_game(context)
        if not latches:  # or it would open by itself if the setting came back
            room.keep_flags(room.flags() & ~LATCHED)
        elif relay and room.flags() & LATCHED:
            relay.fire()
    elif event == CRACKED and config.secret not in (None, fixed_code):
        return  # where a code is fixed, an easier game must not open the lock
    elif event in (CRACKED, OPEN):
        shown = SOLVED if event == CRACKED and config.solved_text else 0
        room.keep_flags(room.flags() | shown | (LATCHED if latches else 0))
        if relay:
            relay.fire()
    else:
        room.keep_flags(0)
        if relay:
            relay.release()


def _drop_outdated_game(context: "Context") -> None:
    """One that was begun before the secret was set or changed could never open the lock."""
    config, progress = context.config, Progress(context.save)
    if config.secret and progress.kind() == "solo":
        level, flags = progress.setup()[:2]
        plain = level == LEVEL_KEYS.index(config.secret_level()) and not flags & (FRIEND | NUMBERED)
        kept_code = progress.code(0, len(config.secret) + 1)
        if (plain or flags & FIXED) and (kept_code != config.secret + b"\0" or not flags & FIXED):
            progress.end()
