"""What a player may see. A view holds no face-down card."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardcore.engine.applying import SECOND
from cardcore.engine.display import Gauge, MarkStyle
from cardcore.engine.effects import Outcome
from cardcore.engine.referee import State
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.vacancies import Vacancy, vacancies
from cardcore.table.cards import Card
from cardcore.table.layout import Pile
from cardcore.table.position import NO_MARKS, Marks, Position, Value, has_marks

FAN_STEP = {"none": 0.0, "down": 0.28, "right": 0.36}
_UNKNOWN = Vacancy()


@dataclass(frozen=True)
class PileView(Pile):
    """A pile with its cards, bottom first. None stands for a face-down card."""

    cards: tuple[Card | None, ...] = ()
    covered: bool = False
    slot: bool = True  # whether to mark its place when it is empty
    marks: tuple[Marks, ...] = field(default=(), hash=False)  # for each card, face-down ones too
    takes_cards: bool = True  # False for an empty pile that no card can be put on
    takes_rank: str = ""  # the one rank that fills it while it is empty, as a card's label
    takes_suit: str = ""  # and the one suit

    def offsets(self, room: float | None = None) -> list[float]:
        """How far along the fan each card lies, in card units, squeezed to fit `room`."""
        first = 0 if self.show is None else len(self.cards) - self.show
        step = FAN_STEP[self.fan]
        gaps = [0 if i < first else step if card else step / 3 for i, card in enumerate(self.cards[:-1])]
        room = self.room if room is None else room
        squeeze = min(1, room / sum(gaps)) if any(gaps) else 1
        return [offset * squeeze for offset in itertools.accumulate(gaps, initial=0.0)][: len(self.cards)]


@dataclass(frozen=True)
class View:
    """`piles` is in drawing order; `width` and `height` are in card units; times are in seconds.
    A hidden pile is left out. Those fields of `status` that are also in `gauges` are drawn as such."""

    piles: Mapping[str, PileView]
    width: float
    height: float
    score: int
    outcome: Outcome | None
    time_left: float | None
    time_limit: float | None
    elapsed: float
    status: Mapping[str, int | str]
    gauges: Mapping[str, Gauge] = field(default_factory=dict)
    legend: Mapping[str, MarkStyle] = field(default_factory=dict, repr=False)
    ending: str = ""  # the reason for the outcome

    def style_of(self, name: str, value: Value) -> MarkStyle:
        """How to show a mark. One that nobody declared gets a plain style."""
        style = self.legend.get(f"{name}:{value}") or self.legend.get(name)
        return style or MarkStyle(name, name, sign=name[:1])

    def is_scattered(self, label: str) -> bool:
        """Whether the piles with a label stand apart round some other pile, so that each needs its own caption."""
        own = [pile for pile in self.piles.values() if pile.label == label]
        if not own or not all(pile.slot for pile in own):
            return False
        xs, ys = [pile.x for pile in own], [pile.y for pile in own]
        others = (pile for pile in self.piles.values() if pile.label != label)
        return any(min(xs) < pile.x < max(xs) and min(ys) < pile.y < max(ys) for pile in others)

    def __str__(self) -> str:
        facts = {"score": self.score, **self.status, "time left": self.time_left, "outcome": self.outcome}
        summary = "  ".join(
            f"{name} {round(value, 1) if isinstance(value, float) else value}"
            for name, value in facts.items()
            if value is not None
        )
        return f"{_diagram(self)}\n{summary}"


class Table(NamedTuple):
    """The part of a view that depends on the position alone."""

    piles: dict[str, PileView]
    status: dict[str, int | str]
    gauges: dict[str, Gauge]


def view_of(state: State, table: Table, legend: Mapping[str, MarkStyle]) -> View:
    layout = state.position.layout
    return View(
        piles=table.piles.copy(),
        width=layout.width,
        height=layout.height,
        score=state.score,
        outcome=state.outcome,
        time_left=state.clock.left,
        time_limit=None if state.left is None else max(state.left, state.left + state.on_move) / SECOND,
        elapsed=state.elapsed / SECOND,
        status=table.status.copy(),
        gauges=table.gauges.copy(),
        legend=legend,
        ending=state.ending,
    )


def table_of(position: Position, rulebook: Rulebook) -> Table:
    layout = position.layout
    shown = [pile for pile in layout.drawing_order if not pile.hidden]
    empty = [pile for pile in shown if pile.name not in layout._in_shapes and not position.cards(pile.name)]
    waiting = vacancies(position, rulebook, empty)
    piles = {pile.name: _pile_view(position, pile, waiting.get(pile.name, _UNKNOWN)) for pile in shown}
    fields: dict[str, int | str | Gauge] = {}
    for answer in rulebook.joined("status", Mapping, position=position):
        fields.update(answer)
    status = {label: value.value if isinstance(value, Gauge) else value for label, value in fields.items()}
    return Table(piles, status, {label: value for label, value in fields.items() if isinstance(value, Gauge)})


def _pile_view(position: Position, pile: Pile, vacancy: Vacancy) -> PileView:
    cards = position.cards(pile.name)
    return PileView(
        **vars(pile),
        cards=tuple([card if position.is_face_up(card) else None for card in cards]),
        covered=position.is_covered(pile.name),
        slot=pile.name not in position.layout._in_shapes,
        marks=tuple(map(position.marks, cards)) if has_marks(position) else (NO_MARKS,) * len(cards),
        takes_cards=vacancy.is_open,
        takes_rank=vacancy.rank,
        takes_suit=vacancy.suit,
    )


def _diagram(view: View) -> str:
    """The table as plain text, for the Python prompt."""
    rows: dict[tuple[float, int], dict[int, str]] = {}
    for pile in view.piles.values():
        faces = [str(card or "##") for card in pile.cards]
        if not faces:
            faces = ["--"] if pile.slot else []
        elif pile.fan == "none":
            faces = [faces[-1] + (f"({len(faces)})" if len(faces) > 1 else "")]
        elif pile.fan == "right":
            faces = [" ".join(faces[-(pile.show or 0) :])]
        for line, face in enumerate(faces):
            rows.setdefault((pile.y, line), {})[round(pile.x * 6)] = face
    lines = []
    for _, cells in sorted(rows.items()):
        text = ""
        for column, face in sorted(cells.items()):
            if text:
                text += " "
            text = text.ljust(column) + face
        lines.append(text)
    return "\n".join(lines)
