"""The page of a game's options."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Option, Ruleset
from cardcore.errors import InputError, printable
from cardcore.flow.actions import Actions
from cardcore.flow.pages.items import choice_item, way_back
from cardcore.loading.house_rules import HouseRule
from cardcore.present.blocks import Choices, Item, Text
from cardcore.present.page import Page
from cardcore.records.settings import DealKind
from cardcore.search.deals import can_be_graded
from cardcore.wording import Translator, message_of, say

_WORDS = {"lose": say("lose"), "wait": say("wait")}
_DEALS = {"any": say("any"), "winnable": say("winnable"), "easy": say("easy to win"), "hard": say("hard to win")}
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,15}([.,][0-9]*)?|[.,][0-9]+)")


def _offered_options(usual: Ruleset, ruleset: Ruleset) -> list[Option]:
    """One that is not offered is still shown once it has been changed, so that the player can see why scores differ."""
    return [
        option
        for key, option in ruleset.options.items()
        if option.label
        and isinstance(option.value, int | float | str)
        and (option.offered or option != usual.options.get(key))
    ]


def options_page(
    tr: Translator,
    actions: Actions,
    usual: Ruleset,
    ruleset: Ruleset,
    house_rules: Sequence[HouseRule],
    deals: DealKind,
    is_under_way: bool,
) -> Page:
    """`ruleset` is the `usual` one under the player's options. A game that `is_under_way` keeps its own."""

    def change(option: Option, value: object) -> None:
        actions.menus.set_options(usual, {option.key: value})

    choose = partial(actions.menus.set_house_rules, usual)
    items = [_option_item(tr, option, partial(change, option)) for option in _offered_options(usual, ruleset)]
    items += [_house_rule_item(tr, rule, ruleset.modified_by, choose) for rule in house_rules]
    has_rules = bool(items or ruleset.modified_by)
    kinds = list(_DEALS) if can_be_graded(usual) else ["any", "winnable"]
    items.append(
        choice_item(
            tr, "deals", say("Kind of deal"), deals, kinds, partial(actions.menus.set_kind_of_deal, usual), _DEALS
        )
    )
    lines = [Text(tr("A change applies from the next deal."))] if is_under_way else []
    lines += [Text(tr(each.help)) for each in ruleset.modified_by if tr(each.help)]
    if has_rules:
        items.append(
            Item("reset", tr("Use the usual rules"), partial(actions.menus.reset_options, usual), role="quiet")
        )
        lines.append(Text(tr("Each set of options has its own high scores."), "aside"))
    return Page("options", tr("Options"), [*lines, Choices(items), way_back(tr, actions)], usual, shows_table=True)


def _house_rule_item(
    tr: Translator, rule: HouseRule, chosen: Sequence[Modifier], choose: Callable[[Sequence[Modifier]], None]
) -> Item:
    members = {each.name: each for each in rule.values if each}
    value = next((members[each.name] for each in chosen if each.name in members), rule.usual)

    def change(new: Modifier | None) -> None:
        others = [each for each in chosen if each.name not in members]
        choose(others if new is None or new == rule.usual else [*others, new])

    names: dict[Modifier | None, str]
    if rule.group:
        label, names = rule.group, {None: say("usual"), **{each: message_of(each.title) for each in members.values()}}
    else:
        label, names = members[rule.name].title, {None: say("off"), members[rule.name]: say("on")}
    return choice_item(tr, f"with/{rule.name}", message_of(label), value, rule.values, change, names)


def _option_item(tr: Translator, option: Option, change: Callable[[object], None]) -> Item:
    names = dict(option.named)
    item = choice_item(
        tr, option.key, option.label or "", option.value, option.choices or list(names), change, _WORDS | names
    )
    if isinstance(option.value, float) and option.value not in names:
        item.value = tr(_number(option.value))
    if option.choices:
        return item
    item.enter = lambda text: change(_typed_value(tr, option, text))
    if not names:
        item.adjust = None if isinstance(option.value, str) else lambda step: change(_nudged(option, step))
    elif option.value not in names and not isinstance(option.value, str):
        item.adjust = lambda _: change(min(names, key=lambda value: abs(value - option.value)))
    return item


def _number(value: float) -> str:
    """It is a message, since a language may have a decimal comma."""
    whole, _, fraction = f"{value:.15g}".partition(".")
    return say("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def _typed_value(tr: Translator, option: Option, text: str) -> object:
    """The name of a value, or the value itself. A number may have a decimal comma."""
    for value, name in option.named:
        if text.strip().casefold() == tr(name).casefold():
            return value
    if isinstance(option.value, str):
        return text
    text = text.strip()
    if option.is_whole and not _WHOLE.fullmatch(text):
        raise InputError(say("Type a whole number, not “{text}”.", text=printable(text)))
    if not _DECIMAL.fullmatch(text):
        raise InputError(say("Type a number, not “{text}”.", text=printable(text)))
    text = text.replace(",", ".")
    if option.minimum is not None and float(text) < option.minimum:
        raise InputError(say("That is too little. The least is {limit}.", limit=_number(option.minimum)))
    if option.maximum is not None and float(text) > option.maximum:
        raise InputError(say("That is too much. The most is {limit}.", limit=_number(option.maximum)))
    return text


def _nudged(option: Option, step: int) -> str:
    """Larger numbers take larger steps."""
    size = abs(option.value + step)
    if size > 300:
        step *= 100
    elif size > 30:
        step *= 10
    value = option.value + step
    if option.minimum is not None:
        value = max(value, option.minimum)
    if option.maximum is not None:
        value = min(value, option.maximum)
    return f"{value:g}"
