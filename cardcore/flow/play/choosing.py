"""Which move a player means by pointing at a card."""

from cardcore.engine.models import BuildModel
from cardcore.engine.moves import Move, origins
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee
from cardcore.game import Game, playthrough_of
from cardcore.search.declared import declared_models
from cardcore.search.safety import is_still_needed
from cardcore.search.unseen import as_seen
from cardcore.table.position import Position

_ALIKE = ("cell", "foundation")
_MOST_RATED = 200  # moves from one pile


def moves_from(game: Game, pile: str, size: int | None = None) -> list[Move]:
    """The moves that begin at a pile, the most obvious first. `size` counts the cards taken from it.
    Of an open pile it counts down to the one card that is meant."""
    legal = playthrough_of(game).state.moves
    moves = [move for move in legal if pile in move.handles]
    moves = [move for move in moves if size is None or not move.cards or takes(game.position, move, pile, size)]
    moves = labelled(legal, game.ruleset.layout, only=moves)
    if len(moves) < 2:
        return moves
    referee, position = playthrough_of(game).referee, as_seen(game)  # hidden cards must not sway the order

    def merit(move: Move) -> tuple[bool, float, int]:
        return bool(move.cards), referee.rating(referee.after(position, move)) if move.cards else 0, len(move.cards)

    rated = sorted(moves[:_MOST_RATED], key=merit, reverse=True)
    best = _as_a_player_would(referee, position, rated)
    return [best, *(move for move in rated if move is not best), *moves[_MOST_RATED:]]


def _as_a_player_would(referee: Referee, position: Position, rated: list[Move]) -> Move:
    """The best rated move, unless building the same cards on a column is more natural: better than using up a space,
    best in their own suit, and better than going home while others may still be built on them."""
    best, layout = rated[0], position.layout
    if not best.carries or not best.source or not best.target:
        return best
    builds = [move for move in rated if move.cards == best.cards and _builds_on_a_column(referee, position, move)]
    if not builds:
        return best
    build = next(
        (move for move in builds if position.cards(move.target or "")[-1].suit == best.cards[0].suit), builds[0]
    )
    if layout[best.target].role == "tableau":
        return build
    if layout[best.target].role != "foundation" or not is_still_needed(referee, position, best):
        return best
    after, way_back = referee.after(position, build), Move(best.action, best.cards, build.target, best.source)
    would_only_hop = bool(after.cards(best.source)) and way_back in referee.legal(after)
    return best if would_only_hop else build


def _builds_on_a_column(referee: Referee, position: Position, move: Move) -> bool:
    """A heap that takes any card at all is not built on: it only buries what lies there."""
    layout = position.layout
    if not move.carries or not move.target or layout[move.target].role != "tableau":
        return False
    if (top := position.top(move.target)) is None:
        return False
    declared = declared_models(referee.rulebook, position)
    models = declared.of(BuildModel) if declared else []
    rules = (model for model in models if move.target in model.targets)
    return not any(all(rule.fits(card, top) for card in layout.deck.cards) for rule in rules)


def takes(position: Position, move: Move, pile: str, size: int) -> bool:
    """Whether a move is made by pointing at the lowest of a pile's top `size` cards."""
    if not position.layout[pile].open or pile not in origins(move):
        return size == (1 if move.sources else len(move.cards))
    cards = position.cards(pile)
    is_run = move.carries and not move.sources
    return 0 < size <= len(cards) and cards[-size] in (move.cards[:1] if is_run else move.cards)


def gives_up(game: Game, move: Move) -> bool:
    """Whether a rule declares the game lost after this move. Hidden cards have no say, or asking would betray them."""
    referee = playthrough_of(game).referee
    return referee.verdict(referee.after(as_seen(game), move)) == "lost"


def in_offered_order(game: Game, moves: list[Move]) -> list[Move]:
    """A prompt's answers keep the rules' order, so that each stays where the player expects it."""
    return sorted(moves, key=playthrough_of(game).state.moves.index)


def have_actions(moves: list[Move]) -> bool:
    """Whether these are several things to do with a card, or answers, and not only places to put it."""
    return len(moves) > 1 and any(move.question or (move.cards and not move.carries) for move in moves)


def are_alike(game: Game, moves: list[Move]) -> bool:
    """Whether moves differ only in which empty cell or foundation they fill. Any other place is worth choosing."""
    position = game.position

    def likeness(move: Move) -> object:
        if move.target is None or position.cards(move.target) or position.layout[move.target].role not in _ALIKE:
            return move
        return move.cards, position.layout[move.target].group, position.layout[move.target].tags

    return len(set(map(likeness, moves))) == 1
