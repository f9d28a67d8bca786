"""Which of the table's notes to say, and when."""

import re

from cardcore import Translator, plural, say
from cardcore.flow import Note, Session
from cardcore_text.lines.page_words import note_sentence
from cardcore_text.words import is_goal, sentence

_OFFERS = {
    "finish": say("The rest is routine. Type finish to play it out."),
    "give_up": say("No useful move is left. Type undo, new or resign."),
}


class SpokenNotes:
    """A script hears only goals and a dead end, so a plain game prints nothing more for having notes."""

    def __init__(self, is_typed: bool) -> None:
        self._is_typed = is_typed
        self._said: set[tuple[str, str]] = set()

    def every(self, tr: Translator, session: Session) -> str:
        self._said = set()
        notes = self.changed(tr, session)
        if not self._is_typed or session.time_and_moves is None or not session.time_and_moves[1]:
            return notes
        time, moves = session.time_and_moves
        so_far = sentence(tr(plural("{n} move in {time}", "{n} moves in {time}", moves, time=time)))
        return f"{so_far} {notes}".strip()

    def changed(self, tr: Translator, session: Session) -> str:
        heard = [note for note in session.notes if self._is_typed or is_goal(note)]
        translated = (note._replace(text=tr(note.text)) for note in (*heard, *self._offers(session)))
        notes = {_gist(note): note for note in translated}
        news = [note for gist, note in notes.items() if gist not in self._said]
        self._said = set(notes)
        return " ".join(note_sentence(tr, note) for note in news)

    def _offers(self, session: Session) -> list[Note]:
        """What the other frontends show as a button. A screen repeats a dead end after each move; here once will do."""
        if session.message_kind == "dead_end":
            session.message = ""
        wanted = _OFFERS if self._is_typed else ["give_up"]
        offers = [Note(_OFFERS[name]) for name in wanted if name in session.commands()]
        for move in session.move_keys if self._is_typed else ():
            offers.append(Note(say("{move}: type {command}", move=session.label_of(move), command=move)))
        return offers


def _gist(note: Note) -> tuple[str, str]:
    """A goal ends with its running count, which changes with every move and is no news."""
    return re.sub(r"\s*\([^()]*\)$", "", note.text), note.state
