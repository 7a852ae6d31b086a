"""Every screen of the tour can be worked, and left, through its description alone."""

import os
import traceback

import pytest

from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from tests.core.shell.test_shell import running

# What someone who wants to get out would choose, the best first.
WAYS_OUT = ("Yes", "Give up", "Resign", "Leave", "Quit", "Keep its", "Keep my", "Main menu")
BACK = ("Back", "Back to the game")
# These may find nothing to do.
IDLE = ("all slots", "clear", "undo")


def in_a_copy(player, job):
    """Runs `job` on a copy of the toy, which is thrown away. Returns what it raised, as text."""
    app, chip = running(player)[0], player.board.chip
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        with open(reading) as pipe:
            failure = pipe.read()
        os.waitpid(child, 0)
        return failure
    try:
        chip._until = float("inf")  # the copy has no thread for the firmware, so this one runs it
        job(Copy(app, chip))
    except BaseException:
        os.write(writing, traceback.format_exc().encode())
    finally:
        os._exit(0)


class Copy:
    def __init__(self, app, chip):
        self.app, self.chip = app, chip
        self.screens = app._context.navigator.screens

    def act(self, *order):
        self.chip.spend(450_000)
        self.app.step()
        self.app.touch.obey(self.app._clock, *order)
        for _ in range(12):
            self.app.step()

    def state(self):
        return self.app.scene(), self.app._context.sound.playing, self.screens[-1]


def leave(copy):
    start = copy.screens[-1]
    for _ in range(6):
        actions = copy.app.scene()["actions"]
        ids = [action["id"] for way in WAYS_OUT for action in actions if way in action["name"]]
        ids += [action["id"] for action in actions if action["name"] in BACK]
        ids += [action["id"] for action in actions if action["id"] == "menu"]
        ids += [action["id"] for action in actions if action["chosen"]]
        copy.act("act", ids[0])
        if start not in copy.screens:
            return
    raise AssertionError("it cannot be left")


def do(id):
    def job(copy):
        before = copy.state()
        copy.act("act", id)
        assert copy.state() != before or id in IDLE, f"{id} does nothing"

    return job


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it copies the running toy with fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_every_screen_can_be_left_and_each_of_its_actions_does_something(live):
    player, tried = Player(live()), set()
    for caption in tour.every_mode(player):
        scene, kind = player.board.scene, type(running(player)[0]._context.navigator.top).__name__
        assert scene["title"] or scene["texts"] or scene["boards"] or scene["actions"], caption
        assert all(action["name"] for action in scene["actions"]), caption
        new = {a["id"] for a in scene["actions"] if (kind, a["name"]) not in tried}
        tried |= {(kind, action["name"]) for action in scene["actions"]}
        for job in [*map(do, new), *[leave] * (scene["title"] != "CODEBREAKER")]:
            assert not (failure := in_a_copy(player, job)), f"{caption}: {failure}"
    assert len(tried) > 150
