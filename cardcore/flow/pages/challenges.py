"""The daily challenges: their row on the first screen, their calendar, a briefing, a result, and the card backs."""

import datetime
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardcore.challenging.medals import MEDALS, done_by_month, medals_for, medals_in_all
from cardcore.challenging.series import MedalBack, Slot
from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError, printable
from cardcore.flow.actions import Actions
from cardcore.flow.pages.daily import date_message, month_of
from cardcore.flow.pages.help import legend
from cardcore.flow.pages.items import DIFFICULTIES, back_item, help_item
from cardcore.loading.help import marks_in_play
from cardcore.present.blocks import Block, Choices, Day, Item, Note, Notes, Text
from cardcore.present.page import Page
from cardcore.saves.format import ChallengeTicket
from cardcore.wording import Translator, as_phrase, plural, say


class Listed(NamedTuple):
    """A challenge as a menu shows it, with no search."""

    slot: Slot
    grade: str
    title: Mapping[str, str]


class Month(NamedTuple):
    """One player's challenges, seen from the day that they have chosen."""

    today: datetime.date
    chosen: datetime.date
    listed: Sequence[Listed]
    done: set[Slot]
    counts: Mapping[datetime.date, int]  # how many challenges each day of the month has
    has_backs: bool


def challenge_items(tr: Translator, actions: Actions, listed: Sequence[Listed], done: set[Slot]) -> list[Item]:
    return [
        Item(
            f"challenge/{slot.series}/{slot.place}",
            f"{tr(DIFFICULTIES[grade]).capitalize()}: {tr(title)}",
            partial(actions.challenges.show, slot),
            done=slot in done,
        )
        for slot, grade, title in listed
    ]


def calendar_page(tr: Translator, actions: Actions, month: Month, looks: Ruleset | None) -> Page:
    today, chosen, choose = month.today, month.chosen, actions.challenges.choose_day

    def day(date: datetime.date) -> Day:
        done, count = sum(slot.date == date for slot in month.done), month.counts[date]
        tasks = (done, count) if date <= today else None
        return Day(date.day, "won" if done >= count > 0 else None, date == today, tasks, date == chosen)

    def enter(text: str) -> None:
        try:
            choose(chosen.replace(day=int(text)))
        except (ValueError, OverflowError):
            raise InputError(say("This month has no day “{text}”.", text=printable(text))) from None

    calendar = month_of(tr, chosen, day)
    calendar.day_item = "day"
    items = [
        *challenge_items(tr, actions, month.listed, month.done),
        Item("month", tr("Month"), value=calendar.title, adjust=lambda step: choose(_in_month(chosen, step))),
        Item("day", tr("Day"), value=str(chosen.day), adjust=lambda step: choose(_moved(chosen, step)), enter=enter),
    ]
    backs = [Item("backs", tr("Card backs"), actions.challenges.show_backs)] if month.has_backs else []
    foot = Choices([*backs, back_item(tr, actions)], area="foot")
    blocks = [Text(standing(tr, done_by_month(month.done)[chosen.replace(day=1)])), calendar, Choices(items), foot]
    return Page("challenges", f"{tr('Challenges')}: {tr(date_message(chosen))}", blocks, looks)


def standing(tr: Translator, count: int) -> str:
    """How far a month with so many challenges done has come."""
    earned = medals_for(count)
    words = [tr("This month has earned {medal}.", medal=tr(earned[-1]))] if earned else []
    if following := next((medal for medal in MEDALS if medal not in earned), None):
        more = MEDALS[following] - count
        to_go = plural(
            "{n} more challenge earns {medal}.", "{n} more challenges earn {medal}.", more, medal=as_phrase(following)
        )
        words.append(tr(to_go))
    return " ".join(words)


def briefing(
    tr: Translator, actions: Actions, ticket: ChallengeTicket, ruleset: Ruleset, goal: Note, play: Item
) -> Page:
    blocks: list[Block] = [Text(heading(tr, ticket), "aside"), Notes([Note(tr(goal.text), goal.state)])]
    if twist := twist_of(ticket, ruleset):
        blocks.append(Text(f"{tr(twist.title)}. {tr(twist.help)}".strip()))
    if marks := marks_in_play(recipe_of(ruleset)):
        blocks.append(legend(tr, marks))
    rules = help_item(tr, partial(actions.menus.show_rules, ruleset, {"new"}), "quiet")
    blocks.append(Choices([play, rules, back_item(tr, actions, "quiet")], area="foot"))
    return Page("challenge", tr(ruleset.title), blocks, ruleset, shows_table=True)


def heading(tr: Translator, ticket: ChallengeTicket) -> str:
    return tr("Challenge of {date}: {grade}", date=tr(date_message(ticket.day)), grade=tr(DIFFICULTIES[ticket.grade]))


def twist_of(ticket: ChallengeTicket, ruleset: Ruleset) -> Modifier | None:
    return next((modifier for modifier in ruleset.modified_by if modifier.name == ticket.twist), None)


def backs_page(
    tr: Translator, actions: Actions, backs: Mapping[str, MedalBack], done: set[Slot], chosen: str, looks: Ruleset
) -> Page:
    medals, choose = medals_in_all(done), partial(actions.menus.change_setting, "card_back")
    items = [Item("own-back", tr("The theme's own"), partial(choose, ""), done=not chosen)]
    for name, back in backs.items():
        item = Item(name, tr(back.title), picture=back.picture, done=name == chosen)
        if medals >= back.medals:
            item.act = partial(choose, name)
        else:
            item.value = tr(plural("{n} medal", "{n} medals", back.medals))
        items.append(item)
    earned = Text(tr(plural("You have {n} medal.", "You have {n} medals.", medals)))
    return Page("backs", tr("Card backs"), [earned, Choices(items, "cards"), Choices([back_item(tr, actions)])], looks)


def _moved(date: datetime.date, days: int) -> datetime.date:
    return datetime.date.fromordinal(max(1, date.toordinal() + days))


def _in_month(date: datetime.date, step: int) -> datetime.date:
    """The last day of the month before, or the first of the next."""
    first = date.replace(day=1)
    return _moved(first, -1) if step < 0 else _moved(first, 31).replace(day=1)
