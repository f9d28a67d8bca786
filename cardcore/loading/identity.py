"""Which game a ruleset is, whatever options and modifiers its player has set."""

import hashlib
import json

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.loading.rulesets import load_ruleset, without_modifiers
from cardcore.loading.sources import NAMELESS, ruleset_names


def game_name(ruleset: Ruleset) -> str:
    """What its options, saved games and scores are kept under. Rules that came as text, as in a link, have no name
    of their own, so they get one from their content."""
    return f"{NAMELESS}-{_digest(without_modifiers(ruleset))}" if ruleset.name == NAMELESS else ruleset.name


def usual_rules(ruleset: Ruleset) -> Ruleset:
    """The installed game that these rules are, without a player's options and modifiers. Any other game is its
    own, less its modifiers."""
    ruleset = without_modifiers(ruleset)
    if ruleset.name in ruleset_names() and _digest(usual := load_ruleset(ruleset.name)) == _digest(ruleset):
        return usual
    return ruleset


def _digest(ruleset: Ruleset) -> str:
    """Of all but the options that have a label, which are the player's to change."""
    layout, recipe = ruleset.layout, recipe_of(ruleset)
    fixed = {key: option.value for key, option in ruleset.options.items() if not option.label}
    table = [layout.deck.cards, layout.names, recipe.plan.placements, recipe.plan.marks, recipe.plan.scatterings]
    facts = [dict(ruleset.title), table, list(recipe.rulebook.plugins), fixed, *layout.deck.facts()]
    if layout.open_piles:
        facts.append(layout.open_piles)
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=repr).encode()).hexdigest()[:8]
