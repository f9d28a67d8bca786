"""Where a map's stops go when the journey does not say, and the dotted way between stops."""

import math
from itertools import pairwise

import pygame

_PITCH = (112, 132)  # between stops and between rows, in units
_MOST_IN_A_ROW = 10


def winding(count: int, width: int, least_height: int, unit: float) -> tuple[list[pygame.Vector2], int]:
    """Rows that run to and fro and sway like a river. Also gives the height that they need."""
    most = max(2, min(_MOST_IN_A_ROW, int(width / (_PITCH[0] * unit))))
    columns = max(1, min(most, count if count <= 5 else math.ceil(math.sqrt(count * 2.2))))
    rows = math.ceil(count / columns)
    height = max(least_height, round((rows + 0.6) * _PITCH[1] * unit))
    across, down = width / (columns + 0.4), height / (rows + 0.6)
    sway, points = min(down * 0.13, 70 * unit), []
    for number in range(count):
        row, step = divmod(number, columns)
        column = columns - 1 - step if row % 2 else step
        # A row's ends lean towards the rows that they join, which rounds the bends.
        lean = (step == columns - 1 and row < rows - 1) - (step == 0 and row > 0)
        y = down * (row + 0.85 + 0.08 * lean) + (0 if lean else sway * math.sin(column * 1.7 + 0.9))
        points.append(pygame.Vector2(across * (column + 0.7), y))
    return points, height


def dots(points: list[pygame.Vector2], spacing: float) -> list[list[pygame.Vector2]]:
    """For each stop but the last, dots along a smooth curve to the next."""
    padded, legs = [*points[:1], *points, *points[-1:]], []
    for number, (start, end) in enumerate(pairwise(points)):
        leaving, arriving = start + (end - padded[number]) / 6, end - (padded[number + 3] - start) / 6
        count = max(2, round(start.distance_to(end) / spacing))
        legs.append([_on_curve(start, leaving, arriving, end, step / count) for step in range(1, count)])
    return legs


def _on_curve(a: pygame.Vector2, b: pygame.Vector2, c: pygame.Vector2, d: pygame.Vector2, t: float) -> pygame.Vector2:
    return a * (1 - t) ** 3 + b * (3 * t * (1 - t) ** 2) + c * (3 * t * t * (1 - t)) + d * t**3
