"""What the shell promises and no display shows: code is released, and drawing changes nothing."""

import ast
import gc
import sys
import weakref
from importlib.util import resolve_name

import pytest

from codebreaker_host.bench.scenes import open_and_leave_every_mode
from codebreaker_host.drive.firmware import bundled_files, lean_files
from codebreaker_host.driving import tour
from tests.reading import EASY

CORE = "codebreaker_core."
# What builders have copied to their boards from the first release.
FIRST_CODE_PY = b"""
import gc
from codebreaker_core.solver.workspace import Workspace
workspace = Workspace()
from codebreaker_core.config import read_config
from hardware.device import Device
device = Device()
try:
    device.start(read_config("/settings.toml"))
    from codebreaker_core.app import App
    App(device.config, device, workspace).run()
except Exception as error:
    del workspace
    gc.collect()
    from hardware.fault import recover
    recover(device, error)
finally:
    device.stop()
"""


def running(player):
    """The firmware's App and its modules, found as a debugger would: from its paused thread."""
    frame = sys._current_frames()[player.board.chip._thread.ident]
    while type(frame.f_locals.get("self")).__name__ != "App":
        frame = frame.f_back
    return frame.f_locals["self"], frame.f_builtins["__import__"]("sys").modules


def loaded(player, package):
    return {name for name in running(player)[1] if name.startswith(CORE + package)}


def test_the_main_menu_has_no_more_code_loaded_after_every_mode_than_before(toy):
    player = toy()
    player.board.wait(2000)
    before = loaded(player, "")
    open_and_leave_every_mode(player)
    player.board.wait(2000)
    assert loaded(player, "") <= before


@pytest.mark.parametrize("walk", [tour.puzzle, tour.duel, tour.tutorial])
def test_nothing_holds_on_to_a_mode_that_was_left(toy, walk):
    player, starts = toy(), weakref.WeakSet()
    for _ in walk(player):
        modules = running(player)[1]
        starts.update(getattr(modules[name], "start", walk) for name in loaded(player, "features"))
    starts.discard(walk)
    player.choose("Settings")
    gc.collect()
    assert {start.__module__ for start in starts} <= {CORE + "features.pause.screen"}  # it stays


@pytest.mark.parametrize("files", [lean_files, bundled_files])
def test_starter_is_still_itself_after_a_review_has_released_the_games_code(toy, files):
    """A second copy of `rules` would have levels that are not equal to the first one's."""
    player = toy()
    player.board.drive = files() | {"settings.toml": player.board.drive["settings.toml"]}
    player.board.power_cycle()
    player.choose("Play", "Easy")
    player.play("1...")
    player.give_up()
    player.choose("Review")
    player.press("history")
    player.board.wait(2000)
    player.choose("Main menu", "More", "Numbered", "Starter")
    player.press("check")
    player.play("1..")
    assert player.glass.junior_marks()
    player.hold("left")
    assert player.glass.hint()


def with_imports(names, drive):
    """These modules, their packages, and all that they import as they load."""
    found, names = set(), list(names)
    for name in names:
        stem = name.replace(".", "/")
        path = next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in drive), "")
        if name in found or not path:
            continue
        found.add(name)
        package = path.rpartition("/")[0].replace("/", ".")
        names.append(package)
        for node in ast.parse(drive[path]).body:
            if isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), package)
                names += [source, *(f"{source}.{alias.name}" for alias in node.names)]
    return found


def declared(app):
    """The modules that the open features, and those that stay, name in their declarations."""
    opened = app._context.navigator.features()
    features = [*opened, *opened[-1].later, *([] if opened[0].alone else app._loader.staying)]
    for feature in features:
        features += feature.needs
    return [CORE + name for feature in features for name in feature.modules.split()]


def test_every_screen_has_only_what_its_features_declare_in_memory(toy):
    player = toy()
    app, drive = running(player)[0], player.board.drive
    shell = {name for name in app._loader._resident if name.startswith(CORE)}
    assert not [name for name in shell if name.count(".") > 2 and ".features." in name]
    assert {name for name in shell if ".solver." in name} == {CORE + "solver.workspace"}
    for caption in tour.every_mode(player):
        assert loaded(player, "") - shell - with_imports(declared(app), drive) == set(), caption


def test_a_duel_between_people_loads_no_solver(toy):
    player = toy()
    at_start = loaded(player, "solver")
    player.choose("Duel", "Two players")
    for row in ("12345", "88776", "11223", "44556", "88776", "11111"):
        player.press("place")
        player.board.wait(1500)
        assert loaded(player, "solver") == at_start
        player.play(row)
    assert player.glass.duel_result() == "white"
    assert at_start <= {CORE + "solver", CORE + "solver.workspace"}


def state(thing, seen):
    """All that can be reached from it, but for the hardware, the displays and the solver."""
    if isinstance(thing, bytearray | memoryview):
        return bytes(thing)
    if isinstance(thing, list | tuple):
        return [state(item, seen) for item in thing]
    module = type(thing).__module__.removeprefix(CORE)
    ours = module != type(thing).__module__ and hasattr(thing, "__dict__")
    if not ours or id(thing) in seen or module.startswith(("shell.displays", "ui.l", "solver")):
        return thing
    seen.add(id(thing))
    return {name: state(value, seen) for name, value in vars(thing).items()}


@pytest.mark.parametrize("walk", [*tour.WALKS[:5], None])
def test_drawing_changes_nothing(toy, walk):
    player = toy(kiosk="no" if walk else "yes")
    parts = vars(running(player)[0]).values()
    displays = next(part for part in parts if type(part).__name__ == "Displays")
    update, drawn, changed = displays.update, set(), set()

    class Watched:
        """Names are shortened on the drive, so every call that the displays make is watched."""

        def __init__(self, screen):
            self.screen = screen

        def __getattr__(self, name):
            if not callable(getattr(self.screen, name)):
                return getattr(self.screen, name)

            def draw(*arguments):
                before, which = state(self.screen, set()), (type(self.screen).__name__, name)
                result = getattr(self.screen, name)(*arguments)
                (drawn if state(self.screen, set()) == before else changed).add(which)
                return result

            return draw

    displays.update = lambda screen: update(Watched(screen))
    if walk:
        list(walk(player))
    else:
        player.board.wait(9000)
        player.press("place")
    assert not changed and len(drawn) >= 4


def test_the_first_releases_code_py_still_starts_the_toy_and_shows_a_crash(toy):
    player = toy(**EASY)
    player.board.drive["code.py"] = FIRST_CODE_PY
    player.board.power_cycle()
    player.play("1234", "6132")
    assert player.glass.won_in() == 2
    player.board.drive["hardware/device.py"] += b"\nDevice.tone = lambda _, hertz: hertz and 1 / 0"
    player.board.fail_on_traceback = False
    player.board.power_cycle()
    player.press("place")
    assert player.glass.says("ZeroDivisionError")
