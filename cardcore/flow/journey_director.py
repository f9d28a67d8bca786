"""The actions of journeys: the map, a level's deal, and what follows its end."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardcore.errors import CardcoreError
from cardcore.flow.current_game import CurrentGame
from cardcore.flow.director import Director
from cardcore.flow.guide import can_guide
from cardcore.flow.launch import UNPROVEN, Launch
from cardcore.flow.pages import journeys, menus
from cardcore.flow.pages.journeys import CLOCKS
from cardcore.flow.pages.result import LevelEnding, level_result
from cardcore.flow.table_notes import goal_notes
from cardcore.game import new_game
from cardcore.journeys.journey import Journey, timer_options
from cardcore.journeys.level import Level
from cardcore.saves.format import JourneyLabel
from cardcore.search.budget import Budget
from cardcore.table.shuffle import Deal, random_deal

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave

_SEARCH_SECONDS = 8


class JourneyDirector(Director):
    """A game of a journey has no place among the game's own scores, and what follows it is the journey's to say."""

    _clock_in_use: tuple[CurrentGame, str] | None = None

    def launch(self, launch: Launch) -> None:
        if launch.journey is None:
            super().launch(launch)
            return
        self.store.know_journey(launch.journey)
        self.show_journey(launch.journey)
        if launch.resume and (saved := self._saved(launch.journey)):
            self.resume(saved[0])

    def follow_game(self) -> None:
        current = self.seat.current
        if current and current.recorder.stage and not current.game.outcome and not self.navigator.is_open:
            self._apply_clock(current, *current.recorder.stage)
        super().follow_game()

    def show_journey(self, journey: Journey) -> None:
        self.playable_way(journey)
        self.open(journeys.journey_page, lambda: (self.way_through(journey), bool(self._saved(journey))))

    def return_to_journey(self, journey: Journey) -> None:
        self.go_home()
        self.show_journey(journey)

    def show_level(self, journey: Journey, level: Level) -> None:
        self._prepare(journey, level)
        self.open(journeys.level_page, lambda: (self.way_through(journey), level, bool(self._saved(journey, level))))

    def show_journey_scores(self, journey: Journey) -> None:
        self.open(journeys.scores_page, lambda: (self.way_through(journey), self.store.journeys.best(journey.name)))

    def show_backs(self, journey: Journey) -> None:
        self.open(journeys.backs_page, lambda: (self.way_through(journey), self.preferences.settings.card_back))

    def shows_backs(self) -> bool:
        return "card_back" in self.preferences.features

    def earned_back(self, journey_name: str, name: str) -> str | None:
        try:
            journey = self.store.journey_named(journey_name)
        except CardcoreError:
            return None
        stars = self.way_through(journey).progress.stars
        return next((back.picture for back in journey.backs if back.name == name and back.stars <= stars), None)

    def turn_journey_clock(self, journey: Journey, step: int) -> None:
        names = list(CLOCKS)
        turned = names[(names.index(self.preferences.journey_clock(journey)) + step) % len(names)]
        self.preferences.change(journey_clocks={**self.preferences.settings.journey_clocks, journey.name: turned})

    def start_journey_again(self, journey: Journey) -> None:
        self.return_to_journey(journey)
        for autosave in self._saved(journey):
            self.store.discard(autosave)
        self.store.journeys.start_again(self.preferences.player, journey)
        self.show_level(journey, journey.levels[0])

    def start_level(self, journey: Journey, level: Level, deal: Deal | None = None) -> None:
        """A saved game of the level goes on. Where a loss counts, there is no other way past it."""
        current = self.seat.current
        if current and current.recorder.stage == (journey, level) and not current.game.outcome:
            self.go_on()
        elif current and current.is_under_way:
            self.leave_table()
            self.show_journey(journey)
            self.start_level(journey, level, deal)
        elif saved := self._saved(journey, level):
            self.resume(saved[0])
        elif deal := deal or self._take_prepared(level):
            self._begin_level(journey, level, deal)
        else:
            self.preparing.cancel()
            self.open(menus.searching, lambda: (level.ruleset,))
            self.dealing.start(partial(_find_deal, journey, level), partial(self._begin_level, journey, level))

    def next_deal(self) -> None:
        if (current := self.seat.current) and current.recorder.stage:
            self._deal_again(current, None)
        else:
            super().next_deal()

    def restart(self) -> None:
        if (current := self.seat.current) and current.recorder.stage:
            self._deal_again(current, current.game.deal)
        else:
            super().restart()

    def show_result(self, current: CurrentGame) -> None:
        if current.recorder.stage is None:
            super().show_result(current)
            return
        journey, level = current.recorder.stage
        way = self.way_through(journey)
        if (following := journey.next_level(way.progress)) and journey.winnable:
            self._prepare(journey, following)
        if self._rank(current):
            self.ask_for_a_name(current)
        self.open(level_result, lambda: (self.ending(current), self._level_ending(current, journey, level)))

    def _apply_clock(self, current: CurrentGame, journey: Journey, level: Level) -> None:
        """A level that is under way follows the journey's clock when that is turned."""
        clock, before = self.preferences.journey_clock(journey), self._clock_in_use
        self._clock_in_use = current, clock
        if clock == (before[1] if before and before[0] is current else "usual"):
            return
        game, was_paused = current.game, current.session.paused
        options = {key: seconds * CLOCKS[clock] for key, seconds in timer_options(level.ruleset).items()}
        if any(game.ruleset.options[key].value != options[key] for key in options.keys() & game.ruleset.options.keys()):
            self.navigator.attempt(current.change_rules, options)
            current.session.paused = was_paused
            if current.game is not game:
                self.seat.announce(current.game)

    def _deal_again(self, current: CurrentGame, deal: Deal | None) -> None:
        assert current.recorder.stage
        journey, level = current.recorder.stage

        def go(give_up: bool) -> None:
            self.leave_table(give_up)
            self.show_journey(journey)
            self.start_level(journey, level, deal)

        if current.game.outcome and journey.on_loss != "retry":
            self.return_to_journey(journey)
        elif journey.on_loss != "retry":
            self.open(journeys.giving_up_page, lambda: (self.way_through(journey), self.give_up))
        elif current.is_under_way:
            self.open(menus.leaving, lambda: (current.game.ruleset, go, False))
        else:
            go(give_up=False)

    def _begin_level(self, journey: Journey, level: Level, deal: Deal | None) -> None:
        preferences, way = self.preferences, self.way_through(journey)
        game = journey.new_game(way.progress, level, deal=deal or random_deal(), clock=CLOCKS[way.clock])
        self.store.know_journey(journey)
        label = JourneyLabel(name=journey.name, source=journey.source, level=level.number)
        unranked = "pipe" if preferences.scripted else None
        self.sit_down(self.store.begin(game, preferences.player, unranked, journey=label))
        if deal is None:
            self.navigator.tell(UNPROVEN)
        if self.seat.current and preferences.is_newcomer and can_guide(game):
            preferences.take_first_play(game.ruleset)
            if (daily := self.front().daily) and can_guide(new_game(daily.ruleset)):
                preferences.take_first_play(daily.ruleset)  # the first screen's own game needs no second lesson
            self.seat.current.session.guide()

    def _saved(self, journey: Journey, level: Level | None = None) -> list["Autosave"]:
        if self.preferences.scripted:
            return []
        labels = ((autosave, self.store.label_of(autosave).journey) for autosave in self.saved_games())
        own = ((autosave, label) for autosave, label in labels if label and label.name == journey.name)
        return [autosave for autosave, label in own if level is None or label.level == level.number]

    def _prepare(self, journey: Journey, level: Level) -> None:
        """Look for a deal while the player reads, so that it is there when they ask."""

        def take(deal: int | None) -> None:
            self.prepared = (level, deal) if deal else None

        if self.prepared is None or self.prepared[0] is not level:
            self.preparing.start(partial(_find_deal, journey, level), take)

    def _take_prepared(self, level: Level) -> int | None:
        self.preparing.deliver()
        prepared, self.prepared = self.prepared, None
        return prepared[1] if prepared and prepared[0] is level else None

    def _rank(self, current: CurrentGame) -> int | None:
        """Of the final score, if the game ended a journey that keeps one."""
        passage, stage = current.recorder.passage, current.recorder.stage
        if not (passage and stage and passage.after.is_over and not passage.before.is_over):
            return None
        if passage.after.assisted or not stage[0].keeps_score or not passage.is_stored:
            return None
        return sum(each.score >= passage.after.score for each in self.store.journeys.best(stage[0].name, limit=-1))

    def _level_ending(self, current: CurrentGame, journey: Journey, level: Level) -> LevelEnding:
        way, passage = self.way_through(journey), current.recorder.passage
        before = passage.before if passage else way.progress
        return LevelEnding(way, level, before, goal_notes(level, current.game), self._rank(current))


def _find_deal(journey: Journey, level: Level, cancelled: Callable[[], bool]) -> int | None:
    return journey.find_deal(level, Budget(seconds=_SEARCH_SECONDS, cancelled=cancelled))
