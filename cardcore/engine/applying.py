"""What each effect does to a position, and the event that tells of it."""

from typing import TypeVar

from msgspec.structs import astuple

from cardcore.engine.effects import AddTime, Award, Effect, Mark, Remember, Shuffle, Transfer, TurnDown, TurnUp
from cardcore.engine.events import Event, Marked, Moved, Scored, Shuffled, TimeAdded, TurnedDown, TurnedUp
from cardcore.engine.moves import Move
from cardcore.errors import InputError, quote
from cardcore.table.position import Position, as_shown
from cardcore.values import plain

SECOND = 10**9
MAX_SECONDS = 10**9

AnEffect = TypeVar("AnEffect", bound=Effect)


def nanoseconds(seconds: object) -> int:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not abs(seconds) <= MAX_SECONDS:
        raise InputError(f"{quote(seconds)} is not a number of seconds that the clock can hold")
    return round(seconds * SECOND)


def carry(position: Position, move: Move, events: list[Event] | None) -> Position:
    """Take the cards of a `move` or a `pair` to its target."""
    if not (move.cards and move.target and (move.source or move.sources)):
        raise InputError("a move needs cards, a source and a target")
    if move.sources:
        if len(move.sources) != len(move.cards):
            raise InputError("a pair needs one source for each card")
        for pile, card in zip(move.sources, move.cards, strict=True):
            position = carry(position, Move("move", (card,), pile, move.target), events)
        return position
    source = move.source or ""
    if position.cards(source)[-len(move.cards) :] != move.cards:
        if not position.layout[source].open:
            raise InputError(f"its cards are not a tuple of those on top of {source}, which is not an open pile")
        for card in move.cards:
            if not position.is_face_up(card):
                raise InputError(f"it takes a face-down card from {source}")
            position = _transfer(position, Transfer(source, move.target, depth=position.depth(source, card)), events)
        return position
    return _transfer(position, Transfer(source, move.target, len(move.cards)), events)


def apply(position: Position, effect: Effect, events: list[Event] | None) -> Position:
    """A search passes no list of events, and saves the making of them."""
    if type(effect) is Remember:  # most moves have one, and isinstance is slow to refuse a Struct
        return position.remember(effect.key, effect.value)
    if isinstance(effect, Transfer):
        return _transfer(position, effect, events)
    if events is None:
        events = []
    if isinstance(effect, (TurnUp, TurnDown)):
        return _turn(position, effect, events)
    if isinstance(effect, Remember):
        return position.remember(effect.key, effect.value)
    if isinstance(effect, Mark):
        return _mark(position, effect, events)
    if isinstance(effect, Shuffle):
        position = position.shuffle(effect.pile)
        events.append(Shuffled(effect.pile))
    elif isinstance(effect, AddTime):
        nanoseconds(seconds := plain(effect.seconds))
        events.append(TimeAdded(seconds))
    elif isinstance(effect, Award):
        record(effect, events)
    else:
        raise InputError(f"{quote(effect)} is not an effect")
    return position


def with_plain_numbers(effect: AnEffect) -> AnEffect:
    """What is no effect is left for `apply` to refuse."""
    return type(effect)(*map(plain, astuple(effect))) if isinstance(effect, Effect) else effect


def record(award: Award, events: list[Event], by: str = "") -> None:
    if type(award.points) is not int:
        award = with_plain_numbers(award)
    if type(award.points) is not int or abs(award.points) > 10**12 or not isinstance(award.reason, str):
        raise InputError("an award is a whole number of points, at most 10^12, and a reason")
    if award.points:
        events.append(Scored(award, by))


def _transfer(position: Position, effect: Transfer, events: list[Event] | None) -> Position:
    source, target, count, face_up, singly, depth, under = astuple(effect)
    position = position.transfer(source, target, count, face_up, singly, depth, under)
    if events is not None and count:
        shown = as_shown(position, target, position.cards(target)[-count - under : -under or None])
        events.append(Moved(shown, source, target, int(depth), int(under)))
    return position


def _turn(position: Position, effect: TurnUp | TurnDown, events: list[Event]) -> Position:
    pile, is_up = effect.pile, isinstance(effect, TurnUp)
    after = position.turn_up(pile, effect.depth) if is_up else position.turn_down(pile, effect.depth)
    if after is not position and not position.layout[pile].hidden:
        card = position.cards(pile)[-1 - effect.depth]
        events.append(TurnedUp(card, pile) if is_up else TurnedDown(card, pile))
    return after


def _mark(position: Position, effect: Mark, events: list[Event]) -> Position:
    pile, name = effect.pile, effect.name
    after = position.mark(pile, name, effect.value, effect.depth)
    if after is not position and not position.layout[pile].hidden:
        card = position.cards(pile)[-1 - effect.depth]
        before = position.marks(card).get(name)
        events.append(
            Marked(as_shown(position, pile, (card,))[0], pile, name, plain(effect.value), before, int(effect.depth))
        )
    return after
