"""Rules from a lone Python file. It runs only because the user named it."""

import inspect
import re
import sys
import traceback
import types
from collections.abc import Iterable
from pathlib import Path

from cardcore.errors import PluginError, printable
from cardcore.files import read_text
from cardcore.loading.rulesets import register_rule


def load_rule_files(paths: Iterable[str]) -> None:
    """Register each class that has a hook, by its name in snake case: SuitBonus is `suit_bonus`."""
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
        classes = [each for each in vars(module).values() if inspect.isclass(each)]
        rules = [each for each in classes if each.__module__ == module.__name__ and _has_hook(each)]
        if not rules:
            raise PluginError(f"{printable(path)}: no class here has a method marked @cardcore.hookimpl")
        for rule in rules:
            register_rule(re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", rule.__name__).lower(), rule)


def _has_hook(rule: type) -> bool:
    return any(hasattr(member, "cardcore_impl") for _, member in inspect.getmembers(rule))
