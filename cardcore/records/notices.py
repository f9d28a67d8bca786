"""What the player must be told about their stored data."""

from pathlib import Path

from cardcore.errors import printable
from cardcore.files import cause, set_aside
from cardcore.saves.format import MAX_SAVE_BYTES
from cardcore.wording import say


class Notices:
    """A queue of messages, each told once."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._told: set[str] = set()

    def add(self, message: str, topic: str | None = None) -> None:
        if (topic or message) not in self._told:
            self._told.add(topic or message)
            self._waiting.append(message)

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def cannot_store(self, folder: Path, error: BaseException) -> None:
        place = printable(str(folder))
        message = say("Nothing can be stored in {folder} ({cause}). Play goes on.", folder=place, cause=cause(error))
        self.add(message, "storage")

    def newer(self, path: Path) -> None:
        self.add(say("{file} comes from a newer cardcore and is left alone.", file=printable(str(path))))

    def emptied(self, path: Path) -> None:
        self.add(say("{file} was empty, so the scores start afresh.", file=printable(str(path))))

    def scores_unusable(self, path: Path, error: BaseException) -> None:
        message = say(
            "The scores in {file} cannot be used now ({cause}). Finished games are kept until they can.",
            file=printable(str(path)),
            cause=str(error),
        )
        self.add(message, "scores")

    def too_long(self) -> None:
        limit = MAX_SAVE_BYTES // 2**20
        self.add(say("This game's moves are over the limit of {limit} MiB. Its table and score are kept.", limit=limit))

    def damaged(self, path: Path, why: object, replacement: str | None = None) -> bool:
        """Set a damaged file aside and say so. False if that could not be done."""
        try:
            aside = set_aside(path, replacement)
        except OSError as error:
            self.cannot_store(path.parent, error)
            return False
        self.add(say("A damaged file was set aside as {file} ({cause}).", file=printable(str(aside)), cause=str(why)))
        return True
