"""The face of a prize card, which is one in a pile whose tag has a back of its own, and the emblem on it."""

import pygame

from cardcore_pygame.art.cards import BOX
from cardcore_pygame.art.painter import mix
from cardcore_pygame.art.vector import render, shapes_in
from cardcore_pygame.theme import Theme

#: Where the emblem's centre lies on a face, as a part of its height.
EMBLEM_HEIGHT = 0.62


def prize_tag(theme: Theme, tags: tuple[str, ...]) -> str | None:
    return next((tag for tag in tags if tag in theme.tagged_backs), None)


def emblem(theme: Theme, tag: str | None, x: float, y: float, radius: float) -> str:
    """On a golden disc, which shows it against any ground. Without a picture it is a gem."""
    file = theme.emblems.get(tag or "")
    shapes = shapes_in(file) if file else f'<path d="M50 14 80 50 50 86 20 50Z" fill="{theme.panel}"/>'
    side = radius * 1.7
    return (
        f'<circle cx="{x:f}" cy="{y:f}" r="{radius:f}" fill="{mix(theme.accent, "#ffffff", 0.35)}" '
        f'stroke="{mix(theme.accent, "#000000", 0.4)}" stroke-width="{radius / 14:f}"/>'
        f'<g transform="translate({x - side / 2:f} {y - side / 2:f}) scale({side / 100:f})">{shapes}</g>'
    )


def gilded(face: pygame.Surface, theme: Theme, tag: str) -> pygame.Surface:
    """The gold is palest behind the rank and suit, and nothing is drawn over them."""
    size, gold = face.get_size(), theme.accent
    wash = pygame.Surface(size)
    wash.fill(gold)
    stops = ((0, mix(gold, "#ffffff", 0.62)), (0.3, mix(gold, "#ffffff", 0.25)), (1, gold))
    gradient = "".join(f'<stop offset="{offset}" stop-color="{color}"/>' for offset, color in stops)
    leaf = (
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="10" y1="10" x2="60" y2="140">{gradient}'
        '</linearGradient></defs><rect width="100" height="140" fill="url(#g)"/>'
    )
    wash.blit(render(leaf, size, BOX), (0, 0))
    image = face.copy()
    image.blit(wash, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    dark, middle = mix(gold, "#000000", 0.4), BOX[1] * EMBLEM_HEIGHT
    rays = "".join(
        f'<path d="M-4 -32 0 {-40 if n % 3 == 0 else -43} 4 -32Z" transform="translate(50 {middle}) rotate({n * 30})"/>'
        for n in range(12)
    )
    shapes = (
        f'<rect x="1.5" y="1.5" width="97" height="137" rx="7" fill="none" stroke="{dark}" stroke-width="2.4"/>'
        f'<rect x="7" y="39" width="86" height="95" rx="4" fill="{mix(theme.panel, gold, 0.06)}" stroke="{dark}"/>'
        f'<g fill="{gold}">{rays}</g>{emblem(theme, tag, 50, middle, 33)}'
    )
    image.blit(render(shapes, size, BOX), (0, 0))
    return image
