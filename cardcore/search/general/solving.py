"""Finds a win by asking the hooks, and so works for any ruleset."""

import heapq
import random
from collections.abc import Hashable, Iterator

from cardcore.engine.chain import Chain, unchain
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Meter
from cardcore.search.general.keys import BATCH, Keys, keys_for, size_of
from cardcore.search.general.matching import like_piles, unread_piles
from cardcore.search.turns import Attempt, FullSearch, in_turns
from cardcore.table.position import Position

_STEP_COST = 0.15  # against a rating of about 10 a card: keeps lines from wandering
_HEAD_START = 1500  # positions of the full search, which wins most easy deals
_MOST_WIDTH, _WIDENING = 300, 1.5  # positions that a beam keeps after each move
_PATIENCE = 60  # moves with no better rating, after which a beam is given up
_NOISE = 1.0  # added to a rating at most, so that no two beams are alike


def find_win(referee: Referee, start: Position, meter: Meter) -> list[Move] | None:
    """A winning line, or None if there is none."""
    unread = unread_piles(referee, start)
    return in_turns(_in_full(referee, start, meter, unread), _beams(referee, start, meter, unread), meter, _HEAD_START)


def _in_full(referee: Referee, start: Position, meter: Meter, unread: list[int]) -> FullSearch:
    """The first pass treats like piles as one, which a rule that names a single pile could make wrong.
    Its wins are real all the same; its failure counts only if it never merged two positions."""
    search = _Search(referee, start, meter, keys_for(like_piles(referee, start.layout), unread))
    line = yield from search.best_first()
    if line is None and search.has_merged:
        line = yield from _Search(referee, start, meter, keys_for([], unread)).best_first()
    return line


def _beams(referee: Referee, start: Position, meter: Meter, unread: list[int]) -> Iterator[Attempt]:
    chance, width = random.Random(0), 1.0
    while True:
        attempt = Attempt(None, 0)
        with meter.attempt():
            attempt = _Search(referee, start, meter, keys_for([], unread)).beam(int(width), chance)
        yield attempt
        width = min(width * _WIDENING, _MOST_WIDTH)


class _Search:
    def __init__(self, referee: Referee, start: Position, meter: Meter, keys: Keys) -> None:
        self._referee, self._start, self._meter, self._keys = referee, start, meter, keys
        self._seen: dict[Hashable, Hashable] = dict([keys(start)])
        self.has_merged = False

    def best_first(self) -> FullSearch:
        """Yields how many new positions each step found."""
        pending: list[tuple[float, int, int, Position, Chain]] = [(0, 0, 0, self._start, None)]
        while pending:
            _, _, depth, position, path = heapq.heappop(pending)
            known = len(self._seen)
            for move, after, is_won in self._new_positions(position):
                if is_won:
                    return unchain((move, path))
                cost = depth * _STEP_COST - self._referee.rating(after)
                heapq.heappush(pending, (cost, -len(self._seen), depth + 1, after, (move, path)))
            yield len(self._seen) - known
        return None

    def beam(self, width: int, chance: random.Random) -> Attempt:
        """Follows the best few lines side by side, so that none of them can draw the whole search into a trap."""
        level: list[tuple[float, int, Position, Chain]] = [(0, 0, self._start, None)]
        record, stalled = self._referee.rating(self._start), 0
        while level and stalled < _PATIENCE:
            onward: list[tuple[float, int, Position, Chain]] = []
            stalled += 1
            for _, _, position, path in level:
                for move, after, is_won in self._new_positions(position):
                    if is_won:
                        return Attempt(unchain((move, path)), len(self._seen))
                    if (rating := self._referee.rating(after)) > record:
                        record, stalled = rating, 0
                    onward.append((rating + _NOISE * chance.random(), len(onward), after, (move, path)))
            level = heapq.nlargest(width, onward)
        return Attempt(None, len(self._seen))

    def _new_positions(self, position: Position) -> Iterator[tuple[Move, Position, bool]]:
        """Each that a move leads to and that is not lost, with whether it is won."""
        referee, meter, seen, size = self._referee, self._meter, self._seen, size_of(position)
        known = len(seen)
        for move in referee.legal(position):
            meter.check_time()
            if len(seen) - known == BATCH:
                meter.spend(BATCH * size)
                known = len(seen)
            after = referee.after(position, move)
            key, exact = self._keys(after)
            if key in seen:
                self.has_merged = self.has_merged or seen[key] != exact
                continue
            seen[key] = exact
            if (verdict := referee.verdict(after)) != "lost":
                yield move, after, verdict == "won"
        meter.spend((len(seen) - known) * size)
