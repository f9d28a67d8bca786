"""Views, moves and events as JSON values."""

import re
from typing import Any

from cardcore import Card, Ended, Event, Game, Move, PileView, Scored, Translator


def view_data(game: Game) -> dict[str, Any]:
    view = game.view()
    return {
        **vars(view),
        "piles": {name: _pile(pile) for name, pile in view.piles.items()},
        "legal_moves": [move_data(move) for move in game.legal_moves()],
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "assisted": game.assisted,
    }


def _pile(pile: PileView) -> dict[str, Any]:
    geometry = {key: getattr(pile, key) for key in ("x", "y", "fan", "tags", "covered", "slot")}
    ids = [card and card.id for card in pile.cards]
    return {**geometry, "cards": _plain(pile.cards), "ids": ids, "offsets": [round(o, 4) for o in pile.offsets()]}


def move_data(move: Move) -> dict[str, Any]:
    return {
        "text": str(move),
        **{key: _plain(getattr(move, key)) for key in ("action", "cards", "source", "target", "sources")},
    }


def event_data(event: Event, tr: Translator) -> dict[str, Any]:
    subject = event.award if isinstance(event, Scored) else event
    data: dict[str, Any] = {name: _plain(getattr(subject, name)) for name in subject.__struct_fields__}
    if isinstance(event, Scored | Ended):
        data["reason"] = tr(event.reason)
    return {"type": re.sub(r"\B([A-Z])", r"_\1", type(event).__name__).lower(), **data}


def _plain(value: object) -> Any:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Move):
        return move_data(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
