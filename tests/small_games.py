"""Small random games: one of each kind that a fast solver models, then twisted by any option of any general rule."""

import contextlib
import random
from dataclasses import MISSING
from functools import cache
from typing import Literal, get_args, get_origin

import cardcore
from cardcore import PileName, PileNames, registry
from cardcore.loading.fields import alternatives, fields_of
from cardcore.rules.sequences import Sequences

COLORS = {"C": "black", "S": "black", "H": "red", "D": "red"}
#: Decks, as (suits, copies, ranks). With a tiny one, most games have few enough positions to list them all.
SMALL = [("CH", 1, 6), ("CSH", 1, 4), ("CSHD", 1, 4), ("CSHD", 1, 3), ("CH", 2, 3), ("CSH", 1, 5)]
TINY = [("CH", 1, 4), ("CH", 1, 4), ("CH", 1, 5), ("CSH", 1, 3), ("C", 2, 4), ("CH", 2, 2), ("CSHD", 1, 2)]

#: Values for the options whose type does not list them, by the option's name.
VALUES = {
    **dict.fromkeys(["spaces", "starts"], ("any", "none", "A", "2", ["A", "2"], "AH", "base", "below-base")),
    **dict.fromkeys(["points", "layers", "step", "forward", "back", "count"], (1, 2, 2, 3)),
    **dict.fromkeys(["length", "size", "row"], (2, 3, 4)),
    **dict.fromkeys(["at_least", "at_most", "run", "run_at_most", "every", "left", "stock"], (1, 2, 3)),
    **dict.fromkeys(["draws", "least", "undos"], (1, 2, 3)),
    **dict.fromkeys(["rank", "wild"], ("A", "2")),
    "color": ("red", "black"),
    "help": ("a line",),
    "mark": ("ice",),
    "suit": ("C", "H"),
    "cards": (1, 2, 3, "A", "2", "2C"),
    "each": (0, 1, 2),
    "factor": (0, 2.5),
    "highest": ("A", "2"),
    "limit": (1, 2, 3, 4, 5),
    "reach": (0.5, 2.5),
    "reason": ("a reason",),
    "seconds": (0, 30),
    "suits": (["C", "H"], ["H", "H"], ["C", "C"], ["C", "S", "H"]),
    "then": ("redeal", "move"),
    "times": (0, 1, 2),
    "total": (2, 3, 4, 5),
}
MARKS = {
    "ice": [{"ice": 1}, {"ice": 2}],
    "locks": [{"lock": "gold"}, {"key": "gold"}],
    "bombs": [{"fuse": 3}],
    "blast": [{"blast": True}],
    "gifts": [{"gift": "cards"}, {"gift": "wild"}],
}
#: The fast searches serve these rules, so a mistake is likeliest there.
MODELLED = ["build", "build", "refill", "limit_runs", "draw", "redeal", "complete_runs", "base_rank", "win_when_empty"]


@cache
def general_rules():
    entries = registry.entries("rules").items()
    return {name: entry.load() for name, entry in sorted(entries) if entry.target.startswith("cardcore.rules.")}


def choices_of(kind):
    """Every value of a type that lists them."""
    kinds = alternatives(kind)
    listed = [value for each in kinds if get_origin(each) is Literal for value in get_args(each)]
    return [False, True] if bool in kinds else listed


def settings():
    """Each option of each general rule, as (rule, option, value). The value is None unless the type lists them."""
    for rule in general_rules():
        yield from [] if _fields(rule) else [(rule, None, None)]
        for name, field in _fields(rule).items():
            values = [value for value in choices_of(field.kind) if value != field.default]
            yield from ((rule, name, value) for value in values or [None])
    for name, field in fields_of(Sequences).items():
        yield from (
            ("win_when_ordered", "order", {name: value}) for value in choices_of(field.kind) or VALUES.get(name, ())
        )


def random_game(seed, setting=None):
    """A definition, and the ruleset that it makes. It has the one of `settings` that is given.
    Twists that the loader refuses are drawn again."""
    chance = random.Random(seed)
    for _ in range(500):
        definition = chance.choice([*[_tiny_building] * 7, _tiny_pairs, _adjacent, _grid])(chance)
        for _ in range(chance.choice([0, 1] if setting else [0, 1, 1, 2, 2, 3, 4])):
            chance.choice([_change_an_option, _change_an_option, _add_a_rule, _change_the_deal])(definition, chance)
        if setting and not _apply(*setting, definition, chance):
            continue
        with contextlib.suppress(cardcore.RulesetError):
            return definition, cardcore.load_ruleset(definition)
    raise AssertionError(f"no game could be made with {setting}; VALUES may lack that option")


def _apply(rule, name, value, definition, chance):
    """Whether the option now has a value other than its default. A game that has the rule is preferred."""
    rules = definition["rules"]
    labels = [label for label, options in rules.items() if options.get("use", label) == rule]
    if not labels and chance.random() < 0.8:
        return False
    label = chance.choice(labels) if labels else _add_a_rule(definition, chance, rule)
    if name is None:
        return True
    field = _fields(rule)[name]
    change = _setting(name, field, definition, chance) if value is None else {name: value}
    rules[label] = rules[label] | change
    return change.get(name, field.default) != field.default


def _change_an_option(definition, chance):
    rules = definition["rules"]
    options = [(label, name) for label, rule in rules.items() for name in _fields(rule.get("use", label))]
    label, name = chance.choice(options)
    field = _fields(rules[label].get("use", label))[name]
    rules[label] = rules[label] | _setting(name, field, definition, chance)


def _add_a_rule(definition, chance, name=None):
    name = name or chance.choice(chance.choice([MODELLED, list(general_rules())]))
    label = f"rule{len(definition['rules'])}"
    definition["rules"][label] = {"use": name, **_options(general_rules()[name], definition, chance)}
    definition.setdefault("scatter", []).extend({"marks": marks} for marks in MARKS.get(name, ()))
    return label


def _change_the_deal(definition, chance):
    piles = definition["piles"]
    change = chance.choice(["joker", "cover", "card", "face"])
    if change == "joker":
        definition["deck"]["jokers"] = definition["deck"].get("jokers", 0) + 1
        definition.setdefault("deal", []).append({"to": "tableau1"})
    elif change == "cover":
        definition["covered_by"] = {"tableau1": "tableau2"}
    elif change == "card":
        steps = definition.setdefault("deal", [])
        if steps and isinstance(steps[-1].get("cards"), list):
            steps[-1]["cards"][0] -= 1
        steps.append({"to": _a_pile(definition, chance)})
    else:
        piles[chance.choice(list(piles))]["face"] = "down"


def _fields(rule):
    return fields_of(general_rules()[rule])


def _options(owner, definition, chance):
    options = {}
    for name, field in fields_of(owner).items():
        if field.default is MISSING or chance.random() < 0.45:
            options |= _setting(name, field, definition, chance)
    return options


def _setting(name, field, definition, chance):
    """Nothing for an option whose values are not known here. A test then names that option."""
    kinds = alternatives(field.kind)
    if PileNames in kinds:
        groups = list(definition["piles"])
        some = [group for group in groups if chance.random() < 0.6] or groups
        pile = _a_pile(definition, chance)
        return {name: chance.choice(["tableau", chance.choice(groups), pile, some, some, {"in_order": some[::-1]}])}
    if PileName in kinds:
        return {name: _a_pile(definition, chance)}
    if Sequences in kinds:
        return {name: _options(Sequences, definition, chance)}
    values = choices_of(field.kind) or VALUES.get(name)
    return {name: chance.choice(values)} if values else {}


def _a_pile(definition, chance):
    group, keys = chance.choice(list(definition["piles"].items()))
    return f"{group}{chance.randint(1, keys.get('count', 3))}" if "count" in keys or "picture" in keys else group


def _deck(suits, copies, ranks):
    return {"ranks": list("A23456"[:ranks]), "suits": {suit: COLORS[suit] for suit in suits}, "copies": copies}


def _tiny_building(chance):
    definition = _building(chance, TINY, stocks=[2, 3, 4])
    home, ranks = definition["rules"]["home"], len(definition["deck"]["ranks"])
    if "waste" in definition["piles"] and chance.random() < 0.3:  # Finish has a proof of its own for an endless stock
        definition["rules"] |= {"draw": {}, "redeal": {}}
        definition["rules"].pop("only_when", None)
        definition["deal"][0]["face"] = "up"
    if home["use"] == "build":
        home["routine"] = True
        if chance.random() < 0.5:
            home.pop("suits", None)
        if chance.random() < 0.25:
            home |= {"wrap": True, "spaces": chance.choice(["any", "2", "base"]), "limit": chance.choice([None, ranks])}
        if home["spaces"] == "base":
            definition["rules"]["base_rank"] = {}
    return definition


def _tiny_pairs(chance):
    definition = _pairs(chance)
    if "stock" not in definition["piles"]:
        definition["piles"]["tableau"]["deal"] = 3
    definition["deck"] = _deck("CSHD", 1, 4 if "stock" in definition["piles"] else 3)
    definition["rules"]["pairs"]["total"] = chance.choice([len(definition["deck"]["ranks"]) + 1, 4, None])
    return definition


def _adjacent(chance):
    piles = {
        "tableau": chance.choice([{"picture": ".D.D.\nU.U.U"}, {"count": 3, "deal": 2}]),
        "waste": {"at": [0, 3], "deal": chance.choice([0, 1, 3])},
        "stock": {"at": [2, 3], "deal": "rest"},
    }
    rules = {"play_adjacent": {"from": "tableau", "to": "waste"}, "draw": {}, "reveal_uncovered": {}}
    definition = {"deck": _deck("CH", 1, 5), "piles": piles, "rules": rules | {"win_when_empty": {}}}
    if chance.random() < 0.5:
        piles |= {"hand": {"at": [4, 3]}, "wilds": {"hidden": True}}
        definition["deck"]["jokers"] = 1
        definition["deal"] = [{"to": chance.choice(["hand", "wilds"]), "card": "JK"}]
        specials = chance.sample([*MARKS, "streak"], 2)
        definition["rules"] |= {name: {} for name in ["hand", *specials]}
        definition["scatter"] = [{"marks": marks} for name in specials for marks in MARKS.get(name, ())]
    return definition


def _grid(chance):
    """Games of one-card piles, which only the general search serves."""
    order = {"row": 4, "starts": "A"}
    gaps = {"fill_gaps": {"order": order}, "win_when_ordered": {"order": order}}
    rules = chance.choice(
        [
            gaps | {"gather": {"cards": 1, "times": 1, "keep": order}},
            {
                "build_nearby": {"back": [1, 3], "suit": "same"},
                "discard_covered": {"to": "foundation"},
                "close_gaps": {},
                "win_when_count": {"total": 2},
            },
            {"pairs": {"from": "tableau", "to": "foundation"}, "only_touching": {"row": 4}, "win_when_empty": {}},
            {"sets": {"from": "tableau", "to": "foundation", "size": 2}, "win_when_empty": {}},
            {"discard_beaten": {"to": "foundation"}, "win_when_count": {"total": 2}},
        ]
    )
    piles = {"tableau": {"count": 8, "columns": 4, "deal": [0, 1, 1, 1] * 2}, "foundation": {"at": [5, 0]}}
    return {"deck": _deck("CH", 1, 3), "piles": piles, "rules": rules}


def small_building_game(seed):
    return cardcore.load_ruleset(_building(random.Random(seed), SMALL, stocks=[3, 4, 5]))


def _building(chance, decks, stocks):
    pick = chance.choice
    suits, copies, ranks = pick(decks)
    stock, columns = pick([None, None, "waste", "waste", "waste", "row"]), pick([2, 3, 3])
    has_cells, has_reserve, whole_suits = chance.random() < 0.25, chance.random() < 0.25, chance.random() < 0.12
    left = len(suits) * copies * ranks - 2 * has_reserve - (pick(stocks) if stock else 0)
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
    return {"deck": _deck(suits, copies, ranks), "piles": piles, "deal": deal, "rules": rules}


def small_pairs_game(seed):
    return cardcore.load_ruleset(_pairs(random.Random(seed)))


def _pairs(chance):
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
    rules["pairs"]["covering"] = chance.random() < 0.5
    return {"deck": {"ranks": list("A2345")}, "piles": piles, "rules": rules}
