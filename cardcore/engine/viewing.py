"""Making views. A bot may want one on every step, so only the piles that a step has changed are looked at again."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

from cardcore.engine.applying import SECOND
from cardcore.engine.display import Gauge, MarkStyle
from cardcore.engine.referee import State
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.vacancies import Vacancies, Vacancy
from cardcore.engine.view import PileView, View
from cardcore.table.layout import Layout
from cardcore.table.position import NO_MARKS, Position, as_shown, changed_piles, has_marks, marks_differ
from cardcore.values import plain

T = TypeVar("T")

_MAPPING = (dict, Mapping)  # the first is far quicker to test for
_UNKNOWN = Vacancy()
_MOST_SHARED = 4000  # views of piles, for one layout


class Table(Struct, frozen=True):
    """The part of a view that depends on the position alone."""

    position: Position
    piles: dict[str, PileView]
    status: dict[str, int | str]
    gauges: dict[str, Gauge]
    vacancies: Vacancies
    waiting: dict[str, Vacancy]


def view_of(state: State, table: Table, legend: Mapping[str, MarkStyle]) -> View:
    layout, left = state.position.layout, state.left
    fields = {
        "piles": table.piles.copy(),
        "width": layout.width,
        "height": layout.height,
        "score": state.score,
        "outcome": state.outcome,
        "time_left": None if left is None else left / SECOND,
        "time_limit": None if left is None else max(left, left + state.on_move) / SECOND,
        "elapsed": state.elapsed / SECOND,
        "status": table.status.copy(),
        "gauges": table.gauges.copy(),
        "legend": legend,
        "ending": state.ending,
    }
    return _made(View, fields)


def table_of(position: Position, rulebook: Rulebook, earlier: Table | None = None) -> Table:
    """`earlier` is of any other position of the game, under the same rules."""
    vacancies = earlier.vacancies if earlier else Vacancies(position.layout, rulebook)
    waiting = vacancies.of(position)
    status: dict[str, int | str] = {}
    gauges: dict[str, Gauge] = {}
    for answer in rulebook.about("status", _MAPPING, position):
        for label, value in answer.items():
            if isinstance(value, Gauge):
                status[label], gauges[label] = value.value, value
            else:
                status[label] = plain(value)
                gauges.pop(label, None)
    return Table(position, _pile_views(position, waiting, earlier), status, gauges, vacancies, waiting)


def _pile_views(position: Position, waiting: dict[str, Vacancy], earlier: Table | None) -> dict[str, PileView]:
    blanks, singles = _shared_views(position.layout)
    piles, is_marked = (earlier.piles if earlier else blanks).copy(), has_marks(position)
    if earlier is None or marks_differ(earlier.position, position):
        changed = dict.fromkeys(piles, 0)
    else:
        changed = changed_piles(earlier.position, position)
        if waiting != earlier.waiting:
            changed |= dict.fromkeys(waiting | earlier.waiting, 0)
    for name, kept in changed.items():
        if (before := piles.get(name)) is None:
            continue
        if before.slot or is_marked or len(cards := position.cards(name)) > 1:
            piles[name] = _pile_view(position, before, kept, waiting.get(name, _UNKNOWN))
            continue
        face = (cards[0].id if position.is_face_up(cards[0]) else "down") if cards else "none"
        key = name, face, position.is_covered(name)
        piles[name] = singles.get(key) or singles.setdefault(key, _pile_view(position, before, 0, _UNKNOWN))
    if len(singles) > _MOST_SHARED:
        singles.clear()
    return piles


@lru_cache(maxsize=4)
def _shared_views(layout: Layout) -> tuple[dict[str, PileView], dict[object, PileView]]:
    """For all games on a layout: each pile with no cards, and a store for the places of a shape with one or none."""
    shown = (pile for pile in layout.drawing_order if not pile.hidden)
    return {pile.name: PileView(**vars(pile), slot=pile.name not in layout._in_shapes) for pile in shown}, {}


def _pile_view(position: Position, earlier: PileView, kept: int, vacancy: Vacancy) -> PileView:
    """The lowest `kept` cards are as in the `earlier` view."""
    name, fields = earlier.name, earlier.__dict__.copy()
    cards = position.cards(name)
    shown = earlier.cards[:kept]
    fields["cards"] = shown + as_shown(position, name, cards[kept:]) if kept < len(cards) else shown
    fields["covered"] = position.is_covered(name)
    fields["marks"] = tuple(map(position.marks, cards)) if has_marks(position) else (NO_MARKS,) * len(cards)
    fields["takes_rank"], fields["takes_suit"], fields["takes_cards"] = vacancy
    return _made(PileView, fields)


def _made(kind: type[T], fields: dict[str, Any]) -> T:
    """A frozen dataclass from all its fields. Its own constructor sets them one by one, which is ten times as slow."""
    made = object.__new__(kind)
    object.__setattr__(made, "__dict__", fields)
    return made
