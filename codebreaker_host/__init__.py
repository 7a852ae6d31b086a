"""Desktop tools: the command, the virtual board, deploy, the emulator and table builders."""

import sys

from codebreaker_host.moved import OldNames

sys.meta_path.insert(0, OldNames())
