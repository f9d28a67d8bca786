"""The pages for starting and leaving a game."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import printable
from cardcore.flow.actions import Actions, DealRequest
from cardcore.flow.pages.daily import Daily, todays_item
from cardcore.flow.pages.items import back_item, help_item, scores_item, with_role
from cardcore.flow.pages.journeys import JourneyStatus, clock_item, journey_item
from cardcore.journeys.run import Run
from cardcore.loading.clocks import has_clock
from cardcore.present.blocks import Choices, Item, Text
from cardcore.present.page import Page
from cardcore.table.shuffle import Deal, parse_deal
from cardcore.wording import Translator

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave


class Front(NamedTuple):
    """What the first screen offers before all the games. Its game and its journey are those first in the menu."""

    status: JourneyStatus | None
    daily: Daily | None


def front_items(tr: Translator, actions: Actions, front: Front) -> list[Item]:
    items = [journey_item(tr, actions, front.status)] if front.status else []
    return [*items, todays_item(tr, actions, front.daily)] if front.daily else items


def continue_item(tr: Translator, actions: Actions, autosave: "Autosave", is_one_of_many: bool = False) -> Item:
    title = autosave.save.definition.get("title")
    is_by_language = isinstance(title, dict) and all(isinstance(each, str) for each in title.values())
    name = tr(title) if title and (is_by_language or isinstance(title, str)) else autosave.save.ruleset
    note = tr("{game}, score {score}", game=printable(name), score=autosave.score)
    if autosave.save.label and autosave.save.label.challenge:
        note = tr("{game}, a challenge", game=printable(name))
    elif is_one_of_many and autosave.save.deal:
        note = tr("Deal {deal}, score {score}", deal=printable(autosave.save.deal), score=autosave.score)
    resume = partial(actions.games.resume, autosave)
    return Item(f"continue/{autosave.path.stem}", tr("Continue"), resume, note, key="c", picture="onward")


def game(tr: Translator, actions: Actions, usual: Ruleset, ruleset: Ruleset, saved: Sequence["Autosave"]) -> Page:
    """`ruleset` is the `usual` one under the player's options."""
    start = actions.free_play.start
    items = [continue_item(tr, actions, autosave, len(saved) > 1) for autosave in saved[:3]]
    items += [
        Item("new", tr("New game"), partial(start, DealRequest(ruleset)), key="n"),
        Item("daily", tr("Daily deal"), partial(actions.free_play.start_daily, usual)),
        Item("deal", tr("Deal by number"), enter=lambda text: start(DealRequest(ruleset, parse_deal(text)))),
    ]
    items[0].role = "main"
    replays = Item("replays", tr("Replays"), partial(actions.reports.show_replays, ruleset))
    how_to_play = help_item(tr, partial(actions.menus.show_help, ruleset))
    others = [how_to_play, *_about(tr, actions, ruleset), replays, back_item(tr, actions)]
    return Page("game", tr(ruleset.title), [Choices(items + with_role("quiet", others))], ruleset, shows_table=True)


def _about(tr: Translator, actions: Actions, ruleset: Ruleset) -> list[Item]:
    options = Item("options", tr("Options"), partial(actions.menus.show_options, ruleset))
    statistics = Item("statistics", tr("Statistics"), partial(actions.reports.show_statistics, ruleset))
    return [options, scores_item(tr, actions, ruleset), statistics]


def paused(tr: Translator, actions: Actions, ruleset: Ruleset, deal: Deal | None, front: Front) -> Page:
    """Only the first screen's own game leads on to what that screen offers."""
    others = _about(tr, actions, ruleset)
    if front.daily and front.daily.ruleset.name == ruleset.name:
        others += front_items(tr, actions, front)
    return _pause_page(tr, actions, ruleset, deal, can_redeal=True, own_items=with_role("quiet", others))


def level_paused(tr: Translator, actions: Actions, ruleset: Ruleset, deal: Deal | None, status: JourneyStatus) -> Page:
    journey = status.journey
    items = [clock_item(tr, actions, status)] if has_clock(status.looks.ruleset) else []
    items.append(Item("overview", tr(journey.title), partial(actions.journeys.return_to, journey), role="quiet"))
    return _pause_page(tr, actions, ruleset, deal, can_redeal=journey.on_loss == "retry", own_items=items)


def table_paused(tr: Translator, actions: Actions, ruleset: Ruleset, run: Run, is_paid: bool) -> Page:
    overview = Item("overview", tr(run.title), partial(actions.runs.return_to, run), role="quiet")
    page = _pause_page(tr, actions, ruleset, None, can_redeal=False, own_items=[overview])
    cost = tr("Give up") if run.lives is None else tr("Give up, and lose a life")
    page.items[page.find("give-up") or 0].label = tr("Stop here") if is_paid else cost
    return page


def challenge_paused(tr: Translator, actions: Actions, ruleset: Ruleset, day: datetime.date) -> Page:
    items = [
        Item("restart", tr("Retry"), actions.games.restart, key="r"),
        Item("overview", tr("Calendar"), partial(actions.challenges.return_to_calendar, day), role="quiet"),
    ]
    return _pause_page(tr, actions, ruleset, None, can_redeal=False, own_items=items)


def _pause_page(
    tr: Translator, actions: Actions, ruleset: Ruleset, deal: Deal | None, can_redeal: bool, own_items: list[Item]
) -> Page:
    items = [Item("resume", tr("Resume"), actions.games.go_on, role="main")]
    if can_redeal:
        items.append(Item("new", tr("New game"), actions.games.next_deal, key="n"))
        items.append(Item("restart", tr("Restart this deal"), actions.games.restart, key="r"))
    items += [
        Item("give-up", tr("Give up"), actions.games.give_up),
        help_item(tr, actions.games.show_help),
        *own_items,
        Item("settings", tr("Settings"), actions.menus.show_settings, role="quiet"),
        Item("all-games", tr("All games"), actions.menus.go_home, role="quiet"),
        Item("quit", tr("Quit"), actions.menus.quit, key="q", role="quiet"),
    ]
    lines = [Text(tr("Deal {deal}", deal=deal), "aside")] if deal else []
    return Page("pause", tr(ruleset.title), [*lines, Choices(items)], ruleset, shows_table=True, hides_cards=True)


def leaving(tr: Translator, actions: Actions, ruleset: Ruleset, leave: Callable[[bool], None], may_keep: bool) -> Page:
    """`leave` is told whether the game is given up."""
    items = [Item("give-up", tr("Give it up: it counts as lost"), partial(leave, True))]
    if may_keep:
        items.append(Item("keep", tr("Keep it for later"), partial(leave, False)))
    items.append(Item("back", tr("Go on playing"), actions.menus.back))
    return Page("leaving", tr("This game is not over"), [Choices(items)], ruleset)


def searching(tr: Translator, actions: Actions, ruleset: Ruleset) -> Page:
    cancel = Item("back", tr("Cancel"), actions.menus.back)
    return Page("searching", tr("Looking for a deal…"), [Choices([cancel])], ruleset)
