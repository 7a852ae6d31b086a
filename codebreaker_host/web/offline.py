"""The page as an app that a phone can install: a folder with a manifest, icons and a worker."""

import hashlib
import io
import json
from pathlib import Path

from PIL import Image, ImageDraw

from codebreaker_core.config.defaults import Config
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import write_file

from .building import APP_LINKS, build
from .replacing import require_room_for_page, start_of

_WORKER = Path(__file__).with_name("app") / "worker.js"
_BACKGROUND = "#1b2029"
_PEGS = ("#ff3b30", "#ffd60a", "#2f6bff", "#1fd24b")  # as in page/icon.svg
_ICON_SIDES = (192, 512)


def _icon(side: int) -> bytes:
    """The pegs keep to the middle, since a phone may cut the icon to a circle."""
    large = Image.new("RGB", (1024, 1024), _BACKGROUND)
    for index, colour in enumerate(_PEGS):
        left, top = 222 + 310 * (index % 2), 222 + 310 * (index // 2)
        ImageDraw.Draw(large).ellipse((left, top, left + 270, top + 270), colour)
    file = io.BytesIO()
    large.resize((side, side), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def _manifest(config: Config) -> bytes:
    manifest = {
        "name": "Codebreaker",
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen" if config.kiosk else "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [
            {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
            for side in _ICON_SIDES
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def app_files(config: Config) -> dict[str, bytes]:
    """In the order of writing. The worker is last, since it makes browsers fetch the rest."""
    files = {"index.html": build(config, app=True).encode()}
    files |= {f"icon-{side}.png": _icon(side) for side in _ICON_SIDES}
    files["manifest.webmanifest"] = _manifest(config)
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    names = ["./" if name == "index.html" else name for name in files]
    heading = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(names)};\n\n"
    return files | {"worker.js": heading.encode() + _WORKER.read_bytes()}


def write_app(folder: Path, config: Config) -> int:
    """Makes the folder if need be, and replaces only an app of ours. Returns the bytes written."""
    page = folder / "index.html"
    try:
        folder.mkdir(exist_ok=True)
    except FileExistsError:
        what = "a file, not a folder" if folder.exists() else "a link that leads nowhere"
        raise UserError(f"cannot write the app in {folder}: it is {what}") from None
    except OSError as error:
        raise UserError(f"cannot make the folder {folder}: {error.strerror}") from error
    require_room_for_page(page)
    files = app_files(config)
    if APP_LINKS.encode() not in start_of(page):
        for path in (folder / name for name in files):
            if path != page and path.exists():
                raise UserError(
                    f"{path} is not a file that this command wrote. The folder was left as it is."
                    " Name another folder, or delete that file."
                )
    for name, content in files.items():
        write_file(folder / name, content)
    return sum(map(len, files.values()))
