"""The page at the end of a game."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.narration import describe_move
from cardcore.flow.pages.page import Item, Page
from cardcore.records.ranking import UNRANKED
from cardcore.search.review import Review
from cardcore.table.layout import Layout
from cardcore.wording import Translator

if TYPE_CHECKING:
    from cardcore.records.results import Standing


class Ending(NamedTuple):
    ruleset: Ruleset
    reason: str
    score: int
    points: list[tuple[str, int]]  # by their reason
    can_undo: bool
    standing: "Standing | None"  # None if the game could not be recorded
    review: Review | None
    is_being_reviewed: bool
    signed_as: str | None  # the name that the player is asked to replace


def result(tr: Translator, actions: Actions, ending: Ending) -> Page:
    rows: list[tuple[str, ...]] = [(tr(reason), str(points)) for reason, points in ending.points]
    rows.append((tr("Score"), str(ending.score)))
    paragraphs = [_standing(tr, ending.standing)] if ending.standing else []
    if ending.review:
        paragraphs += _findings(tr, ending.review, ending.ruleset.layout)
    elif ending.is_being_reviewed:
        paragraphs.append(tr("Working out the best score…"))
    return Page(tr(ending.reason), _items(tr, actions, ending), paragraphs, rows, ruleset=ending.ruleset, kind="result")


def _items(tr: Translator, actions: Actions, ending: Ending) -> list[Item]:
    items = [Item(tr("Next deal"), actions.next_deal, key="n"), Item(tr("Retry"), actions.restart, key="r")]
    if ending.can_undo:
        items.append(Item(tr("Undo"), actions.undo_the_end, key="u"))
    items += [Item(tr("Replay"), actions.watch_this_game), Item(tr("All games"), actions.go_home, key="m")]
    if ending.standing:
        items.append(Item(tr("Export"), partial(actions.export, ending.standing.number)))
    if ending.signed_as:
        items.append(Item(tr("What is your name?"), value=ending.signed_as, enter=actions.sign))
    if ending.review and ending.review.best.moves:  # last, so that its coming moves nothing under the pointer
        items.append(Item(tr("Best line"), partial(actions.watch_this_game, best_line=True)))
    return items


def _standing(tr: Translator, standing: "Standing") -> str:
    if standing.unranked:
        return tr("Not ranked: {reason}.", reason=tr(UNRANKED[standing.unranked]))
    rank = tr("Rank {rank}.", rank=standing.rank)
    return f"{rank} {tr('A personal best!')}" if standing.is_personal_best else rank


def _findings(tr: Translator, review: Review, layout: Layout) -> list[str]:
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
        words = describe_move(move, layout)
        lines.append(tr("The win slipped away at move {number} ({move}).", number=number, move=words))
    return lines
