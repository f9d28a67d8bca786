"""The table and the pages in sentences, for someone who listens."""

from collections.abc import Iterable, Iterator

from cardcore import Layout, Move, PileView, Translator, View, plural, say
from cardcore.flow import Note, card_name, clock_text, describe_mark, pile_name
from cardcore_text.lines.uncovering import Place, freed, uncovered_by

_TARGETS = ("waste", "foundation")  # roles of the piles that cards are played onto


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "!", "?", "…")) else ".")


def is_goal(note: Note) -> bool:
    return note.state in ("open", "met", "missed")


class TableWords:
    """One view in sentences."""

    def __init__(self, tr: Translator, view: View, layout: Layout) -> None:
        self._tr, self._view, self._layout = tr, view, layout
        self._piles = sorted(view.piles.values(), key=lambda pile: (pile.x, pile.y))

    def summary(self, with_score: bool = True) -> str:
        """What the next move depends on."""
        tr, view = self._tr, self._view
        parts = []
        for pile in self._piles:
            if pile.role in _TARGETS and pile.cards and pile.cards[-1]:
                parts.append(f"{self._name(pile.name)}: {self._card(pile, -1, with_text=False)}")
        piles = (pile for pile in self._piles if pile.role != "hand" and (pile.open or pile.role not in _TARGETS))
        free = [(pile, index) for pile in piles for index in _free_in(pile)]
        if free:  # "nothing" would be untrue where the waste's card can be played
            parts.append(tr("In play: {cards}", cards=self._joined(free)))
        for pile in self._piles:
            if pile.role == "hand":
                parts.append(f"{self._name(pile.name)}: {self._contents(pile)}")
            elif pile.role == "stock":
                parts.append(f"{self._name(pile.name)}: {tr(plural('{n} card', '{n} cards', len(pile.cards)))}")
        parts += [f"{tr(label)}: {self._status(label)}" for label in view.status]
        if with_score:
            parts.append(f"{tr(say('score'))}: {view.score}")
        if view.time_left is not None:
            parts.append(tr("Clock: {time}", time=clock_text(view.time_left)))
        return " ".join(map(sentence, parts))

    def marks_ahead(self) -> str:
        """The marks that the summary leaves out: those on covered and face-down cards. Empty if there are none."""
        parts = []
        for name in self._layout.names:
            if pile := self._view.piles.get(name):
                ahead = [index for index in _in_view(pile) if index not in _free_in(pile)]
                marks = [mark for index in ahead for mark in self._marks(pile, index)]
                if marks:
                    parts.append(f"{self._name(name)}, {', '.join(marks)}")
        return sentence(self._tr("Not yet in play: {marks}", marks="; ".join(parts))) if parts else ""

    def every_pile(self) -> Iterator[str]:
        tr, piles = self._tr, self._view.piles
        for name, covers in self._layout.covered_by.items():
            pile = piles.get(name)  # a hidden one is not in the view
            if pile and (pile.cards or pile.slot):
                text = f"{self._tagged_name(pile)}: {self._contents(pile)}"
                if still := [self._name(cover) for cover in covers if cover in piles and piles[cover].cards]:
                    text = tr("{pile}, under {covers}", pile=text, covers=", ".join(still))
                is_last_card = len(pile.cards) == 1 and _top_is_free(pile)
                if is_last_card and (places := freed({name: 0}, self._view, self._layout)):
                    text = f"{sentence(text)} {tr('Playing it uncovers {cards}', cards=self._places(places))}"
                yield sentence(text)

    def uncoverings(self, moves: Iterable[Move]) -> Iterator[str]:
        """A sentence for each of the moves that would uncover something."""
        for move in moves:
            if places := uncovered_by(move, self._view, self._layout):
                yield self._tr("{move} uncovers {cards}", move=str(move), cards=self._places(places)) + "."

    def _places(self, places: list[Place]) -> str:
        def told(pile: PileView, index: int) -> str:
            card = self._card(pile, index) if index in _in_view(pile) else self._tr("a hidden card")
            return f"{self._tagged_name(pile)}: {card}"

        return "; ".join(told(*place) for place in places)

    def _tagged_name(self, pile: PileView) -> str:
        tags = ", ".join(map(self._tr, pile.tags))
        return self._name(pile.name) + f" ({tags})" * bool(tags)

    def _name(self, pile: str) -> str:
        return self._tr(pile_name(pile, self._layout))

    def _status(self, label: str) -> str:
        gauge = self._view.gauges.get(label)
        if gauge and gauge.kind in ("meter", "sockets"):
            return self._tr("{value} of {goal}", value=gauge.value, goal=gauge.goal)
        return self._tr(str(self._view.status[label]))

    def _contents(self, pile: PileView) -> str:
        told = [(pile, index) for index in _in_view(pile) if pile.cards[index] or pile.marks[index]]
        parts = [self._joined(told)] if told else []
        if hidden := len(pile.cards) - len(told):
            parts.insert(0, self._tr(plural("{n} hidden card", "{n} hidden cards", hidden)))
        return ", ".join(parts) or self._tr("empty")

    def _joined(self, cards: list[tuple[PileView, int]]) -> str:
        """Commas set off marks, so where there are any, the cards need a longer pause."""
        between = "; " if any(pile.marks[index] for pile, index in cards) else ", "
        return between.join(self._card(pile, index) for pile, index in cards)

    def _card(self, pile: PileView, index: int, with_text: bool = True) -> str:
        card = pile.cards[index]
        name = self._tr(card_name(card) if card else say("a hidden card"))
        if card and with_text:
            name += f" ({card})"
        return ", ".join([name, *self._marks(pile, index)])

    def _marks(self, pile: PileView, index: int) -> list[str]:
        marks = pile.marks[index].items()
        return [self._tr(describe_mark(self._view.style_of(name, value), value)) for name, value in marks]


def _top_is_free(pile: PileView) -> bool:
    return bool(pile.cards) and pile.cards[-1] is not None and not pile.covered


def _free_in(pile: PileView) -> list[int]:
    """The places of the cards that may be taken."""
    if pile.open and not pile.covered:
        return [index for index, card in enumerate(pile.cards) if card]
    return [len(pile.cards) - 1] if _top_is_free(pile) else []


def _in_view(pile: PileView) -> range:
    """The places of the cards that show, face up or not."""
    count = len(pile.cards) if pile.open else 1 if pile.fan == "none" else pile.show or len(pile.cards)
    return range(len(pile.cards))[-count:]
