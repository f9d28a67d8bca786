"""The editor's commands. Each works on the selection, and is one step to undo."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardcore.editing import arranging, covers, marks, settings
from cardcore.editing.building import reveals, stock_size
from cardcore.editing.drafts import Draft
from cardcore.editing.history import History
from cardcore.editing.level import Level, Place, mapping_in
from cardcore.editing.origin import MAX_PLACES
from cardcore.editing.rating import Tuned
from cardcore.editing.shapes import SHAPES
from cardcore.engine.display import MarkStyle
from cardcore.errors import InputError
from cardcore.flow.jobs import Executor
from cardcore.flow.pages.settings import theme_label
from cardcore.loading.themes import keys_in, theme_text
from cardcore.present.theme import theme_names
from cardcore.wording import message_of, plural, say

_LONGEST_TITLE = 80
_COPY_STEP = 0.5


class Editor:
    """With `mirrors` on, what is done to a card is done to its mirror image too. `notice` is for the author."""

    def __init__(self, draft: Draft, executor: Executor | None = None) -> None:
        self.history = History(draft, executor)
        self.snaps, self.mirrors = True, False
        self.notice = ""
        self._selected: list[int] = []
        self._legend = marks.legend_of(self.history.origin)

    @property
    def level(self) -> Level:
        return self.history.level

    @property
    def selection(self) -> list[Place]:
        places = {place.id: place for place in self.level.places}
        return [places[each] for each in self._selected if each in places]

    @property
    def cards(self) -> list[Place]:
        """The selected places that are on the table."""
        return [place for place in self.selection if place.is_table]

    @property
    def twins(self) -> dict[int, Place]:
        return arranging.twins_of(self.level) if self.mirrors else {}

    @property
    def title(self) -> str:
        return message_of(self.level.keys.get("title") or "")

    @property
    def theme(self) -> str:
        return theme_text(self.level.keys.get("theme")) or "felt"

    @property
    def themes(self) -> dict[str, str]:
        """What each is called, by its name."""
        names = (*theme_names(), self.history.origin.ruleset.theme or "felt")
        return {name: theme_label(name) for name in names}

    @property
    def stickers(self) -> list[marks.Sticker]:
        return marks.stickers_of(self.history.origin, self.level)

    @property
    def settings(self) -> list[settings.Setting]:
        origin = self.history.origin
        return list(settings.settings_of(origin, self.level, stock_size(origin, self.level)))

    def style_of(self, name: str, value: object) -> MarkStyle:
        return self._legend.get(f"{name}:{value}") or self._legend.get(name) or MarkStyle(name, name, sign=name[:1])

    def fan_of(self, place: Place) -> tuple[float, float]:
        return arranging.fan_of(self.level.keys, place)

    def select(self, ids: Iterable[int]) -> None:
        self._selected = list(dict.fromkeys(ids))

    def toggle(self, place: int) -> None:
        is_selected = place in self._selected
        self.select([each for each in self._selected if each != place] if is_selected else [*self._selected, place])

    def select_within(self, box: Sequence[float], adds: bool = False) -> None:
        """The cards whose middles lie between two corners."""
        (left, right), (top, bottom) = sorted(box[::2]), sorted(box[1::2])
        inside = [
            each.id for each in self.level.table if left <= each.x + 0.5 <= right and top <= each.y + 0.5 <= bottom
        ]
        self.select([*self._selected, *inside] if adds else inside)

    def select_next(self, step: int, adds: bool = False) -> None:
        """In reading order, from the last one selected."""
        order = [place.id for place in sorted(self.level.places, key=lambda place: (place.y, place.x))]
        chosen = [place.id for place in self.selection]
        index = order.index(chosen[-1]) + step if chosen else min(step, 0)
        if order:
            self.select([*(chosen if adds else ()), order[index % len(order)]])

    def place(self, shape: str, at: Sequence[float] | None = None, size: int | None = None) -> None:
        """`at` is where the shape's middle goes. With none, it goes where there is room."""
        level, spots = self.level, SHAPES[shape].spots(size or SHAPES[shape].usual)
        new = [Place(0, self.history.origin.group, *spot) for spot in spots]
        if at is None:
            new = arranging.in_free_room(level, new)
        else:
            new = arranging.shifted(new, *self._snapped(at[0] - 0.5, at[1] - 0.5))
        if self.mirrors and arranging.crosses_axis(new, level.axis):
            new = arranging.shifted(new, level.axis - sum(place.x for place in new) / len(new), 0)
        self._add(new)

    def copy(self) -> None:
        if cards := self.cards:
            width = max(place.x for place in cards) - min(place.x for place in cards) + 1
            self._add(arranging.shifted(cards, *((width, 0) if len(cards) > 1 else (_COPY_STEP, _COPY_STEP))))

    def reflect(self) -> None:
        """Gives each selected card that has none a twin on the other side."""
        level, twins = self.level, arranging.twins_of(self.level)
        lone = [place for place in self.cards if place.id not in twins and abs(place.x - level.axis) > 0.1]
        if lone:
            self._add([arranging.reflected(place, level.axis) for place in lone], mirrors=False)
        elif self.cards:
            self.notice = say("These cards have their mirror images already.")

    def delete(self) -> None:
        if gone := {place.id for place in self._with_twins()}:
            self._reshape(replace(self.level, places=tuple(each for each in self.level.places if each.id not in gone)))
            self.select([])

    def drag(self, held: int, across: float, down: float) -> None:
        """The card that is held snaps, and the rest of the selection keeps its distance from it."""
        if held not in self._selected:
            self.select([held])
        for place in self.selection:
            if place.id == held:
                x, y = self._snapped(place.x + across, place.y + down)
                self._move(arranging.shifted(self.selection, x - place.x, y - place.y))

    def nudge(self, across: int, down: int) -> None:
        step = arranging.GRID if self.snaps else arranging.GRID / 5
        self._move(arranging.shifted(self.selection, across * step, down * step))

    def turn(self, direction: int) -> None:
        if self.cards:
            self._move(arranging.turned(self.cards, direction * (15 if self.snaps else 3)))

    def lift(self, direction: int) -> None:
        self._move([replace(place, layer=place.layer + direction) for place in self.cards], direction)

    def turn_over(self) -> None:
        is_up = not all(place.is_up for place in self.cards)
        self.history.commit(self.level.with_places(replace(place, is_up=is_up) for place in self._with_twins()))

    def stick(self, sticker_id: str) -> None:
        """Puts a mark or a tag on the selected cards, or takes it off."""
        for sticker in (each for each in self.stickers if each.id == sticker_id and self.cards):
            level = self.level.with_places(marks.toggled(self._with_twins(), sticker))
            if sticker.id == "gift:wild":
                level = settings.with_wilds_to_give(self.history.origin, level, sum(map(sticker.is_on, level.table)))
            self.history.commit(level)

    def vary(self, mark: str, step: int) -> None:
        self.history.commit(self.level.with_places(marks.varied(self._with_twins(), mark, step)))

    def set(self, name: str, value: float) -> None:
        """One of the `settings`, held to its range."""
        for setting in self.settings:
            if setting.name == name and (wanted := round(max(0, min(value, setting.most)))) != setting.value:
                self.history.commit(settings.with_setting(self.history.origin, self.level, name, wanted))

    def set_theme(self, name: str) -> None:
        if name in self.themes and name != self.theme:
            self.history.commit(self.level.with_key(("theme",), keys_in(name) or name))

    def rename(self, title: str, language: str) -> None:
        """A title in several languages keeps the others."""
        if title := str(message_of(" ".join(title.split())[:_LONGEST_TITLE])):
            path = ("title", language) if mapping_in(self.level.keys, "title") else ("title",)
            self.history.commit(self.level.with_key(path, title))

    def tune(self, win_rate: float) -> None:
        """The stock's size changes once the search has answered."""
        definition, _ = self.history.playable()
        if self.history.origin.stock is None:
            raise InputError(say("This level has no stock to tune."))
        self.history.rating.tune(definition, win_rate, self._take_tuning)

    def _take_tuning(self, tuned: Tuned) -> None:
        level = settings.with_setting(self.history.origin, self.level, "stock", tuned.size)
        if tuned.copies > 1:
            level = level.with_key(("deck", "copies"), tuned.copies)
        self.history.commit(level)
        if self.history.rating.is_tuning:  # The level was right as it stood.
            self.history.rating.follow(*self.history.playable())
        self.notice = tuned.reason or plural("The stock now has {n} card.", "The stock now has {n} cards.", tuned.size)

    def _snapped(self, x: float, y: float) -> tuple[float, float]:
        """The grid starts from the mirror's axis, so that mirror images lie on it too."""
        axis = self.level.axis
        return (axis + arranging.snapped(x - axis), arranging.snapped(y)) if self.snaps else (round(x, 2), round(y, 2))

    def _with_twins(self) -> list[Place]:
        cards, twins = self.cards, self.twins
        return list({each.id: each for each in (*cards, *(twins[c.id] for c in cards if c.id in twins))}.values())

    def _add(self, new: Sequence[Place], mirrors: bool = True) -> None:
        level = self.level
        has_images = mirrors and self.mirrors and not arranging.crosses_axis(new, level.axis)
        images = [arranging.reflected(place, level.axis) for place in new] if has_images else []
        added = arranging.as_new([*new, *images], level.next_id)
        if len(level.table) + len(added) > MAX_PLACES:
            raise InputError(say("The editor takes at most {n} piles.", n=MAX_PLACES))
        self._reshape(level.with_places(covers.on_top(level, added)))
        self.select(place.id for place in added[: len(new)])

    def _move(self, moved: Sequence[Place], direction: int = 1) -> None:
        level, twins, ids = self.level, self.twins, {place.id for place in moved}
        if all(place in level.places for place in moved):
            return
        if not any(place.is_table for place in moved):
            self.history.commit(level.with_places(moved))
            return
        images = []
        for place in moved:
            if (twin := twins.get(place.id)) and twin.id not in ids:
                image = arranging.reflected(place, level.axis)
                images.append(replace(twin, x=image.x, y=image.y, angle=image.angle, layer=image.layer))
        self._reshape(level.with_places(covers.clear_of_others(level, [*moved, *images], direction)))

    def _reshape(self, level: Level) -> None:
        """From the first change of shape on, the layers decide the covers."""
        origin, before = self.history.origin, self.level
        if not before.is_layered and (changed := covers.changed_by_layers(origin, before)):
            self.notice = plural(
                "Covers now follow the layers. That changes what covers {n} card. Undo brings the old covers back.",
                "Covers now follow the layers. That changes what covers {n} cards. Undo brings the old covers back.",
                len(changed),
            )
        level = arranging.with_room_beneath(before, replace(level, is_layered=True))
        if reveals(level):
            level = covers.with_faces_following(origin, before, level)
        self.history.commit(level)
