"""A settings.toml with zero bytes in it: Notepad's "Unicode", or else one that we cannot read."""


def as_utf8(content: bytes, problems: "list[str]") -> bytes:
    if content[:2] in (b"\xff\xfe", b"\xfe\xff"):  # a board has no codec for UTF-16
        high = content[0] == 0xFF
        text = bytearray()
        last_zero = content.rfind(b"\0")
        for at in range(2, len(content) - 1, 2):
            unit = content[at + high] << 8 | content[at + 1 - high]
            if unit:
                text.extend(b"?" if 0xD800 <= unit < 0xE000 else chr(unit).encode())
            if unit == 10 and last_zero < at + 2:  # `echo >>` adds its lines as plain bytes
                return bytes(text) + content[at + 2 :]
        return bytes(text)
    content = content.strip(b"\0")  # some editors pad a file
    if b"\0" not in content:
        return content
    problems.append("settings.toml cannot be read. Save it as UTF-8.")
    return b""
