"""The front page, and the manual's pages as HTML."""

import re
from html import escape
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

from codebreaker_core.languages import CODES, SPELLINGS
from codebreaker_host.drive.firmware import ROOT
from codebreaker_host.flash.layouts import PICO_W

from .downloads import Download

_HERE = Path(__file__).parent
_DOCS = ROOT / "docs"
_COPIED = (".png", ".svg", ".gif", ".pdf")
# A newcomer's pages head the list.
_FIRST = ("playing", "build", "install", "troubleshooting", "soldering", "enclosure", "settings")


def pages(installs: list[Download], cases: dict[str, list[Download]]) -> dict[str, bytes]:
    files = {"style.css": (_HERE / "style.css").read_bytes()}
    for path in sorted(_DOCS.rglob("*")):
        if path.suffix in _COPIED:
            files[path.relative_to(_DOCS).as_posix()] = path.read_bytes()
    names = dict.fromkeys([*_FIRST, *sorted(path.stem for path in _DOCS.glob("*.md"))])
    texts = {name: (_DOCS / f"{name}.md").read_text("utf-8") for name in names}
    lists = {
        "downloads": _installs(installs),
        "cases": _cases(cases),
        "cards": _cards(),
        "manual": "\n".join(f"- [{_title(text)}]({name}.md)" for name, text in texts.items()),
    }
    texts["index"] = (_HERE / "index.md").read_text("utf-8")
    return files | {f"{name}.html": _page(_filled(text, lists)) for name, text in texts.items()}


def _installs(installs: list[Download]) -> str:
    *uf2s, archive = installs
    links = "\n".join(f"- [{file.label}]({file.path})" for file in uf2s)
    zip_link = f"[{archive.label}]({archive.path}), and [install it](install.md#a-zip)"
    if not any(f" {PICO_W.name}," in file.label for file in uf2s):
        zip_link += ". A Pico W has no room for the zip, and needs [another way](install.md)"
    if not uf2s:
        return f"This site has no `.uf2` file to drag. Instead download {zip_link}."
    return (
        "Download the first file that names your board. A Pico H counts as a Pico, and a Pico WH"
        f" as a Pico W.\n\n{links}\n\nFor any other board, download {zip_link}."
    )


def _cases(cases: dict[str, list[Download]]) -> str:
    return "\n".join(
        f"- {description}: " + ", ".join(f"[{piece.label}]({piece.path})" for piece in pieces)
        for description, pieces in cases.items()
    )


def _cards() -> str:
    names = (spellings[1].capitalize() for spellings in SPELLINGS)
    paths = ("card.pdf" if code == "en" else f"card-{code}.pdf" for code in CODES)
    return ", ".join(f"[{name}]({path})" for name, path in zip(names, paths, strict=True))


def _filled(text: str, lists: dict[str, str]) -> str:
    """A list replaces what stands between its two marks, which is for readers with no site."""
    marks = re.compile(r"<!-- (\w+) -->\n(.*?)<!-- end of \1 -->", re.DOTALL)
    return marks.sub(lambda found: lists.get(found[1]) or found[2], text)


def _title(text: str) -> str:
    return text.partition("\n")[0].removeprefix("# ")


def _anchor(heading: str) -> str:
    """As the manual's own links spell it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _page(text: str) -> bytes:
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", _anchor(tokens[index + 1].content))
        elif token.type in ("table_open", "fence"):
            token.attrSet("tabindex", "0")  # it may scroll sideways
        for link in (child for child in token.children or () if child.type == "link_open"):
            target = re.sub(r"^([\w-]+)\.md\b", r"\1.html", str(link.attrGet("href")))
            link.attrSet("href", target)
            if target.startswith(("downloads/", "cases/")):
                link.attrSet("download", "")
    body = markdown.renderer.render(tokens, markdown.options, {})
    frame = Template((_HERE / "frame.html").read_text("utf-8"))
    return frame.substitute(title=escape(_title(text).replace("`", "")), body=body).encode()
