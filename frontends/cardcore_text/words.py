"""The table and the pages in sentences, for someone who listens."""

from collections.abc import Iterator

from cardcore import Card, PileView, Translator, View, plural, say
from cardcore.flow import Page, card_name, clock_text, pile_name


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "!", "?", "…")) else ".")


def _card(tr: Translator, card: Card, with_text: bool = True) -> str:
    return tr(card_name(card)) + f" ({card})" * with_text


def summary(tr: Translator, view: View) -> str:
    """What the next move depends on."""
    parts = []
    piles = sorted(view.piles.values(), key=lambda pile: (pile.x, pile.y))
    for pile in (pile for pile in piles if pile.group in ("waste", "foundation") and pile.cards):
        if top := pile.cards[-1]:
            parts.append(f"{tr(pile_name(pile.name))}: {_card(tr, top, with_text=False)}")
    others = (pile for pile in piles if pile.group not in ("waste", "foundation") and not pile.covered)
    free = [_card(tr, top) for pile in others if pile.cards and (top := pile.cards[-1])]
    parts.append(tr("In play: {cards}", cards=", ".join(free) or tr("nothing")))
    if stock := view.piles.get("stock"):
        parts.append(f"{tr(pile_name('stock'))}: {tr(plural('{n} card', '{n} cards', len(stock.cards)))}")
    parts += [f"{tr(key)}: {tr(str(value))}" for key, value in {**view.status, say("score"): view.score}.items()]
    if view.time_left is not None:
        parts.append(tr("Clock: {time}", time=clock_text(view.time_left)))
    return " ".join(map(sentence, parts))


def every_pile(tr: Translator, view: View, covered_by: dict[str, tuple[str, ...]]) -> Iterator[str]:
    for name, covers in covered_by.items():
        pile = view.piles[name]
        if pile.cards or pile.slot:
            text = f"{tr(pile_name(name))}: {_contents(tr, pile)}"
            if still := [tr(pile_name(cover)) for cover in covers if view.piles[cover].cards]:
                text = tr("{pile}, under {covers}", pile=text, covers=", ".join(still))
            yield sentence(text + "".join(f", {tr(tag)}" for tag in pile.tags))


def _contents(tr: Translator, pile: PileView) -> str:
    shown = [card for card in pile.cards[-1 if pile.fan == "none" else -(pile.show or 0) :] if card]
    hidden = len(pile.cards) - len(shown)
    parts = [tr(plural("{n} hidden card", "{n} hidden cards", hidden))] * bool(hidden)
    return ", ".join(parts + [_card(tr, card) for card in shown]) or tr("empty")


def page_lines(tr: Translator, page: Page, with_items: bool) -> Iterator[str]:
    yield sentence(page.title)
    for cells in [page.heading] * bool(page.heading) + page.rows:
        yield sentence((": " if len(cells) == 2 else ", ").join(filter(None, cells)))
    yield from page.paragraphs
    if with_items:
        for number, item in enumerate(page.items, 1):
            yield f"{number}. {item.label}" + f": {item.value}" * bool(item.value)
        yield tr("Type a number.")
