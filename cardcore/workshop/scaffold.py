"""Writes a new game for an author to start from."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Template

from cardcore import registry
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError, printable, quote
from cardcore.files import cause
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import SUFFIXES
from cardcore.workshop.show import one_line

_TEMPLATES = Path(__file__).parent / "templates"
_LONGEST_NAME = 40


def scaffold(name: str, parent: str | None, yaml_only: bool) -> Path:
    """Write NAME/, an installable plugin package, or the lone NAME.yaml. Nothing is overwritten."""
    if fault := _fault_in_name(name):
        raise InputError(fault)
    taken = registry.find("rulesets", name)
    if taken and not taken.gives_way:
        raise InputError(f"a game named {quote(name)} is installed already; choose another name")
    if parent and parent.lower().endswith(SUFFIXES):
        raise InputError("--from takes the name of an installed game")
    word = name.replace("-", "_")
    values = {"name": name, "package": f"cardcore_{word}", "rule": f"{word}_bonus", "parent": parent}
    values["inherited"] = "\n".join(_inherited_rules(load_ruleset(parent))) if parent else ""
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
            package / f"{name}.yaml": layout.replace("\nrules: {}", "\nrules:") + f"  {word}_bonus: {{points: 25}}\n",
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


def _fault_in_name(name: str) -> str | None:
    if not re.fullmatch(r"[a-z0-9_-]+", name):
        return f"a game's name is lower-case Latin letters, digits and hyphens, not {quote(name)}"
    if not name[0].isalpha():
        better = quote("game-" + name.lstrip("-_"))
        return f"a game's name must start with a letter, and {quote(name)} does not; try {better}"
    if re.search(r"[-_]([-_]|$)", name):
        return f"a hyphen or underscore in a game's name must stand between letters or digits, unlike in {quote(name)}"
    if len(name) > _LONGEST_NAME:
        return f"a game's name has at most {_LONGEST_NAME} characters, and {quote(name)} has {len(name)}"
    return None


def _inherited_rules(parent: Ruleset) -> Iterator[str]:
    """As comments: each rule as its file gives it, then the options that it leaves at their defaults."""
    for label, given in recipe_of(parent).definition["rules"].items():
        options = [key.removeprefix(f"{label}.") for key in parent.options if key.startswith(f"{label}.")]
        others = ", ".join(name for name in options if name not in given)
        line = f"#   {one_line(label)}: {one_line(given)}"
        yield f"{line}  # also takes {others}" if others else line
