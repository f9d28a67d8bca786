"""What can be put on a card: the tags of prizes, and the marks that the installed rules declare."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardcore import registry
from cardcore.editing.level import Level, Place
from cardcore.editing.origin import Origin
from cardcore.engine.describing import declared_marks
from cardcore.engine.display import MarkStyle
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.ruleset import recipe_of
from cardcore.loading.themes import theme_text
from cardcore.present.theme import theme_named
from cardcore.table.layout import Layout, Pile

Value = int | bool | str

_COLORS = ("gold", "blue", "red", "green", "silver", "purple")
_FIRST_VALUES: dict[str, Value] = {"lock": _COLORS[0], "key": _COLORS[0], "fuse": 8}
_USUAL_COUNT = 2
_MOST_COUNT = 99


class Sticker(NamedTuple):
    """A mark with the value that it starts with, or a tag if it has no `style`."""

    id: str
    name: str
    value: Value = True
    style: MarkStyle | None = None

    def is_on(self, place: Place) -> bool:
        if self.style is None:
            return self.name in place.tags
        return self.name in place.marks and (self.id == self.name or place.marks[self.name] == self.value)

    @property
    def can_vary(self) -> bool:
        """Whether its value is a count or a colour."""
        return self.style is not None and (self.style.counts or self.value in _COLORS)


@cache
def installed_marks() -> dict[str, tuple[str, MarkStyle]]:
    """The rule and the style of each mark, by the style's name."""
    layout = Layout([Pile("tableau1")])
    found: dict[str, tuple[str, MarkStyle]] = {}
    for rule, entry in sorted(registry.entries("rules").items()):
        with contextlib.suppress(Exception):  # it needs options, or is broken, so it cannot be brought along
            if hasattr(entry.load(), "declare_marks"):
                styles = declared_marks(Rulebook({rule: entry.load()()}), layout)
                found |= {name: (rule, style) for name, style in styles.items()}
    return found


def legend_of(origin: Origin) -> dict[str, MarkStyle]:
    """A file may rename a mark whose rule it does not have yet. What it leaves out then comes from that rule."""
    legend = {name: style for name, (_, style) in installed_marks().items()}
    for name, own in recipe_of(origin.ruleset).legend.items():
        is_bare = name in legend and not own.picture
        legend[name] = replace(legend[name], label=own.label) if is_bare else own
    return legend


def stickers_of(origin: Origin, level: Level) -> list[Sticker]:
    tags = [
        *theme_named(theme_text(level.keys.get("theme"))).tagged_backs,
        *(tag for option in origin.tag_options for tag in option.tags),
        *(tag for place in origin.level.table for tag in place.tags),
    ]
    stickers = [Sticker(f"tag {tag}", tag) for tag in dict.fromkeys(tags)]
    for key, style in sorted(legend_of(origin).items(), key=lambda item: ":" in item[0]):
        name, _, value = key.partition(":")
        first = _FIRST_VALUES.get(name, _USUAL_COUNT if style.counts else True)
        stickers.append(Sticker(key, name, value or first, style))
    return stickers


def toggled(places: Sequence[Place], sticker: Sticker) -> list[Place]:
    """It comes off if all the places have it, and otherwise goes on those that lack it."""
    name = sticker.name
    if all(map(sticker.is_on, places)):
        if sticker.style is None:
            return [replace(place, tags=tuple(tag for tag in place.tags if tag != name)) for place in places]
        return [replace(place, marks={k: v for k, v in place.marks.items() if k != name}) for place in places]
    lacking = [place for place in places if not sticker.is_on(place)]
    if sticker.style is None:
        return [replace(place, tags=(*place.tags, name)) for place in lacking]
    return [replace(place, marks={**place.marks, name: sticker.value}) for place in lacking]


def varied(places: Sequence[Place], name: str, step: int) -> list[Place]:
    """The mark's count goes up or down, or its colour goes to the next."""
    marked = [place for place in places if name in place.marks]
    if not marked:
        return []
    value = marked[0].marks[name]
    if type(value) is int:
        value = max(1, min(value + step, _MOST_COUNT))
    else:
        value = _COLORS[(_COLORS.index(str(value)) + step) % len(_COLORS) if value in _COLORS else 0]
    return [replace(place, marks={**place.marks, name: value}) for place in marked]
