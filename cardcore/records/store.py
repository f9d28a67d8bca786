"""The data folder: everything that a frontend keeps, behind one object."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from cardcore.errors import CardcoreError, InputError, NewerFormatError, SaveError, quote
from cardcore.files import data_folder, remove_drafts, write_atomically
from cardcore.game import Game, playthrough_of
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.loading import load_journey
from cardcore.records.autosave import Autosave, read_autosave, remove_autosave
from cardcore.records.dailies import Dailies
from cardcore.records.database import Database
from cardcore.records.journeys import Journeys
from cardcore.records.notices import Notices
from cardcore.records.played import PlayedGames
from cardcore.records.recorder import Destination, Recorder
from cardcore.records.results import Results, new_id
from cardcore.records.scores import Scores
from cardcore.records.settings_file import SettingsFile
from cardcore.saves.format import JourneyLabel, Label
from cardcore.saves.writing import encode_save


class Store:
    """No failure here stops play: each becomes a message in `notices`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.now: Callable[[], float] = time.time  # dates the games that end
        self.notices = Notices()
        self.settings = SettingsFile(self.folder / "settings.yaml", self.notices)
        self._database = Database(self.folder / "scores.sqlite3", self.notices)
        self.scores, self.results = Scores(self._database), Results(self._database)
        self.journeys, self.dailies = Journeys(self._database, self.notices), Dailies(self._database)
        self.played = PlayedGames(self._database)
        self._known_journeys: dict[str, Journey] = {}
        games = self.folder / "games"
        self._destination = Destination(games, self.results, self.journeys, self.notices, lambda: self.now())
        for place in (self.folder, self._destination.folder):
            remove_drafts(place)

    def begin(
        self,
        game: Game,
        player: str,
        unranked: str | None = None,
        daily: str | None = None,
        journey: JourneyLabel | None = None,
    ) -> Recorder:
        label = Label(id=new_id(), player=player, unranked=unranked, daily=daily, journey=journey)
        self.results.note_seen(playthrough_of(game), label)
        return Recorder(self._destination, game, label, self._stage(label))

    def know_journey(self, journey: Journey) -> None:
        """Saved games of this name then belong to this very journey, which may have no file to be loaded from."""
        self._known_journeys[journey.name] = journey

    def journey_named(self, name: str, source: str = "") -> Journey:
        return self._known_journeys.get(name) or load_journey(source or name)

    def discard(self, autosave: Autosave) -> None:
        remove_autosave(autosave.path)

    def resume(self, autosave: Autosave) -> Recorder | None:
        try:
            label = self.label_of(autosave)
            return Recorder(self._destination, Game(autosave.restore()), label, self._stage(label), autosave)
        except CardcoreError as error:
            self._refuse(autosave.path, error)
            return None

    def label_of(self, autosave: Autosave) -> Label:
        """A save that someone put in the folder has none."""
        return autosave.save.label or Label(id=new_id(), player=self.settings.current.player)

    def unfinished(self) -> list[Autosave]:
        """Saved games, the latest first. This also tidies up after kills, locks and backups: a game that
        ended is recorded, and an older copy of a game is dropped."""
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

    def rename_player(self, old: str, new: str) -> None:
        """Give one player's scores and unfinished games to another name."""
        self.results.rename_player(old, new)
        for autosave in self._read_autosaves():
            if (label := autosave.save.label) and label.player == old:
                try:
                    save = replace(autosave.save, label=replace(label, player=new))
                    write_atomically(autosave.path, encode_save(save))
                except (OSError, SaveError) as error:
                    self.notices.cannot_store(self.folder, error)

    def catch_up(self) -> None:
        """Try again to write what another program's lock held up."""
        self._database.catch_up()
        self.settings.catch_up()

    def _stage(self, label: Label) -> tuple[Journey, Level] | None:
        if label.journey is None:
            return None
        name, number = label.journey.name, label.journey.level
        journey = self.journey_named(name, label.journey.source)
        if number > len(journey.levels):
            raise InputError(f"a saved game is of level {number}, and the journey {quote(name)} no longer has one")
        self.know_journey(journey)
        return journey, journey.levels[number - 1]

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
        if (label := autosave.save.label) is None:
            return False
        if label.journey and self.journeys.has_counted(label.id):
            return True

        def copies_among(others: list[Autosave]) -> list[Autosave]:
            return [o for o in others if o is not autosave and o.save.label and o.save.label.id == label.id]

        recorded = self.results.recorded_progress(label.id)
        if not recorded and not copies_among(everything):
            return False
        progress = autosave.progress()
        if recorded and progress.leads_to(recorded):
            return True
        if any(progress == other.progress() for other in copies_among(listed)):
            return True
        return any(progress.is_behind(other.progress()) for other in copies_among(everything))

    def _refuse(self, path: Path, error: CardcoreError) -> None:
        if isinstance(error, NewerFormatError):
            self.notices.newer(path)
        elif not isinstance(error, SaveError) or isinstance(error.__cause__, PermissionError):
            self.notices.add(str(error))  # a missing plugin or right: the save is sound, and stays
        elif not isinstance(error.__cause__, OSError):
            self.notices.damaged(path, str(error).split(": ", 1)[-1])
