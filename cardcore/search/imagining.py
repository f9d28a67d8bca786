"""A game as it might be, for all that its player knows."""

import copy

from msgspec.structs import replace

from cardcore.errors import InputError, quote
from cardcore.game import Game, playthrough_of
from cardcore.table.position import Chance, chance_of, dealt_anew, with_chance
from cardcore.table.shuffle import shuffled_by
from cardcore.values import plain


def imagine(game: Game, seed: int) -> Game:
    """A game that looks the same, with the unseen cards dealt anew. Only what was seen and the seed decide them, and
    any later shuffle. It has no deal number and no history, which would tell the truth, and no listener hears it."""
    if type(seed := plain(seed)) is not int:
        raise InputError(f"a seed is a whole number, not {quote(seed)}")
    playthrough = copy.copy(playthrough_of(game))
    state, deck = playthrough.state, game.ruleset.layout.deck
    order = tuple(shuffled_by(deck.cards, f"{seed:x}"))
    position = dealt_anew(state.position, state.seen, order)
    position = with_chance(position, Chance(order, (0,) * len(chance_of(position).mixed)))
    moves = () if state.outcome else playthrough.referee.legal(position)
    playthrough.order, playthrough.deal, playthrough.board, playthrough.opening = order, None, None, ()
    playthrough.restart_at(replace(state, position=position, moves=moves))
    if game.assisted:
        playthrough.mark_assisted()
    imagined = Game(playthrough, is_live=False)
    imagined.notice = None
    return imagined
