"""The data folder: everything that a frontend keeps, behind one object."""

import time
from collections.abc import Callable
from pathlib import Path

from cardcore.errors import CardcoreError, NewerFormatError, SaveError
from cardcore.files import data_folder, remove_drafts
from cardcore.game import Game, playthrough_of
from cardcore.journeys.journey import Journey
from cardcore.journeys.loading import load_journey
from cardcore.records.autosave import Autosave, read_autosave, remove_autosave
from cardcore.records.challenges import DoneChallenges
from cardcore.records.dailies import Dailies
from cardcore.records.database import Database
from cardcore.records.journeys import Journeys, Rehearsal
from cardcore.records.notices import Notices
from cardcore.records.players import Player, Players
from cardcore.records.recorder import Destination, Recorder
from cardcore.records.results import Results
from cardcore.records.scores import Scores
from cardcore.records.settings import player_name
from cardcore.records.settings_file import SettingsFile
from cardcore.records.tallies import ChallengeTally, LevelTally, ScoreTally, Tally
from cardcore.records.tickets import completed, for_level, level_of, ticket_for
from cardcore.saves.format import Ticket
from cardcore.saves.reading import restore


class Store:
    """No failure here stops play: each becomes a message in `notices`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.now: Callable[[], float] = time.time  # dates the games that end
        self.notices = Notices()
        self.settings = SettingsFile(self.folder / "settings.yaml", self.notices)
        self.database = Database(self.folder / "scores.sqlite3", self.notices)
        self.players = Players(self.database)
        self.scores, self.results = Scores(self.database), Results(self.database)
        self.journeys, self.dailies = Journeys(self.database, self.notices), Dailies(self.database)
        self.challenges = DoneChallenges(self.database)
        self.piped_journeys = Rehearsal(self.database, self.notices)
        self._known_journeys: dict[str, Journey] = {}
        self._left_unsaved: list[Recorder] = []
        games = self.folder / "games"
        self._destination = Destination(games, self.database, self.results, self.notices, lambda: self.now())
        for place in (self.folder, games):
            remove_drafts(place)

    def usual_player(self) -> Player:
        """The one whom the settings name."""
        return self.players.of_settings(player_name(self.settings.current.player))

    def begin(self, game: Game, ticket: Ticket) -> Recorder:
        self.results.note_seen(playthrough_of(game), ticket)
        return self._recorder(game, ticket)

    def resume(self, autosave: Autosave) -> Recorder | None:
        try:
            game = Game(autosave.restore())
            # A save that someone has put in the folder has no ticket.
            ticket = autosave.save.label or ticket_for(game, self.usual_player().id, unranked="file")
            return self._recorder(game, ticket, autosave)
        except CardcoreError as error:
            self._refuse(autosave.path, error)
            return None

    def reopen(self, number: int) -> Recorder | None:
        """A finished game of the scores, as it stood at its end."""
        save = self.scores.stored_save(number)
        return self._recorder(Game(restore(save, "the stored game")), save.label) if save.label else None

    def leave(self, recorder: Recorder) -> None:
        """A game leaves the table. One that was never begun is dropped, and `catch_up` saves any that must wait."""
        if not (recorder.is_begun or recorder.tally.must_be_kept or recorder.ticket.duel or recorder.game.outcome):
            recorder.forget()
            return
        recorder.keep(whole=True)
        if not recorder.is_kept and not recorder.game.outcome:  # the database holds on to one that has ended
            self._left_unsaved.append(recorder)

    def know_journey(self, journey: Journey) -> None:
        """Saved games of this name then belong to this very journey, which may have no file to be loaded from."""
        self._known_journeys[journey.name] = journey

    def journey_named(self, name: str, source: str = "") -> Journey:
        return self._known_journeys.get(name) or load_journey(source or name)

    def discard(self, autosave: Autosave) -> None:
        remove_autosave(autosave.path)

    def unfinished(self) -> list[Autosave]:
        """Saved games, the latest first. This also tidies up after kills, locks and backups: a game that
        ended is recorded, and an older copy of a game is dropped."""
        self.catch_up()
        autosaves = self._read_autosaves()
        found: list[Autosave] = []
        for autosave in sorted(autosaves, key=lambda autosave: autosave.modified):
            if autosave.save.last.outcome and (recorder := self.resume(autosave)):
                recorder.keep()
        for autosave in sorted(autosaves, key=lambda autosave: autosave.modified, reverse=True):
            if autosave.save.last.outcome:
                continue
            if self._is_stale(autosave, autosaves, found):
                remove_autosave(autosave.path)
            else:
                found.append(autosave)
        return found

    def catch_up(self) -> None:
        """Try again to write what a lock or a full disk has held up."""
        self.database.catch_up()
        self.settings.catch_up()
        while self._left_unsaved:
            self._left_unsaved[0].keep(whole=True)
            if not self._left_unsaved[0].is_kept:
                break
            del self._left_unsaved[0]

    def _recorder(self, game: Game, ticket: Ticket, resumed: Autosave | None = None) -> Recorder:
        tally: Tally
        if place := ticket.journey:
            journeys = self.piped_journeys if ticket.is_piped else self.journeys
            journey = self.journey_named(place.name, place.source)
            self.know_journey(journey)
            tally = LevelTally(journeys, journey, level := level_of(place, journey, game))
            if not ticket.rules:  # it was saved by an earlier release
                ticket = for_level(ticket, journey, level, journeys.progress(ticket.player, journey))
        elif ticket.challenge:
            tally = ChallengeTally(self.challenges, ticket.challenge)
        else:
            tally = ScoreTally(self.results, self.dailies, is_daily=ticket.daily is not None)
        return Recorder(self._destination, game, completed(ticket, game), tally, resumed)

    def _read_autosaves(self) -> list[Autosave]:
        try:
            paths = [path for path in self._destination.folder.iterdir() if path.suffix == ".json"]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.notices.cannot_store(self.folder, error)
            return []
        autosaves = []
        for path in paths:
            try:
                autosaves.append(read_autosave(path))
            except SaveError as error:
                self._refuse(path, error)
        return autosaves

    def _is_stale(self, autosave: Autosave, everything: list[Autosave], listed: list[Autosave]) -> bool:
        """Whether all of its moves are in a record or in another file."""
        if (label := autosave.save.label) is None or self.database.is_behind:
            return False
        if label.journey and self.journeys.has_counted(label.id):
            return True

        def copies_among(others: list[Autosave]) -> list[Autosave]:
            return [o for o in others if o is not autosave and o.save.label and o.save.label.id == label.id]

        recorded = self.results.recorded_extent(label.id)
        if not recorded and not copies_among(everything):
            return False
        extent = autosave.extent()
        if recorded and extent.leads_to(recorded):
            return True
        if any(extent == other.extent() for other in copies_among(listed)):
            return True
        return any(extent.is_behind(other.extent()) for other in copies_among(everything))

    def _refuse(self, path: Path, error: CardcoreError) -> None:
        if isinstance(error, NewerFormatError):
            self.notices.newer(path)
        elif not isinstance(error, SaveError) or isinstance(error.__cause__, PermissionError):
            self.notices.add(str(error))  # a missing plugin or right: the save is sound, and stays
        elif not isinstance(error.__cause__, OSError):
            self.notices.damaged(path, str(error).split(": ", 1)[-1])
