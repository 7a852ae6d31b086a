"""The app in a folder, installed in Chromium."""

from codebreaker_core.config import parse_config
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.web.offline import write_app
from tests.host.web.serving import serving

ASKING = "navigator.storage.persist = async () => { window.asked = true; }"


def test_it_opens_with_no_network_and_an_update_keeps_the_game(browser, tmp_path):
    write_app(tmp_path, parse_config(settings_for(start="easy", secret="6132")))
    with browser.new_context(locale="en") as context:
        context.add_init_script(ASKING)
        page = context.new_page()
        with serving(tmp_path) as address:
            page.goto(address)
            page.locator("#speech", has_text="Your row").wait_for(state="attached")
            page.keyboard.type("1234\n")
            page.locator("#played li").wait_for(state="attached")
            assert page.evaluate("window.asked")
            faults = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            assert {fault["errorId"] for fault in faults["installabilityErrors"]} <= {
                "in-incognito"
            }
            page.evaluate("navigator.serviceWorker.ready.then(() => 0)")

            write_app(tmp_path, parse_config(settings_for(language="ru")))
            page.reload()
            page.locator("#notice", has_text="A new version").wait_for()
        page.goto(address + "index.html?from=home")
        page.locator("#played", has_text="Ряд 1: красный").wait_for(state="attached")
