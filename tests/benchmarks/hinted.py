"""Plays a deal by the hints."""

import time

import cardcore


def follow_hints(name, deal, times):
    """Whether they win. `times` is given the seconds that each took."""
    game, hint = cardcore.new_game(name, deal=deal), True
    while hint and not game.outcome:
        start = time.process_time()
        if hint := cardcore.hint(game):
            times.append(time.process_time() - start)
            game.play(hint.move)
    return game.outcome == "won"
