"""`codebreaker site`."""

import re
import shutil
import zipfile
from html.parser import HTMLParser

import pytest

from codebreaker_host import cli
from codebreaker_host.site import cases, folder, pages
from codebreaker_host.site.downloads import Download
from codebreaker_host.support.errors import UserError
from tests import ROOT
from tests.conftest import skip_except_in_ci
from tests.host.deploy.images import BOARDS, stand_in
from tests.host.deploy.test_deploy import contents, deploy
from tests.host.deploy.test_deploy_hazards import put


def site(*words):
    return cli.main(["site", *map(str, words)])


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.anchors = [], set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.anchors |= {value for name, value in attributes if name == "id"}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    if not shutil.which("npm"):
        skip_except_in_ci("the page needs npm")
    place = tmp_path_factory.mktemp("site")
    images = [stand_in(place, board_id) for board_id in BOARDS]
    assert site(place / "public", "--no-cases", "--firmware", *images) == 0
    return place / "public"


def test_every_link_leads_to_a_file_or_a_heading_of_the_site(public):
    pages = {path.name: Page(path) for path in public.glob("*.html")}
    assert len(pages) == 1 + len(list((ROOT / "docs").glob("*.md")))
    broken = []
    for name, page in pages.items():
        for link in page.links:
            target, _, anchor = link.partition("#")
            if not link.startswith("https://") and (
                not (public / (target or name)).is_file()
                or anchor
                and anchor not in pages[target or name].anchors
            ):
                broken.append(f"{name}: {link}")
    assert not broken


def test_the_front_page_and_the_guide_offer_what_deploy_writes(public, tmp_path):
    offered = {f"downloads/{path.name}" for path in (public / "downloads").iterdir()}
    assert len(offered) == 5 and offered <= set(Page(public / "build.html").links)
    assert offered | {"play/index.html", "card-hi.pdf"} <= set(Page(public / "index.html").links)
    toy = tmp_path / "toy.uf2"
    assert deploy(toy, "--firmware", stand_in(tmp_path, "raspberry_pi_pico2_w")) == 0
    assert toy.read_bytes() == next(public.glob("downloads/*-pico-2-w-*")).read_bytes()
    with zipfile.ZipFile(public / "downloads" / "codebreaker.zip") as packed:
        assert re.search(rb'(?m)^CODEBREAKER_SETUP = "guide"', packed.read("settings.sample.toml"))


def test_the_owner_of_a_pico_w_is_not_sent_to_the_zip(public):
    pico_only = [Download("a.uf2", "For a Pico, with 10", b""), Download("a.zip", "the zip", b"")]
    assert b"no room for the zip" in pages.pages(pico_only, {})["build.html"]
    assert b"no room for the zip" not in (public / "build.html").read_bytes()


def test_a_second_run_removes_its_old_files_and_keeps_other_ones(
    public, tmp_path, monkeypatch, capsys
):
    again = shutil.copytree(public, tmp_path / "public")
    put(again, "downloads/mine.uf2")
    monkeypatch.setattr(cases, "shutil", type("NoOpenScad", (), {"which": lambda name: None}))
    assert site(again) == 0
    assert set(contents(again / "downloads")) == {"mine.uf2", "codebreaker.zip"}
    assert "OpenSCAD" in capsys.readouterr().out
    assert "no STL files" in (again / "index.html").read_text("utf-8")


def test_what_cannot_work_is_refused_before_anything_is_written(tmp_path, capsys):
    put(tmp_path, "blog/index.html")
    put(tmp_path, "notes.txt")
    image, edited = stand_in(tmp_path), tmp_path / "edited.uf2"
    edited.write_bytes(image.read_bytes().replace(b"\x55" * 8, b"\x56" * 8))
    before = contents(tmp_path)
    for words, cause in (
        ((tmp_path / "blog",), "index.html is not as this command wrote it"),
        ((tmp_path / "notes.txt",), "it is a file"),
        ((tmp_path / "a" / "b",), "there is no folder"),
        ((tmp_path / "new", "--firmware", tmp_path / "notes.txt"), "not a whole UF2"),
        ((tmp_path / "new", "--firmware", image, "--firmware", edited), "two different images"),
    ):
        assert site(*words) == 2 and cause in capsys.readouterr().err
    assert contents(tmp_path) == before and not (tmp_path / "new").exists()


def test_an_edited_file_or_a_link_is_never_replaced(tmp_path):
    public = tmp_path / "public"
    folder.write(public, {"a.html": b"1", "style.css": b"1", "old.html": b"1"})
    put(public, "style.css")
    put(public, "old.html")
    put(tmp_path, "elsewhere/b.png")
    (public / "images").symlink_to(tmp_path / "elsewhere")
    before = contents(tmp_path)
    for name, cause in (("style.css", "not as this command wrote"), ("images/b.png", "is a link")):
        with pytest.raises(UserError, match=cause):
            folder.write(public, {"a.html": b"2", name: b"2"})
    assert contents(tmp_path) == before
    folder.write(public, {"a.html": b"2"})
    assert (public / "old.html").read_bytes() == b"mine"


@pytest.mark.skipif(not shutil.which("openscad"), reason="OpenSCAD is missing")
def test_a_case_has_only_its_printed_pieces_and_they_lie_flat(monkeypatch, tmp_path):
    trimesh = pytest.importorskip("trimesh", reason="the case needs the `drawings` extra")
    monkeypatch.setattr(cases, "DESCRIPTIONS", {"handheld": "Handheld"})
    pieces = {piece.label: piece.content for piece in cases.models()["Handheld"]}
    assert set(pieces) == {"front", "back", "baffle", "knob", "diffuser"}
    put(tmp_path, "front.stl", pieces["front"])
    front = trimesh.load_mesh(tmp_path / "front.stl")
    assert front.is_volume and front.extents.round().tolist() == [96, 147, 24]
    on_the_bed = front.triangles_center[:, 2] < front.bounds[0, 2] + 0.01
    assert front.area_faces[on_the_bed].sum() > 5000  # its face, and not the rim of its walls
