"""What stands round a table, already translated: its heading, figures, notes, message and buttons."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from cardcore.engine.display import Gauge
from cardcore.errors import printable
from cardcore.present.blocks import Note
from cardcore.present.play import Play
from cardcore.present.prompts import Prompt
from cardcore.present.tokens import Token, tokens_of
from cardcore.wording import Translator, plural, say

_STANDING = ("undo", "redo", "hint", "pause")
_LABELS = {
    "undo": say("Undo"), "redo": say("Redo"), "hint": say("Hint"), "pause": say("Pause"), "finish": say("Finish"),
    "draw": say("Draw"),
}  # fmt: skip


class Figure(NamedTuple):
    label: str
    value: str
    name: str = ""  # in the view's status
    gauge: Gauge | None = None


class Message(NamedTuple):
    """A "banner" must not be missed, and a "loss" says why the game was lost."""

    text: str
    tone: Literal["plain", "banner", "loss"]


class Button(NamedTuple):
    label: str
    command: str | None = None  # the session's; None for a button of the host's
    enabled: bool = True
    is_offer: bool = False  # it belongs to this position, and is not one of the usual controls
    is_prominent: bool = False
    is_passing: bool = False  # it has no place kept for it
    replaces: str = ""  # the label whose place it takes
    key: str = ""  # of a move that has no pile to point at


def four_of(buttons: Sequence[Button]) -> tuple[list[Button], list[Button]]:
    """Returns the row of a narrow table, and the buttons that stand above it for as long as they are of use.

    The first of the buttons is a menu, which pauses the game and has the other ways out. The row's last place is
    shared: Redo has it while there is something to redo, unless the game needs Draw there. A game with no
    Undo has a place more to share."""
    menu, named = buttons[0], {button.command: button for button in buttons}
    if "step" in named:  # a replay needs all its controls
        return list(buttons), []
    shared = [named[name] for name in ("draw", "redo", "pause") if name in named]
    last = [button for button in shared if button.enabled or button.command != "redo"][: 1 if "undo" in named else 2]
    row = [menu, *(named[name] for name in ("hint", "undo") if name in named), *last]
    extras = (button for button in buttons if button.is_offer or button.command == "redo")
    return row, [button for button in extras if button.enabled and button not in row]


class Bars:
    """Those of one session in one language."""

    def __init__(self, play: Play, tr: Translator, is_replay: bool = False) -> None:
        self._play, self._tr, self._is_replay = play, tr, is_replay
        self._offers: dict[str, None] = {}  # what a replay has offered beyond its controls, in order
        self._has_draw = self._draws_from_the_start = self._stock_is_face_up()

    def heading(self) -> tuple[str, str]:
        """Returns the game's title, and its deal if that has a number."""
        game = self._play.game
        return self._text(game.ruleset.title), self._tr(say("Deal {deal}", deal=game.deal)) if game.deal else ""

    def figures(self, owed: int = 0) -> list[Figure]:
        """The score comes first, unless it is hidden. It lacks the points that are `owed` while a win is counted up."""
        view = self._play.view
        figures = [] if self._play.hides_score else [Figure(self._text(say("score")), str(view.score - owed))]
        for name, value in view.status.items():
            gauge = view.gauges.get(name)
            figures.append(Figure(self._text(name), self._text(str(gauge.value if gauge else value)), name, gauge))
        return figures

    def stopwatch(self) -> list[Figure]:
        """Returns the moves made and the time spent, if the session shows them."""
        if (shown := self._play.time_and_moves) is None:
            return []
        time, moves = shown
        return [Figure(self._text(plural("move", "moves", moves)), str(moves)), Figure(self._text(say("time")), time)]

    def notes(self) -> list[Note]:
        return [note._replace(text=self._sentence(note.text)) for note in self._play.notes]

    def tokens(self) -> list[Token]:
        return tokens_of(self._play.game.ruleset, self._tr)

    def message(self) -> Message:
        play = self._play
        if play.view.outcome == "lost" and not play.message:
            return Message(self._sentence(play.view.ending), "loss")
        return Message(self._sentence(play.message), "banner" if play.is_announcing else "plain")

    def prompt(self) -> Prompt | None:
        if (prompt := self._play.prompt) is None:
            return None
        return prompt._replace(title=self._sentence(prompt.title), answers=tuple(map(self._sentence, prompt.answers)))

    def buttons(self) -> list[Button]:
        """The usual ones keep their places even when they would do nothing, so none slips from under a finger."""
        play, usable = self._play, self._play.commands()
        controls: tuple[str, ...] = ("draw", *_STANDING) if self._draws_from_the_start else _STANDING
        if self._is_replay:
            controls = "back", "stop" if "stop" in usable else "go", "step", "speed"
            self._offers |= {name: None for name in usable if name not in controls}
        self._has_draw = self._has_draw or self._stock_is_face_up()
        late_draw = ["draw"] if self._has_draw else []
        names = dict.fromkeys([*controls, *self._offers, *late_draw, *(name for name in usable if name != "draw")])
        return [self._button(name, name in usable, name in controls) for name in names if name not in play.disabled]

    def _button(self, name: str, is_usable: bool, is_control: bool) -> Button:
        label = self._sentence(_LABELS.get(name) or self._play.label_of(name) or name)
        if name == "pause" and self._play.paused:
            return Button(self._tr(say("Resume")), name, is_usable, is_prominent=True, replaces=label)
        key = self._play.move_keys.get(name, "")
        return Button(
            label,
            name,
            is_usable,
            is_offer=not is_control and name != "draw",
            is_prominent=name in self._offers or name == "finish" or bool(key),
            is_passing=not is_control and name not in self._offers,
            key=key.upper(),
        )

    def _stock_is_face_up(self) -> bool:
        """Then a click on it may play its card, so drawing needs a button."""
        stocks = (pile for pile in self._play.view.piles.values() if pile.role == "stock" and pile.cards)
        return not self._is_replay and any(pile.cards[-1] for pile in stocks)

    def _text(self, message: str | Mapping[str, str]) -> str:
        return printable(self._tr(message))

    def _sentence(self, message: str) -> str:
        text = self._text(message)
        return text[:1].upper() + text[1:]
