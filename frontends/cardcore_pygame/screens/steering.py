"""Which item an arrow key leads to, by where the items are drawn."""

import pygame

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def neighbour(places: dict[int, pygame.Rect], focus: int, key: str, is_scattered: bool) -> int:
    """The nearest that way. Up and down go round the page's ends, and left and right go on in the items' order.

    Scattered items are not in rows.
    """
    here, (across, down) = places[focus], ARROWS[key]

    def ahead(rect: pygame.Rect) -> int:
        return (rect.centerx - here.centerx) * across + (rect.centery - here.centery) * down

    def aside(rect: pygame.Rect) -> int:
        """0 if the two share a row or a column."""
        if across:
            return max(0, rect.top - here.bottom, here.top - rect.bottom)
        return max(0, rect.left - here.right, here.left - rect.right)

    def is_ahead(rect: pygame.Rect) -> bool:
        if across:
            gap = rect.left - here.right if across > 0 else here.left - rect.right
            return gap >= 0 and aside(rect) <= (gap if is_scattered else 0)
        return ahead(rect) > min(here.height, rect.height) / 2

    def distance(index: int) -> tuple[int, int]:
        rect = places[index]
        return ahead(rect) + (2 * aside(rect) if is_scattered else aside(rect) // 8), abs(rect.left - here.left)

    if candidates := [index for index, rect in places.items() if is_ahead(rect)]:
        return min(candidates, key=distance)
    if down:
        return min(places, key=distance)
    order = sorted(places)
    return order[(order.index(focus) + across) % len(order)]
