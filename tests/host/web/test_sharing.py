"""Links, results and saves that go in and out of the page, in Chromium."""

from codebreaker_core.numbered import numbered_secret
from codebreaker_core.saves.save import open_save
from codebreaker_core.saves.stars import Stars
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.web.wasm.device import Device
from tests.host.web.browsing import WEBVIEW

COPIER = "navigator.clipboard.writeText = async (text) => { window.copied = text; }"


def copied(tab, button):
    tab.page.evaluate("window.copied = null")
    tab.from_sheet(button)
    return tab.page.evaluate("window.copied").splitlines()


def follow(tab, link):
    tab.page.evaluate("(link) => { location.hash = link; }", link)


def test_a_link_opens_its_game_in_a_webview_and_the_result_has_no_pegs(visit):
    tab = visit(size=WEBVIEW, link="#game=easy-0042%20?utm_source=x", before=COPIER)
    assert copied(tab, "Copy the link") == ["#game=easy-0042"]
    secret = numbered_secret("easy", 42)
    tab.play(secret[1:] + secret[:1], secret)
    tab.reload()  # the result outlasts it
    assert "CRACKED!" in tab.spoken()
    assert copied(tab, "Copy the result") == [
        "Codebreaker: Easy, game 0042",
        "Cracked on row 2 of 10.",
        "○○○○",
        "●●●●",
        "#game=easy-0042",
    ]
    tab.offer("toy.save", tab.export())
    assert "Now: stars 0, finished games 1." in tab.asked()  # and is counted once
    tab.answer("No")
    follow(tab, "<i>x")
    tab.expect_notice("names no game")


def test_a_link_asks_before_it_ends_a_game_and_says_what_that_costs(visit):
    tab = visit(settings_for(start="easy", secret="6132"))
    tab.type("1")
    follow(tab, "game=easy-1")
    assert (
        tab.asked() == "Leave “Easy” unfinished, and open “Easy, game 0001”? No loss is recorded."
    )
    tab.answer("No")
    tab.play("234")
    follow(tab, "puzzle=17")  # it only puts the game down, which is still asked about
    tab.expect_notice("waits for you")
    follow(tab, "game=hard-7")
    assert tab.asked() == "Give up “Easy”, and open “Hard, game 0007”? It will count as a loss."
    tab.answer("Yes")
    tab.page.locator("#status", has_text="Game 0007").wait_for()
    tab.offer("toy.save", tab.export())
    assert "finished games 1" in tab.asked()


def test_todays_game_follows_the_date_and_a_result_names_junior_clues(visit):
    tab = visit(size=WEBVIEW, before=COPIER)
    tab.page.clock.set_system_time("2027-01-01T12:00:00")
    tab.tap("Today's game")
    assert copied(tab, "Copy the link") == ["#game=classic-0819"]
    follow(tab, "game=starter-1")
    tab.answer("Yes")
    tab.page.wait_for_selector("#question[open]", state="detached")
    tab.wait(500)
    tab.play(numbered_secret("starter", 1))
    assert "Junior clues were on." in copied(tab, "Copy the result")


def test_an_import_says_what_a_damaged_save_has_lost_and_can_be_undone(visit):
    content = bytearray(b"\xff" * 4096)
    save = open_save(Device(0, content))
    save.settle()
    log = len(content.rstrip(b"\xff"))
    for number, stars in enumerate((3, 3, 1), 1):
        Stars(save).solve(number, stars)
    tab = visit()
    tab.offer("good.save", bytes(content))
    tab.answer("Yes")
    tab.expect_notice("imported")
    good = tab.export()

    content[log + 2] ^= 1
    tab.offer("bad.save", bytes(content))
    question = tab.asked()
    assert "bad.save is damaged" in question
    assert "Now: stars 7" in question and "Afterwards: stars 0" in question
    tab.answer("Yes")
    tab.page.wait_for_selector("#question[open]", state="detached")
    tab.reload()
    assert tab.export() != good
    tab.from_sheet("Undo the import")
    tab.answer("Yes")
    tab.expect_notice("earlier save is back")
    assert tab.export() == good


def test_a_browsers_language_finds_the_nearest_catalogue(visit):
    tags = ["pt-BR", "pt-PT", "PT", "zh-Hant-TW", "sr-Latn-RS", "sr-RS", "en-US", "fr", ""]
    found = visit().page.evaluate(
        """async (tags) => {
            const { catalogueFor } = await import("page/common.js");
            const codes = ["en", "pt_BR", "zh_CN", "zh_TW", "sr", "sr_Latn"];
            return tags.map((tag) => catalogueFor(tag, codes) ?? null);
        }""",
        tags,
    )
    assert found == ["pt_BR", "pt_BR", "pt_BR", "zh_TW", "sr_Latn", "sr", "en", None, None]


def test_starter_is_played_again_with_junior_clues_after_a_reload_on_its_result(visit):
    tab = visit(settings_for(start="starter", secret="412"))
    tab.play([1, 2, 3], [4, 1, 2])
    tab.reload()
    assert "CRACKED!" in tab.spoken()
    tab.type_slowly("Enter")
    tab.play([1, 2, 3])
    assert "in a wrong place" in tab.spoken()
