"""Double taps that fall on the page's menus, dialogs and own buttons, in Chromium."""

import pytest

from codebreaker_core.direct.letters import as_link
from codebreaker_core.numbered import numbered_secret
from codebreaker_core.remote.seat import Seat
from tests.host.web.browsing import PHONE
from tests.host.web.test_sharing import COPIER

ENTRY = "[data-id='entry 0']"


def test_a_winning_double_tap_leaves_the_clipboard_alone(visit):
    tab = visit(size=PHONE, link="#game=easy-0042", before=COPIER)
    tab.type(*map(str, numbered_secret("easy", 42)))
    tab.double_tap("[data-id=check]")
    assert "CRACKED!" in tab.spoken() and tab.page.evaluate("window.copied") is None
    tab.tap("Copy the result")
    assert "Cracked on row 1" in tab.page.evaluate("window.copied")


def test_a_double_tap_on_an_answer_copies_no_peg_from_under_the_question(visit):
    tab = visit(size=PHONE, link="#game=easy-0042")
    tab.play(*[f"11{third}{fourth}" for third in "12" for fourth in "1234"])
    tab.from_sheet("Today's game")
    tab.asked()
    tab.double_tap("#no")
    assert "Your row: empty, empty, empty, empty." in tab.spoken()


def test_a_double_tap_on_check_leaves_the_link_in_sight(visit):
    tab = visit(size=PHONE, link="#" + as_link(Seat(1).message()))
    tab.tap("Starter", "Random code", "Done")
    tab.type("1", "2", "3")
    tab.double_tap("[data-id=check]")
    assert tab.page.is_visible("#letter")


def test_the_toys_button_does_not_close_the_dialog_that_it_opens(visit):
    tab = visit(size=PHONE, view="toy")
    tab.tap("Duel", "Duel by link", "Starter")
    tab.page.touchscreen.tap(180, 630)
    tab.wait(450)
    assert not tab.page.is_visible("#letter")
    tab.page.touchscreen.tap(*tab.middle("#place"))
    tab.wait(450)
    assert tab.page.is_visible("#letter")


@pytest.mark.parametrize(("view", "spot"), [("board", ENTRY), ("toy", ENTRY), ("toy", "#glass")])
def test_a_double_tap_in_a_menu_chooses_nothing_from_the_next(visit, view, spot):
    tab = visit(size=PHONE, view=view)
    tab.tap("Duel", "Fair duel")
    tab.double_tap(spot)
    assert "White will crack" in tab.spoken()
    tab.double_tap(spot)  # the next menu has the very same entries
    assert "Black will crack" in tab.spoken()


def test_quick_presses_of_keys_and_of_the_toys_buttons_all_count_in_a_menu(visit):
    tab = visit(size=PHONE, view="toy")
    tab.tap("Duel", "Fair duel")
    tab.double_tap("#place")
    assert "Black will crack" in tab.spoken()
    tab.type("Escape", "Escape", "Enter", "Enter")
    assert "Black will crack" in tab.spoken()


def test_quick_taps_on_a_dial_and_on_back_all_count(visit):
    tab = visit(size=PHONE)
    tab.tap("Settings")
    tab.page.locator(".dial", has_text="Theme").scroll_into_view_if_needed()
    tab.double_tap(".dial:has-text('Theme') [data-id]")
    assert "Colour-blind" in tab.page.text_content("#deck")
    tab.tap("Back", "Duel", "Fair duel")
    tab.double_tap("[data-id=back]")
    assert "CODEBREAKER" in tab.page.text_content("#status")
