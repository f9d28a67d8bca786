"""The pages that look back: high scores, statistics and replays."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.narration import elapsed_text
from cardcore.flow.pages.page import Item, Page
from cardcore.wording import Translator, plural

if TYPE_CHECKING:
    from cardcore.records.scores import Record, Statistics


def high_scores(tr: Translator, actions: Actions, ruleset: Ruleset, records: Sequence["Record"]) -> Page:
    page = _report(tr, actions, tr("High scores"), ruleset, is_empty=not records)
    if records:
        page.shows_table = False  # the names need its room
        page.heading = (tr("Player"), tr("Date"), tr("Deal"), tr("Time, moves"), tr("Score"))
    for rank, record in enumerate(records, 1):
        game = f"{rank}. {ranked_player(tr, record)}", record.finished[:10], record.deal or ""
        time = elapsed_text(record.seconds)
        page.rows.append((*game, time if record.moves is None else f"{time}, {record.moves}", str(record.score)))
    page.row_losses = [number for number, record in enumerate(records) if not record.won]
    return page


def statistics(
    tr: Translator,
    actions: Actions,
    ruleset: Ruleset,
    figures: "Statistics",
    latest: Sequence["Record"],
    undos: Mapping[int, int],
) -> Page:
    """`latest` are the games for the chart, the oldest first."""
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
    page.rows += [(tr("Moves undone"), str(sum(undos.values()))), (tr("Games with an undo"), str(len(undos)))]
    page.chart = [record.score for record in latest]
    page.chart_losses = [number for number, record in enumerate(latest) if not record.won]
    page.chart_key = tr("won"), tr("lost")
    page.chart_caption = tr(plural("The score of your last {n} game", "The scores of your last {n} games", len(latest)))
    return page


def replays(
    tr: Translator, actions: Actions, ruleset: Ruleset, records: Sequence["Record"], undos: Mapping[int, int]
) -> Page:
    def item(record: "Record") -> Item:
        label, outcome = f"{record.finished[:10]}  {_player(tr, record)}", tr("won") if record.won else tr("lost")
        facts = [outcome, str(record.score)]
        if record.number in undos:
            facts.append(tr(plural("{n} undo", "{n} undos", undos[record.number])))
        return Item(label, partial(actions.watch_record, record.number), ", ".join(facts), done=record.won)

    page = _report(tr, actions, tr("Replays"), ruleset, is_empty=not records)
    page.items = [*map(item, records), *page.items]
    return page


def _report(tr: Translator, actions: Actions, title: str, ruleset: Ruleset, is_empty: bool) -> Page:
    paragraphs = [tr("No games yet.")] if is_empty else []
    back = Item(tr("Back"), actions.back, is_main=True)
    return Page(f"{title}: {tr(ruleset.title)}", [back], paragraphs, ruleset=ruleset, shows_table=True)


def ranked_player(tr: Translator, record: "Record") -> str:
    """A name as the high scores give it."""
    return _player(tr, record) if record.won else tr("{player} (lost)", player=_player(tr, record))


def _player(tr: Translator, record: "Record") -> str:
    return tr("{player} (imported)", player=record.player) if record.imported else record.player
