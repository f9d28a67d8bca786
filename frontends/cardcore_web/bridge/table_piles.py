"""A view's piles as JSON. It holds no face-down card, and a value that is false or empty is left out."""

from typing import Any

from cardcore import Card, MarkStyle, PileView, Translator, View, say
from cardcore.flow import Session, card_name, describe_mark, describe_move, mark_value, pile_name, printable

Data = dict[str, Any]

_LOW = 3  # a count that burns is urgent from here down


def place_data(pile: PileView) -> Data:
    """What decides where its cards lie."""
    optional = {
        "fan": pile.fan != "none" and pile.fan,
        "room": pile.room,
        "angle": pile.angle,
        "role": pile.role,
        "slot": pile.slot,
    }
    shown = {} if pile.show is None else {"show": pile.show}
    return {"name": pile.name, "x": pile.x, "y": pile.y, **shown, **_present(optional)}


def mark_data(view: View, name: str, value: Any, tr: Translator) -> Data:
    style = view.style_of(name, value)
    return _present(
        {
            "style": style.name,
            "name": printable(tr(describe_mark(style, value))),
            "sign": printable(style.sign or style.name[:1]),
            "text": printable(tr(mark_value(style, value))),
            "color": value.lower() if isinstance(value, str) else "",
            "urgent": is_urgent(style, value),
        }
    )


def is_urgent(style: MarkStyle, value: object) -> bool:
    return style.flourish == "burn" and type(value) is int and value <= _LOW


class Piles:
    """Those of one session in one language. Only a pile that has changed is worded again."""

    def __init__(self, session: Session, tr: Translator) -> None:
        self._session, self._tr = session, tr
        self._cards: dict[Card, Data] = {}
        self._made: dict[str, tuple[PileView, Data]] = {}
        view = session.view
        self._scattered = set(filter(view.is_scattered, {pile.label for pile in view.piles.values() if pile.label}))

    def data(self, view: View) -> list[Data]:
        for name, pile in view.piles.items():
            if name not in self._made or self._made[name][0] != pile:
                self._made[name] = pile, self._pile(view, pile)
        grips, actions = self._grips(view), self._actions(view)
        return [
            self._made[name][1] | _present({"grips": grips.get(name)}) | actions.get(name, {}) for name in view.piles
        ]

    def _pile(self, view: View, pile: PileView) -> Data:
        tr, is_numbered = self._tr, pile.label in self._scattered and pile.name != pile.group
        marks = {
            str(index): [mark_data(view, name, value, tr) for name, value in own.items()]
            for index, own in enumerate(pile.marks)
            if own
        }
        optional = {
            "tags": list(pile.tags),
            "covered": pile.covered,
            "marks": marks,
            "label": not is_numbered and printable(tr(pile.label)),
            "number": is_numbered and pile.name.removeprefix(pile.group),
            "shut": not pile.takes_cards,
            "takesRank": pile.takes_rank,
            "takesSuit": pile.takes_suit,
        }
        return {
            **place_data(pile),
            "title": printable(tr(pile_name(pile.name, self._session.game.ruleset.layout))),
            "cards": [card and self._card(card) for card in pile.cards],
            **_present(optional),
        }

    def _card(self, card: Card) -> Data:
        if card not in self._cards:
            name = printable(self._tr(card_name(card)))
            self._cards[card] = {"id": card.id, "rank": card.label, "suit": card.suit, "ink": card.color, "name": name}
        return self._cards[card]

    def _grips(self, view: View) -> dict[str, dict[str, list[str]]]:
        """By pile and by the index of the lowest card dragged: the piles that it may be dropped on."""
        stacks = {
            (pile, len(view.piles[pile].cards) - (1 if move.sources else len(move.cards))): None
            for move in self._session.game.legal_moves()
            for pile in move.sources or [move.source]
            if move.cards and pile is not None and pile in view.piles
        }
        grips: dict[str, dict[str, list[str]]] = {}
        for pile, index in stacks:
            if targets := self._session.movable(pile, index):
                grips.setdefault(pile, {})[str(index)] = targets
        return grips

    def _actions(self, view: View) -> dict[str, Data]:
        """What a click on an empty pile does. A stock's plain redeal has a sign, and needs no words."""
        game, actions = self._session.game, {}
        for move in reversed(game.legal_moves()):
            for name in () if move.cards else move.handles:
                if (pile := view.piles.get(name)) and not pile.cards:
                    words = printable(self._tr(describe_move(move, game.ruleset.layout)))
                    actions[name] = {"action": words, "again": pile.role == "stock" and not move.label}
        return actions


def pile_words(tr: Translator) -> dict[str, str]:
    """For the names that a screen reader speaks."""
    return {"faceDown": tr(say("face-down card")), "empty": tr(say("empty")), "covered": tr(say("covered"))}


def _present(values: Data) -> Data:
    return {key: value for key, value in values.items() if value}
