"""What a player may see. A view holds no face-down card."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass

from cardcore.engine.effects import Outcome
from cardcore.engine.referee import SECOND, State
from cardcore.engine.rulebook import Rulebook
from cardcore.table.cards import Card
from cardcore.table.layout import Pile
from cardcore.table.position import Position

FAN_STEP = {"none": 0.0, "down": 0.28, "right": 0.36}


@dataclass(frozen=True)
class PileView(Pile):
    """A pile with its cards, bottom first. None stands for a face-down card."""

    cards: tuple[Card | None, ...] = ()
    covered: bool = False
    slot: bool = True  # whether to mark its place when it is empty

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
    """`piles` is in drawing order; `width` and `height` are in card units; times are in seconds."""

    piles: Mapping[str, PileView]
    width: float
    height: float
    score: int
    outcome: Outcome | None
    time_left: float | None
    time_limit: float | None
    elapsed: float
    status: Mapping[str, int | str]

    def __str__(self) -> str:
        facts = {"score": self.score, **self.status, "time left": self.time_left, "outcome": self.outcome}
        summary = "  ".join(
            f"{name} {round(value, 1) if isinstance(value, float) else value}"
            for name, value in facts.items()
            if value is not None
        )
        return f"{_diagram(self)}\n{summary}"


# The part of a view that depends on the position alone: its piles and its status.
Table = tuple[dict[str, PileView], dict[str, int | str]]


def view_of(state: State, table: Table) -> View:
    layout, piles, status = state.position.layout, table[0].copy(), table[1].copy()
    left, elapsed = state.clock.left, state.elapsed / SECOND
    limit = None if state.left is None else max(state.left, state.left + state.on_move) / SECOND
    return View(piles, layout.width, layout.height, state.score, state.outcome, left, limit, elapsed, status)


def table_of(position: Position, rulebook: Rulebook) -> Table:
    layout = position.layout
    piles = {
        pile.name: PileView(
            **vars(pile),
            cards=tuple(card if position.is_face_up(card) else None for card in position.cards(pile.name)),
            covered=position.is_covered(pile.name),
            slot=pile.name not in layout._in_shapes,
        )
        for pile in layout.drawing_order
    }
    status: dict[str, int | str] = {}
    for fields in rulebook.joined("status", Mapping, position=position):
        status.update(fields)
    return piles, status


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
