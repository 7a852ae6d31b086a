"""Every screen of the tour, in both views and every language, on the smallest screens."""

import pytest

from tests import ROOT
from tests.conftest import skip_except_in_ci
from tests.host.web.scenes import SHOW, toured_scenes

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = (ROOT / "tests" / "host" / "web" / "layout_faults.js").read_text("utf-8")
SIZES = ((320, 568), (375, 553), (640, 300), (1280, 800))
SURVEY = """([scenes, view]) => Object.entries(scenes).flatMap(([language, named]) =>
    Object.entries(named).flatMap(([caption, scene]) => {
        show(scene, language, view);
        return layoutFaults("#page").map((fault) => `${language}, ${caption}: ${fault}`);
    })
)"""


@pytest.fixture(scope="module")
def scenes():
    return toured_scenes()


def prepared(visit, **options):
    tab = visit(size={"has_touch": True, "reduced_motion": "reduce"}, **options)
    tab.page.evaluate(SHOW)
    tab.page.evaluate(FAULTS + ";0")
    return tab


def test_nothing_overlaps_or_is_cut_off_and_axe_finds_nothing(visit, scenes):
    tab, faults = prepared(visit), []
    page = tab.page
    for layout, view in (("", "board"), ("", "toy"), ("Tall", "toy")):
        if layout:
            page.locator(f"[data-text={layout.lower()}]").dispatch_event("click")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            # The tightest sizes get every language, and the rest the one with the longest words.
            shown = scenes if width in (320, 640) and not layout else {"ru": scenes["ru"]}
            found = page.evaluate(SURVEY, [shown, view])
            faults += [f"{view} {layout} at {width}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)

    if not AXE.exists():
        skip_except_in_ci("axe-core is not installed. Run: npm ci")
    page.set_viewport_size({"width": 360, "height": 640})
    page.clock.resume()
    page.evaluate(AXE.read_text("utf-8") + ";0")
    captions = ("Main menu", "A struck colour and a held peg", "A turn in a duel", "Giving a clue")
    captions += ("Settings", "Choosing a puzzle", "Wins by rows", "Kiosk: initials", "A win")
    for view, caption in [("board", one) for one in captions] + [("toy", captions[1])]:
        page.evaluate("(given) => show(...given)", [scenes["en"][caption], "en", view])
        assert not violations(page), caption
    page.click("#open-sheet")
    assert not violations(page)


def violations(page):
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


@pytest.mark.parametrize("locale", ["bg", "ru"])
def test_the_sheet_breaks_no_word(visit, locale):
    page = prepared(visit, locale=locale).page
    page.set_viewport_size({"width": 320, "height": 568})
    page.click("#open-sheet")
    assert page.evaluate("layoutFaults('#sheet')") == []
