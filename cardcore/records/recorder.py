"""Keeps one game safe: as a file while it goes on, and as a record once it ends."""

import copy
import datetime
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.playthrough import Timeline
from cardcore.errors import SaveError
from cardcore.game import Game, playthrough_of
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.records.autosave import Autosave, AutosaveFile, read_autosave
from cardcore.records.journeys import Journeys, Passage
from cardcore.records.notices import Notices
from cardcore.records.progress import Progress, progress_of
from cardcore.records.ranking import why_unranked
from cardcore.records.results import Results, Standing, new_id
from cardcore.saves.format import Label
from cardcore.saves.writing import save_of


class Destination(NamedTuple):
    """Where a recorder puts things."""

    folder: Path  # of unfinished games
    results: Results
    journeys: Journeys
    notices: Notices
    now: Callable[[], float]  # seconds since 1970


class Recorder:
    """The game of a journey's `stage` goes into the player's progress, and any other into the scores."""

    def __init__(
        self,
        destination: Destination,
        game: Game,
        label: Label,
        stage: tuple[Journey, Level] | None,
        resumed: Autosave | None = None,
    ) -> None:
        self.game, self.label, self.stage = game, label, stage
        self.passage: Passage | None = None
        self.standing: Standing | None = None
        self._to = destination
        self._file = AutosaveFile(resumed.path, resumed.stamp) if resumed else self._new_file(label.id)
        self._stored = playthrough_of(game).timeline  # as our file last had it
        self._kept = self._stored if resumed and not game.outcome else None  # as `keep` last dealt with it
        self._has_own_record = False

    @property
    def unranked(self) -> str | None:
        """Why the game will not rank, as far as can be told now. A journey without a score ranks nothing."""
        if self.stage is None:
            return why_unranked(playthrough_of(self.game), self.label) or ("repeat" if self._is_repeat else None)
        journey, level = self.stage
        if not journey.keeps_score:
            return None
        if self.game.ruleset.fingerprint != level.ruleset.fingerprint or self.game.notice:
            return "changed"
        if self.label.unranked == "pipe":
            return "pipe"
        if self.game.assisted or self._had_help:
            return "assisted"
        return "repeat" if self._is_repeat else None

    @cached_property
    def _is_repeat(self) -> bool:
        return self._to.results.is_repeat(playthrough_of(self.game), self.label)

    @cached_property
    def _had_help(self) -> bool:
        return self.stage is not None and self._to.journeys.progress(self.label.player, self.stage[0]).assisted

    @property
    def is_final(self) -> bool:
        """Whether the game has ended in a way that a journey has counted, and that cannot be taken back."""
        return self.stage is not None and (
            self.game.outcome == "won" or (self._loss_counts and bool(self.game.outcome))
        )

    @property
    def must_be_kept(self) -> bool:
        """Whether it stays saved even with no move made, so that leaving gives no other deal."""
        return bool(self.label.daily) or self._loss_counts

    @property
    def _loss_counts(self) -> bool:
        return self.stage is not None and self.stage[0].on_loss != "retry"

    @property
    def is_begun(self) -> bool:
        """Whether giving the game up counts as a loss."""
        return self.game.can_undo or self.game.assisted or self.game.notice is not None

    def keep(self, whole: bool = False) -> None:
        """Store what has changed. With `whole`, the game's file needs no tail afterwards."""
        timeline = playthrough_of(self.game).timeline
        if timeline is self._kept and not (whole and self._file.has_tail):
            return
        if self.standing and self._has_own_record:
            self._to.results.note_undone(self.label)
        self.standing = None
        try:
            is_kept = self._record() if self.game.outcome else self._autosave(whole)
        except SaveError as error:
            self._to.notices.add(str(error))
        else:
            self._kept = timeline if is_kept else None

    def forget(self) -> None:
        self._file.remove()

    def _record(self) -> bool:
        now = datetime.datetime.fromtimestamp(self._to.now(), datetime.UTC).isoformat(timespec="seconds")
        self.label = replace(self.label, finished=self.label.finished or now)
        if self.stage:
            return self._record_in_journey(*self.stage)
        self.standing = self._to.results.add(playthrough_of(self.game), self.label, self._has_own_record)
        if self.standing is None:
            self._autosave(whole=True)  # the next look at the folder records it
            return False
        self._has_own_record = self.standing.unranked != "superseded"
        self.label = replace(self.label, id=self.standing.id)
        self.forget()
        return True

    def _record_in_journey(self, journey: Journey, level: Level) -> bool:
        if self.is_final and self.passage is None:
            self.passage = self._to.journeys.add(journey, level, self.game, self.label, bool(self.unranked))
        if self.passage and not self.passage.is_stored:
            self._autosave(whole=True)
        else:
            self.forget()
        return True

    def _autosave(self, whole: bool) -> bool:
        if not self.game.outcome:
            self.label = replace(self.label, finished=None)
        if self._file.was_changed_elsewhere() and not self._make_way():
            return True
        try:
            self._write(whole)
        except OSError as error:
            self._to.notices.cannot_store(self._to.folder.parent, error)
            return False
        self._stored = playthrough_of(self.game).timeline
        if not self._file.has_history:
            self._to.notices.too_long()
        return True

    def _write(self, whole: bool) -> None:
        playthrough = playthrough_of(self.game)
        try:
            self._file.write(playthrough, self.label, whole)
        except PermissionError:
            # On Windows another program holds the file. Of two files of one game, the store drops the older.
            beside = self._new_file(new_id())
            beside.write(playthrough, self.label, whole=True)
            self._file = beside

    def _make_way(self) -> bool:
        """Settle with whatever replaced our file. False if that has all that we would write."""
        try:
            theirs = read_autosave(self._file.path).progress()
        except SaveError as error:
            if not isinstance(error.__cause__, FileNotFoundError):
                self._file = self._new_file(new_id())
            return True
        ours, last_stored = self._progress(playthrough_of(self.game).timeline), self._progress(self._stored)
        if theirs.leads_to(last_stored):  # it holds no move of its own
            return not ours.is_behind(theirs)
        if ours.leads_to(last_stored):  # only the other copy has moved
            return False
        # Two running copies have both moved, so these are two games now.
        self.label = replace(self.label, id=new_id())
        self._file, self._has_own_record = self._new_file(self.label.id), False
        return True

    def _progress(self, timeline: Timeline) -> Progress:
        playthrough = copy.copy(playthrough_of(self.game))
        playthrough.timeline = timeline
        return progress_of(save_of(playthrough))

    def _new_file(self, name: str) -> AutosaveFile:
        return AutosaveFile(self._to.folder / f"{name}.json")
