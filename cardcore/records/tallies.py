"""What a game counts for: a place among its game's scores, a step on a journey, or a day's challenge.
Its ticket says which."""

import datetime

from msgspec.structs import replace

from cardcore.game import Game, playthrough_of
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.records.challenges import DoneChallenges
from cardcore.records.dailies import Dailies
from cardcore.records.journeys import Journeys, Passage
from cardcore.records.results import Results, Standing
from cardcore.records.tickets import goal_of, slot_of
from cardcore.saves.format import ChallengeTicket, Ticket


class Tally:
    """Each kind fills in the fields that it has a use for."""

    has_a_rank = True  # whether there are high scores for the game to rank in
    must_be_kept = False  # whether it stays saved even with no move made, so that leaving gives no other deal
    stage: tuple[Journey, Level] | None = None
    standing: Standing | None = None  # once it has ended: its place among the scores
    passage: Passage | None = None  # once it has ended: what it did to the journey
    is_news = False  # once it has ended: whether it did a challenge that the player had not done

    def is_final(self, game: Game) -> bool:
        """Whether the game has ended in a way that cannot be taken back."""
        return False

    def note_step(self, game: Game, ticket: Ticket, today: datetime.date) -> None:
        """Called after each step, the last one too."""

    def count(self, game: Game, ticket: Ticket, unranked: str | None) -> Ticket:
        """Take in a game that has ended. Gives the ticket that it was entered under."""
        raise NotImplementedError


class ScoreTally(Tally):
    """A single game. It goes into the scores, and a day's deal also into the calendar."""

    def __init__(self, results: Results, dailies: Dailies, is_daily: bool) -> None:
        self.must_be_kept = is_daily
        self._results, self._dailies = results, dailies
        self._recorded_as: str | None = None  # the id of the record that this very game has made
        self._is_ended = self._was_on_time = False

    def note_step(self, game: Game, ticket: Ticket, today: datetime.date) -> None:
        if self._is_ended and self._recorded_as == ticket.id:
            self._results.note_undone(ticket)
        self.standing, self._is_ended = None, False
        if not _is_played_daily(game, ticket):
            return
        if ticket.daily == today.isoformat() and not self._was_on_time:
            self._was_on_time = True
            self._dailies.note_played_on_time(ticket)
        if game.outcome and str(ticket.daily) <= today.isoformat():
            self._dailies.note_finished(ticket, game.outcome == "won")

    def count(self, game: Game, ticket: Ticket, unranked: str | None) -> Ticket:
        """The database judges the rank afresh, since another running copy may have seen the deal meanwhile."""
        self.standing = self._results.add(playthrough_of(game), ticket, corrects_own=self._recorded_as == ticket.id)
        if self.standing is None:
            return ticket
        self._is_ended = True
        self._recorded_as = None if self.standing.unranked == "superseded" else self.standing.id
        return replace(ticket, id=self.standing.id)


class LevelTally(Tally):
    """A level of a journey. It goes into the player's progress, and has no place among its game's own scores."""

    def __init__(self, journeys: Journeys, journey: Journey, level: Level) -> None:
        self.stage = self._journey, self._level = journey, level
        self.has_a_rank = journey.keeps_score
        self.must_be_kept = self._loss_counts = journey.on_loss != "retry"
        self._journeys = journeys

    def is_final(self, game: Game) -> bool:
        if game.outcome != "lost":
            return game.outcome == "won"
        return self._loss_counts or any(goal.is_met(game) for goal in self._level.goals)

    def count(self, game: Game, ticket: Ticket, unranked: str | None) -> Ticket:
        if self.is_final(game) and self.passage is None:
            self.passage = self._journeys.add(self._journey, self._level, game, ticket, unranked)
        return ticket


class ChallengeTally(Tally):
    """A daily challenge. Only its goal counts, however many tries and how much help that took."""

    has_a_rank = False

    def __init__(self, done: DoneChallenges, challenge: ChallengeTicket) -> None:
        self._done, self._slot, self._goal = done, slot_of(challenge), goal_of(challenge)

    def is_final(self, game: Game) -> bool:
        return game.outcome is not None and self._goal.is_met(game)

    def count(self, game: Game, ticket: Ticket, unranked: str | None) -> Ticket:
        if self.is_final(game) and not ticket.is_piped and self._slot not in self._done.of(ticket.player):
            self.is_news = True
            self._done.add(ticket.player, self._slot)
        return ticket


def _is_played_daily(game: Game, ticket: Ticket) -> bool:
    """The clock's own moves are not in the journal, so they do not count as playing."""
    if ticket.daily is None or ticket.is_piped:
        return False
    link = playthrough_of(game).timeline.journal
    while link and link[0][0] != "play":
        link = link[1]
    return link is not None
