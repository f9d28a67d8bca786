"""Plays a deal by the hints."""

import time

import cardcore


def played_by_hints(ruleset, deal, times):
    """The game as they leave it. `times` is given the seconds that each took."""
    game, hint = cardcore.new_game(ruleset, deal=deal), True
    while hint and not game.outcome:
        start = time.process_time()
        if hint := cardcore.hint(game):
            times.append(time.process_time() - start)
            game.play(hint.move)
    return game


def follow_hints(ruleset, deal, times):
    """Whether they win."""
    return played_by_hints(ruleset, deal, times).outcome == "won"
