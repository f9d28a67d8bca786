"""Playouts, scaling and memory."""

import gc
import random
import time
import tracemalloc

from figure import Figure, fastest, timed

import cardcore


def playout_rate(ruleset, games):
    chance, steps, start = random.Random(1), 0, time.perf_counter()
    for deal in range(1, games + 1):
        game = cardcore.new_game(ruleset, deal=deal)
        while moves := game.legal_moves():
            game.play(chance.choice(moves))
            steps += 1
    return steps / (time.perf_counter() - start)


def uno_rate(games):
    import rlcard

    environment = rlcard.make("uno", config={"seed": 1})
    chance, steps, start = random.Random(1), 0, time.perf_counter()
    for _ in range(games):
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(chance.choice(list(state["legal_actions"])))
            steps += 1
    return steps / (time.perf_counter() - start)


def widened(times):
    rows = ["...S.....S.....S....", "..D.D...D.D...D.D...", ".D.D.D.D.D.D.D.D.D..", "U.U.U.U.U.U.U.U.U.U."]
    picture = "\n".join(row * times for row in rows)
    return {"extends": "scarab", "deck": {"copies": times}, "piles": {"tableau": {"picture": picture}}}


def figures():
    pairs = [(playout_rate("scarab", 300), uno_rate(300)) for _ in range(5)]
    ours, uno = map(max, zip(*pairs, strict=True))
    yield Figure("Scarab playouts / RLCard Uno steps", ours / uno, f"{ours:.0f} and {uno:.0f} a second", least=0.4)

    small, large = (fastest(lambda n=n: cardcore.load_ruleset(widened(n))) for n in (1, 10))
    yield Figure("loading a layout ten times the size", large / small, f"{small * 1e3:.1f} ms for Scarab", most=11)
    small, large = (playout_rate(cardcore.load_ruleset(widened(n)), 200 // n) for n in (1, 10))
    yield Figure("a move on a layout ten times the size", small / large, most=11)

    game = cardcore.new_game("klondike", deal=1)

    def cycle(moves):
        for _ in range(moves):
            game.play("draw" if game.position.cards("stock") else "redeal")

    early = fastest(lambda: cycle(100))
    cycle(10_000)
    yield Figure("the ten-thousandth move / the first", fastest(lambda: cycle(100)) / early, most=1.25)

    def held_after(games):
        timed(lambda: [cardcore.new_game("scarab", deal=deal + 1).play("draw") and None for deal in range(games)])
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    before = held_after(100)
    growth = held_after(10_000) - before
    tracemalloc.stop()
    yield Figure("KiB still held after 10,000 games are dropped", growth / 1024, most=64)
