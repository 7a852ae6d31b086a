"""CircuitPython runs this in safe mode, after a crash or a brown-out. It restarts the toy."""

import time

import microcontroller
import supervisor

from hardware.restarts import may_try_again

reason, reasons = supervisor.runtime.safe_mode_reason, supervisor.SafeModeReason
asked_for = reason in (reasons.USER, reasons.PROGRAMMATIC)
if not asked_for and may_try_again():
    time.sleep(1)  # for a sagging supply to recover
    microcontroller.reset()
