"""Opening a stored state as it stands. No replay vouches for it, so all of it is checked."""

from typing import Any

from cardcore.engine.chain import chain_of
from cardcore.engine.playthrough import Playthrough
from cardcore.engine.referee import Referee, State
from cardcore.engine.viewing import table_of
from cardcore.errors import CardcoreError, InputError, printable, quote
from cardcore.saves.format import StoredState
from cardcore.table.layout import Layout
from cardcore.table.position import Chance, Position, face_up_mask, with_chance

MAX_NANOSECONDS = 10**27  # a thousand million of the longest ticks
MAX_SCORE = 2**62
_MOVES_TRIED = 30


def restore_state(stored: StoredState, playthrough: Playthrough) -> State:
    _check_numbers(stored)
    position = _position(stored, playthrough.ruleset.layout)
    position = with_chance(position, Chance(playthrough.order, (0,) * stored.shuffles))
    try:
        state = _state(stored, position, playthrough.referee)
        # A remembered value that the rules cannot use must fail now, and not at each later start.
        table_of(position, playthrough.referee.rulebook)
        for move in state.moves[:_MOVES_TRIED]:
            playthrough.referee.play(state, move, [])
    except CardcoreError as error:
        raise InputError(str(error)) from error
    return state


def as_tuples(value: Any, depth: int = 0) -> Any:
    """JSON gives lists where the game had tuples."""
    if depth > 50:
        raise InputError("a value is nested too deeply")
    return tuple(as_tuples(item, depth + 1) for item in value) if isinstance(value, list) else value


def _check_numbers(stored: StoredState) -> None:
    if any(abs(points) > MAX_SCORE for points in (stored.score, *(award.points for award in stored.ledger))):
        raise InputError("its score is out of range")
    if any(abs(time) > MAX_NANOSECONDS for time in (stored.elapsed, stored.added, stored.on_move, stored.left or 0)):
        raise InputError("its clock is out of range")


def _position(stored: StoredState, layout: Layout) -> Position:
    unplaced = {f"{card}/{card.id}": card for card in layout.deck.cards}
    piles, face_up = {}, []
    for pile, text in stored.piles.items():
        words = text.split()
        try:
            piles[pile] = [unplaced.pop(word.removeprefix("#")) for word in words]
        except KeyError as error:
            raise InputError(f"{quote(pile)} holds an unknown or doubled card {quote(error.args[0])}") from None
        face_up += [card for card, word in zip(piles[pile], words, strict=True) if not word.startswith("#")]
    if unplaced:
        raise InputError(f"{next(iter(unplaced.values()))} is missing")
    position = Position(layout, piles, face_up)
    for key, value in stored.memory.items():
        position = position.remember(key, as_tuples(value))
    for pile, cards in piles.items():
        for depth, card in enumerate(reversed(cards)):
            for name, value in stored.marks.get(f"{card}/{card.id}", {}).items():
                position = position.mark(pile, name, as_tuples(value), depth)
    return position


def _state(stored: StoredState, position: Position, referee: Referee) -> State:
    outcome = stored.outcome
    moves = () if outcome else referee.legal(position)
    if not outcome and not moves:
        outcome = referee.verdict(position) or "lost"
    return State(
        position=position,
        moves=moves,
        score=stored.score,
        ledger=chain_of(stored.ledger),
        outcome=outcome,
        ending=printable(stored.ending),
        elapsed=stored.elapsed,
        added=stored.added,
        on_move=stored.on_move,
        left=stored.left,
        waiting=stored.waiting,
        seen=face_up_mask(position),
    )
