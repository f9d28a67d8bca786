"""Small random games of patience, and the recorded cases, for tests of the flow and its searches."""

import random

import pytest

import cardcore
from reference import FOLDER

SORTED_FREECELL = [rank + suit for rank in "KQJT98765432A" for suit in "CDHS"]


def case_file(name):
    path = FOLDER.parent / "cases" / name
    if not path.exists():
        pytest.skip(f"the case {name} is not beside this checkout")
    return path


def case(name):
    """The lines of a script for line mode."""
    return case_file(f"{name}.moves").read_text().splitlines()


def case_moves(name):
    return [line for line in case(name) if line not in ("hint", "moves", "finish")]


def small_klondike(
    ranks="A234", columns=3, draw=1, redeals=None, spaces="4", scores=True, hidden=True, exits="tableau"
):
    source = ["tableau", "waste"]
    rules = {
        "home": {"use": "build", "from": source, "to": "foundation", "rank": "up", "suit": "same", "spaces": "A"},
        "columns": {"use": "build", "from": [*source, "foundation"], "to": "tableau", "suit": "alternate"},
        "draw": {"count": draw},
        "redeal": {} if redeals is None else {"times": redeals},
        "reveal_uncovered": {},
        "win_when_empty": {"piles": [*source, "stock"]},
    }
    rules["home"] |= {"from": [exits, "waste"], "suits": list("CSHD"), "routine": True}
    rules["columns"] |= {"spaces": spaces, "runs": "built"}
    if scores:
        rules["score_cards"] = {"from": source, "to": "foundation", "points": 10, "back": 15}
        rules["score_waste"] = {"use": "score_cards", "from": "waste", "to": "tableau", "points": 5}
    piles = {
        "tableau": {"count": columns, "at": [0, 1.1], "fan": "down"},
        "foundation": {"count": 4, "at": [3, 0]},
        "waste": {"at": [1, 0]},
        "stock": {"at": [0, 0], "deal": "rest"},
    }
    deal = [{"to": "tableau", "cards": 2, "face": "down" if hidden else "up"}, {"to": "tableau", "cards": 1}]
    return cardcore.load_ruleset({"deck": {"ranks": list(ranks)}, "piles": piles, "deal": deal, "rules": rules})


def random_small_game(seed):
    chance = random.Random(seed)
    ruleset = small_klondike(
        columns=chance.choice([2, 3]),
        draw=chance.choice([1, 1, 2, 3]),
        redeals=chance.choice([None, None, 0, 1, 2]),
        spaces=chance.choice(["4", "none"]),
        scores=chance.random() < 0.7,
        hidden=chance.random() < 0.6,
        exits=chance.choice(["tableau"] * 3 + ["tableau2"]),  # columns that look alike need not be
    )
    return cardcore.new_game(ruleset, deal=seed + 1), chance


def random_play(game, chance, moves=40):
    """Yields the cards seen so far, before each move."""
    seen = set()
    for _ in range(moves):
        if game.outcome:
            return
        seen |= face_up(game)
        yield seen
        game.play(chance.choice(game.legal_moves()))


def face_up(game):
    return {card for pile in game.view().piles.values() for card in pile.cards if card}


def with_unseen_cards_swapped(game, seen, chance):
    """Another deal that has looked the same so far."""
    order = game.ruleset.layout.deck.shuffled(game.deal)
    unseen = [card for card in order if card not in seen]
    chance.shuffle(unseen)
    twin = cardcore.new_game(game.ruleset, deck=[str(card if card in seen else unseen.pop()) for card in order])
    for move in game.history:
        twin.play(f"{move.cards[0]} {move.target}" if move.cards else move.action)
    return twin
