"""What a level can start from: nothing, an installed game, a journey's level, or a file."""

import contextlib
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardcore.editing.drafts import Draft
from cardcore.editing.level import tidy
from cardcore.editing.origin import read_origin
from cardcore.editing.settings import label_using
from cardcore.errors import CardcoreError, InputError
from cardcore.journeys.files import journey_names
from cardcore.journeys.loading import load_journey
from cardcore.loading.listings import Listing, ruleset_listings
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import read_definition, ruleset_names
from cardcore.wording import Translator, message_of, say
from cardcore.workshop.show import one_line, whole_file

_BLANK_DEPTH = 4.25  # cards between the top of an empty table and its stock


class Start(NamedTuple):
    heading: str
    title: str
    name: str  # of a game or a journey
    level: int | None = None


@cache
def starts() -> list[Start]:
    """The installed games and levels of the adjacent-rank kind."""
    found = [Start(say("Games"), message_of(dict(game.title)), game.name) for game in _listings() if _fits(game)]
    for name in journey_names():
        with contextlib.suppress(CardcoreError):  # the menu tells of a broken journey
            journey = load_journey(name)
            if any(key.startswith("play_adjacent.") for key in journey.levels[0].ruleset.options):
                heading = message_of(dict(journey.title))
                found += [Start(heading, message_of(dict(each.title)), name, each.number) for each in journey.levels]
    return found


def _listings() -> list[Listing]:
    return ruleset_listings(ruleset_names(), lambda _: None)


def _fits(game: Listing) -> bool:
    """A variant is taken to be of its first ancestor's kind, which saves reading most files."""
    return _plays_adjacent(game.ancestors[-1] if game.ancestors else game.name)


@cache
def _plays_adjacent(name: str) -> bool:
    with contextlib.suppress(CardcoreError, KeyError):
        return label_using(read_definition(name).tree, "play_adjacent") is not None
    return False


def blank_draft(tr: Translator) -> Draft:
    """An empty table, with the rules and looks of the first such game on the menu."""
    game = next(filter(_fits, _listings()), None)
    if game is None:
        raise InputError(say("No game is installed that a level could take its rules from."))
    draft = _variant_of(game.name, tr("My level"))
    piles = [place for place in draft.level.places if not place.is_table]
    top = min((place.y for place in piles), default=0)
    lowered = tuple(replace(place, y=tidy(place.y - top + _BLANK_DEPTH)) for place in piles)
    return replace(draft, level=replace(draft.level, places=lowered, is_layered=True))


def draft_of_game(tr: Translator, name: str, level: int | None = None) -> Draft:
    """A game is extended. A level has no name that a file could extend, so it is written out whole."""
    if level is None:
        return _variant_of(name, tr(load_ruleset(name).title))
    chosen = load_journey(name).levels[level - 1]
    title = tr(chosen.title)
    draft = draft_of_text(whole_file(chosen.ruleset), title)
    return Draft(draft.text, draft.level.with_key(("title",), title))


def _variant_of(name: str, title: str) -> Draft:
    text = f"extends: {one_line(name)}\ntitle: {one_line(title)}\n"
    return Draft(text, read_origin(text, title).level)


def draft_of_text(text: str, file_name: str) -> Draft:
    return Draft(text, read_origin(text, file_name).level, file_name)
