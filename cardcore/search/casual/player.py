"""The casual player of one game, through the engine. `batch.py` is the same player of many, in NumPy."""

import math
from collections.abc import Callable, Sequence

from cardcore.engine.models import PlayModel
from cardcore.engine.moves import Move
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.game import Game, new_game, playthrough_of
from cardcore.search.unseen import as_seen
from cardcore.table.position import Position
from cardcore.table.shuffle import Deal

CLOSE = 2  # a win with so few cards left in the stock, or fewer, is close
LAST_CHANCE = 2  # a fuse so short leaves time for a wild card, and then for the bomb
_PATIENCE = 60  # moves with neither a new card nor a best position, after which the player gives up
_MOST_MOVES = 5000


def play_model(ruleset: Ruleset, position: Position) -> PlayModel | None:
    """That of the first rule that plays as `play_adjacent` does, whatever the other rules do."""
    models = recipe_of(ruleset).rulebook.each("search_model", position=position)
    return next((model for _, model in models if isinstance(model, PlayModel)), None)


def played_casually(ruleset: Ruleset, deal: Deal, until: Callable[[Game], bool] = lambda _: False) -> Game:
    """The game, played with no clock to its end, or until the player has what they want or gives up."""
    game = new_game(ruleset, deal=deal).copy()
    playthrough = playthrough_of(game)
    playthrough.stop_the_clock()
    is_adjacent = play_model(ruleset, game.position) and not ruleset.layout.open_piles
    preferred = _adjacent_moves if is_adjacent else _rated_moves
    referee, visited = playthrough.referee, {game.position}
    record, idle = (0, -math.inf), 0
    while not game.outcome and idle < _PATIENCE and len(visited) < _MOST_MOVES and not until(game):
        before = game.position
        move = next((move for move in preferred(game) if referee.after(before, move) not in visited), None)
        if move is None:
            break
        game.play(move)
        visited.add(game.position)
        standing = playthrough.state.seen.bit_count(), referee.rating(game.position)
        is_gain = standing > record or game.position.count(ruleset.layout.table) < before.count(ruleset.layout.table)
        record, idle = max(record, standing), 0 if is_gain else idle + 1
    return game


def cards_to_spare(game: Game) -> int:
    return sum(game.position.count(pile.name) for pile in game.ruleset.layout.piles if pile.role == "stock")


def _adjacent_moves(game: Game) -> list[Move]:
    """A play before a draw, and a draw before a wild card, unless only a wild card can still reach a bomb."""
    position, layout = game.position, game.ruleset.layout
    plays, draws, wilds = [], [], []
    for move in playthrough_of(game).state.moves:
        if not move.cards or move.source is None:
            draws.append(move)
        elif layout[move.source].role == "hand":
            wilds.append(move)
        else:
            plays.append(move)
    plays.sort(key=lambda move: _appeal(position, str(move.source)), reverse=True)
    is_desperate = wilds and _shortest_fuse(position, layout.table) == LAST_CHANCE
    return [*plays, *wilds, *draws] if is_desperate else [*plays, *draws, *wilds]


def _appeal(position: Position, pile: str) -> tuple[float, int, int]:
    """The most urgent bomb comes first, then the card that frees most others, then the last of the layout."""
    layout = position.layout
    if position.count(pile) > 1:
        freed = 1
    else:
        beneath = (name for name, covers in layout.covered_by.items() if pile in covers and position.cards(name))
        freed = sum(position.count(layout.covered_by[name]) == 1 for name in beneath)
    return -_shortest_fuse(position, [pile]), freed, layout.names.index(pile)


def _shortest_fuse(position: Position, piles: Sequence[str]) -> float:
    fuses = (position.marks(card).get("fuse") for _, card in position.tops(tuple(piles)))
    return min((fuse for fuse in fuses if isinstance(fuse, int)), default=math.inf)


def _rated_moves(game: Game) -> list[Move]:
    """In any other game, the player looks one move ahead. Among equals, a draw comes first."""
    playthrough, position = playthrough_of(game), as_seen(game)
    referee = playthrough.referee

    def worth(move: Move) -> tuple[float, bool]:
        return referee.rating(referee.after(position, move)), not move.cards

    return sorted(playthrough.state.moves, key=worth, reverse=True)
