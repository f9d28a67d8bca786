"""Draws a table with no window: `python screenshot.py OUT.png`. `make screenshot` renews the README's."""

import sys

import pygame

import cardcore
from cardcore_pygame import TableWidget

game = cardcore.new_game("scarab", deal=1)
table, picture = TableWidget(game, language="en"), pygame.Surface((1280, 800))
table.draw(picture)
for move in cardcore.best_line(game).moves[:12]:
    table.update(2.5)
    game.play(move)
table.update(0.6)
table.draw(picture)
pygame.image.save(picture, sys.argv[1])
