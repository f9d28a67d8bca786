"""Reads the arguments that several commands share."""

import csv
import datetime
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from cardcore import registry
from cardcore.boards.mistaken_decks import has_marks_of_a_board, resemblance
from cardcore.boards.reading import Reading, read_board
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError, printable, quote, unknown
from cardcore.files import decode_text, read_text
from cardcore.flow.launch import Launch
from cardcore.journeys.files import read_journey
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.loading import build_journey, is_journey
from cardcore.loading.house_rules import with_house_rules
from cardcore.loading.rulesets import load_ruleset
from cardcore.table.shuffle import MICROSOFT, Deal, microsoft_deal, number_of, parse_deal

_MAX_FILE = 2**16


def options_of(given: Namespace) -> dict[str, object]:
    options: dict[str, object] = {}
    for setting in given.set:
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, such as move_timer.seconds=20, not {quote(setting)}")
        if value == "null":
            options[key] = None
        elif value.startswith("["):
            options[key] = _list(key, value)
        else:
            options[key] = value
    return options


def _list(key: str, text: str) -> list[str]:
    """Read as CSV, since YAML would refuse such lists as [#ff0000], [*] and [a,,b]."""
    try:
        items = next(csv.reader([" ".join(text.strip("[]").splitlines())], skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"--set {quote(key)}: cannot read the list: {error}") from None
    return [item.strip(" '\"") for item in items if item.strip()]


def modifiers_of(given: Namespace) -> tuple[str, ...]:
    lists = ([each] if os.path.isfile(each) else each.split(",") for each in given.modifiers)  # noqa: PTH113
    return tuple(name.strip() for names in lists for name in names if name.strip())


def ruleset_of(given: Namespace) -> Ruleset:
    if "level" not in given:
        return with_house_rules(given.ruleset, options_of(given), modifiers_of(given))
    level = level_in(given.ruleset, given.level)
    if level is None and is_journey(given.ruleset):
        raise InputError(f"{quote(given.ruleset)} is a journey, and {given.command} takes one level; add --level N")
    return with_house_rules(level.ruleset if level else given.ruleset, options_of(given), modifiers_of(given))


def reading_of(given: Namespace) -> Reading:
    if given.board == "-":
        if len(data := sys.stdin.buffer.read(_MAX_FILE + 1)) > _MAX_FILE:
            raise InputError(f"the board is over the limit of {_MAX_FILE // 1024} KiB")
        return Reading(ruleset_of(given), decode_text(data, "the board"))
    return Reading(ruleset_of(given), read_text(given.board, _MAX_FILE), printable(given.board))


def launch_of(given: Namespace) -> Launch:
    """The ruleset and the deal, checked before any frontend starts."""
    ruleset = ruleset_of(given)
    deck = None if given.deck is None else _deck(given.deck, ruleset)
    deal = None if given.deal is None else parse_deal(given.deal)
    daily = None if given.daily is None else _date(given.daily)
    board = None
    if given.board is not None:
        board = read_text(given.board, _MAX_FILE)
        read_board(ruleset, board, printable(given.board))  # here a mistake can be told with the file's name
    return Launch(
        ruleset,
        options_of(given),
        deal,
        deck,
        daily,
        board=board,
        modifiers=ruleset.modified_by if given.modifiers else None,
    )


def _deck(cards_or_path: str, ruleset: Ruleset) -> str:
    is_file = os.path.isfile(cards_or_path) or cards_or_path.endswith(".txt")  # noqa: PTH113 (Path raises on a long name)
    text = read_text(cards_or_path, _MAX_FILE) if is_file else cards_or_path
    place = f"{printable(cards_or_path)}: " if is_file else ""
    advice = "this looks like a board, the table as it lies; --board FILE reads that"
    try:
        deck = " ".join(map(str, ruleset.layout.deck.arranged(text)))
    except InputError as error:
        if has_marks_of_a_board(ruleset, text):
            raise InputError(f"{place}{advice} (as a deck: {error})") from None
        raise InputError(f"{place}{error}") from None
    likeness = resemblance(ruleset, text)
    if likeness == "sure":
        raise InputError(f"{place}{advice}. If the cards are in dealing order, put them on one line")
    if likeness == "possible":
        print(f"{place}warning: the cards were read in dealing order, but {advice}", file=sys.stderr)
    return deck


def _date(text: str) -> datetime.date:
    if not text:
        return datetime.date.today()
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise InputError(f"--daily takes a date such as 2027-01-31, not {quote(text)}") from None


def deals_in_words(count: int) -> str:
    return "1 deal" if count == 1 else f"{count} deals"


def deals_of(text: str) -> tuple[Iterable[Deal], int]:
    """The deals, and how many they are. Here a hyphen parts the two ends, so neither may hold one."""
    ends = re.split("[-\u2013]", text)
    if len(ends) > 2 or not all(ends) or re.search(r",(?![0-9]{3}(?![0-9]))", text):
        raise InputError(f"--deals takes FIRST-LAST or a count, such as 1-1,000 or 200, not {quote(text)}")
    is_microsoft = [MICROSOFT in end.lower() for end in ends]
    if is_microsoft[-1] and (len(ends) == 1 or not is_microsoft[0]):
        raise InputError("--deals takes Microsoft's deals with both ends, such as ms32000-ms32100")
    first, last = (number_of(parse_deal(end)) for end in ["1", *ends][-2:])
    if last < first:
        raise InputError("--deals runs from a lower number to a higher one")
    numbers = range(first, last + 1)
    if is_microsoft[0]:
        microsoft_deal(last)  # refuses an end that is out of range, before any work
    return map(microsoft_deal, numbers) if is_microsoft[0] else numbers, last + 1 - first


def frontend(name: str) -> Any:
    entry = registry.find("frontends", name)
    if entry is None:
        raise InputError(unknown("frontend", name, registry.entries("frontends")))
    return entry.load()


def level_in(source: str, wanted: str | None) -> Level | None:
    """The level that `--level` names, by its number or its name, or None if it is not given."""
    if wanted is None:
        return None
    if not is_journey(source):
        load_ruleset(source)  # it may be no ruleset either, and this says why
        raise InputError(f"--level is for a journey, and {quote(source)} is a single game")
    return _level(build_journey(read_journey(source)), wanted)  # afresh, for preview


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _level(journey: Journey, wanted: str) -> Level:
    named = {level.name: level for level in journey.levels}
    if found := {**named, **{str(level.number): level for level in journey.levels}}.get(wanted):
        return found
    names = [name for name in named if not name.isdecimal()]
    if wanted.isdecimal() or not names:
        raise InputError(f"--level is from 1 to {len(journey.levels)} in this journey, not {quote(wanted)}")
    raise InputError(unknown("level", wanted, names))
