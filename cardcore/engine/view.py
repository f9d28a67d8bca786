"""What a player may see. A view holds no face-down card."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardcore.engine.display import Gauge, MarkStyle
from cardcore.engine.effects import Outcome
from cardcore.table.cards import Card
from cardcore.table.layout import Pile
from cardcore.table.position import Marks, Value

FAN_STEP = {"none": 0.0, "down": 0.28, "right": 0.36}
_OPEN_STEP = 1.0  # of an open fan to the right, where its room allows: each card may be wanted, so each shows whole


@dataclass(frozen=True)
class PileView(Pile):
    """A pile with its cards, bottom first. None stands for a face-down card."""

    cards: tuple[Card | None, ...] = ()
    covered: bool = False
    slot: bool = True  # whether to mark its place when it is empty
    marks: tuple[Marks, ...] = field(default=(), hash=False)  # for each card, face-down ones too
    takes_cards: bool = True  # False for an empty pile that no card can be put on
    takes_rank: str = ""  # the one rank that fills it while it is empty, as a card's corner shows it
    takes_suit: str = ""  # and the one suit

    @property
    def is_laid_open(self) -> bool:
        """Whether it is open, and each of its cards can be pointed at."""
        return self.open and self.fan != "none" and not self.show

    @property
    def step(self) -> float:
        """The usual way from one face of its fan to the next."""
        return _OPEN_STEP if self.open and self.fan == "right" else FAN_STEP[self.fan]

    def offsets(self, room: float | None = None) -> list[float]:
        """How far along the fan each card lies, in card units, squeezed to fit `room`."""
        first = 0 if self.show is None else len(self.cards) - self.show
        step = self.step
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


def _diagram(view: View) -> str:
    """The table as plain text, for the Python prompt."""
    rows: dict[tuple[float, int], dict[int, str]] = {}
    for pile in view.piles.values():
        faces = [str(card or "##") for card in pile.cards]
        if not faces:
            faces = ["--"] if pile.slot else []
        elif pile.fan == "none" and not pile.open:
            faces = [faces[-1] + (f"({len(faces)})" if len(faces) > 1 else "")]
        elif pile.fan != "down":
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
