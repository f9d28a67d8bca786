"""Searches an adjacent-rank game for something other than a plain win. It is a sweep with special cards whose
positions also hold their runs, and whose cut favours those that are nearest to the aim. It proves no failure."""

from typing import NamedTuple

import numpy as np

from cardcore.search.adjacent.bitsets import Array, Lookup
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame, Line
from cardcore.search.adjacent.special_games import Games
from cardcore.search.adjacent.special_sweep import WEIGHT, SpecialSweep, distinct, traced
from cardcore.search.adjacent.specials import Specials
from cardcore.search.budget import Meter
from cardcore.table.layout import set_bits

_WIDTHS = (120, 1000)
# Against the sweep's own cost, in which a card of the stock is worth 4.
_IN_THE_WAY = 10  # for each wanted card, and each that lies over one
_RUN = 12  # for each card of a run that is to grow, or that is long enough


class Aim(NamedTuple):
    cards: int  # to take off the table
    run: int = 0
    spare: int = 0
    wilds: int = 2**14  # the most that may be played
    wants_long_runs: bool = False  # as many as there can be, for the score


class _Past(NamedTuple):
    """A row for each game."""

    run: Array
    longest: Array  # but no more than the aim's
    wilds: Array
    points: Array  # the sum of the run's lengths after each play

    def at(self, rows: Array) -> "_Past":
        return _Past(*(column[rows] for column in self))


def aimed_line(game: AdjacentGame, aim: Aim, meter: Meter) -> Line | None:
    sweep = _AimedSweep(game, aim)
    return next(filter(None, (sweep.towards_aim(meter, width) for width in _WIDTHS)), None)


class _AimedSweep(SpecialSweep):
    def __init__(self, game: AdjacentGame, aim: Aim) -> None:
        super().__init__(game, game.specials or Specials())
        self._aim = aim
        way = 0 if aim.cards == game.everything else _with_their_covers(game, aim.cards)
        self._in_the_way = Lookup([way >> card & 1 for card in range(len(game.cards))], np.add)

    def towards_aim(self, meter: Meter, width: int) -> Line | None:
        rules, aim = self._rules, self._aim
        games, past = rules.start(np.zeros(1, np.int8)), _Past(*np.zeros((4, 1), np.int64))
        trail: list[tuple[Array, Array]] = []
        best: tuple[int, Line | None] = (-1, None)
        while len(games.left):
            rows, steps = self._moves(games)
            games, past = rules.after(games.at(rows), steps), self._after(past.at(rows), steps)
            meter.spend(len(rows) * WEIGHT)
            is_sound = ~rules.is_blown(games) & (past.wilds <= aim.wilds)
            is_there = (games.left & aim.cards == 0) & (past.longest >= aim.run) & (rules.stock(games) >= aim.spare)
            if (there := np.flatnonzero(is_sound & is_there)).size:
                row = int(there[past.points[there].argmax()])
                if past.points[row] > best[0]:
                    best = int(past.points[row]), traced([*trail, (rows, steps)], row)
                if not aim.wants_long_runs:
                    break
            kept = np.flatnonzero(is_sound & (games.left != 0))
            kept = kept[distinct(games.at(kept), *past.at(kept))]
            kept = kept[np.argsort(self._distance(games.at(kept), past.at(kept)), kind="stable")[:width]]
            games, past = games.at(kept), past.at(kept)
            trail.append((rows[kept], steps[kept]))
        return best[1]

    def _after(self, past: _Past, steps: Array) -> _Past:
        """What the aim does not ask about stays 0, so that it tells no two positions apart."""
        aim = self._aim
        run = (past.run + 1) * (steps != DRAW) * ((past.longest < aim.run) | aim.wants_long_runs)
        longest = np.where(run >= aim.run, aim.run, past.longest)
        return _Past(run, longest, past.wilds + (steps == WILD), past.points + run * aim.wants_long_runs)

    def _distance(self, games: Games, past: _Past) -> Array:
        distance: Array = self._cost(games) + _IN_THE_WAY * self._in_the_way(games.left)
        if not self._aim.cards:  # Clearing the table would only take away the cards for the run.
            distance //= 8
        if self._aim.wants_long_runs:
            distance -= past.points + past.run
        else:
            distance -= _RUN * np.maximum(past.run, 2 * past.longest)
        return distance


def _with_their_covers(game: AdjacentGame, cards: int) -> int:
    while (more := cards | _covers_of(game, cards)) != cards:
        cards = more
    return cards


def _covers_of(game: AdjacentGame, cards: int) -> int:
    covers = 0
    for card in set_bits(cards):
        covers |= game.covers[card]
    return covers
