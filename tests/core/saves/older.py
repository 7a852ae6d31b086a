"""Writes saves as the releases with formats 1 and 2 did, without any of today's code."""

from binascii import crc32

SIZE, GAME, SECRET, ROWS, GAME_END, EASY_TABLE, STARS = 1171, 28, 32, 56, 176, 176, 921


def packed(pegs):
    return sum(peg << 4 * slot for slot, peg in enumerate(pegs)).to_bytes(4, "little")


class OlderSave:
    def __init__(self, version, store):
        self.version, self.store = version, store
        self.image = bytearray(b"\2\1\0\0\0\0\1\1\0\1\1".ljust(SIZE, b"\0"))
        self.changes = b""
        self.generation = self.base = 0
        self.compact()

    def compact(self):
        self.generation += 1 if self.version == 1 else 3
        self.base = (self.base + 4096) % (4096 * self.store.banks)
        head = b"CBRK" + bytes([self.version]) + self.generation.to_bytes(3, "little")
        image = self.image + bytes(self.version - 1)
        self.chain, self.end = crc32(head + image), 12 + len(image)
        bank = head + self.chain.to_bytes(4, "little") + image
        self.store.write(self.base, bank.ljust(4096, b"\xff"))

    def write(self, offset, data):
        differing = [at for at, byte in enumerate(data) if self.image[offset + at] != byte]
        start, data = offset + differing[0], data[differing[0] : differing[-1] + 1]
        self.image[start : start + len(data)] = data
        self.changes += (start << 5 | len(data)).to_bytes(2, "little") + data

    def commit(self):
        entry, self.changes = bytes([len(self.changes)]) + self.changes, b""
        self.chain = crc32(entry, self.chain if self.version == 2 else 0)
        at = self.end + -self.end % self.store.page
        self.store.write(self.base + at, entry + self.chain.to_bytes(4, "little")[:3])
        self.end = at + len(entry) + 3

    def keep(self, offset, data):
        self.write(offset, data)
        self.commit()

    def play_easy(self, secret, rows):
        """A row that is the secret ends it, as the first win."""
        self.write(GAME, b"\1")
        self.keep(SECRET, packed(secret))
        for index, row in enumerate(rows):
            if row == secret:
                self.write(EASY_TABLE + 3 * (4 + index), b"\1")
                self.image[GAME:GAME_END] = bytes(GAME_END - GAME)
                self.changes += (GAME << 5 | GAME_END << 16).to_bytes(4, "little")
                self.commit()
            else:
                self.keep(ROWS + 4 * index, packed(row))
