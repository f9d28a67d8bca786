"""A position of an adjacent-rank game as bit masks, made from what its rules declare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from cardcore.engine.models import (
    BonusModel,
    DrawModel,
    GoalModel,
    LastResortModel,
    LeapModel,
    PlayModel,
    RevealModel,
    RunModel,
    ScoreModel,
    SpecialModel,
    TollModel,
)
from cardcore.engine.moves import Move
from cardcore.engine.rulebook import Rulebook
from cardcore.search.adjacent.specials import Specials, specials_of
from cardcore.search.budget import Budget, Meter
from cardcore.search.declared import Models, declared_models
from cardcore.table.cards import Card
from cardcore.table.layout import set_bits
from cardcore.table.position import Position

DRAW, WILD = -1, -2
Line = list[int]  # each step is the number of a card on the table, DRAW, or WILD for a card from the hand
_KNOWN_MODELS = (PlayModel, DrawModel, RevealModel, GoalModel, SpecialModel, ScoreModel)
_AT_MOST_ONE = (DrawModel, LeapModel, RunModel, LastResortModel)


class Points(NamedTuple):
    """All that is declared of the score, be it the whole of it or not."""

    plain: list[ScoreModel]
    bonuses: list[BonusModel]
    keeping: RunModel | None
    toll: int | None


@dataclass
class AdjacentGame:
    """The table's cards are numbered from 0, and a set of them is a mask. Rank `start` tops the waste."""

    cards: list[Card]
    piles: list[str]
    covers: list[int]  # for each card, those that must go first
    beneath: list[list[int]]  # for each card, those that it covers
    stock: list[Card]  # in drawing order
    start: int
    fits: list[list[bool]]  # [top rank][card's rank]; the last row is an empty waste
    run: int
    position: Position
    play: PlayModel
    draw: DrawModel | None
    scoring: list[ScoreModel] | None  # None when a scoring rule is silent
    points: Points
    last_resorts: tuple[str, ...]  # actions
    specials: Specials | None = None

    def __post_init__(self) -> None:
        self.everything = (1 << len(self.cards)) - 1
        self.ranks = [card.rank for card in self.cards]
        self.of_rank = [0] * len(self.fits)
        for number, rank in enumerate(self.ranks):
            self.of_rank[rank] |= 1 << number
        #: For each top rank, the cards that go on it.
        self.fitting = [sum(mask for mask, fits in zip(self.of_rank, row, strict=True) if fits) for row in self.fits]
        self.free = sum(1 << number for number, covers in enumerate(self.covers) if not covers)

    @property
    def fits_in_arrays(self) -> bool:
        """Whether a set of its cards fits in one of NumPy's signed integers."""
        return len(self.cards) <= 62

    def next_draw(self) -> list[list[int]]:
        """Returns a table by draws made and then by rank. It gives the total number of draws after which that rank next
        fits. One more than the stock's size means never."""
        never = len(self.stock) + 1
        table = [[never] * len(self.fits)]
        for drawn in range(len(self.stock), 0, -1):
            fits = self.fits[self.stock[drawn - 1].rank]
            table.append([drawn if fit else later for fit, later in zip(fits, table[-1], strict=True)])
        return table[::-1]

    def depths(self, meter: Meter | None = None) -> list[int]:
        """Counts the cards that each card covers, directly or not."""
        waiting = [0] * len(self.cards)
        order = {pile.name: place for place, pile in enumerate(self.position.layout.drawing_order)}
        for card in sorted(range(len(waiting)), key=lambda card: (order[self.piles[card]], card)):
            if meter:
                meter.check_time()
            for under in self.beneath[card]:
                waiting[card] |= waiting[under] | 1 << under
        return [mask.bit_count() for mask in waiting]


def with_draws(plays: Sequence[tuple[int, int]]) -> Line:
    """A line from its plays, each given as (card, draws made before it)."""
    line: Line = []
    drawn = 0
    for card, draws in plays:
        line += [DRAW] * (draws - drawn) + [card]
        drawn = draws
    return line


def step_of(game: AdjacentGame, move: Move) -> int | None:
    """The step that stands for a move, or None if the search does not know such a move."""
    if move.action == "draw" and game.draw and move.source == game.draw.source:
        return DRAW
    if move.action != "move" or move.target != game.play.target or len(move.cards) != 1:
        return None
    if game.specials and move.source == game.specials.hand:
        return WILD
    return game.cards.index(move.cards[0]) if move.cards[0] in game.cards else None


def adjacent_game(rulebook: Rulebook, position: Position, meter: Meter | None = None) -> AdjacentGame | None:
    """None unless the rules' models make an adjacent-rank game. A huge table can use up the meter's time."""
    models = declared_models(rulebook, position) or Models()
    plays, goals = models.of(PlayModel), models.of(GoalModel)
    if models.without(*_KNOWN_MODELS, *_AT_MOST_ONE) or len(plays) != 1 or len(goals) != 1:
        return None
    if any(len(models.of(kind)) > 1 for kind in _AT_MOST_ONE):
        return None
    game = _build(position, plays[0], goals[0], models, meter or Meter(Budget(seconds=None)))
    if game and models.has(SpecialModel, LeapModel):
        table = list(zip(game.piles, game.cards, strict=True))
        game.specials, game.scoring = specials_of(models.of(SpecialModel), position, table, game.play, game.draw), None
        if game.specials and (leap := models.first(LeapModel)):
            game.specials.leaps = _by_ranks(leap.fits, position, Meter(Budget(seconds=None)))
            game.specials.can_leap = leap.is_ready
        return game if game.specials and game.fits_in_arrays else None
    return game


def _build(position: Position, play: PlayModel, goal: GoalModel, models: Models, meter: Meter) -> AdjacentGame | None:
    layout, draw = position.layout, models.first(DrawModel)
    sources = layout.select(play.sources)
    apart = [play.target, *([draw.source] if draw else [])]
    if set(sources) != set(layout.select(goal.piles)) or len({*apart, *sources}) != len(apart) + len(sources):
        return None
    if draw and (draw.count > 1 or draw.target != play.target or layout.covered_by[draw.source]):
        return None
    if not set(sources).issuperset(chain.from_iterable(layout.covered_by[pile] for pile in sources)):
        return None
    revealed = set(layout.select(tuple(models.revealed)))
    cards: list[Card] = []
    piles, masks = [], dict.fromkeys(sources, 0)
    for pile in sources:
        for card in position.cards(pile):
            if pile not in revealed and not position.is_face_up(card):
                return None
            masks[pile] |= 1 << len(cards)
            cards.append(card)
            piles.append(pile)
    covers: list[int] = []
    beneath: list[list[int]] = [[] for _ in cards]
    for number, pile in enumerate(piles):
        meter.check_time()
        higher_in_pile = masks[pile] >> number + 1 << number + 1
        covers.append(higher_in_pile | sum({masks[cover] for cover in layout.covered_by[pile]}))
        for cover in set_bits(covers[number]):
            beneath[cover].append(number)
    top, fits = position.top(play.target), _by_ranks(play.fits, position, meter)
    stock = list(reversed(position.cards(draw.source))) if draw else []
    start = top.rank if top else len(fits) - 1
    run, points = position.recall("run", 0), _points(models)
    scoring = points.plain if models.is_scored and not points.keeping else None
    last_resorts = tuple(action for model in models.of(LastResortModel) for action in model.actions)
    return AdjacentGame(
        cards, piles, covers, beneath, stock, start, fits, run, position, play, draw, scoring, points, last_resorts
    )


def _by_ranks(fits: Callable[[Card, Card], bool], position: Position, meter: Meter) -> list[list[bool]]:
    deck = position.layout.deck
    samples, ranks = {card.rank: card for card in deck.cards}, range(deck.top_rank + 2)
    table = []
    for a in ranks[:-1]:
        meter.check_time()
        table.append([a in samples and b in samples and fits(samples[b], samples[a]) for b in ranks])
    return [*table, [True] * len(ranks)]


def _points(models: Models) -> Points:
    asides = Models(models.asides)
    toll = max((model.points for model in asides.of(TollModel)), default=None)
    return Points(models.of(ScoreModel), asides.of(BonusModel), models.first(RunModel), toll)
