"""Write data/en.bin from the firmware's words: `python -m codebreaker_host.builders.catalogue`."""

import ast

from codebreaker_core.messages import message
from codebreaker_core.ui import catalogue
from codebreaker_host.firmware import CORE
from codebreaker_host.wires.oled import SYMBOLS


def messages() -> set[str]:
    return {
        ast.literal_eval(node.args[0])
        for path in CORE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) == "message"
        and path.name != "messages.py"
    }


def cells(text: str) -> bytes:
    values = (chr(catalogue.FIRST_VALUE + index) for index in range(4))
    marks = {"exact": chr(catalogue.EXACT_MARK), "misplaced": chr(catalogue.MISPLACED_MARK)}
    codes = {ord(symbol): code for code, symbol in SYMBOLS.items()}
    return text.format(*values, **marks).translate(codes).encode("ascii")


def build() -> bytes:
    table, body = [bytes(6)] * catalogue.SLOTS, b""
    for text in sorted(messages()):
        slot = number = message(text) - catalogue.FIRST_MESSAGE
        while any(table[slot % catalogue.SLOTS]):
            slot += 1
        place = 6 * catalogue.SLOTS + len(body)
        table[slot % catalogue.SLOTS] = (number | place << 24).to_bytes(6, "little")
        body += bytes((len(cells(text)),)) + cells(text)
    return b"".join(table) + body


if __name__ == "__main__":
    (CORE / "data" / "en.bin").write_bytes(build())
