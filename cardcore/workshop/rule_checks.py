"""Asks each rule what is wrong with its options, and looks for slips in its class."""

import contextlib
import random
from collections.abc import Iterator, Mapping

from cardcore.engine.describing import descriptions
from cardcore.engine.notation import ACTIONS
from cardcore.engine.plugin_checks import missing_dataclass, missing_hookimpl
from cardcore.engine.referee import State
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, PluginError, printable, unknown
from cardcore.game import new_game, playthrough_of
from cardcore.table.position import Position
from cardcore.workshop.findings import Finding, strangers_rules

_DEALS = (1, 2, 3)  # several, since marks are scattered anew in each
_MOVES_TRIED = 100


def rule_findings(ruleset: Ruleset) -> Iterator[Finding]:
    tables = []
    with contextlib.suppress(CardcoreError):  # the kit says why a game cannot be dealt
        tables = [new_game(ruleset, deal=deal).position for deal in _DEALS]
    for label, plugin in recipe_of(ruleset).rulebook.plugins.items():
        for advice in filter(None, (missing_dataclass(type(plugin)), missing_hookimpl(type(plugin)))):
            yield Finding(("rules", label), advice)
        alone = Rulebook({label: plugin})  # so that one rule's failure hides nothing of another's
        try:
            for option, message in _own_mistakes(alone, tables).items():
                yield Finding(("rules", label, option) if option else ("rules", label), printable(message))
            descriptions(alone, ruleset.layout)
        except PluginError as error:
            yield Finding(("rules", label), str(error))
    yield from _unknown_actions(ruleset)
    yield from _closed_hands(ruleset)


def _own_mistakes(rulebook: Rulebook, tables: list[Position]) -> dict[str, str]:
    mistakes: dict[str, str] = {}
    for position in tables:
        for _, answer in rulebook.each("find_mistakes", position=position):
            if _is_malformed(answer):
                why = 'answer with a mapping from the name of an option, or "", to a message'
                raise rulebook.unusable("find_mistakes", {"position": position}, _is_malformed, why)
            mistakes = {**answer, **mistakes}
    return mistakes


def _is_malformed(answer: object) -> bool:
    return not isinstance(answer, Mapping) or not all(isinstance(text, str) for text in (*answer, *answer.values()))


def _unknown_actions(ruleset: Ruleset) -> Iterator[Finding]:
    """A timer cannot check its own `then`, since the actions are those of other rules."""
    rulebook = recipe_of(ruleset).rulebook
    may_be_more = any("offer_moves" in rulebook.hooks_of(label) for label in strangers_rules(ruleset))
    for label in rulebook.plugins:
        then = ruleset.options.get(f"{label}.then")
        if then is None or not isinstance(then.value, tuple) or "on_timeout" not in rulebook.hooks_of(label):
            continue
        known = set(ACTIONS)
        if may_be_more and not known.issuperset(then.value):
            known |= {move.action for state in _states_in_play(ruleset) for move in state.moves}
        for number, action in enumerate(then.value):
            if action not in known:
                yield Finding(("rules", label, "then", number), unknown("action", action, known), may_be_more)


def _closed_hands(ruleset: Ruleset) -> Iterator[Finding]:
    """A hand of like cards, such as jokers, loses nothing by giving only its top one."""
    hands = [pile for pile in ruleset.layout.piles if pile.role == "hand" and not pile.open and not pile.hidden]
    positions = [state.position for state in _states_in_play(ruleset)] if hands else []
    for hand in hands:
        if any(len({card.text for card in each.cards(hand.name) if each.is_face_up(card)}) > 1 for each in positions):
            message = f"only the top card of {hand.name} can be taken; add `open: true` to let the player choose"
            yield Finding(("piles", hand.group), message, True)


def _states_in_play(ruleset: Ruleset) -> Iterator[State]:
    chance = random.Random(0)
    with contextlib.suppress(CardcoreError):
        for deal in _DEALS:
            game = new_game(ruleset, deal=deal).copy()  # a copy is silent
            while not game.outcome and len(game.history) < _MOVES_TRIED:
                yield (state := playthrough_of(game).state)
                game.play(chance.choice(state.moves))
