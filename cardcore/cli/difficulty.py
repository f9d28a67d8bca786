"""The commands simulate and tune."""

import contextlib
import json
import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from cardcore.cli.arguments import deals_in_words, deals_of, level_in, ruleset_of
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError, printable, quote
from cardcore.files import cause, read_text, write_atomically
from cardcore.loading.document import MAX_FILE_BYTES, parse_yaml
from cardcore.loading.pictures import files_named
from cardcore.loading.rulesets import build_ruleset
from cardcore.loading.sources import is_path, with_parents
from cardcore.loading.themes import theme_files
from cardcore.wording import Translator
from cardcore.workshop import difficulty, tuning
from cardcore.workshop.rewriting import in_brackets, rewritten
from cardcore.workshop.show import one_line, whole_file

_ENGLISH = Translator("en")


def simulate(given: Namespace) -> None:
    ruleset, level = ruleset_of(given), level_in(given.ruleset, given.level)
    found = difficulty.simulate(ruleset, deals_of(given.deals)[0], goals=level.goals if level else ())
    if given.json:
        goals = [{"kind": goal.kind, "target": goal.target, "wins": wins} for goal, wins in found.goals.items()]
        print(json.dumps({"ruleset": ruleset.name, **vars(found), "goals": goals, "interval": found.interval}))
        return
    print(f"{printable(ruleset.name)}: a casual player wins {_in_words(found)}")
    for goal, wins in found.goals.items():
        print(f"{wins / found.deals:6.1%}  {_ENGLISH(goal.text)}")


def _in_words(found: difficulty.Simulation) -> str:
    low, high = found.interval
    close = f"; {found.close_share:.0%} of the wins are close" if found.wins else ""
    return f"{found.win_rate:.1%} of {deals_in_words(found.deals)} (95% interval {low:.1%} to {high:.1%}){close}"


def tune(given: Namespace) -> None:
    wanted, ruleset = _share(given.win_rate), ruleset_of(given)
    is_own_file = is_path(given.ruleset) and given.level is None
    if given.set or given.modifiers:
        raise InputError(
            "tune measures the file as it is written; put the options in it, and leave out --set and --with"
        )
    if not (given.out or is_own_file):
        raise InputError(f"{quote(given.ruleset)} is not one game's file; say where to write it with --out NEW.yaml")
    out = Path(given.out or given.ruleset)
    if given.out and out.exists() and not (is_own_file and os.path.realpath(out) == os.path.realpath(given.ruleset)):
        raise InputError(f"{printable(given.out)} exists already; move it away, or choose another name")
    found = tuning.tune(ruleset, wanted)
    if is_own_file:
        text = _with_size(Path(given.ruleset), out, found)
    elif given.level is None:
        text = f"extends: {one_line(given.ruleset)}\npiles:\n  {found.pile}: {{size: {found.size}}}\n"
    else:
        text = whole_file(found.ruleset)
    _write(out, text, found.ruleset)
    print(f"With a stock of {found.size}, a casual player wins {_in_words(found.found)}.")
    print(f"On other deals it wins {_in_words(found.confirmed)}.")
    if found.reason:
        print(f"{wanted * 100:g}% is out of reach, and this is the nearest. {_ENGLISH(found.reason)}")
    print(f"Wrote {printable(str(out))}")


def _share(text: str) -> float:
    with contextlib.suppress(ValueError):
        percent = float(text.strip().removesuffix("%").replace(",", "."))
        if 1 <= percent <= 100:  # 0.5 could mean a half
            return percent / 100
    raise InputError(f"--win-rate is a percentage from 1 to 100, such as 50, not {quote(text)}")


def _with_size(source: Path, out: Path, found: tuning.Tuning) -> str:
    def change(tree: Any) -> None:
        piles = tree.setdefault("piles", {})
        stock = piles.get(found.pile)
        if not stock:
            piles[found.pile] = in_brackets({"size": found.size})
        else:
            stock["size"] = found.size
        if source.parent.resolve() != out.parent.resolve():
            _move_paths(tree, source.parent, out.parent)

    return rewritten(read_text(source, MAX_FILE_BYTES), str(source), change)


def _move_paths(tree: Any, old: Path, new: Path) -> None:
    """The files that it names must be found from its new folder."""
    places = [(tree, "extends")] if is_path(str(tree.get("extends", ""))) else []
    places += [(owner, str(key[-1])) for owner, key in (*files_named(tree), *theme_files(tree))]
    for owner, key in places:
        path = (old / owner[key]).resolve()
        is_same_drive = path.anchor == new.resolve().anchor
        owner[key] = Path(os.path.relpath(path, new.resolve()) if is_same_drive else path).as_posix()


def _write(out: Path, text: str, tuned: Ruleset) -> None:
    """The text is loaded first, so that no slip in editing can cost the author their file."""
    if not out.parent.is_dir():
        raise InputError(f"{printable(str(out))}: cannot write the file: there is no such folder")
    written = build_ruleset(tuned.name, with_parents(parse_yaml(text, str(out)), out.parent), {})
    if written.fingerprint != tuned.fingerprint:
        raise InputError(f"{printable(str(out))}: editing it would change more than the stock; nothing was written")
    try:
        write_atomically(out, text)
    except OSError as error:
        raise InputError(f"{printable(str(out))}: cannot write the file: {cause(error)}") from None
