"""One short visit in each of the browsers that are not Chromium."""

import pytest

from codebreaker_core.saves.recognising import is_save
from codebreaker_host.boards.parts import settings_for
from tests.host.web.browsing import write_page
from tests.host.web.other_browsers import Window, firefox, webkit
from tests.host.web.serving import serving

# The live region will not do for this: it soon goes on to the count of the codes.
HALF_A_ROW = "Slot 1: green.", "Slot 2: red.", "Slot 3 is empty."


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_game_outlasts_a_hidden_tab_a_reload_an_export_and_an_import(browser, tmp_path, node):
    write_page(tmp_path / "index.html", settings_for(start="easy", secret="6132"))
    with serving(tmp_path) as address, browser(tmp_path) as driver:
        window = Window(driver)
        driver.get(address)
        window.until_labels("Slot 1 is empty.")
        window.type("1234\n61")
        window.until_labels(*HALF_A_ROW)

        stored = window.value("JSON.stringify(localStorage)")
        driver.minimize_window()
        window.until("document.hidden")
        window.until(f"JSON.stringify(localStorage) !== {stored!r}")  # now with the row being made
        driver.set_window_size(900, 700)
        window.until("!document.hidden")

        driver.refresh()
        window.until_labels(*HALF_A_ROW)
        assert window.value("document.getElementById('played').textContent") == (
            "Row 1: red, yellow, blue, orange. Right place: 1. Wrong place: 2."
        )
        save = tmp_path / "toy.save"
        save.write_bytes(window.export())
        assert is_save(save.read_bytes())

        window.type("32\n")
        window.until_text("#page", "CRACKED!")
        window.find("#file").send_keys(str(save))
        window.until("document.getElementById('question').open")
        window.find("#yes").click()
        window.until_labels(*HALF_A_ROW)
        assert window.export() == save.read_bytes()
