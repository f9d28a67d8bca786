"""Small games with an open pile or a question."""

import runpy

import cardcore
from cardcore import Move, Remember, Transfer, by_language, hookimpl
from tables import ROOT, deck_with

LANTERN = ROOT / "docs" / "examples" / "last-lantern"
WHICH = by_language(en="Which suit?", ru="Какая масть?")


class Eights:
    """A card is kept or thrown away, and an eight that is thrown away asks for a suit."""

    @hookimpl
    def offer_moves(self, position):
        for pile, card in position.playable("hand"):
            yield Move("keep", (card,), pile, "cell")
            yield Move("throw", (card,), pile, "waste")
        if position.recall("asking"):
            yield Move("hearts", label=by_language(en="hearts", ru="червы"), question=WHICH)
            yield Move("spades", label=by_language(en="spades", ru="пики"), question=WHICH)

    @hookimpl
    def move_effects(self, position, move):
        if move.question:
            return [Remember("asking", None), Remember("suit", move.action)]
        card = move.cards[0]
        asks = move.action == "throw" and card.label == "8"
        return [Transfer("hand", move.target, depth=position.depth("hand", card)), Remember("asking", asks or None)]


def definition(rules, size=4, **hand):
    piles = {
        "hand": {"at": [0, 1.5], "deal": size, "fan": "right", "room": 3, "open": True, "label": "hand", **hand},
        "waste": {"at": [0, 0], "deal": 1},
        "cell": {"at": [2, 0]},
        "rest": {"hidden": True, "deal": "rest"},
    }
    return {"piles": piles, "rules": {**rules, "win_when_empty": {"piles": "hand"}}}


def hand_game(cards, rules, **hand):
    """The last of the cards lies on the waste, and the others in the hand."""
    cards = cards.split()
    return cardcore.new_game(definition(rules, len(cards) - 1, **hand), deck=deck_with(dict(enumerate(cards, 1))))


def adjacent(cards="5C 7H 6S 8D 4C", **hand):
    return hand_game(cards, {"play_adjacent": {"from": "hand", "to": "waste"}}, **hand)


def eights():
    cardcore.register_rule("eights", Eights)
    return hand_game("5C 8H 6S 9D 4C", {"eights": {}})


def lantern():
    cardcore.register_rule("last_lantern", runpy.run_path(LANTERN / "last_lantern.py")["LastLantern"])
    return cardcore.load_ruleset(LANTERN / "last-lantern.yaml")


def held(game, pile="hand"):
    return " ".join(map(str, game.position.cards(pile)))
