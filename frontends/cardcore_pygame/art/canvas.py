"""A surface as seen from a table's own corner, so that moving the table changes nothing that it has worked out."""

from collections.abc import Iterable, Sequence

import pygame

Place = Sequence[float] | pygame.Rect | pygame.Vector2


class Canvas:
    """A subsurface would do, were it not that a table may slide past the surface's edge."""

    def __init__(self, surface: pygame.Surface, origin: tuple[int, int] = (0, 0)) -> None:
        self._surface, self._origin = surface, origin

    def blit(self, image: pygame.Surface, place: Place) -> None:
        self._surface.blit(image, self._moved(place))

    def fill(self, color: str, rect: pygame.Rect) -> None:
        pygame.draw.rect(self._surface, color, rect.move(self._origin))

    def circle(self, color: str, centre: Place, radius: float, thickness: int = 0) -> None:
        pygame.draw.circle(self._surface, color, self._moved(centre), radius, thickness)

    def polygon(self, color: str, corners: Iterable[Place]) -> None:
        left, top = self._origin  # spelt out, since a frame may have a hundred sparks
        pygame.draw.polygon(self._surface, color, [(int(at[0]) + left, int(at[1]) + top) for at in corners])

    def _moved(self, place: Place) -> tuple[int, int]:
        return int(place[0]) + self._origin[0], int(place[1]) + self._origin[1]


Target = pygame.Surface | Canvas
