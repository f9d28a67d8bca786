"""The full screen's one line about the last step."""

from collections.abc import Sequence
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from cardcore import Event, Game, Marked, Moved, Played, Translator, TurnedUp
from cardcore.present import is_urgent, narrate, payouts

_MOST_MARKS = 2
_BETWEEN = "   "


class News(NamedTuple):
    line: str = ""
    is_the_clocks: bool = False  # whether the clock made the last move
    clock_piles: tuple[str, ...] = ()  # where it put cards
    paid: tuple[tuple[int | None, int], ...] = ()  # the tokens that paid, each with its points


def news_of(events: Sequence[Event], game: Game, tr: Translator, columns: int) -> News:
    """The last step, without the cards that are plain to see. Marks get what room is left, the gravest first."""
    last = max((place for place, event in enumerate(events) if isinstance(event, Played)), default=0)
    step = events[last:]
    is_the_clocks = any(isinstance(event, Played) and event.by_clock for event in step)
    columns -= 2 * is_the_clocks  # for its sign
    worded = [(event, tr(words)) for event, words in narrate(step, game) if not isinstance(event, TurnedUp)]
    parts = [words for event, words in worded if not isinstance(event, Marked)]
    payout = next(payouts(step, game.ruleset), None)
    if payout and get_cwidth(_BETWEEN.join(parts)) > columns and not game.outcome:
        # A second line would cover cards, so the sum stands alone, and with no names if it must.
        whole = tr(payout.words())
        parts = [whole if get_cwidth(whole) <= columns else tr(payout.words(with_names=False))]
    markings = [(_routine(event, game), words) for event, words in worded if isinstance(event, Marked)]
    for _, words in sorted(markings, key=lambda marking: marking[0])[:_MOST_MARKS]:
        if get_cwidth(_BETWEEN.join([*parts, words])) <= columns:
            parts.append(words)
    piles = tuple(event.target for event in step if is_the_clocks and isinstance(event, Moved))
    paid = tuple((each.token, each.event.points) for each in payout.payments) if payout else ()
    return News(_BETWEEN.join(parts), is_the_clocks, piles, paid)


def _routine(event: Marked, game: Game) -> int:
    """0 for a count that burns low, 1 for a mark that came or went, and 2 for any other change."""
    if is_urgent(game.view().style_of(event.name, event.value), event.value):
        return 0
    return 1 if event.value is None or event.before is None else 2
