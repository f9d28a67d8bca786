"""Conditions that other piles put on a move."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from cardcore import DrawLimitModel, Layout, Move, PileNames, Position, ReadsModel, hookimpl, say
from cardcore.rules.card_names import mistakes_in, spoken, texts_named
from cardcore.rules.waiting import Waiting


@dataclass(frozen=True, eq=False)
class OnlyWhen(Waiting):
    """An `action` waits for a condition on piles, or is `never` allowed. `from`, `to`, `cards` and `into_space` narrow
    it to some moves."""

    action: Literal["move", "pair", "draw", "redeal"] = "move"
    from_: PileNames | None = None
    to: PileNames | None = None
    into_space: bool = False
    cards: tuple[str, ...] = ()
    never: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.never == bool(self.piles_waited_for):
            raise ValueError("give a condition: empty, filled or count; or else write never: true")
        if self.cards and self.action in ("draw", "redeal"):
            raise ValueError(f"cards is for a move or a pair, since a {self.action} shows no card beforehand")

    @hookimpl
    def veto_move(self, position: Position, move: Move) -> str | None:
        if move.action != self.action or (self.to and move.target not in self.to):
            return None
        if self.from_ and all(pile not in self.from_ for pile in (move.source, *move.sources)):
            return None
        if self.into_space and (not move.target or position.cards(move.target)):
            return None
        if self.cards and texts_named(position, self.cards).isdisjoint(card.text for card in move.cards):
            return None
        return self._refusal(position.layout) if self.never else self.why_it_waits(position)

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        if self.never:
            yield say("{sentence}.", sentence=self._refusal(layout))
        yield from self.conditions_in_words(self._allowed(layout), layout)
        if self.cards and not self.never:
            yield say("That holds only for {cards}.", cards=spoken(self.cards))

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        return mistakes_in("cards", self.cards, position)

    def _refusal(self, layout: Layout) -> str:
        source, target = (layout.describe(piles) if piles else "" for piles in (self.from_, self.to))
        cards = spoken(self.cards) if self.cards else say("a card", source=source)
        if self.action == "draw":
            return say("you may never draw", source=source)
        if self.action == "redeal":
            return say("you may never redeal", source=source)
        if self.into_space and source:
            return say("{cards} from the {source} never fills a space", cards=cards, source=source)
        if self.into_space:
            return say("{cards} never fills a space", cards=cards)
        if source and target:
            return say(
                "{cards} never goes from the {source} to the {target}", cards=cards, source=source, target=target
            )
        if source:
            return say("{cards} never leaves the {source}", cards=cards, source=source)
        if target:
            return say("{cards} never goes to the {target}", cards=cards, target=target)
        return say("{cards} never moves", cards=cards)

    def _allowed(self, layout: Layout) -> str:
        source, target = (layout.describe(piles) if piles else "" for piles in (self.from_, self.to))
        if self.action == "draw":
            return say("You may draw", source=source)
        if self.action == "redeal":
            return say("You may redeal", source=source)
        if self.into_space and source:
            return say("Cards from the {source} fill a space", source=source)
        if self.into_space:
            return say("Cards fill a space", source=source)
        if source and target:
            return say("Cards go from the {source} to the {target}", source=source, target=target)
        if source:
            return say("Cards leave the {source}", source=source)
        return say("Cards go to the {target}", target=target) if target else say("Cards move", source=source)

    @hookimpl
    def search_model(self, position: Position) -> DrawLimitModel | ReadsModel:
        if self.action == "draw" and not (self.from_ or self.to or self.into_space or self.count or self.never):
            return DrawLimitModel(self.empty or (), self.filled or ())
        spaces = (self.to or position.layout.names) if self.into_space else ()
        return ReadsModel((*self.piles_waited_for, *spaces))


@dataclass(frozen=True, eq=False)
class OnlyAfter:
    """Each pile of `piles` takes a card only if the pile before it holds one of that rank, or suit."""

    piles: PileNames = PileNames(("foundation",))
    same: Literal["rank", "suit"] = "rank"

    ordered_options = ("piles",)

    @hookimpl
    def veto_move(self, position: Position, move: Move) -> str | None:
        before = next((first for first, second in pairwise(self.piles) if second == move.target), None)
        if before is None or not move.carries:
            return None
        held = {getattr(card, self.same) for card in position.cards(before) if position.is_face_up(card)}
        if getattr(move.cards[0], self.same) in held:
            return None
        title = position.layout.title(before)
        if self.same == "rank":
            return say("{pile} holds no card of that rank yet", pile=title)
        return say("{pile} holds no card of that suit yet", pile=title)

    @hookimpl
    def describe(self, layout: Layout) -> str:
        piles = layout.describe(self.piles)
        if self.same == "rank":
            return say("Each {piles} after the first takes only ranks that the one before it holds.", piles=piles)
        return say("Each {piles} after the first takes only suits that the one before it holds.", piles=piles)

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.piles)
