"""Finds the mistakes of modifiers: that one does not fit its game, changes nothing, or costs the fast search."""

from collections.abc import Iterator
from pathlib import Path

from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, Problem, RulesetError, quote
from cardcore.game import new_game, playthrough_of
from cardcore.loading.definition import ModifierKeys, RulesetKeys
from cardcore.loading.fields import fields_of
from cardcore.loading.modifiers import modifier_names
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import is_path, locate, read_file
from cardcore.search.families import family_of
from cardcore.testing import check_ruleset
from cardcore.workshop.findings import WARNING

_KIT_GAMES = 2  # for each modifier


def is_modifier(source: str) -> bool:
    """A file is one by its folder, or by a key that no ruleset has."""
    if not is_path(source):
        return locate(source) is None and source in modifier_names()
    tree = read_file(Path(source)).tree
    if not isinstance(tree, dict) or "extends" in tree:
        return False
    keys, rulesets_keys = fields_of(ModifierKeys).keys(), fields_of(RulesetKeys).keys()
    return Path(source).resolve().parent.name == "modifiers" or not (keys - rulesets_keys).isdisjoint(tree)


def modifier_problems(usual: Ruleset, modifier: Modifier) -> tuple[list[Problem], list[Problem]]:
    """Its mistakes and its warnings in this game."""
    place, called = modifier.places.get((), ""), f"the modifier {quote(modifier.name)}"
    try:
        ruleset = load_ruleset(usual, None, [modifier])
        if ruleset.fingerprint != usual.fingerprint:
            check_ruleset(ruleset, games=_KIT_GAMES)
        return [], [Problem(place, f"{WARNING}{called} {doubt}") for doubt in _doubts(usual, ruleset, modifier)]
    except RulesetError as error:
        own = set(modifier.places.values())
        return [Problem(each.place if each.place in own else place, each.message) for each in error.problems], []
    except CardcoreError as error:
        return [Problem(place, f"{called} does not fit {quote(usual.name)}: {error}")], []


def loses_fast_search(usual: Ruleset, ruleset: Ruleset) -> bool:
    return _search_of(ruleset) == "general" != _search_of(usual)


def _doubts(usual: Ruleset, ruleset: Ruleset, modifier: Modifier) -> Iterator[str]:
    if ruleset.fingerprint == usual.fingerprint and not modifier.group:
        yield f"changes nothing in how {quote(usual.name)} plays, so it is not offered"
    elif loses_fast_search(usual, ruleset):
        yield f"loses the fast search of {quote(usual.name)}; a rule that changes play must declare a search_model"


def _search_of(ruleset: Ruleset) -> str:
    played = playthrough_of(new_game(ruleset, deal=1))
    return family_of(played.referee, played.state.position).name
