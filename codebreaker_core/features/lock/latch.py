"""Decides when the lock's pin goes high. Only the self-test's pulse does not come through here."""

from ...compat import TYPE_CHECKING
from ...config.defaults import LATCH
from ...rules import LEVEL_KEYS
from ...saves import tags
from ...saves.progress import FIXED, FRIEND, NUMBERED, Progress
from ...saves.room import LATCHED, SOLVED, Room
from . import CRACKED, OPEN, POWER_ON

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...config.defaults import Config
    from ...shell.context import Context


def start(context: "Context", event: int, fixed_code: "bytes | None" = None) -> None:
    """With CRACKED comes the code that was cracked, if it came from settings.toml."""
    config, relay = context.config, context.workbench.relay
    room, latches = Room(context.save, config.secret), config.solved_seconds == LATCH
    if event == POWER_ON:
        _drop_games(context, _is_outdated)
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
        if not config.kiosk:  # which clears its own game, and counts it
            _drop_games(context, _has_the_secret)
        if relay:
            relay.release()


class _SoloGame(Progress):
    """For reading a player's solo game, be it open or put down."""

    def key(self) -> int:
        return self._save.key(tags.GAMES + tags.GAME_KINDS.index("solo"))


def _drop_games(context: "Context", unwanted: "Callable[[Config, Progress], bool]") -> None:
    """Of every player's solo games, including those that were left for later."""
    save, playing = context.save, context.save.player
    progress = Progress(save)
    with save.together():
        for seat in range(tags.MAX_PLAYERS):
            save.player = seat
            if "solo" in progress.waiting() and unwanted(context.config, _SoloGame(save)):
                was_open = progress.kind()
                progress.pick_up("solo")
                progress.end()
                if was_open != "solo":
                    progress.pick_up(was_open)
        save.player = playing


def _has_the_secret(config: "Config", game: Progress) -> bool:
    return bool(game.setup()[1] & FIXED)


def _is_outdated(config: "Config", game: Progress) -> bool:
    """One that was begun before the secret was set or changed could never open the lock."""
    if not config.secret:
        return False
    level, flags = game.setup()[:2]
    if flags & FIXED:
        return game.code(0, len(config.secret) + 1) != config.secret + b"\0"
    return level == LEVEL_KEYS.index(config.secret_level()) and not flags & (FRIEND | NUMBERED)
