"""What happens when nobody plays: a kiosk clears the game, and a handheld dims and sleeps."""

from ..compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from ..device import Device
    from .context import Context
    from .displays import Displays

_NOTICE_SECONDS = const(3)
_WARNING_SECONDS = const(10)
_SIGNAL_SECONDS = const(15)
_UNWATCHED_SECONDS = const(90)


def next_second(context: "Context", displays: "Displays", device: "Device") -> bool:
    """Another second has gone by without input. True if the toy has slept since."""
    config, second = context.config, displays.idle // 1000
    if displays.notice and second >= _NOTICE_SECONDS:
        displays.notice = 0
        displays.glass_stale = True
    watch = context.workbench.watch
    if watch and watch.next_second(displays):
        return True
    if device.oled.missing:
        if second >= _SIGNAL_SECONDS and not displays.signalling:
            displays.signalling = displays.grid_stale = True
        if second % 4 == 3 and device.oled.came_back():
            put_away(context)
            device.restart()  # a display is set up only at the start
    if second == _UNWATCHED_SECONDS and (config.has_lock or config.kiosk):
        context.navigator.suspend()  # which closes the keeper's menu, however long a game may wait
    if config.kiosk:
        left = config.kiosk_seconds - second
        waits_for_ever = context.navigator.top.unattended or not config.kiosk_seconds
        if left <= _WARNING_SECONDS and not waits_for_ever:
            displays.countdown = max(left, 0)
            displays.glass_stale = True
            if left <= 0:
                context.navigator.suspend()
                context.navigator.home()  # which clears the game
    elif config.sleep_minutes and second >= config.sleep_minutes * 30:
        if second >= config.sleep_minutes * 60:
            put_away(context)
            displays.lights.grid.clear()
            displays.lights.send()
            device.sleep(context.save.keeps_anything())
            context.ignore_held()
            context.navigator.surprised = True
            displays.touch()
            return True
        if not displays.dimmed:
            displays.dim(True)
    return False


def put_away(context: "Context") -> None:
    with context.save.together():
        context.navigator.suspend()
        if not context.config.kiosk:
            context.options.keep()
