"""Tells a save file from any other, for programs that keep one. The toy never imports this."""

from .layout import BANK, BLANK, HEADER, MAGIC

SIZES = (BANK, 3 * BANK)  # nvm alone, or with a memory chip after it


def is_save(content: bytes) -> bool:
    """Whether a toy could have left these bytes. They may be damaged, blank or of a newer one."""
    if len(content) not in SIZES:
        return False
    nvm, first, second = [content[at : at + BANK] for at in range(0, 3 * BANK, BANK)]
    if _has_header(nvm) or _has_header(first) or _has_header(second):
        return True
    # No save was ever finished. A chip's first write ends with its second bank's header.
    unused = not any(first) or min(first) == BLANK
    return _barely_begun(nvm) and unused and (not any(second[:4]) or _barely_begun(second[:HEADER]))


def _has_header(bank: bytes) -> bool:
    """The generation's top byte is below any character of a text that starts with these letters."""
    return bank[:4] == MAGIC and bank[7] < 9


def _barely_begun(bank: bytes) -> bool:
    """Blank, or cut in its header. In the last byte written, only some bits may have fallen."""
    written = bank.rstrip(b"\xff")
    fits = all(byte & due == due for byte, due in zip(written, MAGIC))
    return fits and len(written) <= 8 and MAGIC.startswith(written[:-1][:4])
