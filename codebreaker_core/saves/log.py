"""Finds the entries of a bank's log that count. It is needed only at power-on."""

from binascii import crc32

from ..compat import TYPE_CHECKING
from .layout import BANK, BLANK

if TYPE_CHECKING:
    from collections.abc import Callable


class Log:
    """`end` is where the last good entry stops. The next one's check goes on from `chain`."""

    def __init__(self, bank: bytes, page: int, end: int, chain: int) -> None:
        self.bank = bank
        self.page = page
        self.end = end
        self.chain = chain
        self.used = len(bank.rstrip(b"\xff"))
        self.mended = False

    def replay(self, apply: "Callable[[int, int], None]") -> None:
        """Gives `apply` the start and the stop of each further good entry's changes."""
        bank, page = self.bank, self.page
        view = memoryview(self.bank)
        at, used = self.end, self.used
        chain = self.chain
        while True:
            at += -at % page
            if at >= used:
                break
            stop = at + 1 + bank[at]
            if bank[at] == BLANK:
                at += 1
                continue
            check = crc32(view[at:stop], chain)
            fits = stop + 3 <= BANK
            if fits and check & 0xFFFFFF == bank[stop] | bank[stop + 1] << 8 | bank[stop + 2] << 16:
                apply(at + 1, stop)
                at = self.end = stop + 3
                chain, self.mended = check, False
            else:
                at = bank.find(b"\xff", at) % (BANK + 1)  # with no gap left, that is the bank's end
        self.chain = chain
