"""Reads the arguments that several commands share."""

import datetime
import os
from argparse import Namespace
from typing import Any

from cardcore import registry
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError, quote, unknown
from cardcore.files import read_text
from cardcore.flow.launch import Launch
from cardcore.loading.rulesets import load_ruleset
from cardcore.table.shuffle import parse_deal


def options_of(given: Namespace) -> dict[str, object]:
    options: dict[str, object] = {}
    for setting in given.set:
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, such as move_timer.seconds=20, not {quote(setting)}")
        items = [item.strip(" '\"") for item in value.strip("[]").split(",") if item.strip()]
        options[key] = None if value == "null" else items if value.startswith("[") else value
    return options


def ruleset_of(given: Namespace) -> Ruleset:
    return load_ruleset(given.ruleset, options_of(given))


def launch_of(given: Namespace) -> Launch:
    """The ruleset and the deal, checked before any frontend starts."""
    ruleset, deck = ruleset_of(given), given.deck
    if deck is not None:
        is_file = os.path.isfile(deck) or deck.endswith(".txt")  # noqa: PTH113 (Path raises on a long name)
        text = read_text(deck, 2**16) if is_file else deck
        try:
            deck = " ".join(map(str, ruleset.layout.deck.arranged(text)))
        except InputError as error:
            raise InputError(f"{deck}: {error}" if is_file else str(error)) from None
    deal = None if given.deal is None else parse_deal(given.deal)
    return Launch(ruleset, options_of(given), deal, deck, _date(given.daily))


def _date(text: str | None) -> datetime.date | None:
    try:
        return None if text is None else datetime.date.fromisoformat(text) if text else datetime.date.today()
    except ValueError:
        raise InputError(f"--daily takes a date such as 2027-01-31, not {quote(text)}") from None


def frontend(name: str) -> Any:
    entry = registry.find("frontends", name)
    if entry is None:
        raise InputError(unknown("frontend", name, registry.entries("frontends")))
    return entry.load()
