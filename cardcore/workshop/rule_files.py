"""Rules from a lone Python file. It runs only because the user named it."""

import inspect
import sys
import traceback
import types
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardcore.engine.plugin_checks import missing_hookimpl, unmarked_hooks
from cardcore.errors import PluginError, printable
from cardcore.files import read_text
from cardcore.loading.rulesets import register_module


def load_rule_files(paths: Iterable[str]) -> list[str]:
    """Gives warnings about methods that seem to be meant as hooks."""
    warnings = []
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
        unmarked = list(_unmarked(module))
        if not register_module(module):
            lines_of_error = [f"{printable(path)}: no class here has a method marked @cardcore.hookimpl"]
            lines_of_error += [f"{printable(path)}:{line}: {advice}" for line, advice in unmarked]
            raise PluginError("\n".join(lines_of_error))
        warnings += [f"{printable(path)}:{line}: warning: {advice}" for line, advice in unmarked]
    return warnings


def _unmarked(module: types.ModuleType) -> Iterator[tuple[int, str]]:
    """For each class that lacks a @hookimpl, the line of the method and what to do."""
    for _, each in inspect.getmembers(module, inspect.isclass):
        if each.__module__ == module.__name__ and (advice := missing_hookimpl(each)):
            yield getattr(each, unmarked_hooks(each)[0]).__code__.co_firstlineno, advice
