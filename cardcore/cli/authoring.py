"""The commands new, show, check, preview and schema."""

import contextlib
import json
from argparse import Namespace
from functools import partial
from pathlib import Path

from cardcore.cli.arguments import counted, frontend, level_in, modifiers_of, ruleset_of
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, InputError, printable
from cardcore.journeys.files import read_journey, theme_owners
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.loading import build_journey, is_journey
from cardcore.loading.house_rules import modifiers_offered, with_house_rules
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import is_path, read_file
from cardcore.loading.themes import theme_paths
from cardcore.workshop import check as checking
from cardcore.workshop.challenge_check import check_series, is_series
from cardcore.workshop.journey_check import check_journey
from cardcore.workshop.modifier_check import is_modifier
from cardcore.workshop.scaffold import scaffold, scaffold_journey
from cardcore.workshop.schema import journey_schema, modifier_schema, ruleset_schema
from cardcore.workshop.show import whole_file


def new(given: Namespace) -> None:
    if given.journey and given.parent:
        raise InputError("--from is for a single game; in a journey, name the game as a level's ruleset")
    if given.rules and not given.yaml:
        raise InputError("a package cannot use a --rules file; add --yaml, or put the rules in the new package")
    path = scaffold_journey(given.name, given.yaml) if given.journey else scaffold(given.name, given.parent, given.yaml)
    if given.yaml:
        print(f"wrote {path}; next: cardcore play {path}")
    else:
        # Windows PowerShell 5 has no &&.
        print(f"wrote {path}; next: pip install -e ./{path}, then cardcore play {given.name}")


def show(given: Namespace) -> None:
    ruleset = ruleset_of(given)
    others = [name for name in modifiers_offered(ruleset) if name not in ruleset.modifiers]
    if ruleset.modified_by:
        print(f"# With the modifiers: {', '.join(each.name for each in ruleset.modified_by)}")
    elif others:
        print(f"# Modifiers for it in other files: {', '.join(others)}")
    print(whole_file(ruleset), end="")


def check(given: Namespace) -> None:
    level = level_in(given.file, given.level)
    if given.modifiers:
        ruleset = with_house_rules(level.ruleset if level else given.file, None, modifiers_of(given))
        notes, warnings = checking.check_modified(ruleset)
    elif is_journey(given.file):
        journey, warnings = check_journey(given.file, level.number if level else None, _report_level)
        size = f"{counted(len(journey.levels), 'level')}, {counted(journey.most_stars, 'star')}"
        notes = [f"level {level.number}" if level else size, "the conformance kit passed"]
    elif is_series(given.file):
        count, warnings = check_series(Path(given.file))
        notes = ["1 challenge, proven on a deal" if count == 1 else f"{count} challenges, each proven on a deal"]
    elif is_modifier(given.file):
        notes, warnings = checking.check_modifier(given.file)
    else:
        ruleset, found, warnings = checking.check(given.file)
        size = f"{counted(len(ruleset.layout.piles), 'pile')}, {counted(len(ruleset.layout.deck), 'card')}"
        notes = [size, "the conformance kit passed", *found]
    print(f"{printable(given.file)}: ok", *notes, sep="; ")
    for warning in warnings:
        print(printable(str(warning)))


def _report_level(level: Level, note: str) -> None:
    name = "" if level.name == str(level.number) else f" ({printable(level.name)})"
    print(f"level {level.number}{name}: {note}", flush=True)


def preview(given: Namespace) -> int:
    load, files = partial(_previewed, given.file, given.level), partial(_files_of, given.file)
    return int(frontend("pygame").preview(given.file, given.png, load, files))


def _previewed(source: str, wanted: str | None) -> Ruleset | Journey:
    if level := level_in(source, wanted):
        return level.ruleset
    return build_journey(read_journey(source)) if is_journey(source) else load_ruleset(source)


def _files_of(source: str) -> list[Path]:
    """Those whose saving may change the picture."""
    files = [Path(source)]
    with contextlib.suppress(CardcoreError):
        if is_journey(source):
            file = read_journey(source)
            files.append(Path(file.document.name))
            rulesets = (entry.level.ruleset for entry in file.entries())
            files += [(file.folder or Path()) / each for each in rulesets if isinstance(each, str) and is_path(each)]
    for path in list(files):
        with contextlib.suppress(CardcoreError):
            tree = read_file(path).tree
            for owner in (tree, *theme_owners(tree).values()):
                files += theme_paths(owner, path.parent)
    return files


def schema(given: Namespace) -> None:
    make = journey_schema if given.journey else modifier_schema if given.modifier else ruleset_schema
    print(json.dumps(make(), indent=2))
