"""What the empty piles are waiting for, as far as the rules tell, so that frontends can put a true sign on each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardcore.engine.models import BuildModel
from cardcore.engine.moves import Move
from cardcore.engine.rulebook import Rulebook
from cardcore.table.cards import Card
from cardcore.table.layout import Layout, Pile
from cardcore.table.position import Position, memory_of


class Vacancy(NamedTuple):
    """`rank` and `suit` are those that all the cards which may fill it share."""

    rank: str = ""
    suit: str = ""
    is_open: bool = True


class Vacancies:
    """Of one game. What the building rules say of a pile holds until the rules remember something else."""

    def __init__(self, layout: Layout, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        shown = (pile for pile in layout.piles if pile.name not in layout._in_shapes and not pile.hidden)
        self._piles = [pile for pile in shown if pile.is_table or pile.role == "foundation"]
        self._known: tuple[object, dict[str, Vacancy | None]] = None, {}

    def of(self, position: Position) -> dict[str, Vacancy]:
        """A pile of which nothing is known is left out."""
        found: dict[str, Vacancy] = {}
        offers: list[Move] | None = None
        for pile in self._piles:
            if position.cards(pile.name):
                continue
            if vacancy := self._by_building(position, pile.name):
                found[pile.name] = vacancy
            elif pile.is_table:
                if offers is None:
                    offers = self._rulebook.joined("offer_moves", Move, position=position)
                found[pile.name] = _by_offers(position, pile, [move for move in offers if _fills(move, pile)])
        return found

    def _by_building(self, position: Position, pile: str) -> Vacancy | None:
        """None where no building rule fills it."""
        memory, known = self._known
        if memory != memory_of(position):
            known = self._by_models(position)
            self._known = memory_of(position), known
        return known[pile]

    def _by_models(self, position: Position) -> dict[str, Vacancy | None]:
        builds = _builds(position, self._rulebook)
        faces = {card.text: card for card in position.layout.deck.cards}.values()
        found: dict[str, Vacancy | None] = {}
        for name in (pile.name for pile in self._piles):
            own = [build for build in builds if name in build.targets]
            takers = [card for card in faces if any(build.starts(card, name) for build in own)] if own else []
            found[name] = Vacancy() if len(takers) == len(faces) else _shared_by(takers) if takers else None
        return found


def _builds(position: Position, rulebook: Rulebook) -> list[BuildModel]:
    """A subclass may play differently, so a model that it only inherits is not believed."""
    return [
        model
        for label, model in rulebook.each("search_model", position=position)
        if isinstance(model, BuildModel) and "search_model" in vars(type(rulebook.plugins[label]))
    ]


def _fills(move: Move, pile: Pile) -> bool:
    return pile.name == move.target or pile.name in move.handles


def _by_offers(position: Position, pile: Pile, moves: Sequence[Move]) -> Vacancy:
    """Only a gap among single cards is named by its moves. Elsewhere they tell what is in play, not what fits."""
    if not moves:
        return Vacancy(is_open=False)
    from_its_group = all(
        move.cards and move.source and position.layout[move.source].group == pile.group for move in moves
    )
    return _shared_by([move.cards[0] for move in moves]) if from_its_group and pile.fan == "none" else Vacancy()


def _shared_by(cards: Collection[Card]) -> Vacancy:
    ranks, suits = {card.corner for card in cards}, {card.suit for card in cards}
    return Vacancy(ranks.pop() if len(ranks) == 1 else "", suits.pop() if len(suits) == 1 else "")
