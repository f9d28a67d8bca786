"""Where a game was really lost, and the hidden card that decided it. This sees every card."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from cardcore.engine.moves import Move
from cardcore.game import Game
from cardcore.search.replaying import Link
from cardcore.search.review.effort import Attempt, Effort
from cardcore.search.review.odds import PROOF, attempt_after, by_playouts, by_searches
from cardcore.search.review.turns import Turn, is_hinted
from cardcore.table.cards import Card
from cardcore.table.position import Position, chance_of, with_chance, with_stand_ins

_FOR_THE_TURN, _FOR_THE_CARD, _FOR_ODDS = 150_000, 30_000, 30_000  # positions
_FOR_A_SWAP = 1500
_CARDS_TRIED = 8

#: "clock": the clock made the move. "hint": no hidden card decided it, but the hints would have made it too.
Cause = Literal["hidden card", "clock", "hint", "other"]


class HiddenCard(NamedTuple):
    card: Card
    pile: str
    depth: int  # how many cards lay on it
    #: With this unseen card in its place, the player's move would have kept the win. None if no such card was
    #: found; `card` is then the first that the winning line turns up.
    instead: Card | None


@dataclass(frozen=True)
class TurningPoint:
    """The move after which no win was left, and the one that would have kept it."""

    number: int  # counted from 1
    move: Move
    winning: Move
    cause: Cause
    hidden: HiddenCard | None  # with the cause "hidden card"
    step: int  # how many steps came before it, power-ups included


def turning_point(game: Game, turns: list[Turn], effort: Effort) -> TurningPoint | None:
    """None if the game could still be won at its end, or the search cannot tell."""
    if (found := _last_win(turns, effort.part(_FOR_THE_TURN))) is None:
        return None
    turn, links = found
    hidden = None
    cause: Cause = "clock" if turn.by_clock else "hint" if is_hinted(game, turns, turn) else "other"
    if not turn.by_clock and not turn.is_open and (cause == "hint" or _was_reasonable(turn, links[0].move, effort)):
        hidden = _deciding_card(turn, links, effort.part(_FOR_THE_CARD))
        cause = "hidden card" if hidden else cause
    return TurningPoint(turn.number, turn.move, links[0].move, cause, hidden, turn.step)


def was_lost_before(turn: Turn, effort: Effort) -> bool:
    return effort.part(PROOF).attempt(turn.state.position, PROOF / 2).is_lost


def _last_win(turns: list[Turn], effort: Effort) -> tuple[Turn, list[Link]] | None:
    @cache
    def after(index: int) -> Attempt:
        return attempt_after(turns[index].state.position, turns[index].move, effort, PROOF / 2)

    if not turns or after(len(turns) - 1).is_won:
        return None
    index = bisect.bisect_left(range(len(turns) - 1), True, key=lambda index: not after(index).is_won)
    if not after(index).is_lost:
        return None
    position = turns[index].state.position
    links = effort.links(position, effort.part(PROOF).attempt(position, PROOF).line or ())
    return (turns[index], links) if effort.replayer().wins(links) else None


def _was_reasonable(turn: Turn, winning: Move, effort: Effort) -> bool:
    """The search for mistakes can miss one, so the move is weighed before luck is blamed for it."""
    if not turn.is_choice:
        return True
    odds = by_playouts(turn, effort) or by_searches(turn, winning, effort.part(_FOR_ODDS))
    return odds is not None and not odds.is_clear


def _deciding_card(turn: Turn, links: Sequence[Link], effort: Effort) -> HiddenCard | None:
    """Tries the unseen cards in the order in which they came up, each in exchange for one that came late."""
    position, unseen = turn.state.position, turn.unseen
    on_the_way = [card for link in links for card in link.after.turned_up_since(link.before) if card in unseen]
    at_once = [card for card in effort.referee.after(position, turn.move).turned_up_since(position) if card in unseen]
    cards = list(dict.fromkeys([*at_once, *on_the_way, *sorted(unseen, key=lambda card: card.id)]))
    for card in cards[:_CARDS_TRIED]:
        others = {other.rank: other for other in cards if other.text != card.text}
        for other in others.values():
            swapped = with_chance(with_stand_ins(position, {card: other, other: card}), chance_of(position))
            if not effort.is_spent and attempt_after(swapped, turn.move, effort, _FOR_A_SWAP).is_won:
                return _placed(position, card, other)
    return _placed(position, on_the_way[0], None) if on_the_way else None


def _placed(position: Position, card: Card, instead: Card | None) -> HiddenCard:
    pile = next(pile for pile in position.layout.names if card in position.cards(pile))
    return HiddenCard(card, pile, position.cards(pile)[::-1].index(card), instead)
