"""`codebreaker web`, without a browser."""

import ast
import base64
import gzip
import html
import json
import re
import subprocess
from datetime import date

import pytest

from codebreaker_core.config.defaults import Config
from codebreaker_core.direct.links import link_to, read_link
from codebreaker_host.cli import main
from codebreaker_host.drive.firmware import CORE, board_files
from codebreaker_host.support import npm
from codebreaker_host.web import building
from codebreaker_host.web.drive import page_files
from codebreaker_host.web.words import page_words


def test_the_page_is_small_and_has_every_licence_and_no_text_of_the_settings(tmp_path, node):
    settings, page = tmp_path / "settings.toml", tmp_path / "toy.html"
    settings.write_text('CIRCUITPY_WIFI_PASSWORD = "</script>hunter2"\nCODEBREAKER_GRID = "9x12"')
    for _ in range(2):  # it replaces its own
        assert main(["web", str(page), "--kiosk", "--settings", str(settings)]) == 0
    text = page.read_text("utf-8")
    cargo = json.loads(re.search('id="cargo">(.*?)</script>', text)[1])
    assert page.stat().st_size <= 1_500_000
    assert cargo["kiosk"] and cargo["layouts"][cargo["layout"]] == [9, 12]
    assert b"hunter2" not in text.encode() + gzip.decompress(base64.b64decode(cargo["files"]))
    assert "Damien P. George" in text
    for name, content in board_files().items():
        if "licen" in name.lower() and not name.startswith("lib/adafruit"):
            assert html.escape(content.decode().replace("\r\n", "\n")) in text, name


def test_bad_settings_and_other_peoples_files_are_refused(tmp_path, capsys):
    settings, page = tmp_path / "settings.toml", tmp_path / "index.html"
    settings.write_text('CODEBREAKER_START = "<b>"')
    assert main(["web", str(page), "--settings", str(settings)]) == 2 and not page.exists()
    assert "CODEBREAKER_START is wrong" in capsys.readouterr().err
    page.write_text("<h1>My home page</h1>")
    assert main(["web", str(page)]) == 2 and page.read_text() == "<h1>My home page</h1>"
    assert "left as it is" in capsys.readouterr().err


def test_it_says_what_is_missing_or_changed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(npm.platformdirs, "user_cache_path", lambda name: tmp_path)
    monkeypatch.setenv("PATH", "")
    assert main(["web", str(tmp_path / "toy.html")]) == 2
    assert "needs Node.js 18 or later, with npm" in capsys.readouterr().err
    package = tmp_path / "node_modules" / building._PACKAGE
    package.mkdir(parents=True)
    (package / "micropython.mjs").write_text("// something else")
    monkeypatch.setattr(npm, "installed", lambda *_: tmp_path)
    assert main(["web", str(tmp_path / "toy.html")]) == 2
    assert "has changed. Delete" in capsys.readouterr().err
    assert not (tmp_path / "toy.html").exists()


def test_every_module_loads_on_the_pages_micropython(tmp_path, node):
    """The page runs the source as it is written, which no board does."""
    files = page_files(Config())
    for name, content in building.interpreter().items():
        (tmp_path / name).write_bytes(content)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    modules = [name[:-3].removesuffix("/__init__") for name in files if name.endswith(".py")]
    program = """
        import { readFileSync } from "node:fs";
        import { loadMicroPython } from "./micropython.mjs";
        const [names, modules] = JSON.parse(readFileSync(0, "utf8"));
        const python = await loadMicroPython({ pystack: 16 << 10 });
        for (const name of names) {
            python.FS.mkdirTree(`/lib/${name}`.replace(/[^/]*$/, ""));
            python.FS.writeFile(`/lib/${name}`, readFileSync(name));
        }
        for (const name of modules) python.runPython(`import ${name.replaceAll("/", ".")}`);
        python.runPython("import sys; print(len(sys.modules))");
    """
    (tmp_path / "load.mjs").write_text(program)
    given = json.dumps([list(files), modules])
    done = subprocess.run(
        ["node", "load.mjs"], cwd=tmp_path, input=given, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert int(done.stdout) >= len(modules) > 100


def test_no_board_gets_the_direct_layer_and_no_firmware_imports_it():
    assert not [name for name in board_files() if "/direct/" in name]
    for path in set(CORE.rglob("*.py")) - set(CORE.glob("direct/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not re.search(r"\bdirect\b", ast.unparse(node)), path


def test_the_page_has_a_word_for_each_that_it_names():
    source = "".join(path.read_text("utf-8") for path in building._PAGE.iterdir())
    named = set(re.findall(r'(?:say\(|data-text=|data-label=)"([\w-]+)"(?! in)', source))
    assert len(named) > 20 and named <= set(page_words())


@pytest.mark.parametrize(
    ("link", "target"),
    [
        (link_to("easy", 42), ("easy", 42)),
        (link_to("", 1000), ("", 1000)),
        ("Game=Extreme-7).", ("extreme", 7)),
        *[(f"game=easy-0042{tail}", ("easy", 42)) for tail in (" ", "?utm_source=x", "&a=1", ".?")],
        *[(link, None) for link in ("puzzle=17.5", "puzzle=1,000", "duel=today")],
        *[(link, None) for link in ("puzzle=0", "puzzle=1001", "puzzle=-1", "puzzle=²", "game=42")],
        *[(link, None) for link in ("game=easy-10000", "game=duel-1", "game=easy-", "<b>", "")],
    ],
)
def test_links_are_read_as_people_pass_them_on(link, target):
    assert read_link(link) == target


def test_todays_game_and_puzzle_never_change_and_no_puzzle_comes_twice_in_a_year():
    day = (date(2027, 1, 1) - date(1970, 1, 1)).days
    assert read_link("game=today", day) == ("classic", 819)
    assert read_link("puzzle=today", day) == ("", 488)
    assert len({read_link("puzzle=today", day + later) for later in range(366)}) == 366
