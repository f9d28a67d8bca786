"""Compares the moves of an adjacent-rank game in the search with what its rules' hooks do."""

import numpy as np
from msgspec.structs import replace

from cardcore.engine.events import Event
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State, points_in
from cardcore.search.adjacent.best_sweep import can_score, points_for
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame, adjacent_game, step_of
from cardcore.search.adjacent.special_games import SpecialRules, known_ranks
from cardcore.search.adjacent.specials import Specials


def adjacent_disagreement(referee: Referee, state: State, game: AdjacentGame, move: Move) -> str | None:
    rules = SpecialRules(game, game.specials or Specials(), known_ranks(game))
    if move.action in game.last_resorts:
        return None
    state = replace(state, moves=[each for each in state.moves if each.action not in game.last_resorts])
    return _about_moves(referee, state, game, rules) or _about_result(referee, state, game, rules, move)


def _about_moves(referee: Referee, state: State, game: AdjacentGame, rules: SpecialRules) -> str | None:
    games = rules.start(np.zeros(1, np.int8))
    playable = int(rules.playable(games, rules.free(games))[0])
    expected = {card: str(game.cards[card]) for card in range(len(game.cards)) if playable >> card & 1}
    expected |= {DRAW: "draw"} if game.stock else {}
    expected |= {WILD: "a wild card"} if games.wilds[0] else {}
    for label, move in referee.rulebook.each("offer_moves", position=state.position):
        if move in state.moves and step_of(game, move) not in expected:
            return f'the plugin "{label}" offers {move}, which the models do not allow'
    legal = {step_of(game, move) for move in state.moves}
    return next(
        (f"they allow {text}, which is not legal" for step, text in expected.items() if step not in legal), None
    )


def _about_result(referee: Referee, state: State, game: AdjacentGame, rules: SpecialRules, move: Move) -> str | None:
    step = step_of(game, move)
    assert step is not None
    expected = rules.after(rules.start(np.zeros(1, np.int8)), np.array([step]))
    events: list[Event] = []
    after = referee.play(replace(state, left=None), move, events)
    left = [card for number, card in enumerate(game.cards) if int(expected.left[0]) >> number & 1]
    outcome = "lost" if rules.is_blown(expected)[0] else None
    if referee.verdict(after.position) != (outcome if left else "won"):
        return f"they are wrong about whether {move} ends the game"
    if not after.outcome and (following := adjacent_game(referee.rulebook, after.position)):
        wilds = following.specials.wilds if following.specials else 0
        found = (following.cards, following.start, len(following.stock), wilds)
        if found != (left, expected.top[0], rules.stock(expected)[0], expected.wilds[0]):
            return f"they are wrong about where the cards lie after {move}"
    points = points_in(events)
    is_scored = can_score(game) and after.outcome != "lost"
    if is_scored and points != (modelled := points_for(game, step, state.score)):
        return f"they give {modelled} points for {move}, which earns {points}"
    return None
