"""The commands new, show, check, preview and schema."""

import json
from argparse import Namespace

from cardcore.cli.arguments import frontend, ruleset_of
from cardcore.errors import printable
from cardcore.workshop import check as checking
from cardcore.workshop.scaffold import scaffold
from cardcore.workshop.schema import ruleset_schema
from cardcore.workshop.show import whole_file


def new(given: Namespace) -> None:
    path = scaffold(given.name, given.parent, given.yaml)
    if given.yaml:
        print(f"wrote {path}; next: cardcore play {path}")
    else:
        # Windows PowerShell 5 has no &&.
        print(f"wrote {path}; next: pip install -e ./{path}, then cardcore play {given.name}")


def show(given: Namespace) -> None:
    print(whole_file(ruleset_of(given)), end="")


def check(given: Namespace) -> None:
    ruleset, notes, warnings = checking.check(given.file)
    size = f"{len(ruleset.layout.piles)} piles, {len(ruleset.layout.deck)} cards"
    print(f"{printable(given.file)}: ok", size, "the conformance kit passed", *notes, sep="; ")
    for warning in warnings:
        print(printable(str(warning)))


def preview(given: Namespace) -> int:
    return int(frontend("pygame").preview(given.file, given.png))


def schema(given: Namespace) -> None:
    print(json.dumps(ruleset_schema(), indent=2))
