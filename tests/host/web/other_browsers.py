"""Firefox and WebKit, through WebDriver. Their clocks are real, so a test has to wait."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.conftest import skip_except_in_ci

_PATIENCE_SECONDS = 30


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or skip_except_in_ci(f"{names[0]} is not installed")


def _webdriver():
    try:
        from selenium import webdriver
    except ImportError:
        skip_except_in_ci("Selenium is not installed. It comes with the dev extra")
    return webdriver


@contextmanager
def firefox(home):
    webdriver = _webdriver()
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(_program("geckodriver"), env=_living_in(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    """It has no headless mode, so it gets a display of its own."""
    webdriver = _webdriver()
    program = _program("WebKitWebDriver")
    command = [_program("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            shown = {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=_living_in(home) | shown)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


def _living_in(home):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "LANGUAGE": "en"}


class Window:
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        from selenium.webdriver.support.wait import WebDriverWait

        waiting = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.05)
        return waiting.until(lambda _: self.value(expression), expression)

    def until_text(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def until_labels(self, *labels):
        for label in labels:
            self.until(f"""Boolean(document.querySelector('button[aria-label^="{label}"]'))""")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def type(self, keys):
        """A new line is Enter."""
        webdriver = _webdriver()
        enter = webdriver.Keys.RETURN
        webdriver.ActionChains(self.driver).send_keys(keys.replace("\n", enter)).perform()

    def export(self):
        """The file as the page hands it over. WebKit's own browser would ask where to put it."""
        self.driver.execute_script("""
            window.exported = null;
            HTMLAnchorElement.prototype.click = async function () {
                window.exported = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
            };
        """)
        self.find("#open-sheet").click()
        self.find("#export").click()
        return bytes(self.until("window.exported"))
