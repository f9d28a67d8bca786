"""Which of the table's notes to say, and when."""

import re

from cardcore import Translator
from cardcore.flow import Note, Session
from cardcore_text.page_words import note_sentence
from cardcore_text.words import is_goal


class SpokenNotes:
    """A script hears only goals, so a plain game prints nothing more for having notes."""

    def __init__(self, is_typed: bool) -> None:
        self._is_typed = is_typed
        self._said: set[tuple[str, str]] = set()

    def every(self, tr: Translator, session: Session) -> str:
        self._said = set()
        return self.changed(tr, session)

    def changed(self, tr: Translator, session: Session) -> str:
        notes = {_gist(tr, note): note for note in session.notes if self._is_typed or is_goal(note)}
        news = [note for gist, note in notes.items() if gist not in self._said]
        self._said = set(notes)
        return " ".join(note_sentence(tr, note, tr(note.text)) for note in news)


def _gist(tr: Translator, note: Note) -> tuple[str, str]:
    """A goal ends with its running count, which changes with every move and is no news."""
    return re.sub(r"\s*\([^()]*\)$", "", tr(note.text)), note.state
