import pygame
from mouse import click, drag, pixels

from cardcore.game import playthrough_of
from cardcore_pygame import TableWidget
from hands import adjacent, eights, held


def drawn(table, events=()):
    for event in events:
        table.handle_event(event)
    table.update(3)
    surface = pygame.Surface((800, 600))
    table.draw(surface)
    return pixels(surface)


def table_of(game, **options):
    pygame.font.init()
    table = TableWidget(game, sound=False, reduced_motion=True, **options)
    drawn(table)
    return table


def test_a_card_is_dragged_from_the_middle_and_the_question_is_answered():
    table = table_of(eights())
    drawn(table, drag(table.card_rect("hand", 1).center, table.card_rect("waste").center))
    drawn(table, click(table.answer_rects()[1].center))
    assert (held(table.game), table.game.position.recall("suit")) == ("5C 6S 9D", "spades")


def test_a_click_offers_the_actions_of_that_card():
    table = table_of(eights())
    drawn(table, click(table.card_rect("hand", 2).center))
    drawn(table, click(table.answer_rects()[0].center))
    assert held(table.game, "cell") == "6S" and not table.answer_rects()


def test_the_banner_gives_the_reason():
    def middle(game):
        surface = pygame.Surface((800, 600))
        table_of(game, banner=True).draw(surface)
        return pixels(surface.subsurface((200, 200, 400, 200)))

    games = [adjacent(), adjacent()]
    for game, reason in zip(games, ("The door is shut", "The tide came in"), strict=True):
        playthrough_of(game).decide("lost", reason)
    assert middle(games[0]) != middle(games[1])
