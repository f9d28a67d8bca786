"""Cards that take their neighbours with them."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import (
    Award,
    Card,
    Effect,
    Layout,
    Mark,
    MarkStyle,
    Move,
    PileName,
    Position,
    SpecialModel,
    Transfer,
    hookimpl,
    option,
    say,
)
from cardcore.rules.special.marking import Plays, picture, used_up

_LEVEL = 0.55  # card heights: so far above or below is still beside


@dataclass(frozen=True, eq=False)
class Blast:
    """Playing a card marked `blast: true` also takes the uncovered cards beside it, whatever holds them."""

    reach: float = option(1.3, minimum=0, maximum=1000)
    points: int = 0
    to: PileName | None = None

    def _beside(self, layout: Layout, name: str) -> tuple[str, ...]:
        here = layout[name]
        near = (pile for pile in layout.piles if abs(pile.x - here.x) <= self.reach and abs(pile.y - here.y) <= _LEVEL)
        return tuple(pile.name for pile in near if pile.is_table and pile is not here)

    def _taken(self, position: Position, move: Move) -> list[str]:
        """The piles that lose their top cards. A blast that is taken goes off too."""
        layout, sources = position.layout, move.sources or (move.source,)
        played = zip(sources, move.cards if move.sources else move.cards[-1:], strict=False)
        pending = [pile for pile, card in played if pile and layout[pile].is_table and _is_blast(position, card)]
        taken: set[str] = set()
        while pending:
            for pile in self._beside(layout, pending.pop()):
                if pile not in taken and pile not in sources and position.cards(pile) and not position.is_covered(pile):
                    taken.add(pile)
                    if _is_blast(position, position.cards(pile)[-1]):
                        pending.append(pile)
        return [pile for pile in layout.table if pile in taken] if taken else []

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> Iterator[Effect]:
        if not move.carries or move.target is None or position.layout[move.target].is_table:
            return
        taken, target = self._taken(position, move), self.to or move.target
        under = len(move.cards) if target == move.target else 0  # the card that was played stays on top
        for pile in taken:
            yield Transfer(pile, target, face_up=True, under=under)
        if taken:
            yield Award(self.points * len(taken), say("blast"))

    @hookimpl
    def after_move(self, after: Position, plays: Plays) -> Iterator[Mark]:
        return used_up(after, "blast", plays)

    @hookimpl
    def declare_marks(self) -> MarkStyle:
        help = say("Playing it also takes the uncovered cards beside it, whatever holds them.")
        return MarkStyle("blast", say("blast"), help, picture("blast"), sign="<>", flourish="burst")

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str] | None:
        foundations = sum(pile.role == "foundation" for pile in position.layout.piles)
        if foundations > 1 and not self.to:
            return {"to": "name a pile for the cards that a blast takes, or they are buried in a foundation"}
        return None

    @hookimpl
    def search_model(self, position: Position) -> SpecialModel | None:
        beside = {pile: self._beside(position.layout, pile) for pile, _, _ in position.marked("blast")}
        return None if self.to else SpecialModel("blast", beside=beside)


def _is_blast(position: Position, card: Card) -> bool:
    return bool(position.marks(card).get("blast"))
