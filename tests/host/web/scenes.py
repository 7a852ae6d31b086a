"""The scene of every screen of the tour, in every language, for the page to lay out."""

import json

from codebreaker_core.languages import CODES
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.builders import gallery
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.play.live import LiveBoard
from codebreaker_host.support.files import SaveFile
from codebreaker_host.web.spoken import spoken_files
from tests.core.shell.test_shell import running

SHOW = """async () => {
    const { fillInWords } = await import("page/common.js");
    const { Sharing } = await import("page/sharing.js");
    const { Stage } = await import("page/stage.js");
    const stage = new Stage(() => {});
    const sharing = new Sharing(() => {});
    sharing.hear({ link: "puzzle=1", result: {} });
    stage.offer((scene) => sharing.offers(scene));
    window.show = (scene, language, view) => {
        fillInWords(language);
        if (document.body.dataset.view !== view) document.getElementById("switch").click();
        stage.show(null);
        stage.show(scene);
    };
}"""


def _every_mode_and_the_largest_board(player):
    yield from tour.every_mode(player)
    player.choose("Play", "Extreme")
    player.play(*[f"{colour}1{colour}2345" for colour in range(1, 10)], "9876543", "1112223")
    yield "A long game of Extreme"


def toured_scenes():
    """By language, and then by caption."""
    files = spoken_files()
    texts = {code: json.loads(files[f"wasm/{code}.json"]) for code in CODES}
    scenes = {code: {} for code in CODES}
    for settings, walk in (
        (b"", _every_mode_and_the_largest_board),
        (settings_for(kiosk="yes"), gallery._kiosk),
    ):
        with LiveBoard(settings, SaveFile(None)) as board:
            board.wait(100)
            player = Player(board)
            for caption in walk(player):
                app, modules = running(player)
                for code in reversed(CODES):  # English is last, and stays
                    modules["codebreaker_core.direct.wording"].translate(*texts[code])
                    scenes[code][caption] = app.describe()
    return scenes


def without_repeats(scenes):
    """Which ones repeat depends on the random codes, so look up a caption only in the whole set."""
    captions = _unlike(scenes["en"])
    return {code: {caption: scenes[code][caption] for caption in captions} for code in CODES}


def _unlike(scenes):
    """The first caption of each set of scenes that have the same words and rows."""
    captions = {}
    for caption, scene in scenes.items():
        names = [action["name"] for action in scene["actions"]]
        rows = [len(board["played"]) for board in scene["boards"]]
        captions.setdefault(repr((scene["title"], scene["texts"], names, rows)), caption)
    return captions.values()
