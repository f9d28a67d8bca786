"""The pages that look back: high scores, statistics and replays."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.pages.page import Item, Page
from cardcore.wording import Translator

if TYPE_CHECKING:
    from cardcore.records.scores import Record, Statistics

_CHART_GAMES = 60


def high_scores(tr: Translator, actions: Actions, ruleset: Ruleset, records: Sequence["Record"]) -> Page:
    page = _report(tr, actions, tr("High scores"), ruleset, is_empty=not records)
    if records:
        page.heading = (tr("Player"), tr("Date"), tr("Deal"), tr("Score"))
    for rank, record in enumerate(records, 1):
        page.rows.append((f"{rank}. {_player(tr, record)}", record.finished[:10], record.deal or "", str(record.score)))
    return page


def statistics(tr: Translator, actions: Actions, ruleset: Ruleset, figures: "Statistics") -> Page:
    page = _report(tr, actions, tr("Statistics"), ruleset, is_empty=not figures.played)
    if not figures.played:
        return page
    page.rows = [
        (tr("Played"), str(figures.played)),
        (tr("Won"), f"{figures.won} ({figures.won / figures.played:.0%})"),
        (tr("Winning streak"), str(figures.streak)),
        (tr("Best streak"), str(figures.best_streak)),
    ]
    if figures.longest_run:
        page.rows.append((tr("Longest run"), str(figures.longest_run)))
    if figures.best_score is not None:
        page.rows.append((tr("Best score"), str(figures.best_score)))
    page.chart = figures.history[-_CHART_GAMES:]
    return page


def replays(tr: Translator, actions: Actions, ruleset: Ruleset, records: Sequence["Record"]) -> Page:
    def item(record: "Record") -> Item:
        label, outcome = f"{record.finished[:10]}  {_player(tr, record)}", tr("won") if record.won else tr("lost")
        return Item(label, partial(actions.watch_record, record.number), f"{outcome}, {record.score}")

    page = _report(tr, actions, tr("Replays"), ruleset, is_empty=not records)
    page.items = [*map(item, records), *page.items]
    return page


def _report(tr: Translator, actions: Actions, title: str, ruleset: Ruleset, is_empty: bool) -> Page:
    paragraphs = [tr("No games yet.")] if is_empty else []
    return Page(f"{title}: {tr(ruleset.title)}", [Item(tr("Back"), actions.back)], paragraphs, ruleset=ruleset)


def _player(tr: Translator, record: "Record") -> str:
    return tr("{player} (imported)", player=record.player) if record.imported else record.player
