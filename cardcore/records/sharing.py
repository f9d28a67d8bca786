"""Taking in a friend's game."""

import datetime
import hashlib
import os

from msgspec.structs import replace

from cardcore.engine.game import Game
from cardcore.engine.saving import Label, Save
from cardcore.errors import SaveError, printable
from cardcore.files import PathLike
from cardcore.games import read_save, restore
from cardcore.records.scores import Standing
from cardcore.records.settings import player_name
from cardcore.records.store import Store


def verified(save: Save, where: str) -> Game:
    """The game, only if its moves lead from the deal to the state and score that it claims."""
    game = restore(save, where=where)
    if game.notice:
        raise SaveError(f"{where}: its moves do not lead to its stored table and score of {save.last.score}")
    return game


def import_game(store: Store, path: PathLike) -> tuple[Game, Label, Standing | None]:
    """Add a verified game under its sender's name. The standing is None if it is here already."""
    where, save = printable(os.fspath(path)), read_save(path)
    game = verified(save, where)
    if not game.outcome or not save.label or not save.label.finished:
        raise SaveError(f"{where}: this is not a finished game written by `cardcore export`")
    try:
        finished = datetime.datetime.fromisoformat(save.label.finished).isoformat(timespec="seconds")
    except ValueError:
        raise SaveError(f"{where}: its date is damaged") from None
    label = replace(save.label, player=player_name(save.label.player), finished=finished)
    # Named by its content from here on, so that a copy under another id is still the same game.
    content = repr((label.player, game.ruleset.fingerprint, save.deck, save.journal))
    ours = replace(label, id=hashlib.sha256(content.encode()).hexdigest()[:32])
    if store.scores.has(label.id) or store.scores.has(ours.id):
        return game, label, None
    standing = store.scores.add(game, ours, replace=False)
    if standing is None:
        raise SaveError(f"{where}: the game could not be stored")
    return game, label, standing
