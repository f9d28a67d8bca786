"""A step's events as JSON: what the table animates, sounds and says aloud."""

from collections import Counter

from cardcore import Ended, Event, Game, Marked, Moved, Played, Scored, Shuffled, TimedOut, Translator, Undone, View
from cardcore.flow import describe_event, printable
from cardcore_web.bridge.table_piles import Data, is_urgent, mark_data

_MOST_SPOKEN = 12  # sentences; a finish has a hundred
_MOST_REASONS = 3


def news_data(events: list[Event], game: Game, tr: Translator) -> Data:
    view, kinds = game.view(), {type(event) for event in events}
    moves = [event.move for event in events if isinstance(event, Played)]
    moved = [event for event in events if isinstance(event, Moved)]
    scored = [event for event in events if isinstance(event, Scored)]
    outcome = next((event.outcome for event in events if isinstance(event, Ended)), None)
    closing = _closing_award(scored, game) if outcome == "won" else None
    move = moves[-1] if moves else None
    spoken = list(filter(None, (describe_event(event, game) for event in events)))
    return {
        "spoken": ". ".join(printable(tr(words)) for words in spoken[-_MOST_SPOKEN:]),
        "move": move
        and {
            "source": move.source or next(iter(move.handles), move.target),
            "target": move.target,
            "hasCards": bool(move.cards),
        },
        "order": [card.id for event in moved for card in event.cards if card] if len(moves) > 1 else [],
        "cleared": list({e.source: None for e in moved if e.source in view.piles and not view.piles[e.source].cards}),
        "points": _points([event for event in scored if event is not closing], tr),
        "bonus": closing and {"points": closing.points, "reason": printable(tr(closing.reason))},
        "marks": [_change(e, view, tr) for e in events if isinstance(e, Marked) and e.pile in view.piles],
        "outcome": outcome,
        "timedOut": TimedOut in kinds,
        "shuffled": Shuffled in kinds,
        "undone": Undone in kinds,
    }


def _points(scored: list[Scored], tr: Translator) -> Data | None:
    """One figure for all that a step earned, with the reason for whatever is special or a loss."""
    if not (total := sum(event.points for event in scored)):
        return None
    notable = Counter[str]()
    for event in scored:
        if event.award.special or event.points < 0:
            notable[event.reason] += event.points
    reasons = [tr(reason) if part == total else f"{tr(reason)} {part:+}" for reason, part in notable.items()]
    return {
        "total": total,
        "special": any(event.award.special for event in scored),
        "reasons": [printable(reason) for reason in reasons[:_MOST_REASONS]],
    }


def _closing_award(scored: list[Scored], game: Game) -> Scored | None:
    """What the win itself earned. That comes last, and for a reason that no move has had."""
    if not scored or (last := scored[-1]).award.special or last.award.timed or last.points <= 0:
        return None
    return last if sum(award.reason == last.reason for award in game.ledger) == 1 else None


def _change(event: Marked, view: View, tr: Translator) -> Data:
    is_gone = event.value is None
    value = event.before if is_gone else event.value
    style = view.style_of(event.name, value)
    flourish: str = style.flourish
    is_strong = is_gone or is_urgent(style, value)
    sound = f"{flourish} gone" if is_gone else "alarm" if is_strong else flourish
    if flourish == "burn" and is_gone:  # put out, so nothing should flare up
        flourish = "smoke"
    elif flourish == "burn" and value == 0:
        flourish, sound = "burst", "burst gone"
    return {
        "pile": event.pile,
        "depth": event.depth,
        "mark": mark_data(view, event.name, value, tr),
        "flourish": flourish,
        "strong": is_strong,
        "sound": sound,
    }
