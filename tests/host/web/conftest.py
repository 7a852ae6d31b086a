import shutil

import pytest

from tests.conftest import skip_except_in_ci
from tests.host.web.browsing import DESKTOP, Tab, find_chromium, write_page


@pytest.fixture(scope="session")
def node():
    if not shutil.which("npm"):
        skip_except_in_ci("the page needs npm")


@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        skip_except_in_ci("Playwright is not installed. It comes with the dev extra")
    if not (find_chromium() and shutil.which("npm")):
        skip_except_in_ci("the page's tests need Chromium and npm")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from disk. With `beside`, in another tab of the same browser."""
    tabs = []

    def open_tab(
        settings=b"", size=DESKTOP, link="", beside=None, before="", locale="en-GB", view=""
    ):
        if beside:
            tabs.append(Tab(beside.page.context, beside.page.url))
        else:
            context = browser.new_context(**size, locale=locale)
            context.clock.install(time=0)
            context.clock.pause_at(3600)
            context.add_init_script(before)
            tabs.append(Tab(context, write_page(tmp_path / "toy.html", settings) + link))
        if view:
            tabs[-1].switch_to(view)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
        assert not tab.errors
        assert {url.split(":")[0] for url in tab.requests} <= {"file", "blob", "data"}
