import traceback

import pytest

from codebreaker_host.drive.pieces import in_pieces
from codebreaker_host.virtual.interpreter import Interpreter


def test_a_module_in_pieces_shares_its_globals_and_keeps_its_lines():
    middle = "".join(f"@twice\ndef f{n}():\n return '{n}é'\n\n" for n in range(300))
    source = f"def twice(f): return lambda: f() * last\n{middle}last = 2\ndef fail(): 1 / 0\n"
    files = in_pieces("long.py", source.encode())
    assert len(files["long.py"]) < 400
    code = b"import long\nprint(long.f0(), long.f299())\nlong.fail()"
    output = []
    with pytest.raises(ZeroDivisionError) as raised:
        Interpreter(files | {"code.py": code}, {"gc": __import__("gc")}, output.append).run()
    frame = traceback.extract_tb(raised.tb)[-1]
    assert output == ["0é0é 299é299é\n"]
    assert (frame.filename, frame.lineno) == ("/long.py", 1203)
