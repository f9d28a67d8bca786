"""From text to a save, and from a save to a game, by replaying it."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from cardcore.engine.effects import Outcome
from cardcore.engine.events import TimedOut
from cardcore.engine.playthrough import JournalEntry, Playthrough
from cardcore.engine.ruleset import Ruleset, order_of
from cardcore.errors import (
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
from cardcore.loading.rulesets import build_ruleset
from cardcore.saves.format import EFFECTS, MAX_SAVE_BYTES, SAVE_FORMAT, Save, StoredEntry, StoredState, ordered_parts
from cardcore.saves.rule_names import readings
from cardcore.saves.states import MAX_NANOSECONDS, as_tuples, restore_state
from cardcore.saves.writing import rule_plugins, store_state
from cardcore.table.shuffle import parse_deal

# One short entry can stand for any number of the clock's own moves, so the size of a save does not bound them.
MAX_REPLAYED_TIMEOUTS = 20_000
MAX_REPLAYED_EVENTS = 2_000_000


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
        save = msgspec.json.decode(text, type=Save)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise SaveError(f"{where}: not a cardcore save, or damaged: {printable(str(error))}") from None
    for name, part in ordered_parts(save.definition).items():
        for key in save.order.get(name, ()):
            if key in part:
                part[key] = part.pop(key)
    return save


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"the key {quote(key)} is repeated")


def restore(save: Save, where: str, plugins: Iterable[object] = ()) -> Playthrough:
    """Replay a save. If today's rules lead elsewhere, open it at its stored state."""
    plugins, candidates = list(plugins), _rulesets(save, where)
    try:
        replays = (_replayed(rulesets, save, where, plugins) for rulesets in candidates)
        playthrough = next((each for each in replays if each is not None), None)
        if playthrough is None:
            playthrough = _dealt(save, candidates[0][-1], where, plugins)
            playthrough.restart_at(restore_state(save.last, playthrough))
    except (InputError, msgspec.ValidationError) as error:
        raise SaveError(f"{where}: the save is damaged: {printable(str(error))}") from None
    if save.assisted:
        playthrough.mark_assisted()
    return playthrough


def restore_journal(stored: list[StoredEntry], automatic: list[int]) -> Iterator[JournalEntry]:
    places = set(automatic)
    for place, entry in enumerate(stored):
        kind, detail = restore_entry(entry)
        yield "automatic" if kind == "play" and place in places else kind, detail


def restore_entry(stored: StoredEntry) -> JournalEntry:
    kind, detail = stored
    if kind == "act":
        effects = msgspec.convert(detail, list[tuple[str, dict[str, Any]]])
        return kind, tuple(_effect(name, fields) for name, fields in effects)
    if kind == "play":
        return kind, msgspec.convert(detail, str)
    if kind == "decide":
        return kind, msgspec.convert(detail, tuple[Outcome, str])
    if kind == "tick" and not 0 <= msgspec.convert(detail, int) <= MAX_NANOSECONDS:
        raise InputError("a tick is out of range")
    return kind, detail


def _rulesets(save: Save, where: str) -> list[list[Ruleset]]:
    """For each reading of the save that can be built, the rulesets that it was played under. Most have one of each."""
    built, errors = [], []
    for definitions in readings(save, where):
        try:
            built.append(
                [build_ruleset(printable(save.ruleset), from_mapping(each, where), {}) for each in definitions]
            )
        except RulesetError as error:
            errors.append(error)
    if not built:
        raise PluginError(f"the saved rules cannot be built here: {errors[0]}") from errors[0]
    return built


def _replayed(rulesets: list[Ruleset], save: Save, where: str, plugins: list[object]) -> Playthrough | None:
    """The game after its journal, or None unless that leads to the stored state."""
    playthrough = _dealt(save, rulesets[0], where, plugins)
    if save.start:
        playthrough.restart_at(restore_state(save.start, playthrough))
    timeouts_left, events_left = MAX_REPLAYED_TIMEOUTS, MAX_REPLAYED_EVENTS
    for entry in _journal(save, rulesets[1:]):
        try:
            events = playthrough.repeat(entry, timeouts_left)
        except (IllegalMove, InputError):
            return None
        timeouts_left -= sum(isinstance(event, TimedOut) for event in events)
        events_left -= len(events)
        if events_left < 0:
            return None
    return playthrough if _facts(store_state(playthrough.state)) == _facts(save.last) else None


def _dealt(save: Save, ruleset: Ruleset, where: str, plugins: Iterable[object]) -> Playthrough:
    deck = ruleset.layout.deck
    deal = None if save.deal is None else parse_deal(save.deal)
    try:
        opening = restore_entry(("act", save.opening))[1]
        playthrough = Playthrough(ruleset, deck.arranged(save.deck), deal, plugins, opening, save.board or None)
    except TypeError as error:
        raise InputError(f"an effect has a field of the wrong type: {error}") from None
    for name in Counter(save.plugins) - Counter(rule_plugins(playthrough)):
        raise PluginError(f"{where}: the game needs the plugin {quote(name)}; pass it in plugins=")
    if deal is not None and (save.board or playthrough.order != order_of(ruleset, deal)):
        raise InputError(f"its cards are not those of deal {deal}")
    return playthrough


def _journal(save: Save, later_rulesets: list[Ruleset]) -> list[JournalEntry]:
    journal = list(restore_journal(save.journal, save.automatic))
    for earlier, ruleset in reversed(list(zip(save.earlier_rules, later_rulesets, strict=True))):
        journal.insert(min(earlier.until, len(journal)), ("rules", ruleset))
    return journal


def _effect(name: str, fields: dict[str, Any]) -> Any:
    if name not in EFFECTS:
        raise InputError(f"unknown effect {quote(name)}")
    try:
        return EFFECTS[name](**{key: as_tuples(value) for key, value in fields.items()})
    except TypeError as error:
        raise InputError(str(error)) from None


def _facts(state: StoredState) -> StoredState:
    """Words may change between releases; cards, points and time may not."""
    memory = {key: as_tuples(value) for key, value in state.memory.items()}
    marks = {card: {name: as_tuples(value) for name, value in own.items()} for card, own in state.marks.items()}
    return replace(state, memory=memory, marks=marks, ledger=[], ending="")
