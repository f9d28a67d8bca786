"""Runs: buying between tables, dealing the one that the seed gives, and what follows its end."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardcore.engine.modifier import Modifier
from cardcore.errors import InputError
from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.flow.games import Games
from cardcore.flow.goal_notes import goal_notes
from cardcore.flow.jobs import Cancelled, Executor, Job
from cardcore.flow.launch import UNPROVEN
from cardcore.flow.menus import Menus
from cardcore.flow.pages import menus, runs
from cardcore.flow.pages.result import TableEnding, table_result
from cardcore.flow.pages.runs import RunStatus
from cardcore.flow.parts import Parts
from cardcore.game import playthrough_of
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.journeys.run import Run
from cardcore.journeys.shop import Offer
from cardcore.present.blocks import Note
from cardcore.records.tickets import for_level, ticket_for
from cardcore.saves.format import Ticket
from cardcore.search.budget import Budget
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder

_NEVER = frozenset({"redo", "new", "restart"})  # the commands that no table of a run offers
_NO_SECOND_DEAL = say("There is no second deal here.")


class Runs:
    def __init__(self, parts: Parts, menus: Menus, games: Games, executor: Executor | None) -> None:
        self._parts, self._menus, self._games = parts, menus, games
        self._preparing = Job(executor, can_wait=True)
        self._prepared: tuple[object, int | None] = (None, None)  # what decides a deal, and that deal
        self._shown: Run | None = None

    @property
    def in_view(self) -> tuple[Run, int] | None:
        """The run whose table or page is open, with its seed."""
        current, page = self._parts.seat.current, self._parts.navigator.page
        run = _stage(current.recorder)[0] if current and self.serves(current.recorder.ticket) else None
        run = run or (self._shown if page and page.id.startswith(("run", "worn")) else None)
        return (run, self._progress(run).seed) if run else None

    def serves(self, ticket: Ticket) -> bool:
        place = ticket.journey
        return place is not None and isinstance(self._parts.store.journey_named(place.name, place.source), Run)

    def launch(self, run: Run, resume: bool, seed: int | None) -> None:
        self._parts.store.know_journey(run)
        self.show(run)
        if seed and seed != self._progress(run).seed:
            self.start(run, seed)
        elif resume and (saved := self._saved(run)):
            self._games.sit_down(saved, paused=not self._parts.preferences.scripted)

    def close(self) -> None:
        self._preparing.cancel()

    def show(self, run: Run) -> None:
        self._shown = run
        self._parts.playable_status(run)
        self._parts.open(runs.run_page, lambda: (self._status(run),))
        self._prepare(run)

    def show_more(self, run: Run) -> None:
        self._parts.open(runs.more_page, lambda: (self._status(run),))

    def show_summary(self, run: Run) -> None:
        self._parts.open(runs.summary_page, lambda: (self._status(run),))

    def show_rules(self, run: Run) -> None:
        self._menus.show_rules(run.levels[0].ruleset, _NEVER | {"undo"})

    def show_worn(self, run: Run, modifier: Modifier) -> None:
        self._parts.open(runs.worn_page, lambda: (self._status(run), modifier))

    def return_to(self, run: Run) -> None:
        self._menus.go_home()
        self.show(run)

    def start(self, run: Run, seed: int | None) -> None:
        """A run in which anything was bought or played is given up only when the player says so."""

        def begin() -> None:
            self._parts.leave_table()
            for autosave in self._parts.saved_games():
                if autosave.journey == run.name:
                    self._parts.store.discard(autosave)
            fresh = run.again(Progress(), seed).seed
            self._parts.journeys.change(self._player(), run, lambda progress: run.again(progress, fresh))
            self.return_to(run)

        status = self._status(run)
        is_untouched = status.progress == run.fitted(run.again(status.progress, status.progress.seed))
        if (status.is_saved or not is_untouched) and not status.progress.is_over:
            self._parts.open(runs.abandoning_page, lambda: (self._status(run), begin))
        else:
            begin()

    def take(self, run: Run, offer: Offer) -> None:
        self._change(run, lambda progress: run.take(progress, offer))

    def sell(self, run: Run, name: str) -> None:
        self._menus.back()
        self._change(run, lambda progress: run.sell(progress, name))

    def reorder(self, run: Run, name: str, place: int) -> None:
        self._change(run, lambda progress: run.reorder(progress, name, place))

    def play(self, run: Run, shown: Progress) -> None:
        parts, progress = self._parts, self._progress(run)
        self._preparing.deliver()
        if saved := self._saved(run):
            self._games.sit_down(saved)
        elif progress.is_over or _what_decides(run, shown) != _what_decides(run, progress):
            self.return_to(run)  # Another tab has gone on, so the player must first see what they now have.
        elif self._prepared[0] == _what_decides(run, progress):
            self._begin(run, progress, self._prepared[1])
        else:
            self._preparing.cancel()
            parts.open(menus.searching, lambda: (parts.journey_status(run).looks.ruleset,))
            parts.dealing.start(partial(_find_deal, run, progress), partial(self._begin, run, progress))

    def reviews(self, recorder: "Recorder") -> Reviewed:
        return "nothing"  # A review knows nothing of tolls.

    def score_to_beat(self, current: CurrentGame) -> int | None:
        return None

    def notes(self, current: CurrentGame) -> list[Note]:
        level, game = _stage(current.recorder)[1], current.game
        if level.toll is None:
            return goal_notes(level, game)
        if game.score >= level.toll:
            return [Note(say("Toll {n}: paid", n=level.toll), "met"), *goal_notes(level, game)]
        short = say("Toll {n}: {short} to go", n=level.toll, short=level.toll - game.score)
        return [Note(short, "missed" if game.outcome else "open"), *goal_notes(level, game)]

    def before_play(self, current: CurrentGame) -> None:
        """Only a charm gives an undo."""
        has_undo = playthrough_of(current.game).free_undos()
        current.session.disabled = _NEVER if has_undo else _NEVER | {"undo"}

    def change_rules(self, current: CurrentGame, options: Mapping[str, object]) -> None:
        raise InputError(say("The rules of a run change only by what you buy."))

    def next_deal(self, current: CurrentGame) -> None:
        if current.game.outcome:
            self.return_to(_stage(current.recorder)[0])
        else:
            current.session.message = _NO_SECOND_DEAL

    restart = next_deal

    def show_help(self, current: CurrentGame) -> None:
        self._menus.show_rules(current.game.ruleset, current.session.disabled)

    def show_pause(self, current: CurrentGame) -> None:
        run, level = _stage(current.recorder)
        is_paid = level.toll is not None and current.game.score >= level.toll
        self._parts.open(menus.table_paused, lambda: (current.game.ruleset, run, is_paid))

    def show_result(self, current: CurrentGame) -> None:
        (run, level), game, passage = _stage(current.recorder), current.game, current.recorder.tally.passage
        if passage and passage.ends_the_journey and not passage.unranked:
            self._games.ask_for_a_name(current)

        def data() -> tuple[object, ...]:
            counts = passage is not None and passage.before != passage.after
            gold = run.earnings(game, level) if counts else []
            table = TableEnding(run, self._progress(run), level, level.is_passed_by(game), gold, self.notes(current))
            return self._games.ending(current), table

        self._parts.open_result(table_result, data)

    def _begin(self, run: Run, progress: Progress, deal: int | None) -> None:
        parts, level = self._parts, run.next_level(progress)
        if level is None or self._progress(run) != progress or self._saved(run):  # another tab has gone on meanwhile
            self.return_to(run)
            return
        game = run.new_game(progress, deal=deal)
        ticket = for_level(ticket_for(game, self._player(), parts.preferences.scripted), run, level, progress)
        self._games.sit_down(parts.store.begin(game, replace(ticket, rules=game.ruleset.fingerprint)))
        parts.navigator.tell("" if deal else UNPROVEN)

    def _change(self, run: Run, change: Callable[[Progress], Progress]) -> None:
        if self._saved(run):
            raise InputError(say("Finish the table first."))
        self._parts.journeys.change(self._player(), run, change)
        self._prepare(run)

    def _prepare(self, run: Run) -> None:
        """Look for the next deal while the player chooses, so that it is there when they ask."""
        progress = self._progress(run)
        wanted = _what_decides(run, progress)

        def take(deal: int | None) -> None:
            self._prepared = wanted, deal

        if progress.seed and not progress.is_over and self._prepared[0] != wanted:
            self._preparing.start(partial(_find_deal, run, progress), take)

    def _status(self, run: Run) -> RunStatus:
        is_saved, progress, tr = self._saved(run) is not None, self._progress(run), self._parts.preferences.tr
        if not (progress.is_over and progress.reached) or self._parts.preferences.scripted:
            return RunStatus(run, progress, is_saved, "")
        if progress.assisted:
            return RunStatus(
                run, progress, False, tr("You had hints or knew the cards, so this run is listed after the others.")
            )
        scores = self._parts.journeys.best(run.name, limit=-1, extras=progress.extras)
        rank = sum(each.score > progress.score and not each.helped for each in scores) + 1
        return RunStatus(run, progress, False, tr("Rank {rank}.", rank=rank))

    def _saved(self, run: Run) -> "Recorder | None":
        """A table that another tab has overtaken is dropped."""
        store = self._parts.store
        for autosave in (each for each in self._parts.saved_games() if each.journey == run.name):
            if (recorder := store.resume(autosave)) and run.is_due(self._progress(run), recorder.game):
                return recorder
            if recorder:
                store.discard(autosave)
        return None

    def _progress(self, run: Run) -> Progress:
        return run.fitted(self._parts.journeys.progress(self._player(), run))

    def _player(self) -> str:
        return self._parts.preferences.player.id


def _what_decides(run: Run, progress: Progress) -> object:
    return run, progress.seed, progress.reached, len(progress.tables), progress.worn


def _stage(recorder: "Recorder") -> tuple[Run, Level]:
    assert recorder.tally.stage
    run, level = recorder.tally.stage
    assert isinstance(run, Run)
    return run, level


def _find_deal(run: Run, progress: Progress, cancelled: Cancelled) -> int | None:
    level = run.next_level(progress)
    return run.find_deal(level, Budget(cancelled=cancelled), progress) if level else None
