"""What presenting reads of a session. The flow lies above this package, so its class cannot be named here."""

from collections.abc import Mapping
from typing import Protocol

from cardcore.engine.moves import Move
from cardcore.engine.view import View
from cardcore.game import Game
from cardcore.present.blocks import Note
from cardcore.present.prompts import Prompt


class Play(Protocol):
    game: Game
    paused: bool
    hides_score: bool
    cursor: str | None
    cursor_index: int | None
    selected: str | None
    selected_index: int | None
    choices: list[Move]
    hinted: Move | None
    disabled: frozenset[str]
    notes: list[Note]

    @property
    def view(self) -> View: ...
    @property
    def keys(self) -> Mapping[str, str]: ...
    @property
    def card_keys(self) -> Mapping[tuple[str, int], str]: ...
    @property
    def prompt(self) -> Prompt | None: ...
    @property
    def move_keys(self) -> Mapping[str, str]: ...
    @property
    def message(self) -> str: ...
    @property
    def is_announcing(self) -> bool: ...
    @property
    def is_held(self) -> bool: ...
    @property
    def time_and_moves(self) -> tuple[str, int] | None: ...
    def commands(self) -> list[str]: ...
    def label_of(self, command: str) -> str | None: ...
