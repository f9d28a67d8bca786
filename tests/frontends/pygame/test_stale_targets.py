import pygame
from mouse import click, key

from cardcore.flow import Launch
from cardcore_pygame.application import Application


def test_a_click_after_a_key_in_one_frame_uses_no_target_of_the_old_page():
    pygame.display.init()
    application = Application(Launch())
    application.lobby.focus(application.lobby.page.find("game/scarab"))
    application.frame([key(pygame.K_RETURN)], 0)
    place = application.item_rect([item.label for item in application.lobby.page.items].index("Statistics"))
    application.frame([key(pygame.K_ESCAPE), *click(place.center)], 0)
    assert application.lobby.page.kind == "gallery"
