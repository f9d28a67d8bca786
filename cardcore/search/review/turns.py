"""A game's moves, each with what its player knew at the time."""

import copy
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardcore.engine.chain import unchain
from cardcore.engine.moves import Move
from cardcore.engine.playthrough import AutomaticStep, Playthrough
from cardcore.engine.referee import State
from cardcore.game import Game, playthrough_of
from cardcore.saves.reading import MAX_REPLAYED_TIMEOUTS
from cardcore.search.coach import advise
from cardcore.search.plans import Plans
from cardcore.search.unseen import stand_ins_for
from cardcore.table.cards import Card
from cardcore.table.position import Chance, Position, chance_of, with_chance, with_stand_ins
from cardcore.table.shuffle import shuffled_by

_PLAN_REACH = 10  # moves back, at which a player may have begun to follow a plan of the hints


class Turn(NamedTuple):
    number: int  # counted from 1
    step: int  # how many steps came before it, power-ups included
    state: State  # before the move
    move: Move
    is_automatic: bool
    by_clock: bool

    @property
    def is_choice(self) -> bool:
        """Whether the player chose it from several."""
        moves = self.state.moves
        return not self.is_automatic and not self.by_clock and self.move in moves and len(set(moves)) > 1

    @property
    def unseen(self) -> set[Card]:
        return {card for card in self.state.position.layout.deck.cards if not self.state.seen >> card.id & 1}

    @property
    def is_open(self) -> bool:
        """Whether every card was known. The last one can be worked out."""
        return len(self.unseen) < 2


class Guess:
    """One way in which a turn's unseen cards may lie, and later shuffles may fall. The true way plays no part in it.
    It also serves the turns that follow, until a new card is seen."""

    def __init__(self, turn: Turn, seed: int) -> None:
        position = turn.state.position
        self._stand_ins = stand_ins_for(position, turn.unseen, seed)
        self._order = tuple(shuffled_by(position.layout.deck.cards, f"{seed:x}"))

    def before(self, turn: Turn) -> Position:
        position = with_stand_ins(turn.state.position, self._stand_ins)
        return with_chance(position, Chance(self._order, chance_of(position).mixed))


def turns_of(game: Game) -> list[Turn]:
    playthrough = playthrough_of(game)
    steps = unchain(playthrough.timeline.past)
    by_clock = _clock_moves(playthrough) if any(step.before.left is not None for step in steps) else set()
    moves = [(place, step) for place, step in enumerate(steps) if step.move]
    return [
        Turn(number, place, step.before, step.move, isinstance(step, AutomaticStep), number in by_clock)
        for number, (place, step) in enumerate(moves, 1)
    ]


def stretches(turns: list[Turn]) -> Iterator[list[Turn]]:
    """The runs of turns between which the player learnt nothing, and no power-up changed the game."""
    return (list(stretch) for _, stretch in groupby(turns, _knowledge))


def is_hinted(game: Game, turns: list[Turn], turn: Turn) -> bool:
    """Whether the hints recommend the move. They follow a plan to its end, so it may be part of an earlier one."""
    known = next(stretch for stretch in stretches(turns) if stretch[-1].number >= turn.number)
    known = [each for each in known if each.number <= turn.number]
    if turn.is_open:  # a plan goes on past the last unseen card
        known = [each for each in turns[: turn.number] if each.is_open and _knowledge(each)[1:] == _knowledge(turn)[1:]]
    starts = dict.fromkeys([len(known) - 1, 0, *reversed(range(len(known))[-_PLAN_REACH:])])
    return any(_follows_hints(game, known[start:]) for start in starts)


def hint_at(game: Game, turn: Turn, plans: Plans | None = None) -> Move | None:
    """The hint of a program that remembers only these plans."""
    playthrough = copy.copy(playthrough_of(game))
    for _ in playthrough.states()[turn.step + 1 :]:
        playthrough.undo()
    hint = advise(Game(playthrough, is_live=False), plans or Plans()).hint
    return hint.move if hint else None


def _follows_hints(game: Game, turns: list[Turn]) -> bool:
    plans = Plans()
    return all(hint_at(game, turn, plans) == turn.move or turn.is_automatic for turn in turns)


def _knowledge(turn: Turn) -> tuple[int, int, int]:
    return turn.state.seen, len(chance_of(turn.state.position).mixed), turn.step - turn.number


def _clock_moves(playthrough: Playthrough) -> set[int]:
    """The numbers of the moves that the clock made. Only playing the journal again tells them apart."""
    again, numbers = playthrough.rewound(), set[int]()
    for entry in playthrough.journal():
        before = again.timeline.moves
        again.repeat(entry, MAX_REPLAYED_TIMEOUTS)
        made = range(before + 1, again.timeline.moves + 1)
        if entry[0] == "tick":
            numbers.update(made)
        elif entry[0] != "redo":
            numbers.difference_update(made)
    return numbers
