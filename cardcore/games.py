"""Starting a game: a new one, or one from a save."""

import contextlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from cardcore.engine.game import Deed, Game, Timeline
from cardcore.engine.referee import Chain, State
from cardcore.engine.ruleset import Ruleset
from cardcore.engine.saving import (
    EFFECTS,
    MAX_SAVE_BYTES,
    SAVE_FORMAT,
    Save,
    StoredState,
    ordered_parts,
    rule_plugins,
    store_state,
)
from cardcore.errors import (
    CardcoreError,
    IllegalMove,
    InputError,
    NewerFormatError,
    PluginError,
    RulesetError,
    SaveError,
    printable,
    quote,
)
from cardcore.files import PathLike, read_text
from cardcore.loading.document import from_mapping
from cardcore.loading.rulesets import build_ruleset, load_ruleset
from cardcore.loading.sources import Source
from cardcore.table.position import Position
from cardcore.table.shuffle import parse_deal, random_deal
from cardcore.wording import say

MAX_REPLAYED_EVENTS = 2_000_000


def new_game(
    ruleset: Source | Ruleset,
    *,
    deal: int | None = None,
    deck: str | Iterable[str] | None = None,
    options: Mapping[str, object] | None = None,
    plugins: Iterable[object] = (),
) -> Game:
    """Deal a game. `deal` is a deal number and `deck` the cards in dealing order; with neither, a number
    is picked. `plugins` are more pluggy plugins, for this game alone."""
    rules = load_ruleset(ruleset, options)
    if deck is not None:
        if deal is not None:
            raise InputError("give a deal number or a deck, not both")
        return Game(rules, rules.layout.deck.arranged(deck), None, plugins)
    deal = random_deal() if deal is None else deal
    return Game(rules, rules.layout.deck.shuffled(deal), deal, plugins)


def load_game(path: PathLike, *, plugins: Iterable[object] = ()) -> Game:
    """Open a file written by `Game.save`. Give the same extra plugins as the game had."""
    return restore(read_save(path), plugins, printable(os.fspath(path)))


def loads_game(text: str, *, plugins: Iterable[object] = ()) -> Game:
    """Open the text of `Game.dumps`."""
    return restore(decode_save(text, "the save"), plugins, "the save")


class _Version(msgspec.Struct):
    format: int


def read_save(path: PathLike) -> Save:
    try:
        return decode_save(read_text(path, MAX_SAVE_BYTES + 1), printable(os.fspath(path)))
    except InputError as error:
        raise SaveError(str(error)) from error.__cause__


def decode_save(text: str, where: str) -> Save:
    if not isinstance(text, str | bytes) or len(text) > MAX_SAVE_BYTES + 1:
        raise SaveError(f"{where}: a save is JSON text of at most {MAX_SAVE_BYTES // 2**20} MiB")
    try:
        version = msgspec.json.decode(text, type=_Version).format
        if version > SAVE_FORMAT:
            raise NewerFormatError(f"{where}: format {version} comes from a newer cardcore; upgrade to open it")
        json.loads(text, object_pairs_hook=_refuse_repeats)
        return msgspec.json.decode(text, type=Save)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise SaveError(f"{where}: not a cardcore save, or damaged: {printable(str(error))}") from None


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"the key {quote(key)} is repeated")


def restore(save: Save, plugins: Iterable[object] = (), where: str = "the save") -> Game:
    """Replay a save. If today's rules lead elsewhere, open it at its stored state with a notice."""
    for name, part in ordered_parts(save.definition).items():
        for key in (key for key in save.order.get(name, ()) if key in part):
            part[key] = part.pop(key)
    try:
        ruleset = build_ruleset(printable(save.ruleset), from_mapping(save.definition, where), {})
    except RulesetError as error:
        raise PluginError(f"the saved rules cannot be built here: {error}") from error
    try:
        deal = None if save.deal is None else parse_deal(save.deal)
        game = Game(ruleset, ruleset.layout.deck.arranged(save.deck), deal, plugins)
        deeds = [_deed(kind, detail) for kind, detail in save.journal]
        for name in Counter(save.plugins) - Counter(rule_plugins(game)):
            raise PluginError(f"{where}: the game needs the plugin {quote(name)}; pass it in plugins=")
        if deal is not None and game._order != ruleset.layout.deck.shuffled(deal):
            raise InputError(f"its cards are not those of deal {deal}")
        if save.start:
            _open_at(game, save.start)
        if not _replay(game, deeds, save.last):
            _open_at(game, save.last)
    except (InputError, msgspec.ValidationError) as error:
        raise SaveError(f"{where}: the save is damaged: {printable(str(error))}") from None
    if save.assisted:
        game._mark_assisted()
    return game


def _replay(game: Game, deeds: list[Deed], last: StoredState) -> bool:
    silent, events = game.copy(), 0
    with contextlib.suppress(IllegalMove, InputError):
        for deed in deeds:
            events += len(silent._repeat(deed))
            if events > MAX_REPLAYED_EVENTS:
                return False
        state = silent._timeline.state
        # Words may change between releases; cards, points and time may not.
        if _facts(store_state(state)) == _facts(last):
            game._timeline = silent._timeline
            return True
    return False


def _facts(state: StoredState) -> StoredState:
    memory = {key: _frozen(value) for key, value in state.memory.items()}
    return msgspec.structs.replace(state, memory=memory, ledger=[], ending="")


def _deed(kind: str, detail: Any) -> Deed:
    if kind == "act":
        effects = []
        for name, fields in msgspec.convert(detail, list[tuple[str, dict[str, Any]]]):
            if name not in EFFECTS:
                raise InputError(f"unknown effect {quote(name)}")
            try:
                effects.append(EFFECTS[name](**{key: _frozen(value) for key, value in fields.items()}))
            except TypeError as error:
                raise InputError(str(error)) from None
        return kind, tuple(effects)
    detail = msgspec.convert(detail, {"tick": int, "play": str}.get(kind, type(None)))
    if kind == "tick" and not 0 <= detail < 2**63:
        raise InputError("a tick is out of range")
    return kind, detail


def _frozen(value: Any, depth: int = 0) -> Any:
    if depth > 50:
        raise InputError("a value is nested too deeply")
    return tuple(_frozen(item, depth + 1) for item in value) if isinstance(value, list) else value


def _open_at(game: Game, stored: StoredState) -> None:
    layout = game.ruleset.layout
    unplaced = {f"{card}/{card.id}": card for card in layout.deck.cards}
    piles, face_up = {}, []
    for pile, text in stored.piles.items():
        words = text.split()
        try:
            piles[pile] = [unplaced.pop(word.removeprefix("#")) for word in words]
        except KeyError as error:
            raise InputError(f"{quote(pile)} holds an unknown or doubled card {quote(error.args[0])}") from None
        face_up += [card for card, word in zip(piles[pile], words, strict=True) if word[0] != "#"]
    if unplaced:
        raise InputError(f"{next(iter(unplaced.values()))} is missing")
    position = Position(layout, piles, face_up)
    for key, value in stored.memory.items():
        position = position.remember(key, _frozen(value))
    ledger: Chain = None
    for award in stored.ledger:
        ledger = (award, ledger)
    try:
        moves = () if stored.outcome else game._referee.legal(position)
    except CardcoreError as error:
        raise InputError(str(error)) from error
    outcome = stored.outcome or (None if moves else game._referee.verdict(position) or "lost")
    clock = msgspec.structs.astuple(stored)[6:]
    game._start = State(position, moves, stored.score, ledger, outcome, printable(stored.ending), *clock)
    game._timeline = Timeline(game._start)
    game.notice = say("This game does not replay under today's rules. It opens where it stood, unranked.")
