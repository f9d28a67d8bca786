"""What a save holds. docs/formats.md describes each key."""

import datetime
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cardcore.engine.effects import AddTime, Award, Mark, Outcome, Remember, Shuffle, Transfer, TurnDown, TurnUp
from cardcore.engine.playthrough import MAX_RULE_CHANGES

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 8 * 1024 * 1024
EFFECTS = {
    "transfer": Transfer,
    "turn_up": TurnUp,
    "turn_down": TurnDown,
    "mark": Mark,
    "shuffle": Shuffle,
    "remember": Remember,
    "add_time": AddTime,
    "award": Award,
}

Time = Annotated[int, Meta(ge=0)]  # nanoseconds
StoredEntry = tuple[Literal["tick", "play", "act", "undo", "redo", "resign", "decide"], Any]


class StoredState(Struct, kw_only=True, omit_defaults=True):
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
    marks: dict[str, dict[str, Any]] = {}  # by "card/id"
    shuffles: Annotated[int, Meta(ge=0, le=10**6)] = 0


class LevelTicket(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str  # the journey's
    source: str  # a name or a path, to load the journey by
    level: Annotated[int, Meta(ge=1)]  # its number when the game was dealt
    level_name: str = ""
    has_clock: bool = False  # whether the journey ranks its runs against a clock
    doubtful: tuple[Annotated[int, Meta(ge=0)], ...] = ()  # the goals, from 0, that no line was found to meet


class ChallengeTicket(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds all that the game needs, so that it outlives a change to the day's challenges."""

    day: datetime.date
    series: str
    place: Annotated[int, Meta(ge=1, le=1000)]
    grade: Literal["easy", "medium", "hard"]
    goal: dict[str, Any]  # the fields of a Goal
    twist: str = ""  # among the game's modifiers
    line: tuple[str, ...] = ()  # moves that meet the goal


class Showing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How one side of a duel did, and with what help."""

    score: int
    is_won: bool
    seconds: Annotated[int, Meta(ge=0, le=10**12)]
    moves: int
    undos: int = 0
    is_assisted: bool = False
    has_other_rules: bool = False
    knew_the_deal: bool = False


class DuelTicket(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The friend's game that this one is to beat, as its replay was found to end."""

    name: str  # empty if they gave none
    showing: Showing
    code: str  # from their link
    rules: str  # the fingerprint that they were dealt
    options: dict[str, str] = {}  # those that give these rules again, if the player changes theirs


class Ticket(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Whose game this is and what it is for, as settled when it was dealt. `finished` and `duel` may come later."""

    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    player: str  # an id; in an export, a name
    game: str = ""  # the name that its options and scores are kept under
    rules: str = ""  # a fingerprint
    daily: str | None = None
    journey: LevelTicket | None = None
    duel: DuelTicket | None = None
    challenge: ChallengeTicket | None = None
    is_piped: bool = False
    unranked: str | None = None  # a reason that was known from the start; in an export, any reason
    earlier_undos: Annotated[int, Meta(ge=0)] = 0  # those in the journal that this game's player did not make
    finished: str | None = None


class EarlierRules(Struct, kw_only=True):
    """The `rules` of the definition, as they were for the journal's entries before the one at `until`."""

    until: Annotated[int, Meta(ge=0)]
    rules: list[tuple[str, Any]]


class Save(Struct, omit_defaults=True, kw_only=True):
    format: int
    ruleset: str
    definition: dict[str, Any]
    order: dict[str, list[str]]  # the keys of `ordered_parts`, since tools that handle JSON may sort them
    plugins: list[str]
    deal: str | None  # as text, since JSON numbers lose digits in some readers
    deck: str
    journal: list[StoredEntry]
    assisted: bool
    last: StoredState
    start: StoredState | None = None  # only where the journal does not begin at the deal
    earlier_rules: Annotated[list[EarlierRules], Meta(max_length=MAX_RULE_CHANGES)] = []
    opening: list[tuple[str, dict[str, Any]]] = []  # the effects that a journey carried in
    board: dict[str, str] = {}  # the piles of a game that began in mid-play
    label: Ticket | None = None
    namesakes: list[str] = []  # the user's rules that have the name of one of ours
    automatic: list[int] = []  # the places in the journal of the plays that were made for the player


def ordered_parts(definition: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """The mappings of a definition whose order is part of the game."""
    deck = definition.get("deck")
    parts = {key: definition.get(key) for key in ("piles", "rules")}
    parts["suits"] = deck.get("suits") if isinstance(deck, dict) else None
    return {name: part for name, part in parts.items() if isinstance(part, dict)}
