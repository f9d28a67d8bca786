"""Every game recorded in PySolFC replays here with the same legal moves at every step."""

import pytest

import cardcore
from reference import recorded

NAMES = ["tripeaks", "golf", "black-hole", "pyramid", "klondike", "klondike-3", "freecell"]


def as_recorded(move):
    if move.action == "pair":
        return "+".join(sorted(map(str, move.cards)))
    return f"{move.cards[0]} {move.source} {move.target}" if move.action == "move" else move.action


def piles(game, name):
    position = game.position
    found = {
        pile: ["#" * (not position.is_face_up(card)) + str(card) for card in position.cards(pile)]
        for pile in position.layout.names
    }
    return in_order({"stock": [], **found}, name)


def in_order(found, name):
    found = {pile: cards.split() if isinstance(cards, str) else cards for pile, cards in found.items()}
    if name == "pyramid":
        found["foundation1"].sort()
    return found


@pytest.mark.parametrize(("name", "trace"), [("scarab", "tripeaks"), *zip(NAMES, NAMES, strict=True)])
def test_recorded_games_replay(name, trace):
    for record in recorded("traces", trace):
        game = cardcore.new_game(name, deal=record["deal"])
        assert piles(game, name) == in_order(record["start"], name)
        assert cardcore.new_game(name, deck=record["deck"]).position == game.position
        for step in record["steps"]:
            assert sorted(map(as_recorded, game.legal_moves())) == sorted(step["legal"])
            game.play(step["move"])
        assert piles(game, name) == in_order(record["end"], name)
        assert (game.outcome == "won") == record["won"]
