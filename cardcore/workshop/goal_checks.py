"""Finds goals that no deal lets a player meet, or miss."""

import math

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError, printable
from cardcore.game import new_game
from cardcore.goals.goal import Goal
from cardcore.table.position import Position
from cardcore.workshop.findings import labels_using

# The most cards that one move of a rule takes off the table. Any other rule that acts may take more.
_CARDS_A_MOVE = {"play_adjacent": 1, "build": 1, "pairs": 2}
_TAKE_NONE = (
    *("draw", "redeal", "hand", "reveal_uncovered", "keep_run", "stake"),
    *("ice", "locks", "bombs", "gifts", "streak", "win_when_empty"),
)
_ACTING_HOOKS = {"offer_moves", "move_effects", "after_move", "settle", "outcome", "judge_end"}


def fault_in_goal(goal: Goal, ruleset: Ruleset) -> str | None:
    fault = _fault_in_names(goal, ruleset) or _fault_in_number(goal, ruleset, new_game(ruleset, deal=1).position)
    return fault and f"the goal {{{goal.kind}: {printable(goal.of) or goal.target}}} {fault}"


def _fault_in_names(goal: Goal, ruleset: Ruleset) -> str | None:
    if goal.kind == "clear" and not any(map(goal.names, ruleset.layout.deck.cards)):
        return "names no rank, suit or card of the deck; write one such as K, H or KH"
    try:
        left = goal.cards_left(new_game(ruleset, deal=1))
    except InputError as error:
        return f"cannot be met: {error}"
    return "is met from the start" if goal.kind in ("dig", "reveal") and not left else None


def _fault_in_number(goal: Goal, ruleset: Ruleset, start: Position) -> str | None:
    roles, rulebook = {pile.role for pile in ruleset.layout.piles}, recipe_of(ruleset).rulebook
    if goal.kind == "wilds" and "hand" not in roles:
        return "counts nothing: this game has no hand of wild cards"
    if goal.kind == "spare" and "stock" not in roles:
        return "cannot be met: this game has no stock"
    if goal.kind == "spare" and goal.target > (most := _most_spare(ruleset, start)):
        return f"cannot be met: the stock never holds more than {most}"
    if goal.kind == "run" and not labels_using(ruleset, "play_adjacent"):
        return "cannot be met: runs are counted by play_adjacent, which this game lacks"
    if goal.kind == "run" and goal.target > (most := _playable_cards(start)):
        return f"cannot be met: there are only {most} cards to play"
    if goal.kind == "score" and goal.target > 0 and not any(map(rulebook.has, ("score_move", "score_end"))):
        return "cannot be met: no rule of this game scores"
    if goal.kind == "home" and ("foundation" not in roles or goal.target > len(ruleset.layout.deck)):
        return "cannot be met: the foundations of this game never hold so many cards"
    if goal.kind == "moves" and goal.target < (least := _fewest_moves(ruleset, start)):
        return f"cannot be met: a win takes at least {least} moves"
    return None


def _fewest_moves(ruleset: Ruleset, start: Position) -> int:
    """A bound from the cards that must leave the table, or 0 where the rules give none."""
    rulebook, layout = recipe_of(ruleset).rulebook, ruleset.layout
    takers = {label: most for rule, most in _CARDS_A_MOVE.items() for label in labels_using(ruleset, rule)}
    known = {*takers, *(label for rule in _TAKE_NONE for label in labels_using(ruleset, rule))}
    goals = labels_using(ruleset, "win_when_empty")
    others = (label for label in rulebook.plugins if label not in known)
    if len(goals) != 1 or not takers or any(_ACTING_HOOKS.intersection(rulebook.hooks_of(each)) for each in others):
        return 0

    def piles(key: str) -> set[str]:
        return set(layout.select(ruleset.options[key].value))

    table = piles(f"{goals[0]}.piles") & {pile for label in takers for pile in piles(f"{label}.from")}
    table = {pile for pile in table if layout[pile].role not in ("stock", "waste")}
    for label in labels_using(ruleset, "build"):
        if ruleset.options[f"{label}.runs"].value != "none" and not piles(f"{label}.to") <= table:
            return 0  # A whole run can leave in one move.
    return math.ceil(sum(map(start.count, table)) / max(takers.values()))


def _most_spare(ruleset: Ruleset, start: Position) -> int:
    if labels_using(ruleset, "redeal"):
        return len(ruleset.layout.deck)
    values = {key: option.value for key, option in ruleset.options.items()}
    most = sum(start.count(pile.name) for pile in start.layout.piles if pile.role == "stock")
    gifts = sum(start.marks(card)["gift"] == "cards" for _, _, card in start.marked("gift"))
    most += sum(gifts * values[f"{label}.cards"] for label in labels_using(ruleset, "gifts"))
    for label in labels_using(ruleset, "streak"):
        if values[f"{label}.gift"] == "cards":
            most += _playable_cards(start) // values[f"{label}.length"] * values[f"{label}.cards"]
    return int(most)


def _playable_cards(start: Position) -> int:
    """Those on the table and in the hand, and the jokers that may come to it."""
    piles = (pile for pile in start.layout.piles if pile.role not in ("stock", "waste", "foundation"))
    return sum(card.is_joker or not pile.hidden for pile in piles for card in start.cards(pile.name))
