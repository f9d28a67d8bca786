"""The pages that look back: a game's result, high scores, statistics and replays."""

from functools import partial
from typing import TYPE_CHECKING

from cardcore.engine.ruleset import Ruleset
from cardcore.engine.saving import write
from cardcore.errors import printable
from cardcore.flow.narration import breakdown, describe_move
from cardcore.flow.pages import Item, Page
from cardcore.games import loads_game
from cardcore.search.review import Review
from cardcore.wording import Translator, say

if TYPE_CHECKING:
    from cardcore.flow.lobby import Lobby
    from cardcore.records.scores import Standing

_CHART_GAMES = 60


def result(lobby: "Lobby") -> Page:
    assert lobby._keeper
    tr, game, standing, review = lobby.tr, lobby._keeper.game, lobby._keeper.standing, lobby._review
    rows: list[tuple[str, ...]] = [(tr(reason), str(points)) for reason, points in breakdown(game)]
    rows.append((tr("Score"), str(game.score)))
    paragraphs = [_standing(tr, standing)] if standing else []
    if review or lobby._task:
        paragraphs += _findings(tr, review) if review else [tr("Working out the best score…")]

    def undo() -> None:
        lobby.back()
        lobby.command("undo")

    items = [
        Item(tr("Next deal"), partial(lobby.command, "new"), key="n"),
        Item(tr("Retry"), partial(lobby.command, "restart"), key="r"),
        *([Item(tr("Undo"), undo, key="u")] if game.can_undo else []),
        Item(tr("Replay"), partial(lobby._watch, game)),
        Item(tr("All games"), lobby._go_home, key="m"),
        *([Item(tr("Export"), partial(_export, lobby, standing.number))] if standing else []),
    ]
    if review and review.best.moves:  # last, so that its coming moves nothing under the pointer
        items.append(Item(tr("Best line"), partial(lobby._watch, game, review.best.moves)))
    return Page(tr(game._timeline.state.ending), items, paragraphs, rows, ruleset=game.ruleset, kind="result")


def _standing(tr: Translator, standing: "Standing") -> str:
    from cardcore.records.scores import UNRANKED

    if standing.unranked:
        return tr("Not ranked: {reason}.", reason=tr(UNRANKED[standing.unranked]))
    rank = tr("Rank {rank}.", rank=standing.rank)
    return f"{rank} {tr('A personal best!')}" if standing.is_personal_best else rank


def _findings(tr: Translator, review: Review) -> list[str]:
    best, own = review.best.score, review.own_score
    if review.best.verdict == "unwinnable":
        return [tr("This deal could not be won.")]
    if best is None:
        return [tr("The search could not tell whether this deal can be won.")]
    if review.best.verdict == "winnable":
        lines = [tr("Best possible: {best}. Yours: {own}, time bonuses aside.", best=best, own=own)]
    else:
        lines = [tr("Best found: {best}. Yours: {own}, time bonuses aside.", best=best, own=own)]
    if review.slip:
        number, move = review.slip
        lines.append(tr("The win slipped away at move {number} ({move}).", number=number, move=describe_move(move)))
    return lines


def _export(lobby: "Lobby", number: int) -> None:
    path = lobby._store.folder / f"game-{number}.json"
    write(path, lobby._store.scores.save_of(number))
    lobby._tell(say("Written to {file}. A friend adds it with: cardcore import FILE", file=printable(str(path))))


def _report(lobby: "Lobby", title: str, ruleset: Ruleset, is_empty: bool) -> Page:
    tr = lobby.tr
    paragraphs = [tr("No games yet.")] * is_empty
    return Page(f"{title}: {tr(ruleset.title)}", [Item(tr("Back"), lobby.back)], paragraphs, ruleset=ruleset)


def high_scores(lobby: "Lobby", ruleset: Ruleset) -> Page:
    tr, records = lobby.tr, lobby._store.scores.best(ruleset.fingerprint)
    page = _report(lobby, tr("High scores"), ruleset, not records)
    page.heading = (tr("Player"), tr("Date"), tr("Deal"), tr("Score")) if records else ()
    page.rows = [
        (f"{rank}. {record.player}", record.finished[:10], record.deal or "", str(record.score))
        for rank, record in enumerate(records, 1)
    ]
    return page


def statistics(lobby: "Lobby", ruleset: Ruleset) -> Page:
    tr, figures = lobby.tr, lobby._store.scores.statistics(ruleset.fingerprint, lobby.player)
    page = _report(lobby, tr("Statistics"), ruleset, not figures.played)
    if figures.played:
        page.rows = [
            (tr("Played"), str(figures.played)),
            (tr("Won"), f"{figures.won} ({figures.won / figures.played:.0%})"),
            (tr("Winning streak"), str(figures.streak)),
            (tr("Best streak"), str(figures.best_streak)),
            *([(tr("Longest run"), str(figures.longest_run))] if figures.longest_run else []),
            *([] if figures.best_score is None else [(tr("Best score"), str(figures.best_score))]),
        ]
        page.chart = figures.history[-_CHART_GAMES:]
    return page


def replays(lobby: "Lobby", ruleset: Ruleset) -> Page:
    tr, scores = lobby.tr, lobby._store.scores
    records = scores.latest(ruleset.fingerprint, limit=30)
    page = _report(lobby, tr("Replays"), ruleset, not records)

    def watch(number: int) -> None:
        lobby._watch(loads_game(scores.save_of(number)))

    page.items[:0] = [
        Item(
            f"{r.finished[:10]}  {r.player}",
            partial(watch, r.number),
            f"{tr('won') if r.won else tr('lost')}, {r.score}",
        )
        for r in records
    ]
    return page
