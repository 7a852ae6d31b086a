"""A toy's save as bytes: its `nvm`, and after that its memory chip if it has one."""

import zlib

from codebreaker_core.saves import tags
from codebreaker_core.saves.journal import OPENED
from codebreaker_core.saves.layout import BANK, MAGIC
from codebreaker_core.saves.save import Save
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.saves import opened
from codebreaker_host.virtual.memory import PlainStore

from .toy import Toy

_PIECE = 256
# They describe one toy. Elsewhere they would scramble a grid, or open a lock.
_STAYING = (tags.GUIDE, tags.ROOM)
_BLANK_PAGE = b"\xff" * 32


def portable(content: bytes) -> bytes:
    """A chip's save as one bank, which every toy and the page can open. Any other as it is."""
    save = opened(content)
    if len(content) == BANK or save.found != OPENED:
        return content
    return _as_bank(save)


def fitted(bank: bytes, toys_own: bytes = b"\xff" * BANK) -> bytes:
    """A sound save, with the set-up guide's answers and the latch of another, or else with none."""
    save, own = opened(bank), opened(toys_own)
    if save.found != OPENED or all(save.get(tag) == own.get(tag) for tag in _STAYING):
        return bank
    for tag in _STAYING:
        save.put(tag, own.get(tag))
    save.commit()
    if save.full:
        raise UserError("this save is too full to take the set-up guide's answers.")
    return _as_bank(save)


def _as_bank(save: Save) -> bytes:
    save.store = bank = PlainStore(b"\xff" * BANK)
    save.compact()
    return bytes(bank.data)


def read_memory(toy: Toy) -> bytes:
    nvm = toy.read("read_nvm", BANK)
    if len(nvm) < BANK:
        raise UserError("this board has no room for a save: it needs 4 KB of `nvm`.")
    address = toy.config.eeprom
    if address is None:
        return nvm
    if address not in (toy.scan() or ()):
        raise UserError(
            f"settings.toml names a memory chip at 0x{address:02X}, but none answers."
            " Check its wires, or delete the line CODEBREAKER_EEPROM."
        )
    chip = toy.read("read_chip", 2 * BANK, *toy.bus_pins(), address)
    if chip.startswith(MAGIC) and chip[:BANK] == chip[BANK:]:  # it shows its one bank twice
        raise UserError(
            "the memory chip is too small. Use 8 KB (a 24LC64) or more, or delete the line"
            " CODEBREAKER_EEPROM."
        )
    return nvm + chip


def stage(toy: Toy, bank: bytes) -> None:
    """Send a save to the board's RAM, and check it there. Nothing is written yet."""
    for start in range(0, BANK, _PIECE):
        check = toy.ask("stage", bank[start : start + _PIECE].hex())
    if check != zlib.crc32(bank):
        raise UserError("the save was garbled on its way. Try again, or another cable.")
    if toy.ask("staged_is_newer"):
        raise UserError("this save is newer than the toy. Run `codebreaker deploy` first.")


def commit(toy: Toy, bank: bytes, before: bytes) -> None:
    """Make the staged save the toy's.

    A memory chip is not written, but made to look new, and the toy then takes the save over from
    `nvm`. Until the chip's last header goes, the old save still counts.
    """
    toy.ask("write_staged")
    if toy.read("read_nvm", BANK) != bank:
        raise UserError("the board's flash did not keep what was written.")
    for start in _older_bank_first(before):
        toy.ask("blank_chip_page", start, *toy.bus_pins(), toy.config.eeprom)
    if opened(read_memory(toy)).contents() != opened(bank).contents():
        raise UserError("the memory chip kept its old save. Ground its write-protect pin.")


def _older_bank_first(content: bytes) -> tuple[int, ...]:
    """The addresses of the chip's banks. The older is the one that the save can do without."""
    if len(content) == BANK:
        return ()
    without_first = content[:BANK] + _BLANK_PAGE + content[BANK + len(_BLANK_PAGE) :]
    same = opened(without_first).contents() == opened(content).contents()
    return (0, BANK) if same else (BANK, 0)
