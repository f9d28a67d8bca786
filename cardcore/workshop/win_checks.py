"""Looks for a deal that can be won, and for the cause where there is none."""

from cardcore.engine.models import GoalModel
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, RulesetError
from cardcore.game import new_game
from cardcore.loading.document import Document
from cardcore.search.budget import Budget
from cardcore.search.solver import solve
from cardcore.workshop.findings import WARNING, labels_using, piles_taken_from

_DEALS_TRIED = 40


def look_for_a_win(ruleset: Ruleset, document: Document) -> list[str]:
    undecided = 0
    for deal in range(1, _DEALS_TRIED + 1):
        try:
            game = new_game(ruleset, deal=deal)
            if game.outcome == "won":
                raise CardcoreError("the game is won before the first move; check win_when_empty")
            verdict = solve(game, Budget(seconds=0.5)).verdict
        except CardcoreError as error:
            raise RulesetError([document.problem(("rules",), f"{error} (deal {deal})")]) from error
        undecided += verdict == "unknown"
        if verdict == "winnable":
            return [f"deal {deal} can be won"]
        if undecided == 6:
            break
    if reason := _why_never(ruleset):
        raise RulesetError([document.problem(("rules",), f"there is no way to win: {reason}")])
    advice = _too_few_foundations(ruleset) or "try `cardcore analyse`"
    return [f"{WARNING}no win was found in the first {deal} deals; {advice}"]


def _why_never(ruleset: Ruleset) -> str | None:
    """A hard game and an impossible one look alike to a sample, so only a cause makes it an error."""
    start = new_game(ruleset, deal=1).position
    taken_from = piles_taken_from(ruleset)
    sources = {pile for piles in taken_from.values() for pile in piles}
    rulebook = recipe_of(ruleset).rulebook
    movers = [label for label in rulebook.plugins if "offer_moves" in rulebook.hooks_of(label)]
    if any(label not in taken_from for label in movers):
        return None
    for _, model in rulebook.each("search_model", position=start):
        for pile in model.piles if isinstance(model, GoalModel) else ():
            if start.cards(pile) and pile not in sources:
                return f"no rule takes cards from {pile}, which must be emptied"
            if pile != "stock" and not rulebook.has("settle") and not all(map(start.is_face_up, start.cards(pile))):
                return f"nothing turns up the face-down cards of {pile}; add reveal_uncovered"
    return None


def _too_few_foundations(ruleset: Ruleset) -> str | None:
    """This is a likely cause and no proof, since another rule may take cards out of the game."""
    layout = ruleset.layout
    room = sum(_room_on(pile.name, ruleset) for pile in layout.piles if pile.role == "foundation")
    if labels_using(ruleset, "win_when_empty") and 0 < room < len(layout.deck):
        return f"the foundations have room for {room} cards, and the deck has {len(layout.deck)}"
    return None


def _room_on(pile: str, ruleset: Ruleset) -> int:
    """The whole deck, unless a single rule builds on the pile and sets a bound."""
    layout, deck, options = ruleset.layout, ruleset.layout.deck, ruleset.options
    builds = [label for label in labels_using(ruleset, "build") if pile in layout.select(options[f"{label}.to"].value)]
    if len(builds) != 1:
        return len(deck)
    rank, wrap, limit = (options[f"{builds[0]}.{name}"].value for name in ("rank", "wrap", "limit"))
    return int(limit or (deck.top_rank if rank in ("up", "down") and not wrap else len(deck)))
