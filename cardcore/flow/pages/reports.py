"""The pages that look back: high scores, statistics and replays."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.pages.items import way_back
from cardcore.flow.pages.players import shown_name
from cardcore.present.blocks import Block, Chart, Choices, Item, Table, Text
from cardcore.present.page import Page
from cardcore.present.words import elapsed_text
from cardcore.records.ranking import HELPED
from cardcore.records.table_names import variant_in_words
from cardcore.records.tickets import local_date
from cardcore.wording import Translator, plural

if TYPE_CHECKING:
    from cardcore.records.scores import Record, Statistics


class Tables(NamedTuple):
    """The sets of options that a game has been played under."""

    variants: dict[str, str]  # by fingerprint: how the options differ from the usual, as "draw.count=3"
    shown: str  # a fingerprint
    games_elsewhere: int


def high_scores(
    tr: Translator, actions: Actions, ruleset: Ruleset, tables: Tables, records: Sequence["Record"], unlisted: int
) -> Page:
    rows = []
    for rank, record in enumerate(records, 1):
        name = listed_name(tr, rank, ranked_player(tr, record), record.unranked == HELPED)
        game, time = (name, local_date(record.finished), record.deal or ""), elapsed_text(record.seconds)
        rows.append((*game, time if record.moves is None else f"{time}, {record.moves}", str(record.score)))
    heading = (tr("Player"), tr("Date"), tr("Deal"), tr("Time, moves"), tr("Score"))
    blocks: list[Block] = [Table("columns", rows, heading, marked=_losses(records))] if rows else []
    if unlisted:
        left_out = plural("{n} unranked game is left out.", "{n} unranked games are left out.", unlisted)
        blocks.append(Text(f"{tr(left_out)} {tr('Replays has every game.')}"))
    blocks += [*_scope(tr, ruleset, tables), _foot(tr, actions, tables)]
    title = f"{tr('High scores')}: {tr(ruleset.title)}"
    return Page("scores", title, blocks, ruleset, shows_table=not rows)  # the names need the picture's room


def statistics(
    tr: Translator,
    actions: Actions,
    ruleset: Ruleset,
    tables: Tables,
    figures: "Statistics",
    latest: Sequence["Record"],
    undos: Mapping[int, int],
) -> Page:
    """`latest` are the games for the chart, the oldest first."""
    blocks = _scope(tr, ruleset, tables)
    if figures.played:
        caption = tr(plural("The score of your last {n} game", "The scores of your last {n} games", len(latest)))
        chart = Chart(caption, [record.score for record in latest], _losses(latest), (tr("won"), tr("lost")))
        blocks = [_figures(tr, figures, undos), *blocks, chart]
    elif tables.variants:
        blocks.insert(0, Text(tr("Only your own games count here. Those under these rules are other players'.")))
    title = f"{tr('Statistics')}: {tr(ruleset.title)}"
    return Page("statistics", title, [*blocks, _foot(tr, actions, tables)], ruleset, shows_table=True)


def _figures(tr: Translator, figures: "Statistics", undos: Mapping[int, int]) -> Table:
    values = {
        tr("Played"): figures.played,
        tr("Won"): f"{figures.won} ({figures.won / figures.played:.0%})",
        tr("Winning streak"): figures.streak,
        tr("Best streak"): figures.best_streak,
        tr("Longest run"): figures.longest_run or None,
        tr("Best score"): figures.best_score,
        tr("Best time"): None if figures.best_seconds is None else elapsed_text(figures.best_seconds),
        tr("Fewest moves"): figures.fewest_moves,
        tr("Moves undone"): sum(undos.values()),
        tr("Games with an undo"): len(undos),
    }
    return Table("figures", [(name, str(value)) for name, value in values.items() if value is not None])


def replays(
    tr: Translator,
    actions: Actions,
    ruleset: Ruleset,
    tables: Tables,
    records: Sequence["Record"],
    undos: Mapping[int, int],
    total: int,
) -> Page:
    """Games under all options are listed together, since nothing is compared here."""

    def item(record: "Record") -> Item:
        facts = [tr("won") if record.won else tr("lost"), str(record.score)]
        if record.number in undos:
            facts.append(tr(plural("{n} undo", "{n} undos", undos[record.number])))
        if record.rules != ruleset.fingerprint:
            facts.append(tr("other options") if tables.variants[record.rules] else tr("usual rules"))
        label = f"{local_date(record.finished)}  {_player(tr, record)}"
        watch = partial(actions.replays.watch_record, record.number)
        return Item(f"replay/{record.number}", label, watch, ", ".join(facts), done=record.won)

    blocks: list[Block] = [Choices([*map(item, records)]) if records else Text(tr("No games yet."), "aside")]
    if total > len(records):
        blocks.insert(0, Text(tr("The latest {shown} of {total}.", shown=len(records), total=total), "aside"))
    title = f"{tr('Replays')}: {tr(ruleset.title)}"
    return Page("replays", title, [*blocks, way_back(tr, actions)], ruleset, shows_table=True)


def _losses(records: Sequence["Record"]) -> list[int]:
    return [number for number, record in enumerate(records) if not record.won]


def _scope(tr: Translator, ruleset: Ruleset, tables: Tables) -> list[Block]:
    """A report is of one set of options, and says so wherever that could be in doubt."""
    if not tables.variants:
        return [Text(tr("No games yet."), "aside")]
    rules = _rules_text(tr, ruleset, tables.variants[tables.shown])
    if n := tables.games_elsewhere:
        others = plural("{n} game under other options is left out.", "{n} games under other options are left out.", n)
        return [Text(f"{rules} {tr(others)}")]
    return [] if tables.shown == ruleset.fingerprint else [Text(rules)]


def _foot(tr: Translator, actions: Actions, tables: Tables) -> Choices:
    turn = Item("other-options", tr("Other options"), partial(actions.reports.turn_table, 1))
    return way_back(tr, actions, turn) if tables.games_elsewhere else way_back(tr, actions)


def _rules_text(tr: Translator, ruleset: Ruleset, variant: str) -> str:
    if not variant:
        return tr("These games had the usual rules.")
    if (known := variant_in_words(tr, ruleset, variant)) is None:
        return tr("These games had other rules ({options}).", options=variant)
    return f"{'. '.join(known)}."


def listed_name(tr: Translator, rank: int, name: str, is_helped: bool) -> str:
    """A win with help has a place in the list, but no rank."""
    return tr("{player} (helped)", player=name) if is_helped else f"{rank}. {name}"


def ranked_player(tr: Translator, record: "Record") -> str:
    """A name as the high scores give it."""
    return _player(tr, record) if record.won else tr("{player} (lost)", player=_player(tr, record))


def _player(tr: Translator, record: "Record") -> str:
    name = shown_name(tr, record.player)
    return tr("{player} (imported)", player=name) if record.imported else name
