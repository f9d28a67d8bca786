"""Writes a new game for an author to start from."""

import re
from pathlib import Path
from string import Template

from cardcore import registry
from cardcore.errors import InputError, printable, quote
from cardcore.files import cause
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import SUFFIXES

_TEMPLATES = Path(__file__).parent / "templates"


def scaffold(name: str, parent: str | None, yaml_only: bool) -> Path:
    """Write NAME/, an installable plugin package, or the lone NAME.yaml. Nothing is overwritten."""
    if not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name) or len(name) > 40:
        raise InputError(f"a game's name is lower-case Latin letters, digits and hyphens, not {quote(name)}")
    if registry.find("rulesets", name):
        raise InputError(f"a game named {quote(name)} is installed already; choose another name")
    if parent:
        if parent.lower().endswith(SUFFIXES):
            raise InputError("--from takes the name of an installed game")
        load_ruleset(parent)
    word = name.replace("-", "_")
    values = {"name": name, "package": f"cardcore_{word}", "rule": f"{word}_bonus", "parent": parent}
    values["title"] = name.replace("-", " ").replace("_", " ").title()

    def filled(template: str) -> str:
        return Template((_TEMPLATES / f"{template}.txt").read_text(encoding="utf-8")).substitute(values)

    layout = filled("variant.yaml" if parent else "layout.yaml")
    root = Path(f"{name}.yaml" if yaml_only else name)
    files = {root: layout}
    if not yaml_only:
        package = root / f"cardcore_{word}"
        files = {
            root / "pyproject.toml": filled("pyproject.toml"),
            root / "README.md": filled("README.md"),
            root / "tests" / f"test_{word}.py": filled("test.py"),
            package / "__init__.py": f'"""{values["title"]}, a game for cardcore."""\n',
            package / "rules.py": filled("rules.py"),
            package / f"{name}.yaml": layout.replace("rules: {}", "rules:") + f"  {word}_bonus: {{points: 25}}\n",
        }
    try:
        if root.exists():
            raise InputError(f"{root} exists already; choose another name or move it")
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{printable(str(root))}: cannot write: {cause(error)}") from error
    return root
