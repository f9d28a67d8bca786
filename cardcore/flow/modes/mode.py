"""What every mode answers about a game of its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.present.blocks import Note
from cardcore.saves.format import Ticket

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder


class Mode(Protocol):
    """A mode deals its games with a ticket by which it knows them again. What an end counts for in the records is
    the ticket's `Tally`, since a game that ended just before a kill is counted with no lobby open."""

    def serves(self, ticket: Ticket) -> bool: ...

    def reviews(self, recorder: "Recorder") -> Reviewed: ...

    def score_to_beat(self, current: CurrentGame) -> int | None: ...

    def notes(self, current: CurrentGame) -> list[Note]:
        """What stands beside the table."""

    def before_play(self, current: CurrentGame) -> None:
        """Called often while the table is in view, to take in what the player has changed on a page."""

    def change_rules(self, current: CurrentGame, options: Mapping[str, object]) -> None: ...

    def next_deal(self, current: CurrentGame) -> None: ...

    def restart(self, current: CurrentGame) -> None: ...

    def show_help(self, current: CurrentGame) -> None: ...

    def show_pause(self, current: CurrentGame) -> None: ...

    def show_result(self, current: CurrentGame) -> None: ...
