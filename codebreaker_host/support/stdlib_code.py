"""Gives the name `code` back to the standard library when the board's code.py has taken it."""

import importlib.machinery
import importlib.util
import os
import sys


def take_our_place() -> None:
    spec = importlib.machinery.PathFinder.find_spec("code", [os.path.dirname(os.__file__)])
    assert spec and spec.loader
    sys.modules["code"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
