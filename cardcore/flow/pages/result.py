"""What there is to say and to do at the end of a game."""

import datetime
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.challenging.series import Slot
from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.pages.daily import Daily, streak_text
from cardcore.flow.pages.duels import Duel, compared
from cardcore.flow.pages.items import scores_item
from cardcore.flow.pages.journeys import JourneyStatus, place_text
from cardcore.flow.pages.reports import ranked_player
from cardcore.flow.pages.result_pages import Result
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.journeys.run import Run
from cardcore.present.blocks import Item, Note, Stars, Table
from cardcore.present.words import elapsed_text
from cardcore.records.ranking import HELPED, UNRANKED
from cardcore.search.review.hindsight import TurningPoint
from cardcore.search.review.mistakes import Mistake
from cardcore.search.review.reviewing import Review
from cardcore.wording import Translator, plural, say

if TYPE_CHECKING:
    from cardcore.records.results import Standing
    from cardcore.records.scores import Record

MOST_STARS = 3
_SLIPS = ("mistake", "turning-point")  # the ids of the items that show where a game went wrong
COMPLETE, OUT_OF_REACH = say("Challenge complete!"), say("The goal is out of reach")
_LAST_LIFE = say("That was the last life.")
_LISTED_AS_HELPED = say("You had help, so this is listed after the scores that had none.")


class Ending(NamedTuple):
    ruleset: Ruleset
    is_won: bool
    reason: str
    score: int
    points: list[tuple[str, int]]  # by their reason
    can_undo: bool
    review: Review | None
    is_being_reviewed: bool
    signed_as: str | None  # the name that the player is asked to replace
    has_time_bonuses: bool
    undos: int
    seconds: float
    moves: int
    slip: str  # the review's mistake or turning point, in words
    can_be_sent: bool  # as a challenge


class LevelEnding(NamedTuple):
    status: JourneyStatus  # as it stands now
    level: Level
    is_passed: bool
    before: Progress
    goals: list[Note]
    rank: int | None  # of the final score, if this game ended the journey
    unranked: str | None  # why that has none


class ChallengeEnding(NamedTuple):
    day: datetime.date
    goal: Note
    following: Slot | None  # another of that day, which is not done yet
    news: str


class TableEnding(NamedTuple):
    run: Run
    progress: Progress  # as it stands now
    level: Level
    is_passed: bool
    gold: list[tuple[str, int]]  # by their reason
    notes: list[Note]


def result(
    tr: Translator,
    actions: Actions,
    ending: Ending,
    standing: "Standing | None",
    best: Sequence["Record"],
    day: str | None,
    daily: Daily | None,
    duel: Duel | None,
) -> Result:
    """`standing` is None while the game cannot be recorded. `day` is the date of a daily deal."""
    earned = ending.review.stars if ending.review else 0
    stars = Stars(earned, MOST_STARS, ending.review.is_perfect) if ending.review and earned else None
    notes, line = [_time_and_moves(tr, ending)], ""
    items = [
        Item("new", tr("Next deal"), actions.games.next_deal, key="n"),
        Item("restart", tr("Retry"), actions.games.restart, key="r"),
        scores_item(tr, actions, ending.ruleset),
        *_looking_back(tr, actions, ending),
        Item("all-games", tr("All games"), actions.menus.go_home, key="m"),
    ]
    if day and daily:
        is_ranked = not (standing and standing.unranked)
        score = str(ending.score) if is_ranked else tr("{score} (unranked)", score=ending.score)
        if is_ranked and ending.ruleset.fingerprint != daily.ruleset.fingerprint:
            score = f"{score} ({tr('other options')})"
        line = _line_for_friends(tr, ending, day, score, None if ending.is_being_reviewed else earned)
        items.append(Item("copy", tr("Copy for friends"), partial(actions.menus.copy, line), key="c"))
        items.append(Item("calendar", tr("Calendar"), partial(actions.menus.show_calendar, daily.ruleset)))
        notes[:0] = [Note(streak_text(tr, daily.streak))] if daily.streak else []
    if standing:
        items.append(Item("export", tr("Export"), partial(actions.reports.export, standing.number)))
    to_share = "copy" if line else "duel" if ending.can_be_sent else "scores"
    in_sight = (to_share, "all-games") if ending.is_won else ("restart", *_SLIPS)
    news = _standing(tr, standing, ending) if standing else ""
    ranking = _ranking(tr, best, standing.number) if standing and best else None
    alone = _result(tr, actions, ending, news, stars, notes, items, in_sight)
    alone = alone._replace(ranking=ranking, line_for_friends=line)
    return compared(tr, actions, alone, duel) if duel else alone


def level_result(tr: Translator, actions: Actions, ending: Ending, passed: LevelEnding) -> Result:
    journey, progress, level = passed.status.journey, passed.status.progress, passed.level
    met = sum(note.state == "met" for note in passed.goals)
    stars = Stars(met, len(level.goals), met == len(level.goals)) if met else None
    notes = [Note(tr(note.text), note.state) for note in passed.goals] or [_time_and_moves(tr, ending)]
    is_map, following, items = journey.on_loss == "retry", journey.next_level(progress), []
    if is_map and passed.is_passed and level.number < len(journey.levels):
        following = journey.levels[level.number]
    if is_map and not passed.is_passed:
        items.append(Item("new", tr("New deal"), actions.games.next_deal, key="n"))
        items.append(Item("restart", tr("Retry"), actions.games.restart, key="r"))
    elif following:
        has_news = is_map or following.goals or tr(following.lesson)
        go_on = actions.journeys.show_level if has_news else actions.journeys.start_level
        items.append(Item("next-level", tr("Next level"), partial(go_on, journey, following), key="n"))
    elif not is_map:
        items.append(Item("start-again", tr("Start again"), partial(actions.journeys.start_again, journey), key="n"))
    overview = tr("Map") if is_map else tr(journey.title)
    items.append(Item("overview", overview, partial(actions.journeys.return_to, journey), key="m"))
    if is_map and passed.is_passed:
        items.append(Item("new", tr("New deal"), actions.games.next_deal))
    if progress.is_over and journey.keeps_score:
        items.append(Item("scores", tr("High scores"), partial(actions.journeys.show_scores, journey)))
    items += _looking_back(tr, actions, ending)
    in_sight = ("overview", "scores") if passed.is_passed else ("restart" if is_map else "overview", *_SLIPS)
    return _result(tr, actions, ending, _journey_news(tr, actions, passed), stars, notes, items, in_sight)


def table_result(tr: Translator, actions: Actions, ending: Ending, table: TableEnding) -> Result:
    progress, notes = table.progress, [Note(tr(note.text), note.state) for note in table.notes]
    notes += [Note(tr("+{amount} gold {reason}", amount=gold, reason=tr(reason))) for reason, gold in table.gold]
    news = "" if table.is_passed or ending.is_won else tr(ending.reason).capitalize() + "."
    if progress.lives is not None and not table.is_passed:
        lives = plural("{n} life is left.", "{n} lives are left.", progress.lives) if progress.lives else _LAST_LIFE
        news = f"{news} {tr(lives)}".strip()
    if table.level.toll is not None:
        reason = say("The toll is paid") if table.is_passed else say("The toll is not paid")
        ending = ending._replace(is_won=table.is_passed, reason=reason)
    items = [
        Item("overview", tr("Go on"), partial(actions.runs.return_to, table.run), key="n"),
        Item("replay", tr("Replay"), actions.replays.watch_this_game),
    ]
    return _result(tr, actions, ending, news, None, notes, items, ())


def challenge_result(tr: Translator, actions: Actions, ending: Ending, challenge: ChallengeEnding) -> Result:
    is_met, challenges = challenge.goal.state == "met", actions.challenges
    calendar = Item("overview", tr("Calendar"), partial(challenges.return_to_calendar, challenge.day), key="m")
    retry = Item("restart", tr("Retry"), actions.games.restart, key="r")
    items = [calendar, retry] if is_met else [retry, calendar]
    if is_met and challenge.following:
        items.insert(0, Item("next", tr("Next challenge"), partial(challenges.show, challenge.following), key="n"))
    items.append(Item("solution", tr("Show a solution"), challenges.watch_solution))
    items += _looking_back(tr, actions, ending._replace(can_be_sent=False))
    items.append(Item("all-games", tr("All games"), actions.menus.go_home))
    notes = [Note(tr(challenge.goal.text), challenge.goal.state), _time_and_moves(tr, ending)]
    if is_met or ending.is_won:
        ending = ending._replace(is_won=is_met, reason=COMPLETE if is_met else OUT_OF_REACH)
    return _result(
        tr,
        actions,
        ending,
        challenge.news,
        Stars(1, 1) if is_met else None,
        notes,
        items,
        ("overview", "all-games" if is_met else "undo"),
    )


def _result(
    tr: Translator,
    actions: Actions,
    ending: Ending,
    news: str,
    stars: Stars | None,
    notes: list[Note],
    items: list[Item],
    in_sight: tuple[str, ...],
) -> Result:
    review, points = ending.review, [(tr(reason), str(points)) for reason, points in ending.points]
    question = Item("name", tr("What is your name?"), value=ending.signed_as or "", enter=actions.players.rename)
    return Result(
        title=tr(ending.reason),
        ruleset=ending.ruleset,
        is_won=ending.is_won,
        stars=stars,
        tally=Table("tally", points, total=(tr("Score"), str(ending.score))),
        news=news,
        notes=notes,
        line_for_friends="",
        ranking=None,
        items=items,
        in_sight=in_sight,
        question=question if ending.signed_as else None,
        verdict=_verdict(tr, ending),
        findings=_findings(tr, review, ending) if review else [],
        review_items=_review_items(tr, actions, review, ending) if review else [],
    )


def _ranking(tr: Translator, best: Sequence["Record"], own_number: int) -> Table:
    """Where scores are equal, the times show why one stands higher."""
    has_ties = len({record.score for record in best}) < len(best)
    rows = []
    for rank, record in enumerate(best, 1):
        player = ranked_player(tr, record)
        if record.unranked == HELPED:
            player = tr("{player} (helped)", player=player)
        if has_ties:
            player = f"{player}, {elapsed_text(record.seconds)}"
        rows.append((str(rank), player, str(record.score)))
    own = [number for number, record in enumerate(best) if record.number == own_number]
    return Table("ranking", rows, caption=tr("High scores"), marked=own, area="side")


def _time_and_moves(tr: Translator, ending: Ending) -> Note:
    time = elapsed_text(ending.seconds)
    return Note(tr(plural("{n} move in {time}", "{n} moves in {time}", ending.moves, time=time)))


def _line_for_friends(tr: Translator, ending: Ending, day: str, score: str, stars: int | None) -> str:
    """It gives no card away, nor the deal's number. `stars` is None until the review has found them."""
    line = f"{tr(ending.ruleset.title)} {day}: {score}"
    return line if stars is None else f"{line} {'★' * stars}{'☆' * (MOST_STARS - stars)}"


def _looking_back(tr: Translator, actions: Actions, ending: Ending) -> list[Item]:
    undo = [Item("undo", tr("Undo"), actions.games.undo_the_end, key="u")] if ending.can_undo else []
    duel = [Item("duel", tr("Challenge a friend"), actions.duels.show_sending)] if ending.can_be_sent else []
    return [*undo, Item("replay", tr("Replay"), actions.replays.watch_this_game), *duel]


def _review_items(tr: Translator, actions: Actions, review: Review, ending: Ending) -> list[Item]:
    items = [Item("mistake", tr("Show my mistake"), actions.replays.watch_mistake)] if review.mistake else []
    if (turning := review.turning_point) and not review.mistake:
        label = tr("Show the hidden card") if turning.hidden else tr("Show that move")
        items.append(Item("turning-point", label, actions.replays.watch_mistake))
    if items and ending.can_undo and review.best.verdict != "unwinnable":
        label = tr("Play on from there")
        if turning and review.mistake:  # no win was left by the time of the mistake
            label = tr("Play on from move {number}", number=turning.number)
        items.append(Item("play-on", label, actions.replays.play_on_from_mistake))
    if review.best.moves and (review.is_graded or not ending.is_won):
        label = tr("Best line") if review.is_graded and review.par is None else tr("A winning line")
        items.append(Item("best-line", label, actions.replays.watch_best_line))
    return items


def _standing(tr: Translator, standing: "Standing", ending: Ending) -> str:
    """Nothing is said of a loss that has its place in the table."""
    if standing.unranked == HELPED:
        return tr(_LISTED_AS_HELPED) if ending.is_won else ""
    if standing.unranked == "assisted" and ending.undos:
        undone = plural("{n} move was undone", "{n} moves were undone", ending.undos)
        return tr("Not ranked: {reason}.", reason=tr(undone))
    if standing.unranked:
        return tr("Not ranked: {reason}.", reason=tr(UNRANKED[standing.unranked]))
    if standing.rank is None:
        return ""
    rank = tr("Rank {rank}.", rank=standing.rank)
    return f"{rank} {tr('A personal best!')}" if standing.is_personal_best else rank


def _journey_news(tr: Translator, actions: Actions, passed: LevelEnding) -> str:
    journey, progress, news = passed.status.journey, passed.status.progress, []
    if progress.is_over and not passed.before.is_over:
        if journey.on_loss == "end" and not progress.reached:
            news.append(tr("No deal was won this time."))
        elif journey.on_loss == "end" and progress.reached == passed.before.reached:
            news.append(tr(plural("You won {n} deal in a row.", "You won {n} deals in a row.", progress.reached)))
        else:
            news.append(tr("The journey is complete!"))
        if passed.rank:
            news.append(tr("Rank {rank}.", rank=passed.rank))
        elif passed.unranked == HELPED:
            news.append(tr(_LISTED_AS_HELPED))
        elif passed.unranked and journey.keeps_score:
            is_help = passed.unranked in ("assisted", "changed")
            reason = tr("you had help, or another clock") if is_help else tr(UNRANKED[passed.unranked])
            news.append(tr("Not ranked: {reason}.", reason=reason))
    for back in journey.backs if actions.journeys.shows_backs() else ():
        if passed.before.stars < back.stars <= progress.stars:
            news.append(tr("A new card back: {name}.", name=tr(back.title)))
    if progress.wilds and progress.reached > passed.before.reached and not progress.is_over:
        news.append(tr(plural("{n} wild card goes with you.", "{n} wild cards go with you.", progress.wilds)))
    return " ".join(news) or " · ".join(
        (tr(passed.level.title), place_text(tr, passed.status._replace(progress=passed.before), passed.level))
    )


def _verdict(tr: Translator, ending: Ending) -> str:
    review = ending.review
    if review is None:
        return tr("Looking back over the game…") if ending.is_being_reviewed else ""
    if ending.is_won and review.par is not None:
        return tr("Par: {par}. Your moves: {own}.", par=review.par, own=review.own_moves)
    if ending.is_won:
        return tr("A perfect game!") if review.is_graded and review.is_perfect else ""
    if review.mistake:
        return _mistake_text(tr, review.mistake, ending.slip)
    if review.best.verdict == "unwinnable":
        return tr("No way of playing wins this deal. That was the cards, not you.")
    if review.turning_point:
        return _turning_text(tr, review.turning_point, ending.slip)
    if review.best.moves:
        return tr("This deal can be won. No clear mistake was found.")
    return tr("The search could not tell whether this deal can be won.") if review.is_graded else ""


def _mistake_text(tr: Translator, mistake: Mistake, move: str) -> str:
    if mistake.is_proven:
        return tr("Move {number} ({move}) gave up a sure win.", number=mistake.number, move=move)
    odds = {"better": f"{mistake.better_odds:.0%}", "own": f"{mistake.odds:.0%}"}
    return tr("Move {number} ({move}) cut your odds from {better} to {own}.", number=mistake.number, move=move, **odds)


def _turning_text(tr: Translator, turning: TurningPoint, move: str) -> str:
    if turning.hidden:
        return tr("You could not have known: a hidden card, {card}, decided it.", card=turning.hidden.card)
    if turning.cause == "hint":
        return tr("The win slipped away at move {number}, but the hint would have made it too.", number=turning.number)
    if turning.cause == "clock":
        return tr("The win slipped away when the clock made move {number}.", number=turning.number)
    return tr("The win slipped away at move {number} ({move}).", number=turning.number, move=move)


def _findings(tr: Translator, review: Review, ending: Ending) -> list[str]:
    """How the game compares with the best that the search has found."""
    best, own = review.best.score, review.own_score
    if review.par is not None:
        return [tr("The score does not tell wins apart here, so the stars go by moves. Par is {par}.", par=review.par)]
    if review.mistake and review.best.verdict == "unwinnable":
        return [tr("As the cards lay, no way of playing wins this deal.")]
    if not review.is_graded or best is None or review.best.verdict == "unwinnable":
        return []
    if review.is_perfect and ending.is_won:
        grade = tr("A perfect game! No line scores more than your {own}.", own=own)
    elif review.best.verdict == "winnable":
        grade = tr("Best possible: {best}. Yours: {own}.", best=best, own=own)
    else:
        grade = tr("Best found: {best}. Yours: {own}.", best=best, own=own)
    return [f"{grade} {tr('Time bonuses are left out.')}" if ending.has_time_bonuses else grade]
