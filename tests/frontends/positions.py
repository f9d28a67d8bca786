"""Positions from seeded random play, and the longest fans that a game can make."""

import random

import cardcore


def wander(name, deal, steps):
    """The same game after each move. It likes to lengthen piles, so that runs and crowded columns come up."""
    game, chance = cardcore.new_game(name, deal=deal), random.Random(deal)
    for _ in range(steps):
        if not (moves := game.legal_moves()):
            return
        yield game
        weights = [1 + len(game.position.cards(move.target)) * len(move.cards) if move.target else 1 for move in moves]
        game.play(chance.choices(moves, weights)[0])


def long_pile(folder, cards, fan="down", hidden=0, room=2.9):
    """A table as wide as Spider's, whose first pile has so many face-up cards on so many hidden ones."""
    others = "{count: 9, at: [1, 1.1], fan: down}" if fan == "down" else "{count: 5, at: [5, 1.1]}"
    path = folder / "long.yaml"
    path.write_text(
        f"""format: 1
deck: {{copies: 2}}
piles:
  long: {{at: [0, 1.1], fan: {fan}, room: {room}, role: tableau}}
  tableau: {others}
  stock: {{at: [0, 0], deal: rest}}
deal:
  - {{to: long, cards: {hidden}, face: down}}
  - {{to: long, cards: {cards}}}
rules:
  build: {{from: tableau, to: tableau, runs: any}}
  win_when_empty: {{}}
"""
    )
    return cardcore.load_ruleset(path)
