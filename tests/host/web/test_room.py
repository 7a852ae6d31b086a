"""An escape room's line, in Chromium."""

from codebreaker_host.boards.parts import settings_for

MARKUP = "</script> <img src=x> {0} %s"


def test_the_owners_line_stays_text(visit):
    tab = visit(settings_for(start="easy", secret="6132", solved_text=MARKUP))
    tab.play((6, 1, 3, 2))
    tab.wait(1000)
    assert MARKUP in tab.spoken() and MARKUP in tab.page.locator("#page").text_content()
    assert tab.page.locator("img[src=x]").count() == 0 and not tab.errors
