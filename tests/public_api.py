"""Lists the public API from its source. After a deliberate addition: python tests/public_api.py"""

import ast
import importlib
import inspect
from importlib.metadata import distribution
from pathlib import Path

MODULES = ("cardcore", "cardcore.flow", "cardcore.testing", "cardcore_pygame")
SNAPSHOT = Path(__file__).with_suffix(".txt")
NO_PUBLIC_CONSTRUCTOR = ("Game", "Ruleset")


def our_rules():
    points = distribution("cardcore").entry_points
    return sorted(point for point in points if point.group in ("cardcore.rules", "cardcore.fallback_rules"))


def listing():
    lines = []
    for module in map(importlib.import_module, MODULES):
        for name in sorted(module.__all__):
            lines += describe(f"{module.__name__}.{name}", getattr(module, name))
    lines += describe("hook", importlib.import_module("cardcore.engine.hooks").Hooks)
    for point in our_rules():
        lines += [line for line in describe(f"rule {point.name}", point.load()) if " -> " not in line]
    return "\n".join(lines) + "\n"


def describe(name, value):
    if inspect.isfunction(value):
        return [name + signature(ast.parse(inspect.getsource(value)).body[0])]
    lines = [name]
    for owner in value.__mro__ if inspect.isclass(value) else ():
        if owner.__module__.startswith("cardcore"):
            lines += [f"{name}.{member}" for member in members(ast.parse(inspect.getsource(owner)).body[0])]
    return list(dict.fromkeys(lines))


def signature(function):
    return f"({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}"


def members(owner):
    for node in owner.body:
        if isinstance(node, ast.AnnAssign) and not node.target.id.startswith("_"):
            yield ast.unparse(node)
        elif isinstance(node, ast.FunctionDef):
            is_constructor = node.name == "__init__" and owner.name not in NO_PUBLIC_CONSTRUCTOR
            if is_constructor or node.name == "__call__" or not node.name.startswith("_"):
                yield node.name + signature(node)
            stored = (n for n in ast.walk(node) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
            yield from sorted(n.attr for n in stored if ast.unparse(n.value) == "self" and n.attr[0] != "_")


if __name__ == "__main__":
    SNAPSHOT.write_text(listing(), encoding="utf-8")
