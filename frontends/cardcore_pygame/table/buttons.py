"""Which of a session's commands have a button, and what each is called."""

from cardcore import Translator, say
from cardcore.flow import Playback, Session, printable
from cardcore_pygame.table.bars import Button

_LABELS = {
    "undo": say("Undo"), "redo": say("Redo"), "hint": say("Hint"), "pause": say("Pause"), "finish": say("Finish"),
}  # fmt: skip
LEAVE = say("Leave")  # a replay
_STANDING = ("undo", "redo", "hint", "pause")


class Buttons:
    """Standing buttons keep their places even when they would do nothing, so none slips from under the mouse."""

    def __init__(self, session: Session, tr: Translator) -> None:
        self._session, self._tr = session, tr
        self._offers: dict[str, None] = {}  # what a replay has offered beyond its controls, in order

    def row(self) -> list[Button]:
        session, usable = self._session, self._session.commands()
        standing: tuple[str, ...] = _STANDING
        if isinstance(session, Playback):
            controls = "back", "stop" if "stop" in usable else "go", "step", "speed"
            self._offers |= {name: None for name in usable if name not in controls}
            standing = (*controls, *self._offers)
        names = [name for name in dict.fromkeys([*standing, *usable]) if name not in {"draw", *session.disabled}]
        return [Button(self._label_of(name), name, name in usable, name in self._offers) for name in names]

    def _label_of(self, command: str) -> str:
        return printable(self._tr(_LABELS.get(command) or self._session.label_of(command) or command))
