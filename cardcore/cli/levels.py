"""Reads a journey and its `--level` from the command line."""

from cardcore.errors import InputError, quote, unknown
from cardcore.journeys.files import read_journey
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.loading import build_journey, is_journey
from cardcore.loading.rulesets import load_ruleset


def level_in(source: str, wanted: str | None) -> Level | None:
    """The level that `--level` names, by its number or its name, or None if it is not given."""
    if wanted is None:
        return None
    if not is_journey(source):
        load_ruleset(source)  # it may be no ruleset either, and this says why
        raise InputError(f"--level is for a journey, and {quote(source)} is a single game")
    return _level(build_journey(read_journey(source)), wanted)  # afresh, for preview


def levels_text(journey: Journey) -> str:
    return "1 level" if len(journey.levels) == 1 else f"{len(journey.levels)} levels"


def _level(journey: Journey, wanted: str) -> Level:
    named = {level.name: level for level in journey.levels}
    if found := {**named, **{str(level.number): level for level in journey.levels}}.get(wanted):
        return found
    names = [name for name in named if not name.isdecimal()]
    if wanted.isdecimal() or not names:
        raise InputError(f"--level is from 1 to {len(journey.levels)} in this journey, not {quote(wanted)}")
    raise InputError(unknown("level", wanted, names))
