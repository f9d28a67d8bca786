"""Input events, as pygame would give them."""

import pygame
from pygame.event import Event


def down(point, button=1):
    return Event(pygame.MOUSEBUTTONDOWN, pos=point, button=button)


def drag(start, end):
    motion = Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
    return [down(start), motion, Event(pygame.MOUSEBUTTONUP, pos=end, button=1)]


def click(point):
    return drag(point, point)


def key(code, text=""):
    return Event(pygame.KEYDOWN, key=code, unicode=text, mod=0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def pile_of(game, card):
    return next(pile for pile, top in game.position.tops(game.ruleset.layout.names) if str(top) == card)
