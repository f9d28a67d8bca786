"""A game's ticket: made when the game is dealt, and read back from any release's save."""

import datetime
import os

import msgspec
from msgspec.structs import replace

from cardcore.challenging.challenge import Challenge
from cardcore.challenging.series import Slot
from cardcore.errors import InputError, SaveError, printable, quote
from cardcore.game import Game, playthrough_of
from cardcore.goals.goal import Goal
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.loading.identity import game_name
from cardcore.records.ranking import HELPED
from cardcore.saves.format import ChallengeTicket, LevelTicket, Ticket


def new_id() -> str:
    return os.urandom(16).hex()


def ticket_for(
    game: Game, player: str, is_piped: bool = False, day: datetime.date | None = None, unranked: str | None = None
) -> Ticket:
    """For a single game, which may be a day's deal."""
    return Ticket(
        id=new_id(),
        player=player,
        game=game_name(game.ruleset),
        rules=game.ruleset.fingerprint,
        daily=day.isoformat() if day else None,
        is_piped=is_piped,
        unranked="pipe" if is_piped else unranked,
    )


def for_level(
    ticket: Ticket, journey: Journey, level: Level, progress: Progress, doubtful: tuple[int, ...] = ()
) -> Ticket:
    """The same ticket for a journey's level. Its rules are the level's own, whatever clock the player has chosen."""
    is_ranked_run = journey.keeps_score and level is journey.next_level(progress)
    had_help = ("assisted" if journey.has_clock else HELPED) if is_ranked_run and progress.assisted else None
    place = LevelTicket(
        name=journey.name,
        source=journey.source,
        level=level.number,
        level_name=level.name,
        has_clock=journey.keeps_score and journey.has_clock,
        doubtful=doubtful,
    )
    return replace(ticket, rules=level.ruleset.fingerprint, journey=place, unranked=ticket.unranked or had_help)


def challenge_ticket(slot: Slot, challenge: Challenge) -> ChallengeTicket:
    return ChallengeTicket(
        day=slot.date,
        series=slot.series,
        place=slot.place,
        grade=challenge.grade,
        goal=vars(challenge.goal).copy(),
        twist=challenge.twist.name if challenge.twist else "",
        line=tuple(map(str, challenge.line)),
    )


def slot_of(ticket: ChallengeTicket) -> Slot:
    return Slot(ticket.day, ticket.series, ticket.place)


def goal_of(ticket: ChallengeTicket) -> Goal:
    try:
        return msgspec.convert(ticket.goal, Goal)
    except msgspec.ValidationError as error:
        raise SaveError(f"the goal of this challenge is damaged: {printable(str(error))}") from None


def for_practice(ticket: Ticket, game: Game) -> Ticket:
    """For a game that was taken back to the middle of the one that had this ticket."""
    undos = playthrough_of(game).undos()
    return replace(ticket, id=new_id(), unranked="practice", earlier_undos=undos)


def completed(ticket: Ticket, game: Game) -> Ticket:
    """Earlier releases stored neither the game's name nor its rules as dealt."""
    dealt = playthrough_of(game).first_ruleset
    return ticket if ticket.rules else replace(ticket, game=game_name(dealt), rules=dealt.fingerprint)


def level_of(place: LevelTicket, journey: Journey, game: Game) -> Level:
    """A level that its author has named is found by that. A number may have come to mean another level."""
    is_named = place.level_name != "" and place.level_name != str(place.level)
    named = (level for level in journey.levels if is_named and level.name == place.level_name)
    if level := next(named, None) or journey.level_like(game, place.level):
        return level
    if is_named or place.level > len(journey.levels):
        wanted = quote(place.level_name) if is_named else place.level
        raise InputError(f"a saved game is of level {wanted}, and the journey {quote(journey.name)} no longer has one")
    return journey.levels[place.level - 1]


def local_date(stored: str) -> str:
    """Times are stored in UTC, and shown as the player's. Text that is no time is shown as it is, since people edit
    their databases."""
    try:
        return datetime.datetime.fromisoformat(stored).astimezone().date().isoformat()
    except (ValueError, OverflowError, OSError):
        return stored[:10]
