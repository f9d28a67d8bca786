"""How hard the example dungeon is, on deals that it was not tuned on."""

import random
from collections import Counter

from figure import Figure

import cardcore
from hands import lantern

DEALS = range(1001, 1101)
SOLVED = DEALS[:25]
BUDGET = cardcore.Budget(seconds=None, positions=3000)


def at_random(game, chance):
    return chance.choice(game.legal_moves())


def striking_first(game, chance):
    """Strikes whatever it can, and goes deeper only when it cannot."""
    moves = game.legal_moves()
    wanted = ([move for move in moves if move.action == action] for action in ("strike", "draw"))
    return chance.choice(next(filter(None, wanted), moves))


def by_the_hints(game, chance):
    hint = cardcore.hint(game)
    return hint.move if hint else at_random(game, chance)


def figures():
    ruleset = lantern()
    for player in (at_random, striking_first, by_the_hints):
        wins = 0
        for deal in DEALS:
            game, chance = cardcore.new_game(ruleset, deal=deal), random.Random(deal)
            while not game.outcome:
                game.play(player(game, chance))
            wins += game.outcome == "won"
        yield Figure(f"last lantern: won {player.__name__.replace('_', ' ')}", wins / len(DEALS))
    verdicts = Counter(cardcore.solve(cardcore.new_game(ruleset, deal=deal), budget=BUDGET).verdict for deal in SOLVED)
    yield Figure("last lantern: winnable", verdicts["winnable"] / len(SOLVED), str(dict(verdicts)), least=0.7)
