"""Which events are worth telling, and the full screen's one line of them."""

from collections.abc import Sequence
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from cardcore import Card, Event, Game, Marked, Moved, Played, Redone, Translator, TurnedUp, Undone
from cardcore.flow import describe_event
from cardcore_text.badges import burns_low

_MOST_MARKS = 2
_BETWEEN = "   "


class News(NamedTuple):
    line: str = ""
    is_the_clocks: bool = False  # whether the clock made the last move
    clock_piles: tuple[str, ...] = ()  # where it put cards


def worth_telling(events: Sequence[Event]) -> list[Event]:
    """All but the loss of a mark by a card that has just been taken: that goes without saying. Steps that are undone
    or redone together are told as one."""
    told: list[Event] = []
    moved: set[Card] = set()
    for event in events:
        if isinstance(event, Undone | Redone) and told[-1:] == [event]:
            continue
        if isinstance(event, Played):
            moved.clear()
        elif isinstance(event, Moved):
            moved.update(card for card in event.cards if card)
        elif isinstance(event, Marked) and event.value is None and event.card in moved:
            continue
        told.append(event)
    return told


def news_of(events: Sequence[Event], game: Game, tr: Translator, columns: int) -> News:
    """The last step, without the cards that are plain to see. Marks get what room is left, the gravest first."""
    last = max((place for place, event in enumerate(events) if isinstance(event, Played)), default=0)
    step = [event for event in worth_telling(events[last:]) if not isinstance(event, TurnedUp)]
    is_the_clocks = any(isinstance(event, Played) and event.by_clock for event in step)
    columns -= 2 * is_the_clocks  # for its sign
    worded = [(event, tr(words)) for event in step if (words := describe_event(event, game))]
    parts = [words for event, words in worded if not isinstance(event, Marked)]
    markings = [(_routine(event, game), words) for event, words in worded if isinstance(event, Marked)]
    for _, words in sorted(markings, key=lambda marking: marking[0])[:_MOST_MARKS]:
        if get_cwidth(_BETWEEN.join([*parts, words])) <= columns:
            parts.append(words)
    piles = tuple(event.target for event in step if is_the_clocks and isinstance(event, Moved))
    return News(_BETWEEN.join(parts), is_the_clocks, piles)


def _routine(event: Marked, game: Game) -> int:
    """0 for a count that burns low, 1 for a mark that came or went, and 2 for any other change."""
    if burns_low(game.view().style_of(event.name, event.value), event.value):
        return 0
    return 1 if event.value is None or event.before is None else 2
