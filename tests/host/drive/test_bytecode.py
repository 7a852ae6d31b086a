import os
import subprocess

import pytest

from codebreaker_host.drive.firmware import bundled_files, files_for


def test_circuitpythons_own_compiler_writes_the_same_files(tmp_path):
    compiler = os.environ.get("CODEBREAKER_MPY_CROSS")
    if not compiler:
        pytest.skip("set CODEBREAKER_MPY_CROSS to CircuitPython's own mpy-cross")
    ours = {name: module for name, module in files_for(10).items() if name.endswith(".mpy")}
    theirs = {}
    for name in ours:
        source = name.removesuffix(".mpy") + ".py"
        (tmp_path / "module.py").write_bytes(bundled_files()[source])
        subprocess.run([compiler, "-s", name, tmp_path / "module.py"], check=True)
        theirs[name] = (tmp_path / "module.mpy").read_bytes()
    assert ours and ours == theirs
