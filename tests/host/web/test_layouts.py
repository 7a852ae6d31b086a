"""Every screen of the tour, in both views and every language, on the smallest screens."""

import pytest

from tests import ROOT
from tests.conftest import skip_except_in_ci
from tests.host.web.scenes import SHOW, toured_scenes, without_repeats

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = (ROOT / "tests" / "host" / "web" / "layout_faults.js").read_text("utf-8")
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


def faults_at(page, view, size, scenes):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return [f"{view} at {size}, {fault}" for fault in page.evaluate(SURVEY, [scenes, view])]


def test_nothing_overlaps_or_is_cut_off(visit, scenes):
    page, faults = prepared(visit).page, []
    for view in ("board", "toy"):
        faults += faults_at(page, view, (320, 568), without_repeats(scenes))
        faults += faults_at(page, view, (640, 300), without_repeats(scenes))
    # These have the fullest trays, in the language with the longest words.
    fullest = ("Against the computer", "A long game of Extreme", "Settings", "Kiosk: initials")
    few = {"ru": {caption: scenes["ru"][caption] for caption in fullest}}
    for layout in ("handheld", "tall"):
        page.dispatch_event(f"[data-text={layout}]", "click")
        for size in ((320, 568), (375, 553), (640, 300), (844, 390), (768, 1024), (1280, 800)):
            faults += faults_at(page, "toy", size, few) + faults_at(page, "board", size, few)
    assert not faults, "\n".join(faults)


def test_axe_finds_nothing(visit, scenes):
    page = prepared(visit).page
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
