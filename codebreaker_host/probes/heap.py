"""Answers questions about the heap, one letter each, between two turns of the loop.

`bench` appends this to hardware/device.py on the emulated drive, so the figures include it.
"""

import gc
import sys
import time

import supervisor

from hardware.device import Device


def spare_buffers() -> int:
    buffers: "list[bytearray | None]" = [None] * 64
    count = 0
    try:
        while count < len(buffers):
            buffers[count] = bytearray(1024)
            count += 1
    except MemoryError:
        pass
    for index in range(count):
        buffers[index] = None
    return count


def answer(question: str) -> int:
    if question == "s":
        return spare_buffers()
    if question == "u":  # in use
        gc.enable()
        gc.collect()
    else:  # "a", allocated: with no collections, the difference of two is exact
        gc.disable()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def answer_and_beat(device: "Device", heartbeat: "object" = Device.heartbeat) -> int:
    if supervisor.runtime.serial_bytes_available:
        print("heap", answer(sys.stdin.read(1)), ".")
    return heartbeat(device)  # type: ignore[operator]


Device.heartbeat = answer_and_beat  # type: ignore[method-assign, assignment]
# Watching the knob changes nothing in the heap, and a sleeping chip is far quicker to emulate.
Device.nap = lambda device: time.sleep(0.005)  # type: ignore[method-assign, assignment]
