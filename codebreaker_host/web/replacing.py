"""A page replaces only a page of ours."""

from pathlib import Path

from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import require_folder_for

from .building import SIGNATURE


def start_of(path: Path) -> bytes:
    """Enough of a page to tell whose it is. Nothing, if there is no such file."""
    if not path.exists():
        return b""
    if not path.is_file():
        raise UserError(f"cannot write {path}: it is not an ordinary file")
    try:
        with path.open("rb") as file:
            return file.read(1024)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


def require_room_for_page(path: Path) -> None:
    require_folder_for(path)
    start = start_of(path)
    if start and SIGNATURE.encode() not in start:
        raise UserError(
            f"{path} is not a page that this command wrote. It was left as it is."
            " Name another file, or delete that one."
        )
