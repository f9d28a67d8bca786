"""The map, the first screen and the results, worked by clicks and keys."""

import itertools
import sys
from functools import partial

import pygame
import pytest
from mouse import click, key, pixels

import cardcore
import tokens
from cardcore.flow import Launch, Lobby
from cardcore.present import Choices, Item, Page
from cardcore_pygame import application as application_module
from cardcore_pygame.application import Application
from cardcore_pygame.desktop import copy_text
from pebbles import on

ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


class Window:
    def __init__(self, launch, size):
        pygame.display.init()
        self.application = Application(launch)
        self.lobby = self.application.lobby
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send([])

    @property
    def page(self):
        return self.lobby.page

    @property
    def focused(self):
        return self.page.items[self.page.focus]

    def send(self, events, seconds=0):
        self.application.frame(events, seconds)

    def press(self, *codes):
        self.send([key(code) for code in codes])

    def rect(self, name):
        """Of the item with this label, or the level with this number."""
        index = next(n for n, item in enumerate(self.page.items) if name in (item.label, item.number))
        return self.application.item_rect(index)

    def rects(self):
        return [self.application.item_rect(index) for index in range(len(self.page.items))]

    def click(self, *names):
        for name in names:
            is_here = any(name in (item.label, item.number) for item in self.page.items)
            if not is_here and (more := self.page.find("more")) is not None:
                self.click(self.page.items[more].label)
            self.send(click(self.rect(name).center))
            self.lobby.wait()
            self.send([])

    def win(self):
        game = self.lobby.session.game
        for move in cardcore.solve(game).moves:
            game.play(move)
        self.see_the_end()

    def lose(self):
        game = self.lobby.session.game
        while not game.outcome:
            game.play(next((move for move in game.legal_moves() if str(move) == "draw"), None) or game.legal_moves()[0])
        self.see_the_end()

    def see_the_end(self):
        self.send([])
        while self.application.table.is_celebrating:
            self.send([], 0.1)
        self.send([], 2)

    def look(self):
        return pixels(pygame.display.get_surface())


@pytest.fixture
def window(monkeypatch):
    """Its date is fixed, since the daily deal and the challenges of the first screen depend on it."""
    monkeypatch.setattr(application_module, "Lobby", partial(Lobby, clock=on(10)))
    opened = []

    def open_one(size=(1280, 800), **wishes):
        opened.append(Window(Launch(**wishes), size))
        return opened[-1]

    yield open_one
    for each in opened:
        each.lobby.close()
    pygame.quit()


@pytest.fixture
def journey(tmp_path):
    """An author's, with no picture and no places. A win is its levels' only goal."""

    def make(levels):
        lines = "".join(f"      - {{ruleset: scarab, name: level-{n}, goals: [win]}}\n" for n in range(levels))
        (tmp_path / "back.svg").write_text(
            '<svg viewBox="0 0 100 140"><rect width="99" height="139" fill="red"/></svg>'
        )
        backs = "backs:\n  red: {title: Red, stars: 1, picture: back.svg}\n"
        (tmp_path / "way.yaml").write_text(f"title: Way\n{backs}chapters:\n  - title: One\n    levels:\n{lines}")
        return cardcore.load_journey(tmp_path / "way.yaml")

    return make


def are_apart(rects):
    return all(rects) and not any(first.colliderect(second) for first, second in itertools.combinations(rects, 2))


def reached_by_arrows(window):
    reached, waiting = {0}, [0]
    while waiting:
        start = waiting.pop()
        for arrow in ARROWS:
            window.lobby.focus(start)
            window.press(arrow)
            if window.page.focus not in reached:
                reached.add(window.page.focus)
                waiting.append(window.page.focus)
    return reached


def test_by_mouse_from_the_first_screen_through_a_level_and_back_to_the_map(window):
    window = window()
    window.click("Up the Nile", 2)
    assert window.page.kind == "map", "a locked level stays shut"
    window.click(1)
    assert window.page.shows_table
    window.click("Play")
    window.win()
    window.click("Map", 2)
    assert window.page.title == "Nile Fish"


def test_pointing_at_a_level_names_it(window):
    window = window()
    window.click("Up the Nile")
    stop = window.rect(20)
    above = pygame.display.get_surface().subsurface(stop.move(0, -stop.height))
    before = pixels(above)
    window.send([pygame.event.Event(pygame.MOUSEMOTION, pos=stop.center, rel=(0, 0), buttons=(0, 0, 0))])
    assert window.focused.number == 20 and pixels(above) != before


def test_arrows_on_the_map_go_where_the_stops_are_drawn(window):
    window = window(size=(640, 480))
    window.click("Up the Nile")
    window.press(pygame.K_UP)
    assert window.focused.is_next
    window.press(pygame.K_RIGHT, pygame.K_RIGHT)
    assert window.focused.number == 3
    window.lobby.focus(20)
    window.press(pygame.K_LEFT)
    assert window.focused.number == 21, "here the river runs to the left"
    assert reached_by_arrows(window) == set(range(len(window.page.items)))
    assert next(item.value for item in window.page.items if item.label == "Clock") == "usual"


@pytest.mark.parametrize("size", [(1280, 800), (520, 420), (500, 900)])
@pytest.mark.slow
def test_the_first_screen_has_its_main_items_on_top_and_arrows_reach_everything(window, size):
    window = window(size)
    assert window.rect("Today's deal").bottom <= window.rect("Scarab").top < window.rect("Quit").top
    window.press(pygame.K_RIGHT)
    assert window.focused.label == "Today's deal"
    window.press(pygame.K_LEFT, pygame.K_DOWN)
    assert window.focused.label.startswith("Easy: ")
    assert reached_by_arrows(window) == set(range(len(window.page.items)))


@pytest.mark.parametrize("levels", [1, 3, 12, 30])
def test_a_journey_with_no_places_is_laid_out(window, journey, levels):
    assert are_apart(window(journey=journey(levels)).rects())


def test_a_long_journey_scrolls_to_its_end_and_keeps_its_buttons(window, journey):
    window = window(journey=journey(200))
    assert window.rect(1) and not window.rect(200)
    window.send([pygame.event.Event(pygame.MOUSEWHEEL, y=-100)])
    assert window.rect(200) and window.rect("Back") and not window.rect(1)
    window.press(pygame.K_UP)
    assert window.focused.number == 1 and window.rect(1)


def test_a_card_back_is_locked_until_earned_and_then_reaches_the_table(window, journey):
    window = window(journey=journey(2))
    window.click("Card backs", "Red")
    assert window.lobby.card_back is None
    window.click("Back", 1, "Play")
    window.win()
    window.click("Map", "Card backs", "Red", "Back", 2, "Play")
    assert "red" in window.application.table.card_back


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_celebration_is_brief_and_respects_reduced_motion(window, journey, reduced_motion):
    window = window(journey=journey(2))
    window.lobby.change_settings(reduced_motion=reduced_motion)
    window.send([])
    window.click(1, "Play")
    window.win()
    assert window.page.celebrates and window.application.ceremony.is_showering != reduced_motion
    window.send([], 0.5)
    during = window.look()
    window.send([], 5)
    assert (window.look() == during) == reduced_motion
    window.click("Replay")
    window.press(pygame.K_ESCAPE)
    window.send([], 2)
    assert window.page.celebrates and not window.application.ceremony.is_showering


@pytest.mark.parametrize("size", [(1280, 800), (520, 420)])
def test_a_daily_result_fits_and_its_review_moves_no_button(window, monkeypatch, size):
    copied = []
    monkeypatch.setattr(application_module, "copy_text", copied.append)
    window = window(size)
    window.click("Today's deal")
    window.lose()
    before = window.rects()
    window.lobby.wait()
    window.send([])
    assert are_apart(window.rects()) and len(window.rects()) == 5
    assert [rect.topleft for rect in window.rects()[: len(before)]] == [rect.topleft for rect in before]
    assert reached_by_arrows(window) == set(range(len(window.page.items)))
    window.click("Copy for friends", "What is your name?")
    window.send([pygame.event.Event(pygame.TEXTINPUT, text="Ada"), key(pygame.K_RETURN)])
    assert window.lobby.player == "Ada" and len(copied) == 1 and copied[0].endswith("☆☆☆")
    window.click("Calendar")
    month = window.rect("Month")
    window.press(pygame.K_DOWN)
    for _ in range(6):
        title = window.page.calendar.title
        window.press(pygame.K_LEFT)
        assert window.page.calendar.title != title
        assert window.rect("Month") == month


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(1280, 800), (520, 420)])
def test_the_pause_menu_fits(window, size, language):
    window = window(size, ruleset=cardcore.load_ruleset("scarab"), deal=1, language=language)
    window.press(pygame.K_ESCAPE)
    assert are_apart(window.rects()) and window.rects()[-1].height == window.rects()[1].height


def test_the_least_window_still_leads_through_a_level(window, journey):
    window = window((200, 200), journey=journey(3))
    window.press(pygame.K_RETURN, pygame.K_RETURN)
    window.lobby.wait()
    window.win()
    window.press(pygame.K_RETURN)
    assert window.page.shows_table


def test_the_first_undo_of_a_ranked_game_only_warns(window):
    window = window(ruleset=cardcore.load_ruleset("scarab"), deal=1)
    window.press(pygame.K_SPACE, pygame.K_u)
    assert len(window.lobby.session.game.history) == 1


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.skipif(sys.platform == "win32", reason="the dummy display has no clipboard there")
def test_text_reaches_the_clipboard(window):
    window()
    copy_text("Скарабей ★☆")
    read = getattr(pygame.scrap, "get_text", lambda: pygame.scrap.get("text/plain;charset=utf-8").decode())
    assert read() == "Скарабей ★☆"


@pytest.mark.parametrize("size", [(360, 560), (1280, 720)])
def test_a_shops_offers_and_foot_are_in_view_and_a_click_buys(size):
    window, chosen = Window(Launch(language="en"), size), []
    window.lobby._navigator.open(lambda: tokens.shop(chosen))
    window.send([])
    offers = [window.rect(name) for name in ("Bee", "Cat", "Eye")]
    assert len({rect.height for rect in offers}) == 1 and window.rect("Go on").top >= offers[-1].bottom
    window.click("Cat", "Eye")
    assert chosen == ["Cat"]


@pytest.mark.parametrize("size", [(1280, 800), (844, 390), (390, 844)])
def test_a_page_that_shows_the_scenery_leaves_the_middle_free(size):
    window = Window(Launch(language="en"), size)
    page = Page("end", "Dawn", [Choices([Item("on", "Go on", print)])], shows_scenery=True)
    window.lobby._navigator.open(lambda: page)
    window.send([])
    button = window.rect("Go on")
    assert button.right < size[0] * 0.4 if size[0] > size[1] else button.bottom < size[1] * 0.4
