"""The Board view and the Toy view, played by touch alone and by keys alone, in Chromium."""

import re

import pytest

from codebreaker_core.numbered import numbered_secret
from codebreaker_host.boards.parts import settings_for
from tests.host.web.browsing import PHONE

EASY = settings_for(start="easy", secret="6132")
KIOSK = settings_for(kiosk="yes")
BOTH_VIEWS = pytest.mark.parametrize("view", ["board", "toy"])


def pegs(tab, selector):
    found = tab.page.locator(f"{selector} .peg")
    return found.evaluate_all("(all) => all.map((peg) => peg.dataset.digit).join('')")


def test_the_board_has_every_row_and_the_code_only_at_the_end_and_the_view_is_kept(visit):
    tab = visit(settings_for(start="medium", secret="86132"), PHONE)
    page, rows = tab.page, ["12345", "11223", "44556", "77881", "86123", "68132", "16832"]
    tab.play(*rows)
    assert pegs(tab, ".rows") == "".join(rows) and pegs(tab, ".code") == ""
    assert [page.locator(f".latest .{kind}").count() for kind in ("exact", "near")] == [3, 2]
    tab.tap("Copy row 5", "Slot 4", "Place blue", "Slot 5", "Place yellow", "Check")
    assert pegs(tab, ".code") == "86132"
    tab.tap("Toy")
    assert "Copy the result" in page.text_content("#tray") and pegs(tab, "#table") == ""
    tab.reload()
    assert page.is_visible("#knob")
    tab.tap("Board")
    assert "CRACKED!" in page.text_content("#status")


@BOTH_VIEWS
def test_notes_a_reason_a_hint_and_the_way_out_need_only_taps(visit, view):
    number = next(n for n in range(10_000) if numbered_secret("easy", n) == bytes((6, 1, 3, 2)))
    tab = visit(size=PHONE, link=f"#game=easy-{number}", view=view)
    tab.tap("Place orange", "Place orange", "Place violet", "Place red", "Undo", "Place violet")
    tab.tap("Check", "Notes", "Mark orange", "Slot 2", "Mark red", "Mark red")
    assert "Not in the code: orange.Held in slot 2: red." in tab.spoken()
    tab.tap("Back", "Why?")
    assert "violetNot in the code" in tab.spoken()
    tab.tap("Note it")
    assert pegs(tab, ".palette .struck") == "45" and pegs(tab, ".palette .held") == "1"
    tab.tap("Hint")
    assert "empty" not in tab.spoken()
    tab.tap("Give up", "Yes", "Review", "Back", "Main menu")
    assert "CODEBREAKER" in tab.spoken()


def test_the_lesson_points_at_the_peg_to_tap(visit):
    tab = visit(size=PHONE)
    tab.tap("Learn to play")
    for _ in range(40):
        said = tab.page.text_content("#status")
        if "WELL DONE" in said:
            assert pegs(tab, ".rows") == "123142"  # the winning row too
            return
        assert "Turn" not in said and "PLACE" not in said
        pointed = tab.page.locator(".wanted, .leading[aria-current=true]")
        assert pointed.count() == 1 and ("Tap " in said) == bool(pegs(tab, ".wanted"))
        pointed.dispatch_event("click")
        tab.wait(900)
    pytest.fail("the lesson has no end")


def test_how_to_play_and_a_duel_name_no_control_that_the_board_lacks(visit):
    tab = visit(size=PHONE)
    tab.tap("More", "How to play")
    said = [tab.page.text_content("#status")]
    while tab.page.locator("[data-id=next]").count():
        tab.tap("Next")
        said.append(tab.page.text_content("#status"))
    assert said[4] == "Making a rowTap a colour to place it. Tap a slot to move there."
    assert not re.search("PLACE|CHECK|HISTORY|Hold|light|[↻◂▸]", " ".join(said))
    tab.tap("Back", "Back", "Duel", "Two players")
    tab.tap("White is ready", "Random code", "Done", "Black is ready", "Random code", "Done")
    tab.tap("White is ready")
    assert tab.page.text_content("#status") == "White: 1/10Guess their code!"


@BOTH_VIEWS
def test_enter_checks_the_row_wherever_tab_has_been(visit, view):
    tab = visit(settings_for(secret="6132"), view=view)
    for name in ("Play$", "Easy"):
        tab.page.get_by_role("button", name=re.compile(name)).focus()
        tab.type_slowly("Enter")
    tab.play("1234")
    tab.page.get_by_role("button", name="Place green").focus()
    tab.type_slowly(*["Space"] * 4, "Enter")
    tab.page.get_by_role("button", name="Undo").focus()
    tab.play("2345")
    assert tab.page.locator("#played li").count() == 3


def test_a_number_is_typed_or_tapped_and_a_clue_is_given_by_its_dials(visit):
    tab = visit(size=PHONE)
    tab.tap("More", "Numbered game", "Easy", "7", "3")
    tab.type_slowly("1", "9", "Enter")
    assert "Game 7319" in tab.spoken()
    tab.tap("Give up", "Yes", "Main menu", "More", "The toy guesses", "Classic", "I have one")
    tab.tap("● right place: 0", "○ wrong place: 0", "○ wrong place: 1", "Done")
    assert "Right place: 1. Wrong place: 2." in tab.page.text_content("#played")


def test_a_kiosk_starts_by_a_digit_and_a_score_is_signed_by_letters_after_a_reload(visit):
    tab = visit(KIOSK + settings_for(kiosk_level="starter"))
    page = tab.page
    assert page.is_visible("#knob")
    tab.type_slowly("1")
    tab.play("111", "222", "333")  # a junior clue says where each of these is
    marks = [
        row.split(": ")[1].split(", ") for row in page.locator("#played li").all_text_contents()
    ]
    right = [[at for at in range(3) if "right" in marks[at][slot]] for slot in range(3)]
    tab.play([found[0] + 1 if found else 4 for found in right])
    tab.reload()
    tab.type_slowly("Enter", "j", "p", "m", "Enter")
    assert "JPM: 4 rows" in tab.spoken()
    tab.reload()
    assert "Sign it" not in tab.spoken()


def test_a_kiosks_sheet_and_view_end_with_the_visit_and_a_click_outside_closes_the_sheet(visit):
    tab = visit(KIOSK + settings_for(kiosk_seconds=20))
    page = tab.page
    page.click("#open-sheet")
    page.mouse.click(5, 5)
    assert not page.is_visible("#sheet")
    tab.type_slowly("1")
    tab.switch_to("board")
    page.click("#open-sheet")
    tab.wait(15_000)
    assert "Still there" in page.text_content("#status") and page.is_visible("#sheet")
    tab.wait(6000)
    assert not page.is_visible("#sheet") and page.is_visible("#knob")


@BOTH_VIEWS
def test_a_half_set_code_leaves_the_page_while_the_toy_sleeps(visit, view):
    tab = visit(settings_for(sleep_minutes=1), PHONE, view=view)
    tab.tap("Duel", "Two players", "White is ready", "Place brown")
    assert "Slot 1: brown" in tab.page.inner_html("#page")
    tab.wait(10_000)
    assert pegs(tab, ".slot") == ""  # it is covered in a pause
    tab.wait(51_000)
    assert "brown" not in tab.page.inner_html("#page") and pegs(tab, "#page") == ""
    tab.page.touchscreen.tap(180, 300)
    assert "White" in tab.spoken()


def test_the_board_stays_in_sight_while_the_toy_sleeps_and_the_waking_tap_counts(visit):
    tab = visit(EASY + settings_for(sleep_minutes=1), PHONE)
    tab.play("1234")
    tab.wait(61_000)
    tab.tap("Place green")
    assert pegs(tab, ".rows") == "12346"
