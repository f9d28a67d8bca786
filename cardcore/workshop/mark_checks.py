"""Finds marks that no rule of the game gives meaning to, and gifts and wild cards that a player could never use."""

import contextlib
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from cardcore import registry
from cardcore.engine.describing import declared_marks
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, quote
from cardcore.game import new_game
from cardcore.journeys.journey import hand_of
from cardcore.loading.definition import RulesetKeys
from cardcore.loading.document import Document, Key
from cardcore.loading.fields import FieldReader
from cardcore.loading.marks import placed_marks
from cardcore.table.layout import Layout
from cardcore.table.position import Position
from cardcore.workshop.findings import Finding, labels_using, piles_taken_from, strangers_rules

_LIKENESS = 0.65  # one wrong letter in three


def mark_findings(ruleset: Ruleset) -> Iterator[Finding]:
    recipe = recipe_of(ruleset)
    declared = _names_declared(recipe.rulebook, ruleset.layout)
    dealt = {name for _, marks in recipe.plan.marks for name in marks}
    dealt |= {name for scattering in recipe.plan.scatterings for name in scattering.marks}
    styled = {name.partition(":")[0]: name for name in recipe.definition.get("marks", {})}
    for name in sorted(styled.keys() - dealt - declared):
        if meant := _nearest(name, dealt | declared):
            message = f"no card has the mark {quote(name)}; did you mean {quote(meant)}?"
            yield Finding(("marks", styled[name]), message, True)
    if dealt <= declared:
        return
    owners = _rules_by_mark(ruleset.layout)
    strangers = strangers_rules(ruleset).values()  # these may read a mark without declaring it
    for key, name, _ in _placed(ruleset):
        if name in declared or name not in dealt:
            continue
        if name in owners:
            rule = owners[name]
            if rule.removeprefix(registry.OURS) not in strangers:
                message = f'the mark {quote(name)} does nothing without its rule; add "{rule}: {{}}" to the rules'
                yield Finding(key, message, bool(strangers))
        elif name not in styled and (meant := _meant(name, declared, owners)):
            message = f"unknown mark {quote(name)}; did you mean {quote(meant)}? Declare your own under `marks`"
            yield Finding(key, message, bool(strangers))


def _placed(ruleset: Ruleset) -> Iterator[tuple[Key, str, object]]:
    return placed_marks(FieldReader(Document(ruleset.name)).build(RulesetKeys, recipe_of(ruleset).definition, ()))


def _meant(name: str, declared: set[str], owners: Mapping[str, str]) -> str | None:
    """A mark is misspelt, or called after its rule: `bomb` for `fuse`."""
    marks = {rule: mark for mark, rule in owners.items()} | {mark: mark for mark in (*owners, *declared)}
    nearest = _nearest(name, set(marks))
    return marks[nearest] if nearest else None


def _nearest(name: str, names: set[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), names, 1, _LIKENESS)), None)


def _names_declared(rulebook: Rulebook, layout: Layout) -> set[str]:
    return {name.partition(":")[0] for name in declared_marks(rulebook, layout)}


def _rules_by_mark(layout: Layout) -> dict[str, str]:
    owners: dict[str, str] = {}
    for rule, entry in (registry.entries("rules") | registry.hidden("rules")).items():
        with contextlib.suppress(Exception):  # it needs options, or is broken, and this game does not use it
            if hasattr(entry.load(), "declare_marks"):
                for mark in sorted(_names_declared(Rulebook({rule: entry.load()()}), layout)):
                    owners.setdefault(mark, rule)
    return owners


def gift_findings(ruleset: Ruleset) -> Iterator[Finding]:
    try:
        start = new_game(ruleset, deal=1).position
    except CardcoreError:  # the kit says why a game cannot be dealt
        return
    gifts = dict(_gifts(ruleset))
    # A clock of 0 seconds is one that somebody turned off on purpose.
    if "time" in gifts and not recipe_of(ruleset).rulebook.has("time_limit"):
        yield Finding(gifts["time"], "a gift of time does nothing with no clock; add move_timer or game_timer", True)
    if _can_play_wilds(ruleset):
        return
    advice = 'add a pile named hand, and "hand: {}" to the rules'
    if hand_of(ruleset):
        advice = 'add "hand: {}" to the rules'
    if "wild" in gifts:
        yield Finding(gifts["wild"], f"no rule plays the wild card that this gives; {advice}", True)
    elif pile := _pile_of_jokers(start):
        yield Finding(("piles", start.layout[pile].group), f"no rule plays the jokers in {pile}; {advice}", True)


def _gifts(ruleset: Ruleset) -> Iterator[tuple[object, Key]]:
    if labels_using(ruleset, "gifts"):
        yield from ((value, key) for key, name, value in _placed(ruleset) if name == "gift")
    for label in labels_using(ruleset, "streak"):
        yield ruleset.options[f"{label}.gift"].value, ("rules", label, "gift")


def _can_play_wilds(ruleset: Ruleset) -> bool:
    layout, rulebook = ruleset.layout, recipe_of(ruleset).rulebook
    if labels_using(ruleset, "hand") or any("offer_moves" in rulebook.hooks_of(x) for x in strangers_rules(ruleset)):
        return True
    return any(layout[pile].role == "hand" for piles in piles_taken_from(ruleset).values() for pile in piles)


def _pile_of_jokers(start: Position) -> str | None:
    """Jokers that are shuffled into the deck need no hand."""
    for pile in sorted(start.layout.piles, key=lambda pile: pile.hidden):
        cards = start.cards(pile.name)
        if (pile.hidden or pile.role == "hand") and cards and all(card.is_joker for card in cards):
            return pile.name
    return None
