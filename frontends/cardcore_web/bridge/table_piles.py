"""A view's piles as JSON. It holds no face-down card, and a value that is false or empty is left out."""

from functools import cache

from cardcore import PileView, Translator, View
from cardcore.flow import Session, card_name, describe_mark, pile_name, printable
from cardcore.present import Box, Dress, Geometry, action_on, dresses_of, is_spread_out
from cardcore_web.bridge.drawings import Artist, Data


def box_data(box: Box) -> Data:
    """The page places a box by its centre."""
    x, y = box.centre
    return {"x": x, "y": y, "width": box.width, "height": box.height, "angle": box.angle, "unit": box.unit}


class Piles:
    """Those of one session in one language, at one size. Only a pile that has changed is worded again."""

    def __init__(self, session: Session, tr: Translator, geometry: Geometry, artist: Artist) -> None:
        self._session, self._tr, self._geometry, self._artist = session, tr, geometry, artist
        self._name = cache(lambda card: printable(tr(card_name(card))))
        self._made: dict[str, tuple[PileView, Data]] = {}

    def data(self, view: View) -> list[Data]:
        for name, pile in view.piles.items():
            if name not in self._made or self._made[name][0] != pile:
                self._made[name] = pile, self._pile(view, pile)
        grips = self._grips(view)
        return [
            self._made[name][1] | _present({"grips": grips.get(name)}) | self._action(pile) | self._key(name)
            for name, pile in view.piles.items()
        ]

    def _key(self, pile: str) -> Data:
        """The key that plays a pile, or those of its cards, as ARIA writes it and in words."""
        key = self._session.keys.get(pile)
        own = {str(index): self._named(key) for (name, index), key in self._session.card_keys.items() if name == pile}
        return _present({"key": key and self._named(key), "cardKeys": own})

    def _named(self, key: str) -> Data:
        name = f"Shift+{key}" if key.isupper() else key.upper()
        return {"name": name, "words": self._tr("key {key}", key=name)}

    def _action(self, pile: PileView) -> Data:
        action = action_on(self._session.game, pile, self._tr)
        data: Data = {"action": action.words, "again": action.is_redeal} if action else {}
        if pile.takes_cards and not pile.cards and (action is None or action.is_redeal):
            data["sign"] = self._artist.pile_sign(pile, action is not None, self._geometry.place(pile).unit)
        return data

    def _pile(self, view: View, pile: PileView) -> Data:
        tr, place, boxes = self._tr, self._geometry.place(pile), self._geometry.cards(pile)
        dresses = dresses_of(view, pile, [box.centre for box in boxes], place.unit)
        marks = {
            str(index): [printable(tr(describe_mark(*mark))) for mark in dress.marks]
            for index, dress in enumerate(dresses)
            if dress.marks
        }
        optional = {
            "covered": pile.covered,
            "marks": marks,
            "shut": not pile.takes_cards,
            "fan": pile.fan != "none" and pile.fan,
            "isSpreadOut": is_spread_out(pile),
            "isLaidOpen": pile.is_laid_open,
            "slot": pile.slot,
            "role": pile.role,
        }
        return {
            "name": pile.name,
            "place": box_data(place),
            "boxes": [box_data(box) for box in boxes],
            "drawings": [self._artist.card(*each, place.unit) for each in zip(pile.cards, dresses, strict=True)],
            "back": self._artist.card(None, Dress(pile.tags), place.unit),
            "title": printable(tr(pile_name(pile.name, self._session.game.ruleset.layout))),
            "cards": [card and {"id": card.id, "name": self._name(card)} for card in pile.cards],
            **_present(optional),
        }

    def _grips(self, view: View) -> dict[str, dict[str, list[str]]]:
        """By pile and by the index of the lowest card dragged: the piles that it may be dropped on."""
        stacks = {
            (pile, len(view.piles[pile].cards) - (1 if move.sources else len(move.cards))): None
            for move in self._session.game.legal_moves()
            for pile in move.sources or [move.source]
            if move.cards and pile is not None and pile in view.piles
        }
        for name, shown in view.piles.items():
            if shown.open:
                stacks |= {(name, index): None for index in range(len(shown.cards))}
        grips: dict[str, dict[str, list[str]]] = {}
        for pile, index in stacks:
            if targets := self._session.movable(pile, index):
                grips.setdefault(pile, {})[str(index)] = targets
        return grips


def _present(values: Data) -> Data:
    return {key: value for key, value in values.items() if value}
