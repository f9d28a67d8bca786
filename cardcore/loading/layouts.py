"""Builds the deck, the piles, the cover graph and the deal from a ruleset's keys."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardcore.engine.view import FAN_STEP
from cardcore.errors import InputError, quote, unknown
from cardcore.loading.arranging import rearrangements
from cardcore.loading.decks import build_deck
from cardcore.loading.definition import (
    MAX_PILES,
    MAX_REACH,
    MarkValues,
    PileKeys,
    RulesetKeys,
    SlotKeys,
    StepKeys,
)
from cardcore.loading.document import Document, Key
from cardcore.loading.marks import with_scatterings
from cardcore.table.cards import MAX_CARDS, Deck
from cardcore.table.dealing import DealPlan, Placement
from cardcore.table.layout import Layout, Pile
from cardcore.wording import message_of

SPARE = "spare"  # the hidden pile of the cards that a stock's `size` leaves out of play
_DEFAULT_LEGEND = {"U": SlotKeys(face="up"), "D": SlotKeys(face="down")}
_OPEN_ROOM = 2.0


class _Share(NamedTuple):
    """What one step of the deal gives to one pile."""

    pile: str
    cards: int
    face_up: bool
    marks: MarkValues | None = None  # for its top card


def build_layout(keys: RulesetKeys, document: Document) -> tuple[Layout, DealPlan] | None:
    """None when the piles themselves are wrong. Every mistake is reported to the document."""
    known = len(document.problems)
    deck = build_deck(keys.deck, document)
    piles: list[Pile] = []
    steps: list[list[_Share]] = []
    rest = None
    sized = next((name for name, group in keys.piles.items() if group.size is not None), None)
    groups = _with_spare(keys.piles, document) if sized else keys.piles
    for name, group in groups.items():
        members = list(_members(name, group, document))
        piles += [pile for pile, _ in members]
        steps.append([share for _, share in members])
        if group.deal == "rest" and members:
            if rest or len(members) > 1:
                document.report(("piles", name, "deal"), "only one pile can take the rest of the deck")
            rest = Placement(members[0][0].name, group.face == "up" and not group.hidden)
        if len(piles) > MAX_PILES:
            document.report(("piles", name), f"the layout is over the limit of {MAX_PILES} piles")
            return None
    if all(group.hidden for group in keys.piles.values()):
        document.report(("piles",), "a game needs at least one pile" + (" in view" if keys.piles else ""))
    if deck is None or len(document.problems) > known:
        return None
    layout = _with_covers(piles, deck, keys, document)
    if layout is None:
        return None
    plan = _plan(layout, keys.deal, steps, rest, document)
    if sized and len(document.problems) == known:
        steps[list(groups).index(SPARE)] = [_left_out(layout, plan, sized, groups[sized].size or 0, document)]
        plan = _plan(layout, keys.deal, steps, rest, document)
    plan = plan._replace(rearrangements=rearrangements(keys.arrange, deck, document))
    if len(document.problems) == known:
        plan = _with_marks(plan, layout, [share for shares in steps for share in shares], document)
        plan = with_scatterings(plan, layout, keys.scatter, document)
    return layout, plan


def _with_spare(groups: dict[str, PileKeys], document: Document) -> dict[str, PileKeys]:
    """The spare pile starts empty. One that the file has keeps its place in the order of dealing."""
    if (own := groups.get(SPARE)) and not (own.hidden and own.deal != "rest" and not own.count):
        document.report(("piles", SPARE), "this name is for the cards that size leaves out of play; choose another")
    return groups | {SPARE: PileKeys(hidden=True)}


def _left_out(layout: Layout, plan: DealPlan, stock: str, size: int, document: Document) -> _Share:
    remaining = len(layout.deck) - len(plan.placements)
    if size > remaining:
        message = f"too few cards: the deal leaves {remaining} for this pile; for more, write deck: {{copies: N}}"
        document.report(("piles", stock, "size"), message)
    return _Share(SPARE, max(0, remaining - size), False)


def _with_marks(plan: DealPlan, layout: Layout, shares: Sequence[_Share], document: Document) -> DealPlan:
    filled = {placement.pile for placement in plan.placements}
    if plan.rest and len(plan.placements) < len(layout.deck):
        filled.add(plan.rest.pile)
    for share in shares:
        if share.marks and share.pile not in filled:
            document.report(("piles", layout[share.pile].group), f"{share.pile} has marks, but is dealt no card")
    marks = [(share.pile, share.marks) for share in shares if share.marks and share.pile in filled]
    return plan._replace(marks=tuple(marks))


def _members(name: str, group: PileKeys, document: Document) -> Iterator[tuple[Pile, _Share]]:
    key: Key = ("piles", name)
    if not re.fullmatch(r"[^\W\d]\w{0,39}", name):
        document.report(key, f"a pile's name is one word of at most 40 letters, not {quote(name)}")
        return
    slots = _slots(group, key, document)
    is_shape = group.picture is not None or bool(group.places)
    counts = group.deal if isinstance(group.deal, tuple) else (int(is_shape and group.deal is None),)
    if len(counts) not in (1, len(slots)):
        document.report((*key, "deal"), f"give one number, or one for each of the {len(slots)} piles")
        return
    room = group.room
    if room is None:
        room = FAN_STEP[group.fan] * ((group.show or max(counts)) - 1)
        room = room if room > 0 or group.fan == "none" else _OPEN_ROOM
    usual_layer = 0 if group.layer is None and any(slot.layer is not None for slot in slots) else group.layer
    for number, slot in enumerate(slots):
        x, y = slot.at or (0, 0)
        pile_name = f"{name}{number + 1}" if is_shape or group.count else name
        x, y, tags = group.at[0] + x, group.at[1] + y, group.tag + slot.tag
        if max(x, y) > MAX_REACH:
            document.report(key, f"{pile_name} lies over the limit of {MAX_REACH} cards from the corner")
            return
        cards = counts[number % len(counts)] if slot.deal is None else slot.deal
        is_up = (slot.face or group.face) != "down" and not group.hidden
        angle = group.angle if slot.angle is None else slot.angle
        label = message_of(text) if (text := slot.label or group.label) else ""
        layer = usual_layer if slot.layer is None else slot.layer
        looks = {"role": group.role, "label": label, "hidden": group.hidden, "angle": angle, "layer": layer}
        pile = Pile(pile_name, x, y, group.fan, room, group.show, tags, open=group.open, **looks)  # type: ignore[arg-type]
        yield pile, _Share(pile_name, cards, is_up, {**group.marks, **slot.marks})


def _slots(group: PileKeys, key: Key, document: Document) -> Sequence[SlotKeys]:
    step_x, step_y = group.step
    if group.picture is not None:
        slots = _picture(group.picture, {**_DEFAULT_LEGEND, **group.legend}, (*key, "picture"), document)
        return [replace(slot, at=(x * step_x / 2, y * step_y / 2)) for x, y, slot in slots]
    for number, place in enumerate(group.places):
        if place.at is None:
            document.report((*key, "places", number), "a place needs at: [x, y]")
    columns = group.columns or group.count or 1
    grid = [SlotKeys((i % columns * step_x, i // columns * step_y)) for i in range(group.count or 1)]
    return group.places or grid


def _picture(
    picture: str, legend: dict[str, SlotKeys], key: Key, document: Document
) -> list[tuple[int, int, SlotKeys]]:
    rows = [row.rstrip() for row in picture.split("\n")]
    top = next((row for row, text in enumerate(rows) if text), 0)
    slots: list[tuple[int, int, SlotKeys]] = []
    known = len(document.problems)
    is_block = (*key, 0) in document.places
    if key in document.places and not is_block and re.search(r"\S \S", rows[top]):
        document.report(key, 'the rows of the picture have run together; write "picture: |" above them')
        return slots
    for row, text in enumerate(rows):
        if fault := _fault_in_row(text, legend):
            document.report((*key, row), f"row {row - top + 1} of the picture{fault[1]}", fault[0])
        else:
            slots += [(column, row - top, legend[letter]) for column, letter in enumerate(text) if letter != "."]
        if len(slots) > MAX_PILES or len(document.problems) > known + 20:
            break
    if not any(text.strip(".") for text in rows):
        document.report(key, "the picture has no cards")
    return slots[: MAX_PILES + 1]


def _fault_in_row(text: str, legend: dict[str, SlotKeys]) -> tuple[int, str] | None:
    """The column of a row's first mistake, and the words for it."""
    if blank := re.search(r"\s", text):
        name = "a tab" if blank[0] == "\t" else "a space"
        return blank.start(), f" has {name} in it or is over-indented; pad with dots"
    for column, letter in enumerate(text):
        if letter != "." and letter not in legend:
            return column, f": {unknown('legend letter', letter, legend)}"
    if touching := re.search(r"[^.][^.]", text):
        return touching.start(), f": a card is two characters wide, so put a dot inside {quote(touching[0])}"
    return None


def _with_covers(piles: list[Pile], deck: Deck, keys: RulesetKeys, document: Document) -> Layout | None:
    names = {pile.name for pile in piles}
    graph = keys.covered_by
    if graph is not None and any(pile.layer is not None for pile in piles):
        document.report(("covered_by",), "give layers or covered_by, not both; null removes an inherited one")
    for name, covers in (graph or {}).items():
        for missing in (pile for pile in (name, *covers) if pile not in names):
            document.report(("covered_by", name), unknown("pile", missing, names))
            graph = {}
    try:
        return Layout(piles, deck, graph)
    except InputError as error:
        is_cycle = len(names) == len(piles)
        document.report(("covered_by",) if is_cycle else ("piles",), str(error))
        return Layout(piles, deck, {}) if is_cycle else None


def _plan(
    layout: Layout,
    listed: Sequence[StepKeys],
    implied: list[list[_Share]],
    rest: Placement | None,
    document: Document,
) -> DealPlan:
    placements: list[Placement] = []
    by_suit: list[tuple[int, tuple[str, ...]]] = []
    wanted = 0

    def add(shares: Sequence[_Share], card: str | None = None) -> None:
        nonlocal wanted
        wanted += sum(share.cards for share in shares)
        if wanted <= MAX_CARDS:
            for turn in range(max((share.cards for share in shares), default=0)):
                placements.extend(Placement(s.pile, s.face_up, card) for s in shares if s.cards > turn)

    for number, step in enumerate(listed):
        try:
            shares, first = _shares(step, layout), len(placements)
            add(shares[:1] if step.by_suit else shares, step.card and _named_card(step.card, layout.deck))
            if step.by_suit:
                piles = tuple(share.pile for share in shares)
                by_suit += [(place, piles) for place in range(first, len(placements))]
        except InputError as error:
            document.report(("deal", number), str(error))
    for shares in implied:
        add(shares)
    size = len(layout.deck)
    if wanted > size:
        document.report(("piles",), f"too few cards: the deal needs {wanted} and the deck has {size}")
    elif wanted < size and not rest:
        advice = 'give one pile "deal: rest", and a size if it takes less'
        document.report(("piles",), f"cards are left over: the deal uses {wanted} of {size}; {advice}")
    named = Counter(placement.card for placement in placements if placement.card)
    for card in named - Counter(card.text for card in layout.deck.cards):
        document.report(("deal",), f"{card} is dealt more often than the deck holds it")
    return DealPlan(tuple(placements), rest, by_suit=tuple(by_suit))


def _shares(step: StepKeys, layout: Layout) -> list[_Share]:
    piles = [name for selector in step.to for name in layout.select(selector)]
    if len(step.cards) not in (1, len(piles)):
        raise InputError(f"give one number of cards, or one for each of the {len(piles)} piles")
    if step.by_suit and (len(step.cards) > 1 or not piles or len(piles) % len(layout.deck.suits)):
        raise InputError("by_suit needs one number of cards, and as many piles for each suit")
    shares = []
    for number, pile in enumerate(piles):
        is_known = step.card is not None or not layout[pile].hidden  # hints take a face-up card as seen
        shares.append(_Share(pile, step.cards[number % len(step.cards)], step.face == "up" and is_known))
    return shares[::-1] if step.reverse else shares


def _named_card(text: str, deck: Deck) -> str:
    if card := deck.spell(text):
        return card
    raise InputError(f"the deck has no card {quote(text)}")
