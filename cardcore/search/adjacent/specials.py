"""The special cards of an adjacent-rank game as bit masks, made from what their rules declare."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardcore.engine.models import DrawModel, PlayModel, SpecialModel
from cardcore.table.cards import Card
from cardcore.table.position import Position

_MAX_COUNT = 10_000


@dataclass
class Specials:
    """A card is known by its number in the AdjacentGame, and a set of cards is a mask."""

    ice: dict[int, int] = field(default_factory=dict)  # layers, by card
    melting: int = 1  # layers for each play
    locks: list[tuple[int, int]] = field(default_factory=list)  # for each colour, (its locks, its keys)
    fuses: dict[int, int] = field(default_factory=dict)
    draws_burn: bool = True
    blasts: dict[int, int] = field(default_factory=dict)  # the cards that each reaches
    gifts: dict[str, int] = field(default_factory=dict)  # the cards that bring each kind
    gift_cards: int = 0  # how many cards one gift adds to the stock
    streak_length: int = 0
    streak: int = 0
    streak_cards: int = 0
    streak_wilds: int = 0
    leaps: list[list[bool]] = field(default_factory=list)  # as the game's `fits`, for a card that leaps
    can_leap: bool = False
    hand: str | None = None
    wilds: int = 0  # in the hand
    spare_wilds: int = 0
    waste: list[int] = field(default_factory=list)  # ranks, bottom first

    @property
    def keys(self) -> int:
        return sum(keys for _, keys in self.locks)


def specials_of(
    models: Sequence[SpecialModel],
    position: Position,
    table: Sequence[tuple[str, Card]],
    play: PlayModel,
    draw: DrawModel | None,
) -> Specials | None:
    """None where the rules are set up in a way that the fast search does not know."""
    layout, by_kind = position.layout, {model.like: model for model in models}
    if len(by_kind) < len(models) or set(layout.select(play.sources)) != set(layout.table):
        return None

    def values(name: str) -> dict[int, object]:
        marks = (position.marks(card) for _, card in table)
        return {number: each[name] for number, each in enumerate(marks) if name in each}

    def having(name: str, value: object) -> int:
        return sum(1 << number for number, each in values(name).items() if each == value)

    def counts(name: str) -> dict[int, int]:
        return {number: n for number, n in values(name).items() if isinstance(n, int) and 0 < n < _MAX_COUNT}

    found = Specials(waste=[card.rank for card in position.cards(play.target)])
    if ice := by_kind.get("ice"):
        found.ice, found.melting = counts("ice"), ice.layers
    if bombs := by_kind.get("bombs"):
        found.fuses, found.draws_burn = counts("fuse"), bombs.draws_burn
    if (ice and found.ice != values("ice")) or (bombs and found.fuses != values("fuse")):
        return None
    if "locks" in by_kind:
        found.locks = [(having("lock", color), having("key", color)) for color in dict.fromkeys(values("key").values())]
    if blast := by_kind.get("blast"):
        for number in (number for number, is_on in values("blast").items() if is_on):
            beside = blast.beside[table[number][0]]
            found.blasts[number] = sum(1 << other for other, (pile, _) in enumerate(table) if pile in beside)
    if gifts := by_kind.get("gifts"):
        found.gifts = {str(kind): having("gift", kind) for kind in values("gift").values()}
        found.gift_cards = gifts.cards if gifts.stock else 0
    if streak := by_kind.get("streak"):
        found.streak_length, found.streak = streak.length, position.recall("streak", 0)
        found.streak_cards = streak.cards if streak.gift == "cards" and streak.stock else 0
        found.streak_wilds = int(streak.gift == "wild")
    return found if _add_routes(found, models, position, play, draw) else None


def _add_routes(
    found: Specials, models: Sequence[SpecialModel], position: Position, play: PlayModel, draw: DrawModel | None
) -> bool:
    """Notes the piles that gifts and wild cards pass through. Returns False unless gifts go from the waste to the
    stock, and wild cards take one way through the hand to the waste."""
    stock_routes = {model.stock for model in models if model.stock}
    if stock_routes - {(play.target, draw and draw.source)}:
        return False
    wild_routes = {model.wilds for model in models if model.like != "hand"}
    hand_route = next((model.wilds for model in models if model.like == "hand"), None)
    supply = next(filter(None, wild_routes), None)
    if supply and any(model.wilds != supply for model in models if model.like in ("gifts", "streak")):
        return False
    piles = {*(supply or ()), *(hand_route or ())[:1]}
    layout = position.layout
    if piles & {*layout.table, play.target, draw and draw.source} or (supply and supply[0] == supply[1]):
        return False
    if hand_route is None:
        return True
    hand, target = hand_route
    jokers = [card for pile in piles for card in position.cards(pile)]
    if target != play.target or (supply and supply[1] != hand) or layout.covered_by[hand]:
        return False
    found.hand, found.wilds = hand, position.count(hand)
    found.spare_wilds = position.count(supply[0]) if supply else 0
    return all(card.is_joker for card in jokers) and all(map(position.is_face_up, position.cards(hand)))
