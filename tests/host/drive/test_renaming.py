"""Only what is certainly ours is renamed or dropped."""

import pytest

from codebreaker_host.drive.bundles.renaming import shorten_names
from codebreaker_host.drive.bundles.uncalled import drop_uncalled
from codebreaker_host.drive.lean import CannotShrink, lean
from codebreaker_host.drive.lean.modules import Module
from codebreaker_host.drive.lean.printing import print_on_same_lines
from tests.host.drive.lean_samples import SAMPLES, UI, UNKNOWN_BASES
from tests.host.drive.test_lean import printed


def shortened(files, outside=()):
    modules = [Module(path, source) for path, source in lean(files).items()]
    drop_uncalled(modules, set(outside))
    shorten_names(modules, set(outside))
    return {module.path: print_on_same_lines(module).encode() for module in modules}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_program_does_the_same_with_short_names(name):
    assert printed(shortened(SAMPLES[name])) == printed(SAMPLES[name])


def test_private_names_are_shared_and_public_ones_are_kept():
    source = "class {0}:\n def {1}(self, step):\n  self._{1} = self.{1}ed = later = step\n"
    files = {
        UI + "page.py": source.format("Page", "scroll").encode(),
        "codebreaker_core/game.py": source.format("Game", "play").encode(),
    }
    assert list(shortened(files, {"scroll"}).values()) == [
        b"class Page:\n def scroll(self, a):\n  self._a = self.scrolled = b = a\n",
        b"class Game:\n def play(self, step):\n  self._a = self.played = a = step\n",
    ]


@pytest.mark.parametrize("name", UNKNOWN_BASES)
def test_a_base_that_cannot_be_followed_is_refused(name):
    with pytest.raises(CannotShrink, match=r"main.py, line \d: .* a class of ours"):
        shortened(UNKNOWN_BASES[name])
