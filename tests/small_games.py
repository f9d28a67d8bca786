"""Small random games of every kind that the fast solvers model, and a search that tries everything."""

import random

import cardcore
from cardcore.game import playthrough_of


def can_be_won(game, most=30_000):
    """None if there are too many positions to tell."""
    referee, seen, pending = playthrough_of(game).referee, {game.position}, [game.position]
    while pending and len(seen) < most:
        position = pending.pop()
        if referee.verdict(position) == "won":
            return True
        following = dict.fromkeys(referee.after(position, move) for move in referee.legal(position))
        pending += sorted((each for each in following if each not in seen), key=referee.rating)
        seen.update(following)
    return None if pending else False


def small_building_game(seed):
    chance = random.Random(seed)
    pick = chance.choice
    suits, copies, ranks = pick(
        [("CH", 1, 6), ("CSH", 1, 4), ("CSHD", 1, 4), ("CSHD", 1, 3), ("CH", 2, 3), ("CSH", 1, 5)]
    )
    stock, columns = pick([None, None, "waste", "waste", "waste", "row"]), pick([2, 3, 3])
    has_cells, has_reserve, whole_suits = chance.random() < 0.25, chance.random() < 0.25, chance.random() < 0.12
    left = len(suits) * copies * ranks - 2 * has_reserve - (pick([3, 4, 5]) if stock else 0)
    shares = [left // columns + (place < left % columns) for place in range(columns)]
    hidden = pick([0, 1, 2])
    piles = {"tableau": {"count": columns}, "foundation": {"count": len(suits) * copies, "at": [0, 1]}}
    deal = [{"to": "tableau", "cards": [min(hidden, n - 1) for n in shares], "face": "down"}]
    deal.append({"to": "tableau", "cards": [n - min(hidden, n - 1) for n in shares]})
    sources = ["tableau", *["waste"] * (stock == "waste"), *["cell"] * has_cells, *["reserve"] * has_reserve]
    back = [*sources, *["foundation"] * (not whole_suits and chance.random() < 0.6)]
    building = {
        "rank": pick(["down"] * 5 + ["up-or-down"]),
        "suit": pick(["alternate", "alternate", "any", "same", "other"]),
        "runs": pick(["built", "built", "built", "none", "any", "same-suit", "whole"]),
        "spaces": pick([str(ranks), str(ranks), "any", "none", "2"]),
        "wrap": chance.random() < 0.12,
        "limit": pick([None] * 7 + [5]),
    }
    home = {"rank": "up", "suit": pick(["same"] * 5 + ["any"]), "spaces": "A"}
    if home["suit"] == "same":
        home["suits"] = [suit for suit in suits for _ in range(copies)]
    rules = {
        "home": {"use": "build", "from": pick([sources] * 5 + [["tableau"], back]), "to": "foundation", **home},
        "columns": {"use": "build", "from": back, "to": "tableau", **building},
        "reveal_uncovered": {},
        "win_when_empty": {"piles": [*sources, *["stock"] * bool(stock)]},
    }
    if whole_suits:
        rules["home"] = {"use": "complete_runs"}
    if has_cells:
        piles["cell"] = {"count": 1, "at": [0, 2]}
        rules["cells"] = {"use": "build", "from": back, "to": "cell", "rank": "any", "limit": 1}
    if chance.random() < 0.25:
        rules["limit_runs"] = {"columns": "tableau", "part": pick(["card", "same-suit"])}
        rules["limit_runs"] |= {"cells": "cell"} if has_cells else {}
    if has_reserve:
        piles["reserve"] = {"count": 1, "at": [0, 3], "deal": 2}
        rules |= pick([{}, {"refill": {"from": "reserve"}}])
    if stock:
        piles["stock"] = {"at": [0, 4], "deal": "rest"}
    if stock == "waste":
        piles["waste"] = {"at": [1, 4]}
        rules["draw"] = {"count": pick([1, 1, 2, 3])}
        one_by_one = {"only_when": {"action": "draw", "empty": "waste"}}
        rules |= pick([{}, {"redeal": {}}, {"redeal": {}}, {"redeal": {}}, {"redeal": {"times": 1}}, one_by_one])
    if stock == "row":
        rules["draw"] = {"to": "tableau"}
        rules |= pick([{}, {"only_when": {"action": "draw", "filled": "tableau"}}])
    colors = {"C": "black", "S": "black", "H": "red", "D": "red"}
    deck = {"ranks": list("A23456"[:ranks]), "suits": {suit: colors[suit] for suit in suits}, "copies": copies}
    return cardcore.load_ruleset({"deck": deck, "piles": piles, "deal": deal, "rules": rules})


def small_pairs_game(seed):
    chance = random.Random(seed)
    pick = chance.choice
    has_stock = chance.random() < 0.8
    shapes = [{"picture": "...U...\n..U.U..\n.U.U.U.\nU.U.U.U"}, {"count": 3, "deal": 3}]
    piles = {"tableau": pick(shapes) if has_stock else {"count": 4, "deal": 5}, "foundation": {"at": [9, 0]}}
    sources = ["tableau", *(pick([["waste"], ["waste", "stock"]]) if has_stock else [])]
    rules = {
        "pairs": {"from": sources, "to": "foundation", "total": pick([5, 5, 6, None])},
        "win_when_empty": {"piles": pick(["tableau", ["tableau", "waste", "stock"]]) if has_stock else "tableau"},
    }
    if has_stock:
        piles |= {"waste": {"at": [6, 0], "deal": pick([0, 1, 3])}, "stock": {"at": [5, 0], "deal": "rest"}}
        rules |= {"draw": {}, **pick([{}, {}, {"redeal": {"times": 1}}, {"redeal": {}}])}
        rules |= {"reveal_uncovered": {"piles": "stock"}} if "stock" in sources else {}
    return cardcore.load_ruleset({"deck": {"ranks": list("A2345")}, "piles": piles, "rules": rules})
