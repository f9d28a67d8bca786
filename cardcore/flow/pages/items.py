"""The items that several pages have."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import printable
from cardcore.flow.actions import Actions
from cardcore.present.blocks import Choices, Item, Role
from cardcore.wording import Translator, say

DIFFICULTIES = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}


def with_role(role: Role, items: Iterable[Item]) -> list[Item]:
    return [replace(item, role=role) for item in items]


def back_item(tr: Translator, actions: Actions, role: Role = "usual") -> Item:
    return Item("back", tr("Back"), actions.menus.back, role=role)


def way_back(tr: Translator, actions: Actions, *others: Item) -> Choices:
    """The foot of a page that may be long."""
    return Choices([back_item(tr, actions, "main"), *others], area="foot")


def help_item(tr: Translator, show: Callable[[], None], role: Role = "usual") -> Item:
    return Item("help", tr("How to play"), show, role=role)


def choice_item(
    tr: Translator,
    key: str,
    label: str,
    value: Any,
    values: Sequence[object],
    change: Callable[[Any], None],
    names: Mapping[Any, str],
) -> Item:
    """It steps through the `values`. One that has no name is shown as it is."""

    def adjust(step: int) -> None:
        place = values.index(value) + step if value in values else 0
        change(values[place % len(values)])

    if value in names:
        shown = tr(names[value])
    elif isinstance(value, bool):
        shown = tr(say("on") if value else say("off"))
    else:
        shown = tr(printable(value)) if isinstance(value, str) else f"{value:g}"
    return Item(f"value/{key}", tr(label), value=shown, adjust=adjust)


def scores_item(tr: Translator, actions: Actions, ruleset: Ruleset) -> Item:
    return Item("scores", tr("High scores"), partial(actions.reports.show_scores, ruleset))
