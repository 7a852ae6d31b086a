"""Compiles our modules on the desktop, so that a board need not do it at every start.

No registry has CircuitPython's `mpy-cross`, so this uses MicroPython's. For these modules the two
write the same file, except for its first byte. docs/drive.md says how to check that again.
"""

import subprocess
import tempfile
from pathlib import Path

# The versions of CircuitPython on which the result has been run. Others get source.
VERSIONS = (9, 10)
_FORMAT = b"\x06\x00\x1f"  # version 6, no machine code, small ints of 31 bits


class CannotCompile(Exception):
    """The source can still be installed."""


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """From `.py` files by their paths on the drive, to the `.mpy` files that replace them."""
    modules = {}
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        for name, content in sources.items():
            source.write_bytes(content)
            path = name.removesuffix(".py") + ".mpy"
            # A board keeps both the path and the name for tracebacks, unless they are the same.
            _run_compiler("-s", path, "-o", str(output), str(source))
            module = output.read_bytes()
            if module[1:4] != _FORMAT:
                raise CannotCompile("this mpy-cross writes a format that the board cannot read")
            modules[path] = b"C" + module[1:]
    return modules


def _run_compiler(*words: str) -> None:
    try:
        import mpy_cross

        process = mpy_cross.run(*words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except (ImportError, SystemExit) as error:  # it exits if its program is gone
        raise CannotCompile("mpy-cross is not installed") from error
    except OSError as error:
        raise CannotCompile(f"mpy-cross does not run here ({error.strerror})") from error
    printed = process.communicate()[0].decode(errors="replace").strip()
    if process.returncode:
        raise CannotCompile(f"mpy-cross failed ({printed or process.returncode})")
