"""Rules from a lone Python file. It runs only because the user named it."""

import sys
import traceback
import types
from collections.abc import Iterable
from pathlib import Path

from cardcore.errors import PluginError, printable
from cardcore.files import read_text
from cardcore.loading.rulesets import register_module


def load_rule_files(paths: Iterable[str]) -> None:
    for number, path in enumerate(paths):
        module = types.ModuleType(f"cardcore_rule_file_{number}")
        module.__file__ = str(Path(path).resolve())
        sys.modules[module.__name__] = module  # dataclasses look their module up
        source = read_text(path, 2**22)
        try:
            exec(compile(source, path, "exec"), vars(module))
        except Exception as error:
            lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            raise PluginError(f"{printable(path)}:{line}: {type(error).__name__}: {error}") from error
        if not register_module(module):
            raise PluginError(f"{printable(path)}: no class here has a method marked @cardcore.hookimpl")
