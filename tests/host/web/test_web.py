"""The page, in Chromium."""

import math
import re

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.script import parse_script, run_script
from codebreaker_host.virtual import VirtualBoard
from tests.host.web.browsing import PHONE, displays_of

EASY = settings_for(start="easy", secret="6132")
A_ROW = "press place\nturn 1\n" * 4 + "press check\nwait 2000\n"
# Each goes on from the one before. Both displays are compared after each.
SCRIPTS = (
    A_ROW + "turn 2\npress place\npress right",
    "hold right 700\nhold place 700\npress history\npress left",
    "press history\nhold check 700\nturn 2",
    "press history\nhold place 1600\nwait 200\npower-cycle",
)


def assert_alike(tab, board):
    """Their clocks differ a little, so the board gets a second in which to blink the same way."""
    tab.wait(1500)
    board.wait(1000)
    leds, glass = tab.displays()
    seen = []
    for _ in range(25):
        board.wait(40)
        seen.append(displays_of(board))
    assert leds in [frame[0] for frame in seen] and glass in [frame[1] for frame in seen]


def play_on(board, script):
    for _, action, arguments in parse_script(script.encode()):
        getattr(board, action.replace("-", "_"))(*arguments)


def test_the_same_scripts_show_the_same_in_the_page_and_on_the_virtual_board(visit):
    tab = visit(EASY)
    with VirtualBoard(EASY) as board:
        run_script(board, [])
        for script in SCRIPTS:
            tab.run(script)
            play_on(board, script)
            assert_alike(tab, board)


def test_on_a_phone_fingers_work_it_and_each_layout_fits_and_keeps_the_game(visit):
    tab = visit(EASY, PHONE, view="toy")
    page = tab.page
    x, y = tab.middle("#knob")
    page.mouse.move(x, y - 40)
    page.mouse.down()
    for degrees in range(15, 61, 15):
        angle = math.radians(degrees)
        page.mouse.move(x + 40 * math.sin(angle), y - 40 * math.cos(angle))
    page.mouse.up()
    for spot in ((x, y), (x - 40, y), tab.middle("#place"), *[tab.middle("#check")] * 2):
        page.touchscreen.tap(*spot)
        tab.wait(450)
    with VirtualBoard(EASY) as board:
        run_script(board, [])
        play_on(board, "turn 2\npress knob\nturn -1\npress place\npress check\npress check")
        board.wait(200)
        save = board.saved()
    for name, grid in (("Tall", "8x32"), ("Kiosk panel", "16x16"), ("Handheld", "8x8")):
        tab.from_sheet(name)
        with VirtualBoard(EASY + settings_for(grid=grid), save) as board:
            run_script(board, [])
            assert_alike(tab, board)
        boxes = page.locator("#controls button:visible").evaluate_all(
            "(all) => all.map((button) => button.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == 7
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44, name
            assert min(box["left"], box["top"], 360 - box["right"], 640 - box["bottom"]) >= 0, name


def test_the_save_is_a_boards_and_neither_a_wrong_file_nor_another_tab_harms_it(visit, toy):
    first = visit(EASY)
    first.run(A_ROW + "press place")
    first.reload()
    save = first.export()
    assert_alike(first, toy(save, text=EASY).board)

    damaged = save[:8] + b"\x55" * 4 + save[12:]
    for content, cause in ((b"x" * 4096, "not a Codebreaker save"), (damaged, "too damaged")):
        first.offer("<img src=x>", content)
        first.expect_notice(f"<img src=x> is {cause}")

    second = visit(beside=first)
    second.run("turn 3\nhold right 700\npress check\nwait 100")
    first.expect_notice("another tab")
    later = second.export()
    first.type("Space")  # wakes it, in the other tab's game
    assert first.export() == later != save

    first.offer("toy.save", save)
    first.answer("Yes")
    first.expect_notice("imported")
    assert first.export() == save


def test_with_storage_blocked_it_plays_and_says_so_and_asleep_it_sets_no_timer(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    tab = visit(EASY + settings_for(sleep_minutes=1), before=blocked, view="toy")
    tab.expect_notice("will not let the toy save")
    fresh = tab.export()
    tab.page.evaluate("""() => {
        document.getElementById("open-sheet").click();
        document.getElementById("close-sheet").click();
        const key = { key: " ", code: "Space", bubbles: true };
        for (const kind of ["keydown", "keyup"]) {
            document.getElementById("close-sheet").dispatchEvent(new KeyboardEvent(kind, key));
        }
    }""")  # a key in the very frame in which the sheet closes is the toy's
    assert tab.export() != fresh
    tab.page.evaluate("""() => {
        const set = setTimeout;
        window.timers = 0;
        window.setTimeout = (...given) => { window.timers++; return set(...given); };
    }""")
    tab.wait(61_000)
    tab.expect_notice("asleep")
    timers = tab.page.evaluate("window.timers")
    tab.wait(60_000)
    assert 0 < timers == tab.page.evaluate("window.timers")


def test_a_game_by_taps_and_digits_is_spoken(visit):
    tab = visit(EASY, PHONE, view="toy")
    page = tab.page

    def spoken():
        tab.wait(500)
        return page.locator("#speech").text_content()

    def tap(name):
        page.touchscreen.tap(*tab.middle(f'#tray [aria-label^="{name}"]'))

    tap("Slot 3")
    tap("Place blue")
    assert "Your row: empty, empty, blue, empty." in spoken()
    tab.type("6", "5", "Backspace", "2", "1", "Enter")
    assert "Row 1: yellow, red, blue, green. Right place: 2. Wrong place: 2." in spoken()
    tab.wait(1500)
    page.touchscreen.tap(*tab.middle("#signs i"))
    for _ in range(2):
        page.touchscreen.tap(*tab.middle(f"#leds i:nth-child({8 + 2})"))
    assert "Slot 2 is empty." in spoken()
    tab.type("ArrowDown")
    assert "The knob is on" in spoken() and "Row 1" not in spoken()
    tab.type("r")
    assert "Row 1" in spoken()
    page.get_by_role("button", name="History").focus()
    tab.type("Enter")
    assert "History. Row 1" in spoken()
    tab.type_slowly("p")
    tab.tap("Back to the game")
    assert "Your row" in spoken()


def test_keys_typed_during_a_timed_hold_wait_for_it_and_a_guess_is_spoken_as_one(visit):
    tab = visit(size=PHONE)
    tab.tap("More", "The toy guesses", "Classic", "I have one")
    tab.type("?", "6", "6", "5", "5", "Enter", "ArrowDown")
    tab.wait(1500)
    tab.type("r")
    tab.wait(500)
    spoken = tab.page.locator("#speech").text_content()
    assert "Guess: green, green, violet, violet. Right place: 1. Wrong place: 0." in spoken
    assert "right place right place" not in spoken


def test_a_kiosk_opens_to_one_mouse_sounds_after_a_gesture_and_rests_when_hidden(visit):
    listener = "AudioParam.prototype.setValueAtTime = (hertz) => { window.hertz = hertz; }"
    tab = visit(settings_for(kiosk="yes"), link="#puzzle=1", before=listener)
    page = tab.page
    tab.expect_notice("A kiosk does not open links")
    assert page.locator("body.visitor").count() == 1
    page.mouse.move(*tab.middle("#left"))
    page.mouse.down()
    page.mouse.move(*tab.middle("#right"))
    tab.wait(3300)
    page.mouse.up()
    assert "Statistics" in page.locator("#tray").text_content()
    assert page.locator("body.visitor").count() == 0 and page.evaluate("window.hertz") is None
    tab.type("Escape", "Space", "1")
    tab.wait(50)
    assert page.evaluate("window.hertz") > 100
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    shown = tab.displays()
    tab.wait(600_000)  # a kiosk that was running would have cleared the game
    assert tab.displays() == shown


def test_the_page_starts_in_the_browsers_language_and_speaks_it(visit):
    tab = visit(EASY, locale="ru-RU")
    tab.type("1", "2", "3", "4", "Enter")
    tab.wait(3000)
    assert tab.page.get_attribute("html", "lang") == "ru"
    assert tab.page.text_content("#played").startswith("Ряд 1: красный, жёлтый, синий, оранжевый.")
    assert tab.page.get_attribute("#open-sheet", "aria-label") == "Справка и параметры"
    assert "72 кода" in tab.page.get_attribute("#glass", "aria-label")


def test_the_page_follows_the_language_chosen_on_the_toy(visit):
    tab = visit(settings_for(language="hi"), PHONE, locale="fr-FR")
    tab.tap("सेटिंग", "भाषा: हिन्दी")
    assert tab.page.get_attribute("html", "lang") == "en"
    assert tab.page.text_content("#layouts button") == "Handheld"
    assert "Language: English" in tab.spoken()


def test_a_count_too_long_for_its_word_on_the_glass_has_it_on_the_page(visit):
    tab = visit(link="#game=hard-1", locale="bg")
    tab.play("112233")
    tab.wait(3000)
    assert re.search(r"\d{5,} кода", tab.spoken())
