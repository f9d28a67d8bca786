"""Whether any move is still of use. The search never peeks, and gives a verdict only where it has a proof."""

import math
from collections import deque
from typing import Literal, NamedTuple

from msgspec.structs import replace

from cardcore.engine.chain import Chain, unchain
from cardcore.engine.events import Event
from cardcore.engine.models import PlayModel
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State, points_in
from cardcore.game import Game, playthrough_of
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.pruning import Pruning
from cardcore.search.unseen import as_seen
from cardcore.table.position import Position, chance_of, face_up_mask

_USUAL_TABLE = 24  # piles: on a larger one each move costs more of the budget

Gain = Literal["win", "new card", "shuffle", "card home", "points"]


class Prospect(NamedTuple):
    """For "open", `line` is a shortest way to its `gain`."""

    verdict: Literal["open", "dead end", "unknown"]
    line: tuple[Move, ...] = ()
    gain: Gain | None = None


def prospect(game: Game, budget: Budget) -> Prospect:
    """A "dead end" is proven: no line of moves wins, shows a card never seen, shuffles, or ends with more cards on
    the foundations or more points than now. The budget counts the moves tried. The game is left as it is."""
    playthrough = playthrough_of(game)
    if game.outcome:
        return Prospect("unknown")
    try:
        return _Search(playthrough.referee, playthrough.state, as_seen(game)).run(Meter(budget))
    except Spent:
        return Prospect("unknown")


class _Search:
    """Searches breadth-first. Unseen cards are stand-ins, which cannot matter: the search ends where one would show."""

    def __init__(self, referee: Referee, state: State, start: Position) -> None:
        self._referee, self._state, self._start = referee, state, start
        self._foundations = tuple(pile.name for pile in start.layout.piles if pile.role == "foundation")
        self._cards_home = self._count_home(start)
        self._final_score = self._score_on_giving_up(start, state.score)

    def run(self, meter: Meter) -> Prospect:
        referee, cost = self._referee, max(1, len(self._start.layout.piles) / _USUAL_TABLE)
        pruning = Pruning(referee.rulebook, self._start, self._state.seen)
        # A position that a turn of the stock led to has had only some of its moves tried, so it is kept apart.
        best_scores = {(pruning.key(self._start), False): self._state.score}
        pending: deque[tuple[Position, int, Chain]] = deque([(self._start, self._state.score, None)])
        while pending:
            position, score, path = pending.popleft()
            follows_a_turn = path is not None and pruning.turns_the_stock(path[0])
            spare_spaces = pruning.spare_spaces(position)
            for move in referee.legal(position):
                if follows_a_turn and pruning.could_come_first(move):
                    continue
                if move.carries and move.target in spare_spaces:
                    continue
                meter.spend(cost)
                after, new_score = self._played(position, move, score)
                key, is_turn = pruning.key(after), pruning.turns_the_stock(move)
                if max(best_scores.get((key, each), -math.inf) for each in (False, is_turn)) >= new_score:
                    continue
                best_scores[key, is_turn] = new_score
                verdict = referee.verdict(after)
                if gain := "win" if verdict == "won" else self._gain(after, new_score):
                    return Prospect("open", tuple(unchain((move, path))), gain)
                if verdict is None:
                    pending.append((after, new_score, (move, path)))
        return Prospect("unknown" if self._plays_on_an_unseen_card() else "dead end")

    def _played(self, position: Position, move: Move, score: int) -> tuple[Position, int]:
        """Points come from the rules of scoring, and from a move's own effects."""
        events: list[Event] = []
        after = self._referee.after(position, move, events)
        before = replace(self._state, position=position, score=score)
        return after, score + self._referee.points(before, move, after, events)

    def _plays_on_an_unseen_card(self) -> bool:
        """Whether cards are played by rank on a card that has never been seen. Its stand-in would then prove
        nothing."""
        models = self._referee.rulebook.each("search_model", position=self._start)
        targets = (model.target for _, model in models if isinstance(model, PlayModel))
        return any(not self._state.seen >> card.id & 1 for pile in targets for card in self._start.cards(pile)[-1:])

    def _gain(self, position: Position, score: int) -> Gain | None:
        if face_up_mask(position) & ~self._state.seen:
            return "new card"
        if len(chance_of(position).mixed) > len(chance_of(self._start).mixed):
            return "shuffle"
        if self._count_home(position) > self._cards_home:
            return "card home"
        return "points" if self._score_on_giving_up(position, score) > self._final_score else None

    def _count_home(self, position: Position) -> int:
        return sum(len(position.cards(pile)) for pile in self._foundations)

    def _score_on_giving_up(self, position: Position, score: int) -> int:
        events: list[Event] = []
        self._referee.end(replace(self._state, position=position, score=score), "lost", "", events)
        return score + points_in(events)
