"""The modifiers that a player may choose for a game."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.loading.modifiers import chosen_modifiers, modifiers_for
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source


class HouseRule(NamedTuple):
    """One choice: a modifier that is on or off, or the members of a group. None among the `values` is no modifier."""

    name: str  # that of its first modifier
    group: Mapping[str, str] | None
    values: tuple[Modifier | None, ...]
    usual: Modifier | None  # the value that changes nothing


def with_house_rules(
    source: Source | Ruleset, options: Mapping[str, object] | None, modifiers: Iterable[str | Modifier]
) -> Ruleset:
    """Like `load_ruleset`, but the same modifiers give the same fingerprint in whatever order they are named."""
    if modifiers == ():
        return load_ruleset(source, options)
    usual = load_ruleset(source)
    places = {name: place for place, name in enumerate(usual.modifiers)}
    chosen = chosen_modifiers(modifiers, usual.modifiers, usual.name)
    chosen.sort(key=lambda modifier: (places.get(modifier.name, len(places)), modifier.name))
    return load_ruleset(usual, options, chosen)


def modifiers_offered(usual: Ruleset, report: Callable[[CardcoreError], None] = lambda _: None) -> dict[str, Modifier]:
    """The game's own, and then those that packages and the data folder have for it."""
    others = (each for each in modifiers_for(usual.name, report) if each.name not in usual.modifiers)
    return {**usual.modifiers, **{each.name: each for each in others}}


def house_rules(usual: Ruleset, report: Callable[[CardcoreError], None]) -> list[HouseRule]:
    """Those that fit the game and change it."""
    groups: list[list[Modifier]] = []
    for modifier in modifiers_offered(usual, report).values():
        if _fingerprint_under(usual, modifier) is None:
            continue
        group = next((each for each in groups if _share_a_group(each[0], modifier)), None)
        groups.append([modifier]) if group is None else group.append(modifier)
    return [rule for members in groups if len((rule := _house_rule(usual, members)).values) > 1]


def _house_rule(usual: Ruleset, members: list[Modifier]) -> HouseRule:
    idle = [each for each in members if _fingerprint_under(usual, each) == usual.fingerprint]
    values = tuple(each for each in members if each not in idle[1:])
    return HouseRule(members[0].name, members[0].group, values if idle else (None, *values), next(iter(idle), None))


def _share_a_group(first: Modifier, second: Modifier) -> bool:
    return bool(first.group and second.group and set(first.group.values()) & set(second.group.values()))


@lru_cache(maxsize=256)
def _fingerprint_under(usual: Ruleset, modifier: Modifier) -> str | None:
    try:
        return load_ruleset(usual, None, [modifier]).fingerprint
    except CardcoreError:
        return None
