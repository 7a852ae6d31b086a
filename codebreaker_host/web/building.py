"""Puts the page together. Its policy lets it load nothing but what it holds."""

import base64
import gzip
import hashlib
import html
import json
from pathlib import Path
from string import Template

from codebreaker_core.config.defaults import Config
from codebreaker_core.languages import CODES
from codebreaker_host.drive.firmware import CORE
from codebreaker_host.support import npm
from codebreaker_host.support.errors import UserError
from codebreaker_host.translations import Translator

from .drive import page_files
from .words import page_words

SIGNATURE = '<meta name="generator" content="codebreaker web">'
APP_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="apple-touch-icon" href="icon-192.png">'
)
_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_PACKAGE = "@micropython/micropython-webassembly-pyscript"
_FOLDERS = {"micropython": _PACKAGE, "preact": "preact/dist"}
# npm checks the download against package-lock.json. These check what has lain in the cache since.
_CHECKSUMS = {
    "micropython.mjs": "c2be87e7ba24e3b47d133022b009a66bff07f4720aa23d816d216ef8cc47014c",
    "micropython.wasm": "06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c",
    "preact.mjs": "948b322c19f2fe6f0e9a8ba7f893fe5336666f2c731809f108dcefe4f8b84911",
}
# The interpreter takes the "Version/4.0" of Android's WebView for Safari 4, and refuses to start.
# A Safari that is really too old for it fails earlier, on the page's own code.
_SAFARI_CHECK = b"if(currentSafariVersion<15e4)"
_LAYOUTS = {"handheld": (8, 8), "panel": (16, 16), "tall": (8, 32)}


def interpreter() -> dict[str, bytes]:
    """Its files, and that of Preact, which keeps the page's elements up to date."""
    home = npm.installed(_HERE / "interpreter", "micropython", "making the page", _PACKAGE)
    files = {}
    for name, checksum in _CHECKSUMS.items():
        path = home / "node_modules" / _FOLDERS[Path(name).stem] / name
        files[name] = path.read_bytes() if path.is_file() else b""
        if hashlib.sha256(files[name]).hexdigest() != checksum:
            raise UserError(f"{name} is missing or has changed. Delete {home} and try again.")
    return files


def licences() -> str:
    """The interpreter's, and those of the fonts and whatever else the core's data came from."""
    texts = [(_HERE / "interpreter" / "LICENCES.txt").read_text("utf-8")]
    for path in sorted(CORE.rglob("*")):
        name = path.relative_to(CORE).as_posix()
        if "licen" in name.lower() and path.is_file() and path.suffix not in (".py", ".pyc"):
            texts.append(f"=== {path.stem} ===\n\n{path.read_text('utf-8')}")
    return "\n\n".join(texts)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{_base64(content)}"


def _packed(content: bytes) -> str:
    return _base64(gzip.compress(content, mtime=0))


def _json(value: object) -> str:
    """No text in it can end its script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _allowed(inline: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(inline.encode()).digest())}'"


def build(config: Config, app: bool = False) -> str:
    """The page of an `app` may also load the files that offline.py puts beside it."""
    runtime, files, words = interpreter(), page_files(config), page_words()
    modules = {f"page/{path.name}": path.read_bytes() for path in sorted(_PAGE.glob("*.js"))}
    modules["micropython"] = runtime["micropython.mjs"].replace(_SAFARI_CHECK, b"if(false)")
    modules["preact"] = runtime["preact.mjs"].split(b"//# sourceMappingURL")[0]
    imports = _json({"imports": {name: _url("text/javascript", modules[name]) for name in modules}})
    start = 'import "page/main.js";'
    style = "".join(path.read_text("utf-8") for path in sorted(_PAGE.glob("*.css")))
    layouts = _LAYOUTS | ({} if config.grid in _LAYOUTS.values() else {"custom": config.grid})
    cargo = {
        "words": {code: page_words(Translator(code, "page")) for code in CODES},
        "language": CODES[config.language] if "language" in vars(config) else "",
        "kiosk": config.kiosk,
        "app": app,
        "layouts": layouts,
        "layout": next(name for name in layouts if layouts[name] == config.grid),
        "sizes": [(name, len(content)) for name, content in files.items()],
        "files": _packed(b"".join(files.values())),
        "interpreter": _packed(runtime["micropython.wasm"]),
    }
    images = "data: 'self'; manifest-src 'self'; worker-src 'self'" if app else "data:"
    return Template((_PAGE / "index.html").read_text("utf-8")).substitute(
        signature=SIGNATURE + (APP_LINKS if app else ""),
        policy=(
            "default-src 'none'; base-uri 'none'; form-action 'none'; connect-src blob:;"
            f" img-src {images}; style-src {_allowed(style)};"
            f" script-src data: 'wasm-unsafe-eval' {_allowed(imports)} {_allowed(start)}"
        ),
        title=html.escape(words["title"]),
        needs=html.escape(words["needs"]),
        icon=_url("image/svg+xml", (_PAGE / "icon.svg").read_bytes()),
        licences=html.escape(licences()),
        style=style,
        cargo=_json(cargo),
        imports=imports,
        start=start,
    )
