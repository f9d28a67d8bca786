"""The commands new, check, preview and schema."""

import json
from argparse import Namespace

from cardcore.cli.arguments import frontend
from cardcore.errors import printable
from cardcore.workshop import check as checking
from cardcore.workshop.scaffold import scaffold
from cardcore.workshop.schema import ruleset_schema


def new(given: Namespace) -> None:
    path = scaffold(given.name, given.parent, given.yaml)
    if given.yaml:
        print(f"wrote {path}; next: cardcore play {path}")
    else:
        # Windows PowerShell 5 has no &&.
        print(f"wrote {path}; next: pip install -e ./{path}, then cardcore play {given.name}")


def check(given: Namespace) -> None:
    ruleset, notes = checking.check(given.file)
    size = f"{len(ruleset.layout.piles)} piles, {len(ruleset.layout.deck)} cards"
    print(f"{printable(given.file)}: ok", size, "the conformance kit passed", *notes, sep="; ")


def preview(given: Namespace) -> int:
    return int(frontend("pygame").preview(given.file, given.png))


def schema(given: Namespace) -> None:
    print(json.dumps(ruleset_schema(), indent=2))
