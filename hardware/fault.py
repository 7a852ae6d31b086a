"""After an unexpected exception: say so everywhere, then start again."""

import time
import traceback

import supervisor

from codebreaker_core.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from .device import Device

_SHOWN_SECONDS = 4


def recover(device: "Device", error: Exception) -> None:
    traceback.print_exception(error)
    try:
        device.heartbeat()
        device.tone(0)
        from codebreaker_core.ui.builder_view import show_error

        show_error(device.config, device, error)
    except Exception as second:  # the fault may be in the displays, and the restart matters more
        print("The error screen failed too:", repr(second))
    time.sleep(_SHOWN_SECONDS)
    supervisor.reload()
