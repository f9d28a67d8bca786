"""Cards that must be freed, layer by layer."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Card, Mark, MarkStyle, Move, Position, SpecialModel, hookimpl, option, plural, say
from cardcore.rules.special.marking import Plays, count_of, is_held_in_hand, on_table, picture, uncovered, used_up


@dataclass(frozen=True, eq=False)
class Ice:
    """A card marked `ice: n` cannot be played. While it is uncovered, each play melts one layer."""

    layers: int = option(1, minimum=1, maximum=100)

    @hookimpl
    def veto_move(self, position: Position, move: Move) -> str | None:
        if not move.carries:
            return None
        for card in move.cards:
            if position.marks(card).get("ice"):
                return plural(
                    "{card} is still under {n} layer: play another card first",
                    "{card} is still under {n} layers: play other cards first",
                    count_of(position, card, "ice"),
                    card=card,
                )
        return None

    @hookimpl(tryfirst=True)  # this matters more than whether the card would fit
    def explain_move(self, position: Position, move: Move) -> str | None:
        return self.veto_move(position, move)

    @hookimpl
    def after_move(self, position: Position, after: Position, plays: Plays) -> Iterator[Mark]:
        if not plays:
            return
        melting = uncovered(position, "ice") | _in_view_elsewhere(position)
        for pile, depth, card in after.marked("ice"):
            if card in melting and all(card != played for _, played in plays):
                left = count_of(after, card, "ice") - self.layers * len(plays)
                yield Mark(pile, "ice", left if left > 0 else None, depth)
        yield from used_up(after, "ice", plays)

    @hookimpl
    def declare_marks(self) -> MarkStyle:
        help = plural(
            "The card cannot be played. While it is uncovered, each card that you play takes off {n} layer.",
            "The card cannot be played. While it is uncovered, each card that you play takes off {n} layers.",
            self.layers,
        )
        return MarkStyle("ice", say("ice"), help, picture("ice"), picture("ice-veil"), "*", "shatter", counts=True)

    @hookimpl
    def rate_position(self, position: Position) -> float:
        return -2.0 * sum(count_of(position, card, "ice") for _, _, card in on_table(position, "ice"))

    @hookimpl
    def search_model(self, position: Position) -> SpecialModel | None:
        return None if is_held_in_hand(position, "ice") else SpecialModel("ice", layers=self.layers)


def _in_view_elsewhere(position: Position) -> set[Card]:
    """The frozen cards of foundations, hands and the like that nothing else keeps from moving."""
    piles = {pile for pile, _, _ in position.marked("ice") if not position.layout[pile].is_table}
    return {card for _, card in position.playable(tuple(sorted(piles)))} if piles else set()
