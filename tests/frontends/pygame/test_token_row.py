"""The row of tokens in the widget."""

import pygame
import pytest
from mouse import click, pixels

import tokens
from cardcore_pygame import TableWidget


def drawn(table, size):
    surface = pygame.Surface(size)
    table.draw(surface)
    return surface


@pytest.mark.parametrize("size", [(360, 560), (1280, 720)])
def test_tokens_cover_no_card_and_light_up_and_tell_of_themselves(size):
    table = TableWidget(tokens.game(), language="en", reduced_motion=True, sound=False)
    drawn(table, size)
    rects = table._scene.margins.tokens.rects
    assert len(rects) == 3 and all(table.card_rect(pile).collidelist(rects) < 0 for pile in table.game.view().piles)
    before = [pixels(drawn(table, size).subsurface(rect.inflate(-20, 0))) for rect in rects]
    table.game.play("2H")
    table.update(0.5)
    after = [pixels(drawn(table, size).subsurface(rect.inflate(-20, 0))) for rect in rects]
    assert [old != new for old, new in zip(before, after, strict=True)] == [True, True, False]
    table.update(5)
    resting = pixels(drawn(table, size))
    for event in click(rects[0].center):
        table.handle_event(event)
    assert pixels(drawn(table, size)) != resting
