"""Views, moves and events as JSON values."""

import re
from typing import Any

from cardcore import Card, Deck, Ended, Event, Game, Layout, Move, Moved, PileView, Played, Scored, Translator
from cardcore.flow import card_name, describe_move


def view_data(game: Game, tr: Translator) -> dict[str, Any]:
    view, layout = game.view(), game.ruleset.layout
    plain = ("width", "height", "score", "outcome", "time_left", "time_limit", "elapsed", "status")
    return {
        "piles": {name: _pile(pile, tr) for name, pile in view.piles.items()},
        **{key: getattr(view, key) for key in plain},
        "gauges": {label: vars(gauge) for label, gauge in view.gauges.items()},
        "ending": tr(view.ending),
        "legal_moves": [move_data(move, layout, tr) for move in game.legal_moves()],
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "assisted": game.assisted,
    }


def deck_data(deck: Deck, tr: Translator) -> dict[str, Any]:
    """Every suit, and those cards of which the deck says more than their rank and suit."""
    suits = {
        suit: {
            "name": tr(design.name),
            "sign": deck.sign_of(suit),
            "color": deck.suits[suit],
            "picture": design.picture,
        }
        for suit, design in deck.suit_designs.items()
    }
    cards = {
        card.text: {
            "name": tr(card_name(card)),
            "rank": card.rank,
            "corner": card.corner,
            "values": dict(card.values),
            "picture": card.designs.picture,
            "face": card.designs.face,
        }
        for card in deck.cards
        if any(map(any, card.designs))
    }
    return {"suits": suits, "cards": cards}


def legend_data(game: Game, tr: Translator) -> dict[str, Any]:
    legend = game.view().legend.items()
    return {name: vars(style) | {"label": tr(style.label), "help": tr(style.help)} for name, style in legend}


def _pile(pile: PileView, tr: Translator) -> dict[str, Any]:
    return {
        **{key: getattr(pile, key) for key in ("x", "y", "fan", "tags", "covered", "slot", "role", "angle", "open")},
        "label": tr(pile.label),
        "cards": _plain(pile.cards),
        "ids": [card and card.id for card in pile.cards],
        "marks": [dict(marks) for marks in pile.marks],
        "offsets": [round(offset, 4) for offset in pile.offsets()],
    }


def move_data(move: Move, layout: Layout, tr: Translator) -> dict[str, Any]:
    is_from_an_open_pile = any(pile in layout.open_piles for pile in (move.source, *move.sources))
    return {
        "text": str(move),
        **{key: _plain(getattr(move, key)) for key in ("action", "cards", "source", "target", "sources", "handles")},
        "label": tr(describe_move(move, layout)),
        **({"question": tr(move.question)} if move.question else {}),
        **({"ids": [card.id for card in move.cards]} if is_from_an_open_pile else {}),
    }


def event_data(event: Event, layout: Layout, tr: Translator) -> dict[str, Any]:
    subject = event.award if isinstance(event, Scored) else event
    data: dict[str, Any] = {name: _plain(getattr(subject, name)) for name in subject.__struct_fields__}
    if isinstance(event, Scored) and event.by:
        data["by"] = event.by
    if isinstance(event, Scored | Ended):
        data["reason"] = tr(event.reason)
    elif isinstance(event, Played):
        data["move"] = move_data(event.move, layout, tr)
    elif isinstance(event, Moved) and not (event.depth or event.under):
        del data["depth"], data["under"]
    return {"type": type_name(type(event)), **data}


def type_name(kind: type) -> str:
    """Of an event or an effect: TimeAdded is "time_added"."""
    return re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower()


def _plain(value: object) -> Any:
    if isinstance(value, Card):
        return str(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
