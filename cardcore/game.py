"""A game as its host sees it, and the ways to start one."""

import copy
import numbers
import os
from collections.abc import Callable, Iterable, Mapping

from cardcore.engine.applying import MAX_SECONDS, SECOND
from cardcore.engine.audience import Audience
from cardcore.engine.chain import unchain
from cardcore.engine.effects import Award, Effect, Outcome
from cardcore.engine.events import Event, Undone
from cardcore.engine.modifier import Modifier
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.playthrough import JournalEntry, Playthrough
from cardcore.engine.ruleset import Ruleset, order_of
from cardcore.engine.view import View
from cardcore.engine.viewing import Table, table_of, view_of
from cardcore.errors import InputError, printable, quote
from cardcore.files import PathLike
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.saves.reading import MAX_REPLAYED_TIMEOUTS, decode_save, read_save, restore
from cardcore.saves.writing import encode_save, save_of, write_save
from cardcore.table.dealing import Board, lay_out_board
from cardcore.table.position import Position, chance_of
from cardcore.table.shuffle import Deal, check_deal, random_deal
from cardcore.values import plain
from cardcore.wording import say


class Game:
    """A game in play. Make one with `new_game` or `load_game`."""

    def __init__(self, playthrough: Playthrough, is_live: bool = True) -> None:
        #: Set when a save no longer replays under today's rules and opened at its stored state.
        self.notice: str | None = None
        if not playthrough.starts_at_deal:
            self.notice = say("This game does not replay under today's rules. It opens where it stood, unranked.")
        self._playthrough = playthrough
        self._audience = Audience(plugins_hear=is_live)
        self._table: Table | None = None  # of the last view
        self._rounding = 0.0

    @property
    def ruleset(self) -> Ruleset:
        return self._playthrough.ruleset

    @property
    def deal(self) -> Deal | None:
        """The deal number, or None for cards that were given one by one. One of Microsoft's from 32000 on is
        text, such as "ms146692"."""
        return self._playthrough.deal

    @property
    def score(self) -> int:
        return self._playthrough.timeline.state.score

    @property
    def outcome(self) -> Outcome | None:
        return self._playthrough.timeline.state.outcome

    @property
    def position(self) -> Position:
        """Every card, hidden ones too. Show a player `view()` instead."""
        return self._playthrough.timeline.state.position

    @property
    def ledger(self) -> list[Award]:
        """Every award that makes up the score, oldest first."""
        return unchain(self._playthrough.state.ledger)

    @property
    def history(self) -> list[Move]:
        """The moves that stand, the clock's included, oldest first."""
        return [move for _, move in unchain(self._playthrough.timeline.past) if move]

    @property
    def assisted(self) -> bool:
        """Whether an undo, a hint or `act` was ever used."""
        return self._playthrough.timeline.assisted

    @property
    def can_undo(self) -> bool:
        return self._playthrough.timeline.past is not None

    @property
    def can_redo(self) -> bool:
        return self._playthrough.timeline.future is not None

    def legal_moves(self) -> list[Move]:
        """Every move that `play` would take now; none once the game is over."""
        playthrough = self._playthrough
        return labelled(playthrough.timeline.state.moves, playthrough.ruleset.layout)

    def view(self) -> View:
        playthrough, table = self._playthrough, self._table
        state = playthrough.timeline.state
        if table is None or table.position is not state.position:  # most frames bring only time
            table = self._table = table_of(state.position, playthrough.referee.rulebook, table)
        return view_of(state, table, playthrough.legend)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, or raise IllegalMove with the reason."""
        playthrough = self._playthrough
        return self._audience.tell(playthrough, playthrough.timeline, playthrough.play(move))

    def act(self, *effects: Effect) -> list[Event]:
        """Change the game from outside its rules, as a power-up does. History keeps it like a move.
        From a listener that is hearing the last step of a game, it does nothing."""
        if self.outcome and self._audience.is_hearing:
            return []
        return repeat(self, ("act", effects))

    def resign(self) -> list[Event]:
        return repeat(self, ("resign", None))

    def tick(self, seconds: float) -> list[Event]:
        """Let time pass. The game reads no clock of its own."""
        seconds = plain(seconds)
        if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real | float):
            raise InputError(f"a tick is a number of seconds, not {quote(seconds)}")
        if not 0 <= seconds <= MAX_SECONDS:
            raise InputError(f"a tick is a finite, non-negative time of at most 10^9 s, not {quote(seconds)}")
        # Carrying the rounding over makes three ticks of 1/3 s a whole second.
        exact = float(seconds) * SECOND + self._rounding
        whole = max(0, round(exact))
        playthrough = self._playthrough
        events = self._audience.tell(playthrough, playthrough.timeline, playthrough.pass_time(whole)) if whole else []
        self._rounding = exact - whole
        return events

    def undo(self) -> list[Event]:
        """Go back to just before the last move. This marks the game as assisted for good."""
        return repeat(self, ("undo", None))

    def redo(self) -> list[Event]:
        return repeat(self, ("redo", None))

    def listen(self, listener: Callable[[Event], object]) -> Callable[[], None]:
        """Call `listener` with each event of live play. Returns a function that stops it."""
        return self._audience.add(listener)

    def copy(self) -> "Game":
        """An independent game at the same point, which no listener hears."""
        twin = Game(copy.copy(self._playthrough), is_live=False)
        twin.notice, twin._table, twin._rounding = self.notice, self._table, self._rounding
        return twin

    def dumps(self) -> str:
        """The game as JSON text, for `loads_game`."""
        return encode_save(save_of(self._playthrough))

    def save(self, path: PathLike) -> None:
        write_save(path, self.dumps())

    def __str__(self) -> str:
        return str(self.view())

    def __repr__(self) -> str:
        return f"<Game {self.ruleset.name} deal={self.deal} score={self.score} outcome={self.outcome}>"

    def __copy__(self) -> "Game":
        twin = self.copy()
        twin._audience = Audience(self._audience.plugins_hear, self._audience.listeners)
        return twin

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, object]:
        """Listeners stay behind."""
        return vars(self) | {"_audience": Audience(self._audience.plugins_hear), "_table": None}


def playthrough_of(game: Game) -> Playthrough:
    """What lies behind a game, for cardcore's own use."""
    try:
        return game._playthrough
    except AttributeError:
        raise InputError(f"this takes a game, as new_game gives one, not {quote(game)}") from None


def repeat(game: Game, entry: JournalEntry) -> list[Event]:
    """Do what a journal's entry says, where the game's listeners hear it."""
    playthrough = game._playthrough
    if entry[0] == "rules":
        game._table = None
    return game._audience.tell(playthrough, playthrough.timeline, playthrough.repeat(entry, MAX_REPLAYED_TIMEOUTS))


def jump(game: Game, playthrough: Playthrough) -> None:
    """Put a replay at another point of itself. Its listeners hear that as an undo, which also names no cards."""
    before, game._playthrough = game._playthrough.timeline, playthrough
    game._table = None
    game._audience.tell(playthrough, before, [Undone()])


def rewound(game: Game) -> Game:
    """A silent copy, back at its start."""
    return Game(game._playthrough.rewound(), is_live=False)


def new_game(
    ruleset: Source | Ruleset,
    *,
    deal: Deal | None = None,
    deck: str | Iterable[str] | None = None,
    options: Mapping[str, object] | None = None,
    modifiers: Iterable[str | Modifier] = (),
    plugins: Iterable[object] = (),
) -> Game:
    """Deal a game. `deal` is a deal number, such as 7 or "ms146692", and `deck` the cards in dealing order;
    with neither, a number is picked. `plugins` are more pluggy plugins, for this game alone."""
    rules = load_ruleset(ruleset, options, modifiers)
    if deck is not None:
        if deal is not None:
            raise InputError("give a deal number or a deck, not both")
        return Game(Playthrough(rules, rules.layout.deck.arranged(deck), None, plugins))
    deal = random_deal() if deal is None else check_deal(deal)
    return Game(Playthrough(rules, order_of(rules, deal), deal, plugins))


def game_at(ruleset: Ruleset, board: Board) -> Game:
    """A game that starts from a table in mid-play."""
    order = chance_of(lay_out_board(ruleset.layout, board)).order
    return Game(Playthrough(ruleset, order, None, board=board))


def load_game(path: PathLike, *, plugins: Iterable[object] = ()) -> Game:
    """Open a file written by `Game.save`. Give the same extra plugins as the game had."""
    return Game(restore(read_save(path), printable(os.fspath(path)), plugins))


def loads_game(text: str, *, plugins: Iterable[object] = ()) -> Game:
    """Open the text of `Game.dumps`."""
    return Game(restore(decode_save(text, "the save"), "the save", plugins))
