"""Grades a win: by its score, or by its moves where the score cannot tell wins apart."""

import math
import random
from collections.abc import Iterator, Sequence

from cardcore.engine.models import GoalModel, ScoreModel
from cardcore.engine.moves import Move
from cardcore.game import Game, playthrough_of
from cardcore.search.budget import Solution
from cardcore.search.declared import Models, declared_models
from cardcore.search.replaying import Link, tidy
from cardcore.search.review.effort import Effort
from cardcore.search.solver import untimed_state
from cardcore.search.unseen import unseen_cards

_SHARES = (0.75, 0.9)  # of the best score, for the second and the third star
_OVER_PAR = (1.25, 1)  # the most moves for them, against par
_FOR_NOT_SEEING = 10  # per cent more moves, where the solver saw cards that the player could not
_DETOURS, _FOR_A_DETOUR = 6, 1500  # other wins that are looked for, and the positions for each


def stars_by_score(own: int, best: int | None) -> int:
    if best is None or own >= best:
        return 1 + len(_SHARES)
    return 1 + sum(best > 0 and own >= share * best for share in _SHARES)


def stars_by_moves(moves: int, par: int) -> int:
    return 1 + sum(moves <= par * factor for factor in _OVER_PAR)


def par_of(start: Game, line: Sequence[Move], effort: Effort) -> int:
    """The length of a winning line without its needless moves. It plays every card home, so it compares with a count
    that includes automatic moves and those of a finish."""
    links = effort.links(start.position, line)
    if not effort.replayer().wins(links):  # the player's own line, which needed a power-up or other rules
        return len(line)
    tidy(effort.replayer(), links)
    allowance = _FOR_NOT_SEEING if len(unseen_cards(start)) > 1 else 0
    return len(links) + math.ceil(len(links) * allowance / 100)


def score_tells_wins_apart(start: Game, win: Solution, known_scores: Sequence[int], effort: Effort) -> bool:
    """True if the rules declare points that depend on the way to the win, or if two wins of this deal differ."""
    if _pays_for_the_way(start, declared_models(effort.referee.rulebook, start.position) or Models()):
        return True
    return any(score != win.score for scores in (known_scores, _other_scores(start, win, effort)) for score in scores)


def _pays_for_the_way(start: Game, models: Models) -> bool:
    """Whether points are paid for draws, for runs, for cards to spare, or for a stop that a card need not make."""
    select = start.ruleset.layout.select
    emptied = {pile for goal in models.of(GoalModel) for pile in select(goal.piles)}
    counts = range(1, len(start.ruleset.layout.deck) + 1)
    for model in models.of(ScoreModel):
        has_spares = not emptied.issuperset(select(model.leftover_piles)) and len(set(map(model.leftover, counts))) > 1
        pays_for_a_stop = model.card_to and model.card(1) and not emptied.isdisjoint(select(model.card_to))
        if model.draw or has_spares or pays_for_a_stop or len(set(map(model.card, counts))) > 1:
            return True
    return False


def _other_scores(start: Game, win: Solution, effort: Effort) -> Iterator[int]:
    """Of wins that leave the line at some point, by another move."""
    links, chance = effort.links(start.position, win.moves), random.Random(0)
    state, replayer = untimed_state(playthrough_of(start).state), effort.replayer()
    forks = [(place, moves) for place, link in enumerate(links) if (moves := _other_moves(link, effort))]
    for place, moves in forks[:: max(1, math.ceil(len(forks) / _DETOURS))]:
        move, position = moves[int(chance.random() * len(moves))], links[place].before
        rest = effort.part(_FOR_A_DETOUR).attempt(effort.referee.after(position, move), _FOR_A_DETOUR).line
        if rest is not None and replayer.wins(detour := effort.links(position, [move, *rest])):
            yield replayer.final_score(state, [*links[:place], *detour])


def _other_moves(link: Link, effort: Effort) -> list[Move]:
    return [move for move in effort.referee.legal(link.before) if move != link.move]
