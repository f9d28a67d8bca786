"""Menus and reports as data, already translated. Each frontend draws them in its own way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore.engine.display import MarkStyle
from cardcore.engine.ruleset import Ruleset


@dataclass
class Item:
    """A line to choose. It acts, or steps through values, or takes typed text, or several of these."""

    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    enter: Callable[[str], object] | None = None
    ruleset: Ruleset | None = None  # a game's tile, which may be drawn with a thumbnail
    key: str | None = None


@dataclass
class Page:
    """A "gallery" has tiles. A "result" leaves the table in view; any other page hides it."""

    title: str
    items: list[Item]
    paragraphs: list[str] = field(default_factory=list)
    rows: list[tuple[str, ...]] = field(default_factory=list)  # a table
    heading: tuple[str, ...] = ()
    chart: list[int] = field(default_factory=list)
    ruleset: Ruleset | None = None  # whose looks the page takes
    kind: Literal["list", "gallery", "result"] = "list"
    focus: int = 0
    typed: str | None = None  # the text being entered for the focused item
    legend: list[tuple[MarkStyle, str]] = field(default_factory=list)  # marks, each with its line of help

    def as_data(self) -> dict[str, Any]:
        """The page in values that JSON can hold. Rulesets and marks are given by name, and an item's functions
        as whether it has them: a frontend answers with the item's number."""

        def plain(owner: "Page | Item") -> dict[str, Any]:
            return {**vars(owner), "ruleset": owner.ruleset.name if owner.ruleset else None}

        def item_data(item: Item) -> dict[str, Any]:
            return plain(item) | {name: getattr(item, name) is not None for name in ("act", "adjust", "enter")}

        legend = [(style.name, line) for style, line in self.legend]
        return plain(self) | {"items": [item_data(item) for item in self.items], "legend": legend}
