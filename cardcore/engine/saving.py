"""The save format, and writing a game in it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import asdict, astuple

from cardcore.engine.effects import AddTime, Award, Outcome, Remember, Transfer, TurnUp
from cardcore.engine.game import Deed, Game
from cardcore.engine.notation import full_text
from cardcore.engine.referee import State, unchain
from cardcore.engine.rulebook import plugin_name
from cardcore.errors import SaveError, printable
from cardcore.files import PathLike, cause, write_atomically

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 8 * 1024 * 1024
EFFECTS = {"transfer": Transfer, "turn_up": TurnUp, "remember": Remember, "add_time": AddTime, "award": Award}

Time = Annotated[int, msgspec.Meta(ge=0)]


class StoredState(msgspec.Struct):
    piles: dict[str, str]  # bottom first; "#" marks a face-down card, and "/id" tells copies apart
    memory: dict[str, Any]
    score: int
    ledger: list[Award]
    outcome: Outcome | None
    ending: str
    elapsed: Time
    added: int
    on_move: int
    left: Time | None
    waiting: bool


class Label(msgspec.Struct, frozen=True):
    """Whose game this is, in autosaves and exports."""

    id: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]
    player: str
    unranked: str | None = None
    daily: str | None = None
    finished: str | None = None


class Save(msgspec.Struct, omit_defaults=True):
    format: int
    ruleset: str
    definition: dict[str, Any]
    order: dict[str, list[str]]  # the keys of `ordered_parts`, since tools that handle JSON may sort them
    plugins: list[str]
    deal: str | None  # as text, since JSON numbers lose digits in some readers
    deck: str
    journal: list[tuple[Literal["tick", "play", "act", "undo", "redo", "resign"], Any]]
    assisted: bool
    last: StoredState
    start: StoredState | None = None  # only where the journal does not begin at the deal
    label: Label | None = None


def dumps(game: Game, label: Label | None = None) -> str:
    save = Save(
        SAVE_FORMAT,
        game.ruleset.name,
        dict(game.ruleset._definition),
        {name: list(mapping) for name, mapping in ordered_parts(game.ruleset._definition).items()},
        rule_plugins(game),
        None if game.deal is None else str(game.deal),
        " ".join(map(str, game._order)),
        [_store_deed(deed) for deed in unchain(game._timeline.journal)],
        game.assisted,
        store_state(game._timeline.state),
        store_state(game._start) if game.notice else None,
        label,
    )
    try:
        data = msgspec.json.encode(save, enc_hook=_plain_text)
    except (TypeError, ValueError) as error:
        raise SaveError(f"the game cannot be saved: {error}") from error
    if len(data) > MAX_SAVE_BYTES:
        raise SaveError(f"the game is over the limit of {MAX_SAVE_BYTES // 2**20} MiB for a save")
    return data.decode()


def ordered_parts(definition: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """The mappings of a definition whose order is part of the game."""
    deck = definition.get("deck")
    parts = {key: definition.get(key) for key in ("piles", "rules")}
    parts["suits"] = deck.get("suits") if isinstance(deck, dict) else None
    return {name: part for name, part in parts.items() if isinstance(part, dict)}


def write(path: PathLike, text: str) -> None:
    try:
        write_atomically(Path(path), text + "\n")
    except (OSError, ValueError) as error:
        raise SaveError(f"{printable(str(path))}: cannot write the file: {cause(error)}") from error


def rule_plugins(game: Game) -> list[str]:
    """The extra plugins that a load needs. Those that only listen are free to come and go."""
    hooks_of = game._referee.rulebook.hooks_of
    return [plugin_name(plugin) for label, plugin in game._plugins.items() if hooks_of(label) != {"on_event"}]


def store_state(state: State) -> StoredState:
    position = state.position
    piles = {
        pile: " ".join(f"{'#' * (not position.is_face_up(card))}{card}/{card.id}" for card in cards)
        for pile in position.layout.names
        if (cards := position.cards(pile))
    }
    return StoredState(piles, dict(position._memory), state.score, unchain(state.ledger), *astuple(state)[4:])


def _store_deed(deed: Deed) -> Any:
    kind, detail = deed
    if kind == "play":
        return kind, full_text(detail)
    if kind == "act":
        names: dict[Any, str] = {effect: name for name, effect in EFFECTS.items()}
        return kind, [(names[type(effect)], asdict(effect)) for effect in detail]
    return deed


def _plain_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"a {type(value).__name__} has no JSON form")
    return "".join(value)
