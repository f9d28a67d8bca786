"""Turns a level into a definition, with the rules and the decks that its cards need."""

import math
from collections import Counter

from cardcore.editing.level import Level, Place, Tree, as_list, mapping_in, tidy, with_key
from cardcore.editing.marks import installed_marks
from cardcore.editing.origin import Origin
from cardcore.editing.settings import JOKER, label_using, shuffled_jokers
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError
from cardcore.loading.document import from_mapping
from cardcore.loading.layouts import SPARE
from cardcore.loading.rulesets import build_ruleset
from cardcore.loading.sources import NAMELESS
from cardcore.wording import say

# The places of a group say all this for themselves.
_SHAPE_KEYS = ("at", "count", "columns", "step", "picture", "legend", "tag", "marks", "angle", "layer")


def ruleset_of(definition: Tree) -> Ruleset:
    return build_ruleset(NAMELESS, from_mapping(definition, "level"), {})


def definition_of(origin: Origin, level: Level) -> Tree:
    if not level.table:
        raise InputError(say("Put some cards on the table first."))
    keys = _with_piles(origin, level)
    keys = _with_rules(origin, level, keys)
    keys = _with_tag_options(origin, level, keys)
    return _with_enough_decks(origin, level, keys)


def pile_names(level: Level) -> dict[str, int]:
    """The id of each place on the table, by the name that the ruleset gives its pile."""
    counts: Counter[str] = Counter()
    names = {}
    for place in level.table:
        counts[place.group] += 1
        names[f"{place.group}{counts[place.group]}"] = place.id
        names.setdefault(place.group, place.id)
    return names


def _with_piles(origin: Origin, level: Level) -> Tree:
    """A group that has not changed stays as it was written."""
    keys, old = level.keys, origin.level
    corner = _corner(level, old) if _spots(level) != _spots(old) else (0, 0)
    has_moved = corner != (0, 0) or level.is_layered != old.is_layered
    for name in dict.fromkeys(place.group for place in (*old.places, *level.places)):
        before, now = ([place for place in each.places if place.group == name] for each in (old, level))
        if now == before and not has_moved:
            continue
        if not now:
            raise InputError(say("The rules need at least one card in “{group}”.", group=name))
        if now[0].is_table:
            group = _table_group(keys["piles"][name], now, corner, level.is_layered)
        else:
            group = _moved_group(keys["piles"][name], before, now[0], corner)
        keys = with_key(keys, ("piles", name), group)
    return with_key(keys, ("covered_by",), None) if level.is_layered else keys


def _spots(level: Level) -> list[tuple[float, float]]:
    return [(place.x, place.y) for place in level.places]


def _corner(level: Level, old: Level) -> tuple[float, float]:
    """What becomes [0, 0]. A margin that the file had stays, so that moving one card rewrites no other."""
    left, top = map(min, zip(*_spots(level), strict=True))
    old_left, old_top = map(min, zip(*_spots(old), strict=True)) if old.table else (0, 0)
    return 0 if 0 <= left <= old_left else left, 0 if 0 <= top <= old_top else top


def _moved_group(group: Tree, before: list[Place], now: Place, corner: tuple[float, float]) -> Tree:
    x, y = map(float, group.get("at", (0, 0)))
    old_x, old_y = (before[0].x, before[0].y) if before else (0, 0)
    return {**group, "at": [tidy(x + now.x - old_x - corner[0]), tidy(y + now.y - old_y - corner[1])]}


def _table_group(group: Tree, places: list[Place], corner: tuple[float, float], is_layered: bool) -> Tree:
    kept = {key: value for key, value in group.items() if key not in _SHAPE_KEYS}
    if len(as_list(group.get("deal"))) > 1:
        del kept["deal"]
    elif "deal" not in group and "picture" not in group and "places" not in group:
        kept["deal"] = 0  # A grid is dealt nothing unless it says so, and places are dealt one card each.
    usual_deal = int(as_list(kept.get("deal", 1))[0])

    def written(place: Place) -> Tree:
        slot: Tree = {"at": [tidy(place.x - corner[0]), tidy(place.y - corner[1])]}
        if place.angle:
            slot["angle"] = tidy(place.angle)
        if is_layered:
            slot["layer"] = place.layer
        if place.is_up != (group.get("face") != "down"):
            slot["face"] = "up" if place.is_up else "down"
        if place.tags:
            slot["tag"] = place.tags[0] if len(place.tags) == 1 else list(place.tags)
        if place.marks:
            slot["marks"] = place.marks
        if place.row is None and place.cards != usual_deal and "deal" not in place.other_keys:
            slot["deal"] = place.cards
        return slot | place.other_keys

    return {**kept, "places": [written(place) for place in places]}


def _with_rules(origin: Origin, level: Level, keys: Tree) -> Tree:
    """A rule that came with a mark goes again with the last such mark."""
    declared = {name.partition(":")[0] for name, style in recipe_of(origin.ruleset).legend.items() if style.help}
    owners = {name.partition(":")[0]: rule for name, (rule, _) in installed_marks().items()}
    for mark in dict.fromkeys(mark for place in level.table for mark in place.marks):
        if mark in owners and mark not in declared and label_using(keys, owners[mark]) is None:
            keys = with_key(keys, ("rules", owners[mark]), {})
    were_down = {place.id for place in origin.level.table if not place.is_up}
    if any(not place.is_up and place.id not in were_down for place in level.table) and not reveals(level):
        groups = list(dict.fromkeys(place.group for place in level.table))
        keys = with_key(keys, ("rules", "reveal_uncovered"), {"piles": groups})
    return keys


def reveals(level: Level) -> bool:
    """Whether its own rules turn up the cards that come free."""
    return label_using(level.keys, "reveal_uncovered") is not None


def _with_tag_options(origin: Origin, level: Level, keys: Tree) -> Tree:
    """A rule cannot name a tag that no card has. One that then names no pile at all is left out."""
    tags = {tag for place in level.places for tag in place.tags}
    idle = []
    for option in origin.tag_options:
        left = [name for name in option.names if name in tags or name not in option.tags]
        if option.label not in keys["rules"]:
            if left == option.names:
                keys = with_key(keys, ("rules", option.label), option.rule)
        elif not left:
            idle.append(option.label)
        elif left != option.names:
            keys = with_key(keys, ("rules", option.label, option.key), left)
    return {**keys, "rules": {label: rule for label, rule in keys["rules"].items() if label not in idle}}


def _with_enough_decks(origin: Origin, level: Level, keys: Tree) -> Tree:
    one_deck = _one_deck(origin)
    needed = _cards_dealt(origin, level)
    if origin.stock:
        needed += int(keys["piles"][origin.stock].get("size", 0))
    deck = mapping_in(keys, "deck")
    copies = max(int(deck.get("copies", 1)), math.ceil((needed - _singles(origin, keys)) / one_deck))
    if copies > int(deck.get("copies", 1)):
        keys = with_key(keys, ("deck", "copies"), copies)
    left_over = copies * one_deck + _singles(origin, keys) - needed
    if recipe_of(origin.ruleset).plan.rest is None and left_over > 0 and SPARE not in keys["piles"]:
        keys = with_key(keys, ("piles", SPARE), {"hidden": True, "deal": "rest"})
    return keys


def stock_size(origin: Origin, level: Level) -> int:
    """What the level states, or else what the deal leaves."""
    stock = mapping_in(level.keys["piles"], origin.stock or "")
    if "size" in stock:
        return int(stock["size"])
    copies = int(mapping_in(level.keys, "deck").get("copies", 1))
    left = copies * _one_deck(origin) + _singles(origin, level.keys) - _cards_dealt(origin, level)
    return left if left >= 0 else left % _one_deck(origin)


def _one_deck(origin: Origin) -> int:
    return max(1, origin.ruleset.layout.deck.one_copy)


def _singles(origin: Origin, keys: Tree) -> int:
    """The cards that do not come again with each copy of the deck."""
    return shuffled_jokers(keys) + origin.ruleset.layout.deck.extras


def _cards_dealt(origin: Origin, level: Level) -> int:
    """Before the stock gets any, and apart from the jokers that are dealt by name."""
    layout, plan = origin.ruleset.layout, recipe_of(origin.ruleset).plan
    is_sized = any("size" in group for group in level.keys["piles"].values())  # The spare pile then takes what is left.
    elsewhere = [each for each in plan.placements if not layout[each.pile].is_table and each.card != JOKER]
    counted = [each for each in elsewhere if each.pile != SPARE or not is_sized]
    return len(counted) + sum(place.cards for place in level.table)
