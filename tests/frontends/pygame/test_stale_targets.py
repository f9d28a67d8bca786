import pygame
from mouse import click, key

from cardcore.flow import Launch
from cardcore_pygame.application import Application
from cardcore_pygame.art.painter import Painter


def test_a_click_after_a_key_in_one_frame_uses_no_target_of_the_old_page(monkeypatch):
    places = {}
    monkeypatch.setattr(Painter, "button", lambda _, __, rect, text, *more, **named: places.update({text: rect.center}))
    pygame.display.init()
    application = Application(Launch())
    application.lobby.focus([item.label for item in application.lobby.page.items].index("Scarab"))
    application.frame([key(pygame.K_RETURN)], 0)
    application.frame([key(pygame.K_ESCAPE), *click(places["Statistics"])], 0)
    assert application.lobby.page.kind == "gallery"
