"""The page in a real browser. Its clock is the test's, so nothing here waits."""

import re
import shutil
from functools import cache

from codebreaker_core.config import parse_config
from codebreaker_host.boards.picture import oled_image
from codebreaker_host.driving.script import parse_script
from codebreaker_host.web.building import build

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
# Android's WebView, which in-app and kiosk browsers use.
WEBVIEW = PHONE | {
    "user_agent": "Mozilla/5.0 (Linux; Android 14; Pixel 8 Build/AP2A; wv) AppleWebKit/537.36"
    " (KHTML, like Gecko) Version/4.0 Chrome/127.0.6533.103 Mobile Safari/537.36"
}
KEYS = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "place": "Space",
    "check": "Enter",
    "history": "h",
}
_DISPLAYS = """() => {
    const data = (id) => {
        const canvas = document.getElementById(id);
        return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const leds = [...document.getElementById("leds").children];
    return [
        leds.map((led) => led.style.color.match(/\\d+/g).map(Number)),
        data("glass").filter((_, at) => at % 4 === 3).map((alpha) => alpha > 0).join(""),
    ];
}"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@cache
def _built(settings):
    return build(parse_config(settings))


def write_page(path, settings=b""):
    path.write_text(_built(settings), "utf-8")
    return path.as_uri()


def displays_of(board, peak=32):
    """`peak` is the highest byte of the palette at the board's brightness."""
    gain = (peak / 128) ** 0.15 / peak
    leds = [
        [round(255 * (byte * gain) ** (1 / 2.2)) for byte in led]
        for row in board.wires.panel.colours()
        for led in row
    ]
    pixels = oled_image(board.wires).convert("L").tobytes()
    return [leds, "".join("1" if pixel else "0" for pixel in pixels)]


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        self.started()

    def started(self):
        self.page.wait_for_selector("#layouts button", state="attached")
        self.wait(100)

    def reload(self):
        self.page.reload()
        self.started()

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_slowly(self, *keys):
        """So that no two are taken for a double press."""
        for key in keys:
            self.type(key)
            self.wait(450)

    def run(self, script):
        """One of `replay`'s, by key."""
        keyboard = self.page.keyboard
        for _, action, arguments in parse_script(script.encode()):
            if action == "turn":
                self.type(*["ArrowDown" if arguments[0] > 0 else "ArrowUp"] * abs(arguments[0]))
            elif action == "press":
                self.type(KEYS[arguments[0]])
            elif action == "hold":
                keyboard.down(KEYS[arguments[0]])
                self.wait(arguments[1])
                keyboard.up(KEYS[arguments[0]])
            elif action == "wait":
                self.wait(arguments[0])
            else:
                self.reload()

    def from_sheet(self, name):
        self.page.get_by_role("button", name="Help and options").dispatch_event("click")
        self.page.locator("#sheet").get_by_role("button", name=name).dispatch_event("click")

    def export(self):
        with self.page.expect_download() as download:
            self.from_sheet("Export the save")
        return download.value.path().read_bytes()

    def offer(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.set_input_files("#file", file)

    def answer(self, name):
        self.page.locator("#question").get_by_role("button", name=name).click()

    def switch_to(self, view):
        if self.page.get_attribute("body", "data-view") != view:
            self.page.dispatch_event("#switch", "click")

    def tap(self, *names):
        """A finger on each button that has such a name, with time to see what comes of it."""
        for name in names:
            named = re.compile(f"^{re.escape(name)}", re.IGNORECASE)
            button = self.page.locator("#page").get_by_role("button", name=named).first
            button.evaluate("(button) => button.scrollIntoView({ block: 'nearest' })", timeout=9000)
            box = button.bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.wait(450)

    def double_tap(self, selector):
        """Both on one spot, whatever the first brings there."""
        spot = self.middle(selector)
        for pause in (140, 450):
            self.page.touchscreen.tap(*spot)
            self.wait(pause)

    def asked(self):
        self.page.wait_for_selector("#question[open]")
        return self.page.text_content("#asked")

    def play(self, *rows):
        """Types each, and checks it."""
        for row in rows:
            self.type(*[str(peg)[-1] for peg in row], "Enter")
            self.wait(450)

    def spoken(self):
        """All that the screen has to say."""
        self.type("r")
        self.wait(500)
        return self.page.text_content("#speech")

    def expect_notice(self, text):
        self.page.locator("#notice", has_text=text).wait_for()

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def displays(self):
        return self.page.evaluate(_DISPLAYS)
