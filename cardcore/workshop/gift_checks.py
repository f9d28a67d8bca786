"""Warns of gifts and wild cards that a player could never use."""

from collections.abc import Iterator

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError
from cardcore.game import new_game
from cardcore.loading.document import Key
from cardcore.table.position import Position
from cardcore.workshop.findings import Finding, labels_using, strangers_rules
from cardcore.workshop.mark_checks import placed_marks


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
    if any(pile.role == "hand" for pile in ruleset.layout.piles):
        advice = 'add "hand: {}" to the rules'
    if "wild" in gifts:
        yield Finding(gifts["wild"], f"no rule plays the wild card that this gives; {advice}", True)
    elif pile := _pile_of_jokers(start):
        yield Finding(("piles", start.layout[pile].group), f"no rule plays the jokers in {pile}; {advice}", True)


def _gifts(ruleset: Ruleset) -> Iterator[tuple[object, Key]]:
    if labels_using(ruleset, "gifts"):
        yield from ((value, key) for key, name, value in placed_marks(recipe_of(ruleset).definition) if name == "gift")
    for label in labels_using(ruleset, "streak"):
        yield ruleset.options[f"{label}.gift"].value, ("rules", label, "gift")


def _can_play_wilds(ruleset: Ruleset) -> bool:
    layout, rulebook = ruleset.layout, recipe_of(ruleset).rulebook
    if labels_using(ruleset, "hand") or any("offer_moves" in rulebook.hooks_of(x) for x in strangers_rules(ruleset)):
        return True
    sources = (option.value for key, option in ruleset.options.items() if key.endswith(".from") and option.value)
    return any(layout[pile].role == "hand" for source in sources for pile in layout.select(source))


def _pile_of_jokers(start: Position) -> str | None:
    """Jokers that are shuffled into the deck need no hand."""
    for pile in sorted(start.layout.piles, key=lambda pile: pile.hidden):
        cards = start.cards(pile.name)
        if (pile.hidden or pile.role == "hand") and cards and all(card.is_joker for card in cards):
            return pile.name
    return None
