"""The commands scores, stats, export and import."""

import contextlib
import csv
import dataclasses
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from cardcore.cli.arguments import frontend, ruleset_of
from cardcore.errors import InputError, printable, quote
from cardcore.flow.launch import Launch
from cardcore.game import playthrough_of
from cardcore.journeys.loading import is_journey, load_journey
from cardcore.journeys.progress import Progress
from cardcore.records.duels import code_for
from cardcore.records.ranking import HELPED, UNRANKED
from cardcore.records.scores import Record, Statistics
from cardcore.records.settings import player_name
from cardcore.records.sharing import import_game, verified
from cardcore.records.store import Store
from cardcore.records.table_names import TableName
from cardcore.records.tickets import local_date
from cardcore.saves.writing import encode_save, write_save

Row = dict[str, object]


@contextlib.contextmanager
def opened_store() -> Iterator[Store]:
    store = Store()
    try:
        store.unfinished()  # records any game that ended just before a crash
        yield store
    finally:
        for notice in store.notices.take():
            print(notice, file=sys.stderr)


def scores(given: Namespace) -> None:
    if not 0 < given.limit < 2**31:
        raise InputError("--limit is a number of rows, from 1")
    player = given.player and player_name(given.player)
    with opened_store() as store:
        if _means_a_journey(store, given):
            _journey_scores(store, given, player)
            return
        tables = _tables(store, given)
        rows = [row for rules in tables for row in _score_rows(store, rules, player, given)]
        left_out = 0 if given.all or player else sum(store.scores.unlisted(rules.fingerprint) for rules in tables)
    shown = ["score", "seconds", "moves", "won", "deal", "finished", "game"]
    text = [*shown, "unranked", "player"] if given.all else ["rank", *shown, "player"]
    fields = [field for field in Record._fields if field not in ("number", "rules", "is_piped")]
    _print(rows, ["rank", "game", *fields, "helped"], text, given.format)
    if left_out and not given.format:
        print(f"Unranked games left out: {left_out}. `cardcore scores --all` lists them.")


def _score_rows(store: Store, rules: TableName, player: str | None, given: Namespace) -> Iterator[Row]:
    scores, limit = store.scores, given.limit
    if given.all:
        records = scores.latest([rules.fingerprint], player, limit)
    else:
        records = [*scores.best(rules.fingerprint, player, limit), *scores.helped(rules.fingerprint, player, limit)]
    for place, record in enumerate(records[:limit], 1):
        is_helped = record.unranked == HELPED
        rank = None if given.all or is_helped else place
        yield {**record._asdict(), **_about(rules), "rank": rank, "game": record.number, "helped": is_helped}


def _means_a_journey(store: Store, given: Namespace) -> bool:
    """A game that was played from a file keeps its name here, though a journey has it too."""
    names = {rules.name for rules in store.scores.tables()}
    return given.ruleset is not None and given.ruleset not in names and is_journey(given.ruleset)


def _journey_scores(store: Store, given: Namespace, player: str | None) -> None:
    journey = load_journey(given.ruleset)
    if given.all or given.set or given.modifiers:
        raise InputError("--all, --set and --with are for a single game; a journey keeps only its ranked final scores")
    if not journey.keeps_score:
        raise InputError(f"the journey {quote(journey.name)} has no high scores, since it lacks `carry: score`")
    best = store.journeys.best(journey.name, player, given.limit, journey.fitted(Progress()).extras)
    rows = [
        {"journey": journey.name, "rank": None if each.helped else rank, **each._asdict()}
        for rank, each in enumerate(best, 1)
    ]
    columns = ["rank", "score", "levels", "finished", "player"]
    if given.format:
        _print_data(rows, ["journey", *columns, "helped"], given.format)
    elif rows:
        _print_table(printable(journey.name), rows, columns)
    else:
        print("Nothing to show yet. A journey is ranked at its end, if it was played without help.")


def stats(given: Namespace) -> None:
    with opened_store() as store:
        if _means_a_journey(store, given):
            raise InputError(f"{quote(given.ruleset)} is a journey, and stats are for single games; try scores")
        rows = [
            {
                **_about(rules),
                "player": name,
                **dataclasses.asdict(store.scores.statistics(rules.fingerprint, player)),
            }
            for rules in _tables(store, given)
            for player, name in store.scores.players(rules.fingerprint).items()
            if given.player is None or name == player_name(given.player)
        ]
    figures = [field.name for field in dataclasses.fields(Statistics)]
    _print(rows, ["player", *figures], [*(name for name in figures if name != "history"), "player"], given.format)


def export(given: Namespace) -> None:
    if given.link:
        print("#" + frontend("web").link_to(_duel_of(given.game)))
        return
    if os.path.lexists(given.file):
        raise InputError(f"{printable(given.file)} exists already; choose another name")
    with opened_store() as store:
        write_save(given.file, encode_save(store.scores.exported_save(given.game)))
    print(f"wrote {printable(given.file)}; a friend adds it with: cardcore import FILE")


def take_in(given: Namespace) -> None:
    with opened_store() as store:
        game, ticket, standing = import_game(store, given.file)
    if standing is None:
        place = "is here already"
    elif standing.unranked == HELPED and game.outcome == "won":
        place = "is listed as helped"
    elif standing.unranked:
        place = f"is not ranked: {UNRANKED[standing.unranked]}"
    else:
        place = f"has rank {standing.rank}" if standing.rank else "is listed as lost"
    print(f"verified: {ticket.player} scored {game.score} in {game.ruleset.name}, and the game {place}")


def _duel_of(number: int | None) -> Launch:
    with opened_store() as store:
        save = store.scores.exported_save(number)
    played, ticket = playthrough_of(verified(save, "the stored game")), save.label
    if ticket is None:
        raise InputError("the stored game does not say who played it")
    code = code_for(played, ticket, ticket.player, knew_the_deal=ticket.unranked == "repeat")
    return Launch(played.first_ruleset, deal=played.deal, beat=code)


def _tables(store: Store, given: Namespace) -> list[TableName]:
    """A game's name alone means each set of options that it was played under."""
    tables = store.scores.tables()
    if given.ruleset is None or (
        not (given.set or given.modifiers) and any(rules.name == given.ruleset for rules in tables)
    ):
        return [rules for rules in tables if given.ruleset in (None, rules.name)]
    ruleset = ruleset_of(given)
    return [rules for rules in tables if rules.fingerprint == ruleset.fingerprint]


def _about(rules: TableName) -> Row:
    return {"ruleset": rules.name, "options": rules.variant, "rules": rules.fingerprint}


def _print(rows: list[Row], columns: list[str], text_columns: Sequence[str], form: str | None) -> None:
    if form:
        _print_data(rows, ["ruleset", "options", "rules", *columns], form)
    elif not rows:
        print("Nothing to show yet.")
    else:
        for rules in dict.fromkeys(row["rules"] for row in rows):
            own = [row for row in rows if row["rules"] == rules]
            _print_table(f"{own[0]['ruleset']} {own[0]['options']}".strip(), own, text_columns)


def _print_data(rows: list[Row], columns: list[str], form: str | None) -> None:
    if form == "json":
        print(json.dumps([{column: row[column] for column in columns} for row in rows], indent=2))
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([columns, *([_csv_cell(row[column]) for column in columns] for row in rows)])


def _print_table(title: str, rows: list[Row], columns: Sequence[str]) -> None:
    """The last column is the player's name, whose width cannot be known."""
    cells = [[column.replace("_", " ") for column in columns]]
    for row in rows:
        cells.append([_text_cell(column, row[column]) for column in columns])
        cells[-1][-1] += "".join(f" ({mark})" for mark in ("imported", "helped") if row.get(mark))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)][:-1]
    print(title)
    for *figures, name in cells:
        print("", *(cell.rjust(width) for cell, width in zip(figures, widths, strict=True)), name, sep="  ")


def _text_cell(column: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if column == "seconds" and isinstance(value, float):
        return f"{value // 1:.0f}"
    if column == "finished" and isinstance(value, str):
        return local_date(value)
    return "-" if value is None else printable(str(value))


def _csv_cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, list):
        value = " ".join(map(str, value))
    if isinstance(value, str):
        is_formula = value.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{printable(value)}" if is_formula else printable(value)
    return value
