"""Journeys: the map, a level's deal, and what follows its end."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.flow.games import Games
from cardcore.flow.goal_notes import goal_notes, what_the_deal_allows
from cardcore.flow.jobs import Cancelled, Executor, Job
from cardcore.flow.launch import UNPROVEN
from cardcore.flow.menus import Menus
from cardcore.flow.pages import journeys, menus
from cardcore.flow.pages.help import idle_commands, level_briefing
from cardcore.flow.pages.journeys import CLOCKS
from cardcore.flow.pages.result import LevelEnding, level_result
from cardcore.flow.parts import Parts
from cardcore.flow.play.guide import can_guide
from cardcore.game import new_game
from cardcore.journeys.deals import goals_allowed
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.journeys.run import Run
from cardcore.loading.clocks import time_options, with_clock
from cardcore.loading.rulesets import load_ruleset
from cardcore.present.blocks import Note
from cardcore.records.tickets import for_level, ticket_for
from cardcore.saves.format import Ticket
from cardcore.search.budget import Budget
from cardcore.table.shuffle import Deal, random_deal

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder

_SEARCH_SECONDS = 8


class _Found(NamedTuple):
    deal: Deal | None  # None if no winnable one turned up
    doubtful: tuple[int, ...] = ()  # the goals that no line was found to meet on it


class Journeys:
    def __init__(self, parts: Parts, menus: Menus, games: Games, executor: Executor | None) -> None:
        self._parts, self._menus, self._games = parts, menus, games
        self._preparing = Job(executor, can_wait=True)  # a deal that the player may ask for soon
        self._prepared: tuple[tuple[Level, tuple[int, ...]], _Found] | None = None  # with the stars that it knew of
        self._clock_in_use: tuple[CurrentGame, str] | None = None

    def serves(self, ticket: Ticket) -> bool:
        return ticket.journey is not None

    def launch(self, journey: Journey, resume: bool) -> None:
        self._parts.store.know_journey(journey)
        self.show(journey)
        if resume:
            self._games.resume_first(self._saved(journey), self._is_of_this_run)

    def close(self) -> None:
        self._preparing.cancel()

    def show(self, journey: Journey) -> None:
        parts = self._parts
        if isinstance(journey, Run):
            parts.actions.runs.show(journey)
            return
        parts.playable_status(journey)
        parts.open(journeys.journey_page, lambda: (parts.journey_status(journey), bool(self._saved(journey))))

    def show_named(self, name: str) -> None:
        self.show(self._menus.catalog.load_journey(name))

    def return_to(self, journey: Journey) -> None:
        self._menus.go_home()
        self.show(journey)

    def show_level(self, journey: Journey, level: Level) -> None:
        self._prepare(journey, level)
        status = partial(self._parts.journey_status, journey)
        self._parts.open(journeys.level_page, lambda: (status(), level, self._saved_level(journey, level) is not None))

    def show_level_help(self, journey: Journey, level: Level) -> None:
        self._brief(journey, level, with_clock(level.ruleset, CLOCKS[self._parts.preferences.journey_clock(journey)]))

    def show_scores(self, journey: Journey) -> None:
        parts, name = self._parts, journey.name
        parts.open(
            journeys.scores_page,
            lambda: (
                parts.journey_status(journey),
                parts.journeys.best(name, extras=parts.journey_status(journey).progress.extras),
                parts.journeys.was_played(name),
            ),
        )

    def show_backs(self, journey: Journey) -> None:
        parts = self._parts
        parts.open(journeys.backs_page, lambda: (parts.journey_status(journey), parts.preferences.settings.card_back))

    def shows_backs(self) -> bool:
        return "card_back" in self._parts.preferences.features

    def earned_back(self, setting: str) -> str | None:
        journey_name, _, name = setting.rpartition("/")
        try:
            journey = self._parts.store.journey_named(journey_name)
        except CardcoreError:
            return None
        stars = self._parts.journey_status(journey).progress.stars
        return next((back.picture for back in journey.backs if back.name == name and back.stars <= stars), None)

    def turn_clock(self, journey: Journey, step: int) -> None:
        names, preferences = list(CLOCKS), self._parts.preferences
        preferences.set_journey_clock(
            journey, names[(names.index(preferences.journey_clock(journey)) + step) % len(names)]
        )

    def start_again(self, journey: Journey) -> None:
        self.return_to(journey)
        for autosave in self._saved(journey):
            self._parts.store.discard(autosave)
        self._parts.journeys.change(self._parts.preferences.player.id, journey, journey.again)
        self.show_level(journey, journey.levels[0])

    def start_level(self, journey: Journey, level: Level, deal: _Found | None = None) -> None:
        """A saved game of the level goes on. Where a loss counts, there is no other way past it."""
        parts, current = self._parts, self._parts.seat.current
        if current and current.recorder.tally.stage == (journey, level) and not current.game.outcome:
            self._games.go_on()
        elif current and current.is_under_way:
            parts.leave_table()
            self.show(journey)
            self.start_level(journey, level, deal)
        elif saved := self._saved_level(journey, level):
            self._games.sit_down(saved, paused=True)
        elif deal := deal or self._take_prepared(journey, level):
            self._begin(journey, level, deal)
        else:
            self._preparing.cancel()
            parts.open(menus.searching, lambda: (level.ruleset,))
            parts.dealing.start(self._search(journey, level), partial(self._begin, journey, level))

    def reviews(self, recorder: "Recorder") -> Reviewed:
        return "losses"  # A level's stars come from its goals.

    def score_to_beat(self, current: CurrentGame) -> int | None:
        return self._parts.journey_status(_stage(current.recorder)[0]).best_score

    def notes(self, current: CurrentGame) -> list[Note]:
        _, level = _stage(current.recorder)
        notes = zip(level.goals, goal_notes(level, current.game, _doubtful(current)), strict=True)
        return [note for goal, note in notes if goal.kind != "win"]

    def before_play(self, current: CurrentGame) -> None:
        """A level that is under way follows the journey's clock when that is turned."""
        (journey, level), before = _stage(current.recorder), self._clock_in_use
        clock = self._parts.preferences.journey_clock(journey)
        if before == (current, clock):
            return
        self._clock_in_use, ruleset = (current, clock), current.game.ruleset
        own, usual = time_options(ruleset), time_options(level.ruleset)
        differing = {key: usual[key] for key in own.keys() & usual.keys() if own[key] != usual[key]}
        if differing and (before is None or before[0] is not current):
            return  # it was resumed with a clock that the player had set for this deal alone
        self._parts.navigator.attempt(
            lambda: self._parts.seat.change_rules(with_clock(load_ruleset(ruleset, differing), CLOCKS[clock]))
        )

    def change_rules(self, current: CurrentGame, options: Mapping[str, object]) -> None:
        """For this deal alone. The seconds that the player names are not multiplied by the journey's clock."""
        if not current.game.outcome:
            self._parts.seat.change_rules(load_ruleset(with_clock(current.game.ruleset, 1), options))

    def next_deal(self, current: CurrentGame) -> None:
        self._deal_again(current, None)

    def restart(self, current: CurrentGame) -> None:
        self._deal_again(current, _Found(current.game.deal, _doubtful(current)))

    def show_help(self, current: CurrentGame) -> None:
        self._brief(*_stage(current.recorder), current.game.ruleset)

    def show_pause(self, current: CurrentGame) -> None:
        parts, journey = self._parts, _stage(current.recorder)[0]
        parts.open(menus.level_paused, lambda: (current.game.ruleset, current.game.deal, parts.journey_status(journey)))

    def show_result(self, current: CurrentGame) -> None:
        parts, (journey, level) = self._parts, _stage(current.recorder)
        if (following := journey.next_level(parts.journey_status(journey).progress)) and journey.winnable:
            self._prepare(journey, following)
        if self._rank(current):
            self._games.ask_for_a_name(current)

        def data() -> tuple[object, ...]:
            status, passage = parts.journey_status(journey), current.recorder.tally.passage
            before, unranked = (passage.before, passage.unranked) if passage else (status.progress, None)
            goals = goal_notes(level, current.game)
            return self._games.ending(current), LevelEnding(
                status, level, level.is_passed_by(current.game), before, goals, self._rank(current), unranked
            )

        parts.open_result(level_result, data)

    def _brief(self, journey: Journey, level: Level, ruleset: Ruleset) -> None:
        """A script is given the full rules."""
        parts = self._parts
        if parts.preferences.scripted:
            self._menus.show_rules(ruleset, idle_commands(journey))
        else:
            parts.open(level_briefing, lambda: (journey, level, parts.journey_status(journey).progress, ruleset))

    def _deal_again(self, current: CurrentGame, deal: _Found | None) -> None:
        parts, (journey, level) = self._parts, _stage(current.recorder)

        def go(give_up: bool) -> None:
            parts.leave_table(give_up)
            self.show(journey)
            self.start_level(journey, level, deal)

        if current.game.outcome and journey.on_loss != "retry":
            self.return_to(journey)
        elif journey.on_loss != "retry":
            parts.open(journeys.giving_up_page, lambda: (parts.journey_status(journey),))
        elif current.is_under_way:
            parts.open(menus.leaving, lambda: (current.game.ruleset, go, False))
        else:
            go(give_up=False)

    def _begin(self, journey: Journey, level: Level, found: _Found) -> None:
        parts, preferences, (deal, doubtful) = self._parts, self._parts.preferences, found
        player, status = preferences.refresh_player(), parts.journey_status(journey)
        game = journey.new_game(status.progress, level, deal=deal or random_deal(), clock=CLOCKS[status.clock])
        parts.store.know_journey(journey)
        ticket = for_level(ticket_for(game, player.id, preferences.scripted), journey, level, status.progress, doubtful)
        current = self._games.sit_down(parts.store.begin(game, ticket))
        if deal is None:
            parts.navigator.tell(UNPROVEN)
        elif journey.winnable and not preferences.is_newcomer:
            current.session.message = what_the_deal_allows(level, doubtful)
        if preferences.is_newcomer and can_guide(game):
            preferences.take_first_play(game.ruleset)
            if (daily := self._menus.front().daily) and can_guide(new_game(daily.ruleset)):
                preferences.take_first_play(daily.ruleset)  # the first screen's own game needs no second lesson
            current.session.guide()

    def _saved(self, journey: Journey) -> list["Autosave"]:
        return [each for each in self._parts.saved_games() if each.journey == journey.name]

    def _saved_level(self, journey: Journey, level: Level) -> "Recorder | None":
        for recorder in filter(None, map(self._parts.store.resume, self._saved(journey))):
            if _stage(recorder)[1].name == level.name and self._is_of_this_run(recorder):
                return recorder
        return None

    def _is_of_this_run(self, recorder: "Recorder") -> bool:
        """On a map any saved level can be finished for its stars."""
        journey = _stage(recorder)[0]
        progress = self._parts.journey_status(journey).progress
        return journey.on_loss == "retry" or journey.is_due(progress, recorder.game)

    def _prepare(self, journey: Journey, level: Level) -> None:
        """Look for a deal while the player reads, so that it is there when they ask."""

        wanted = self._wanted(journey, level)

        def take(found: _Found) -> None:
            self._prepared = (wanted, found) if found.deal else None

        if self._prepared is None or self._prepared[0] != wanted:
            self._preparing.start(self._search(journey, level), take)

    def _take_prepared(self, journey: Journey, level: Level) -> _Found | None:
        self._preparing.deliver()
        prepared, self._prepared = self._prepared, None
        return prepared[1] if prepared and prepared[0] == self._wanted(journey, level) else None

    def _wanted(self, journey: Journey, level: Level) -> tuple[Level, tuple[int, ...]]:
        return level, self._parts.journey_status(journey).progress.met(level.name)

    def _search(self, journey: Journey, level: Level) -> Callable[[Cancelled], _Found]:
        return partial(_find_deal, journey, level, self._parts.journey_status(journey).progress)

    def _rank(self, current: CurrentGame) -> int | None:
        """Of the final score, if the game ended a run that has something to show."""
        passage, journey = current.recorder.tally.passage, _stage(current.recorder)[0]
        if not (passage and passage.ends_the_journey and journey.keeps_score) or passage.unranked:
            return None
        if not passage.after.reached or passage.after.score <= 0:
            return None
        scores = self._parts.journeys.best(journey.name, limit=-1)
        return sum(each.score >= passage.after.score and not each.helped for each in scores)


def _stage(recorder: "Recorder") -> tuple[Journey, Level]:
    assert recorder.tally.stage
    return recorder.tally.stage


def _doubtful(current: CurrentGame) -> tuple[int, ...]:
    return place.doubtful if (place := current.recorder.ticket.journey) else ()


def _find_deal(journey: Journey, level: Level, progress: Progress, cancelled: Cancelled) -> _Found:
    deal = journey.find_deal(level, Budget(seconds=_SEARCH_SECONDS, cancelled=cancelled), progress)
    if deal is None or not journey.winnable:
        return _Found(deal)
    others = [number for number, goal in enumerate(level.goals) if goal.kind != "win"]
    allowed = goals_allowed(level, deal, others, cancelled)
    return _Found(deal, tuple(number for number in others if number not in allowed))
