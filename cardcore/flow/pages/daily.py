"""The daily deal: its line on the first screen, its calendar, and the line for friends."""

import calendar
import datetime
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.pages.items import back_item
from cardcore.present.blocks import Calendar, Choices, Day, Item, Text
from cardcore.present.page import Page
from cardcore.wording import Translator, plural, say

# A language may put a month in another form after a day than before a year.
_DATES = (
    say("{day} January"), say("{day} February"), say("{day} March"), say("{day} April"), say("{day} May"),
    say("{day} June"), say("{day} July"), say("{day} August"), say("{day} September"), say("{day} October"),
    say("{day} November"), say("{day} December"),
)  # fmt: skip
_MONTHS = (
    say("January"), say("February"), say("March"), say("April"), say("May"), say("June"), say("July"),
    say("August"), say("September"), say("October"), say("November"), say("December"),
)  # fmt: skip
_WEEKDAYS = say("Mo Tu We Th Fr Sa Su")


class Daily(NamedTuple):
    """One player's daily deals of one game."""

    ruleset: Ruleset
    today: datetime.date
    days: dict[datetime.date, bool]  # those finished, and whether each was ever won
    on_time: frozenset[datetime.date]  # those whose deal was played on that very day

    @property
    def streak(self) -> int:
        """Days in a row up to today. Until today's deal is played, the streak of yesterday stands."""
        played = {day.toordinal() for day in self.on_time}
        last, count = self.today.toordinal() - (self.today not in self.on_time), 0
        while last - count in played:
            count += 1
        return count


def date_of(day: str | None) -> datetime.date | None:
    """The date in a save's label, if it is one."""
    try:
        return datetime.date.fromisoformat(day or "")
    except ValueError:
        return None


def date_message(day: datetime.date) -> str:
    return say(_DATES[day.month - 1], day=day.day)


def streak_text(tr: Translator, streak: int) -> str:
    return tr(plural("{n} day in a row", "{n} days in a row", streak))


def todays_item(tr: Translator, actions: Actions, daily: Daily) -> Item:
    """It deals at once, and leads to the calendar once the deal is done."""
    is_done = daily.today in daily.days
    notes = [tr(date_message(daily.today)), *([streak_text(tr, daily.streak)] if daily.streak else [])]
    act = partial(actions.menus.show_calendar if is_done else actions.free_play.start_daily, daily.ruleset)
    return Item("todays-deal", tr("Today's deal"), act, " · ".join(notes), key="d", picture="sun", done=is_done)


def month_of(tr: Translator, date: datetime.date, day: Callable[[datetime.date], Day]) -> Calendar:
    numbers = calendar.Calendar().monthdayscalendar(date.year, date.month)
    weeks = [[day(date.replace(day=number)) if number else None for number in week] for week in numbers]
    return Calendar(f"{tr(_MONTHS[date.month - 1])} {date.year}", tr(_WEEKDAYS).split(), weeks)


def calendar_page(tr: Translator, actions: Actions, daily: Daily, months_back: int) -> Page:
    year, month = divmod(daily.today.year * 12 + daily.today.month - 1 - months_back, 12)

    def day(date: datetime.date) -> Day:
        outcome = daily.days.get(date)
        return Day(date.day, None if outcome is None else "won" if outcome else "lost", date == daily.today)

    shown, is_done = month_of(tr, datetime.date(year, month + 1, 1), day), daily.today in daily.days
    play = tr("Play today's deal again") if is_done else tr("Play today's deal")
    items = [
        Item("play", play, partial(actions.free_play.start_daily, daily.ruleset), role="main"),
        Item("month", tr("Month"), value=shown.title, adjust=actions.menus.turn_calendar),
        back_item(tr, actions, "quiet"),
    ]
    lines = [tr("Everyone gets the same cards on {date}.", date=tr(date_message(daily.today)))]
    if daily.streak:
        lines.append(f"{streak_text(tr, daily.streak)}.")
    blocks = [Text(" ".join(lines)), shown, Choices(items)]
    return Page("calendar", f"{tr('Daily deal')}: {tr(daily.ruleset.title)}", blocks, daily.ruleset)
