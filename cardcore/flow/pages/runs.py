"""The pages of a run: its start, the stop before each table, a worn modifier, a table's result, and its end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardcore.engine.modifier import Modifier
from cardcore.errors import InputError, printable
from cardcore.flow.actions import Actions
from cardcore.flow.pages.items import back_item, help_item, way_back
from cardcore.journeys.level import Level
from cardcore.journeys.progress import MAX_SEED, Progress
from cardcore.journeys.run import Run
from cardcore.journeys.shop import Offer
from cardcore.present.blocks import Block, Choices, Item, Table, Text
from cardcore.present.page import Page
from cardcore.wording import Translator, say


class RunStatus(NamedTuple):
    run: Run
    progress: Progress
    is_saved: bool  # a table is under way, so nothing can be bought or sold
    rank: str  # what is said of its place in the high scores, once it is over


def run_page(tr: Translator, actions: Actions, status: RunStatus) -> Page:
    """One page, which follows the stored run, so that another tab's play leaves none stale."""
    if not status.progress.seed:
        return _start(tr, actions, status.run)
    if level := status.run.next_level(status.progress):
        return _stop(tr, actions, status, level)
    return _end(tr, actions, status)


def parse_seed(text: str) -> int:
    digits = "".join(text.split()).removeprefix("#")
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= MAX_SEED):
        raise InputError(say("A seed is a whole number from 1 to 10^15, not “{text}”.", text=printable(text[:60])))
    return int(digits)


def worn_page(tr: Translator, actions: Actions, status: RunStatus, modifier: Modifier) -> Page:
    run, worn = status.run, status.progress.worn
    items, place = [], worn.index(modifier.name) if modifier.name in worn else 0
    if len(worn) > 1:
        order = tr("{number} of {total}", number=place + 1, total=len(worn))
        move = partial(actions.runs.reorder, run, modifier.name)
        items.append(
            Item("order", tr("Place in the order"), value=order, adjust=lambda step: move((place + step) % len(worn)))
        )
    sell = partial(actions.runs.sell, run, modifier.name)
    items += [Item("sell", tr("Sell"), sell, _gold(tr, run.sale_price(modifier))), back_item(tr, actions, "main")]
    blocks = [
        Choices([_shown(tr, "shown", modifier)], "wares"),
        Text(tr("They act in order, so put those that add before those that multiply."), "aside"),
        Choices(items),
    ]
    return Page("worn", tr(modifier.title), blocks, _looks(status).ruleset)


def more_page(tr: Translator, actions: Actions, status: RunStatus) -> Page:
    run = status.run
    items = [
        Item("new-run", tr("Start again"), partial(actions.runs.start, run, None)),
        *_other_ways(tr, actions, run),
        back_item(tr, actions, "main"),
    ]
    blocks = [*_story(tr, run), Text(tr("Seed {seed}", seed=status.progress.seed), "aside"), Choices(items)]
    return Page("run-more", tr(run.title), blocks, _looks(status).ruleset)


def abandoning_page(tr: Translator, actions: Actions, status: RunStatus, abandon: Callable[[], None]) -> Page:
    items = [
        Item("back", tr("Go on playing"), actions.menus.back, role="main"),
        Item("abandon", tr("Give it up, and start the new one"), abandon),
    ]
    return Page("abandoning", tr("Your run is not over"), [Choices(items)], _looks(status).ruleset)


def _start(tr: Translator, actions: Actions, run: Run) -> Page:
    start = Item("start", tr("Start"), partial(actions.runs.start, run, None), role="main")
    items = [start, *_other_ways(tr, actions, run), back_item(tr, actions, "quiet")]
    return Page("run-start", tr(run.title), [*_story(tr, run), Choices(items)], run.levels[0].ruleset)


def _stop(tr: Translator, actions: Actions, status: RunStatus, level: Level) -> Page:
    run, progress, runs = status.run, status.progress, actions.runs
    figures = [(tr("Toll"), level.toll), (tr("Gold"), progress.purse if run.wares else None)]
    figures.append((tr("Lives"), progress.lives))
    blocks: list[Block] = [Table("figures", [(name, str(value)) for name, value in figures if value is not None])]
    blocks += [Text(lesson, "aside")] if (lesson := tr(level.lesson)) else []
    guardian = _coming_curse(tr, status, level)
    offers = [] if status.is_saved else [_offer(tr, actions, status, offer) for offer in run.shown(progress)]
    worn = [_shown(tr, f"worn/{each.name}", each) for each in run.worn(progress)]
    for item, modifier in zip([] if status.is_saved else worn, run.worn(progress), strict=False):
        item.act = partial(runs.show_worn, run, modifier)
    groups = [
        Choices(offers, "wares", tr("For sale")),
        Choices(worn, "wares", tr("Worn: {number} of {total}", number=len(worn), total=run.slots)),
        Choices(_charms(tr, run, progress), "wares", tr("Charms")),
    ]
    groups.insert(0 if level.curses else len(groups), guardian)
    play = partial(runs.play, run, progress)
    foot = [
        Item("play", tr("Continue") if status.is_saved else tr("Play"), play, key="p", role="main"),
        Item("run-more", tr("More"), partial(runs.show_more, run)),
        back_item(tr, actions),
    ]
    blocks += [*(group for group in groups if group.items), Choices(foot, area="foot")]
    return Page("run", tr(level.title), blocks, level.ruleset, first_focus="play")


def _end(tr: Translator, actions: Actions, status: RunStatus) -> Page:
    """It is short, so that the scenery shows."""
    run, progress = status.run, status.progress
    story = tr(run.ending.text) if _is_complete(status) else ""
    blocks: list[Block] = [Text(line) for line in (story, status.rank) if line]
    items = [
        Item("summary", tr("Summary"), partial(actions.runs.show_summary, run), role="main"),
        Item("start", tr("Start again"), partial(actions.runs.start, run, None), key="n"),
        back_item(tr, actions),
    ]
    blocks += [Table("figures", [(tr("Score"), str(progress.score))]), Choices(items, area="foot")]
    title = (tr(run.ending.title) or tr("The journey is complete!")) if _is_complete(status) else tr("The run is over")
    theme = _last_theme(status)
    return Page("run-end", title, blocks, _looks(status).ruleset, theme=theme, shows_scenery=bool(theme))


def summary_page(tr: Translator, actions: Actions, status: RunStatus) -> Page:
    run, progress = status.run, status.progress
    figures = [
        (tr("Score"), str(progress.score)),
        (tr("Best table"), str(max((score for _, score in progress.tables), default=0))),
        (tr("Passed"), tr("{number} of {total}", number=progress.reached, total=len(run.levels))),
    ]
    blocks: list[Block] = [Table("figures", figures), _tables(tr, run, progress.tables)]
    if worn := [_shown(tr, f"worn/{each.name}", each) for each in run.worn(progress)]:
        blocks.append(Choices(worn, "wares"))
    more = Item("run-more", tr("More"), partial(actions.runs.show_more, run))
    blocks += [Text(tr("Seed {seed}", seed=progress.seed), "aside"), way_back(tr, actions, more)]
    looks, theme = _looks(status).ruleset, _last_theme(status)
    return Page("run-summary", tr("Summary"), blocks, looks, theme=theme, first_focus="back")


def _is_complete(status: RunStatus) -> bool:
    return status.progress.reached >= len(status.run.levels)


def _last_theme(status: RunStatus) -> str | None:
    return status.run.ending.theme if _is_complete(status) else None


def _tables(tr: Translator, run: Run, tables: Sequence[tuple[int, int]]) -> Table:
    levels = [run.levels[min(number, len(run.levels)) - 1] for number, _ in tables]
    rows = [
        (tr(level.title), str(level.toll or ""), str(score)) for level, (_, score) in zip(levels, tables, strict=True)
    ]
    missed = [row for row, level in enumerate(levels) if tables[row][1] < (level.toll or 0)]
    return Table("columns", rows, ("", tr("Toll"), tr("Score")), marked=missed)


def _coming_curse(tr: Translator, status: RunStatus, level: Level) -> Choices:
    for each in status.run.levels[level.number - 1 :]:
        if curse := status.run.curse(status.progress, each):
            title = tr("Waiting here") if each is level else tr("Ahead: {level}", level=tr(each.title))
            return Choices([_shown(tr, "curse", curse)], "wares", title)
    return Choices([])


def _offer(tr: Translator, actions: Actions, status: RunStatus, offer: Offer) -> Item:
    """One that only needs room still acts, so that the player hears what to do."""
    item = _shown(tr, f"offer/{offer.name}", offer)
    item.value = _gold(tr, offer.price)
    if offer.price <= (status.progress.purse or 0):
        item.act = partial(actions.runs.take, status.run, offer)
    return item


def _charms(tr: Translator, run: Run, progress: Progress) -> list[Item]:
    items = [_shown(tr, f"charm/{name}", run.wares[name]) for name in progress.charms if name in run.wares]
    wild = next((run.wares[name] for name, charm in run.charms.items() if charm.wilds), None)
    if wild and progress.wilds:
        items.append(_shown(tr, f"charm/{wild.name}", wild))
        items[-1].label += f" ×{progress.wilds}" * (progress.wilds > 1)
    return items


def _shown(tr: Translator, id: str, ware: Modifier | Offer) -> Item:
    return Item(id, tr(ware.title), picture=ware.picture, note=tr(ware.help))


def _other_ways(tr: Translator, actions: Actions, run: Run) -> list[Item]:
    return [
        Item("seed", tr("Start from a seed"), enter=lambda text: actions.runs.start(run, parse_seed(text))),
        help_item(tr, partial(actions.runs.show_rules, run), "quiet"),
        Item("scores", tr("High scores"), partial(actions.journeys.show_scores, run), role="quiet"),
    ]


def _story(tr: Translator, run: Run) -> list[Block]:
    return [Text(line, "prose") for line in tr(run.help).split("\n") if line]


def _looks(status: RunStatus) -> Level:
    return status.run.levels[min(status.progress.reached, len(status.run.levels) - 1)]


def _gold(tr: Translator, amount: int) -> str:
    return tr("{amount} gold", amount=amount)
