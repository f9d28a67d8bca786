"""A table's buttons: the host's, and those of the session's commands that have one."""

from collections.abc import Callable, Mapping

from cardcore import IllegalMove, InputError, Translator, say
from cardcore.flow import Playback, Session, printable
from cardcore_pygame.art.typeset import capital
from cardcore_pygame.table.bars import Button

_LABELS = {
    "undo": say("Undo"), "redo": say("Redo"), "hint": say("Hint"), "pause": say("Pause"), "finish": say("Finish"),
    "draw": say("Draw"),
}  # fmt: skip
_RESUME = say("Resume")
_STANDING = ("undo", "redo", "hint", "pause")


class Buttons:
    """Standing buttons keep their places even when they would do nothing, so none slips from under the mouse."""

    def __init__(self, session: Session, tr: Translator, own: Mapping[str, Callable[[], object]]) -> None:
        self.are_shown = True
        self._session, self._tr, self._own = session, tr, dict(own)
        self._disabled: set[str] = set()
        self._while_paused: set[str] = set()
        self._offers: dict[str, None] = {}  # what a replay has offered beyond its controls, in order
        self._has_draw = self._draws_from_the_start = self._stock_is_face_up()

    def enable(self, label: str, is_enabled: bool, while_paused: bool) -> None:
        if label not in self._own:
            raise InputError(f"the table was given no button {label!r}")
        self._disabled = self._disabled - {label} if is_enabled else self._disabled | {label}
        self._while_paused = self._while_paused | {label} if while_paused else self._while_paused - {label}

    def row(self) -> tuple[Button, ...]:
        if not self.are_shown:
            return ()
        usable = self._while_paused if self._session.paused else self._own.keys()
        own = (Button(label, enabled=label in usable and label not in self._disabled) for label in self._own)
        return *own, *self._commands()

    def press(self, button: Button) -> None:
        if button.command:
            self._session.command(button.command)
        elif button.enabled:
            try:
                self._own[button.label]()
            except IllegalMove as error:  # such as a power-up after the end
                self._session.message = error.reason

    def _commands(self) -> list[Button]:
        session, usable = self._session, self._session.commands()
        standing: tuple[str, ...] = ("draw", *_STANDING) if self._draws_from_the_start else _STANDING
        if isinstance(session, Playback):
            controls = "back", "stop" if "stop" in usable else "go", "step", "speed"
            self._offers |= {name: None for name in usable if name not in controls}
            standing = (*controls, *self._offers)
        self._has_draw = self._has_draw or self._stock_is_face_up()
        names = dict.fromkeys([*standing, *["draw"] * self._has_draw, *(name for name in usable if name != "draw")])
        return [self._button(name, name in usable, name in standing) for name in names if name not in session.disabled]

    def _button(self, name: str, is_usable: bool, is_standing: bool) -> Button:
        if name == "pause" and self._session.paused:
            return Button(self._tr(_RESUME), name, is_usable, True, replaces=self._label_of(name))
        is_prominent = name in self._offers or name == "finish"
        return Button(self._label_of(name), name, is_usable, is_prominent, is_passing=not is_standing)

    def _stock_is_face_up(self) -> bool:
        """Then a click on it may play its card, so drawing needs a button."""
        stocks = (pile for pile in self._session.view.piles.values() if pile.role == "stock" and pile.cards)
        return not isinstance(self._session, Playback) and any(pile.cards[-1] for pile in stocks)

    def _label_of(self, command: str) -> str:
        return capital(printable(self._tr(_LABELS.get(command) or self._session.label_of(command) or command)))
