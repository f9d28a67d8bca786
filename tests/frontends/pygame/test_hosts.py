"""What a real game asks of the widget: pixel art, a scaled or sliding table, its own fonts, sounds and buttons."""

import dataclasses
import wave
from itertools import pairwise
from pathlib import Path

import font_source_serif_pro
import pygame
import pytest
from mouse import click, drag, key, pile_of, pixels

import cardcore
from cardcore import AddTime, InputError, Mark
from cardcore_pygame import TableWidget, load_theme
from tables import BUILT_IN, STAIRS, play, staircase

RED, GREEN, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
SMALL = (320, 180)


def shown(game, size=(800, 600), rect=None, **style):
    table, surface = TableWidget(game, **{"reduced_motion": True, **style}), pygame.Surface(size)
    table.draw(surface, rect)
    return table, surface


def send(table, events):
    return [table.handle_event(event) for event in events]


def filled(size, color):
    image = pygame.Surface(size)
    image.fill(color)
    return image


def checkered(size):
    image = filled(size, RED)
    for x in range(size[0]):
        for y in range(x % 2, size[1], 2):
            image.set_at((x, y), GREEN)
    return image


def colours(surface, rect=None):
    part = surface.subsurface(rect) if rect else surface
    return {tuple(part.get_at((x, y)))[:3] for x in range(part.get_width()) for y in range(part.get_height())}


def place_of(table, label):
    buttons = table._controls.pointing(table._scene).buttons
    return table._scene.button_rects(buttons)[[button.label for button in buttons].index(label)]


def press(table, label):
    send(table, click(place_of(table, label).center))


@pytest.mark.parametrize("drawn", [(24, 32), (12, 16)])
def test_pixel_art_keeps_its_size_and_its_colours(drawn):
    style = {"pixel_art": True, "card_size": (24, 32), "card_images": lambda card, size: checkered(drawn)}
    table, surface = shown(staircase(), SMALL, **style)
    places = [table.card_rect(f"tableau{number}") for number in range(19, 29)]
    assert {place.size for place in places} == {(24, 32)} and surface.get_rect().contains(places[0].unionall(places))
    assert len({right.x - left.x for left, right in pairwise(places)}) == 1
    assert pixels(surface.subsurface(places[0])) == pixels(pygame.transform.scale(checkered(drawn), (24, 32)))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_pixel_art_has_no_smoothed_letters_and_leaves_the_cards_most_of_the_room(language):
    theme = dataclasses.replace(load_theme("felt"), sky=("#000000",))
    table, surface = shown(staircase(), SMALL, pixel_art=True, theme=theme, language=language)
    inks = {tuple(pygame.Color(color))[:3] for color in (theme.text, theme.muted, theme.accent, "#000000")}
    assert colours(surface, (0, 0, 320, 17)) == inks
    assert table.card_rect("waste").bottom - table.card_rect("tableau1").top > 120


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_game_fits_a_small_pixel_screen(name):
    table, surface = shown(cardcore.new_game(name, deal=1), SMALL, pixel_art=True)
    table.handle_event(key(pygame.K_LEFT))
    table.draw(surface)
    assert all(surface.get_rect().contains(table.card_rect(pile)) for pile in table.game.view().piles)


def test_a_back_comes_with_its_tags_and_a_mark_with_its_value():
    game = staircase()
    game.act(Mark("tableau19", "ice", 2))
    table, surface = shown(
        game,
        SMALL,
        pixel_art=True,
        card_size=(24, 32),
        card_images=lambda card, size: filled(size, BLUE),
        back_images=lambda tags, size: filled(size, RED) if "scarab" in tags else None,
        mark_images=lambda name, value, size: filled((9, 9), MAGENTA) if (name, value) == ("ice", 2) else None,
    )
    assert [surface.get_at(table.card_rect(pile).move(0, 2).midtop)[:3] for pile in ("tableau1", "stock")] == [
        RED,
        BLUE,
    ]
    marked = colours(surface, table.card_rect("tableau19"))
    assert {BLUE, MAGENTA, (255, 255, 255)} < marked and len(marked) == 4  # with the figure 2 on its dark tab


def test_a_scaled_and_offset_surface_takes_the_windows_own_events():
    table, _ = shown(staircase(), SMALL, (10, 5, 300, 170), pixel_art=True)
    table.shown_at = (100, 40, 960, 540)

    def in_window(pile):
        x, y = table.card_rect(pile).center
        return 100 + 3 * x, 40 + 3 * y

    assert all(send(table, click(in_window("tableau19"))))
    send(table, drag(in_window("tableau20"), in_window("waste")))
    assert list(map(str, table.game.history)) == STAIRS[:2]
    assert not any(send(table, click((110, 45))))


@pytest.mark.parametrize("place", [(61, 40), (-30, -20)])
def test_a_table_that_slides_shows_the_same_flight_elsewhere(place):
    asked, frames = [], []
    for corner in ((60, 40), place):
        style = {"reduced_motion": False, "card_images": lambda card, size: asked.append(card)}
        table, surface = shown(staircase(), (900, 700), (60, 40, 800, 600), **style)
        table.update(2)
        play(table.game, STAIRS[:4])
        table.update(0.1)
        table.draw(surface, (60, 40, 800, 600))
        asked.clear()
        table.draw(surface, (*corner, 800, 600))
        assert table.animating and not asked and table.changed_area() == (*corner, 800, 600)
        frames.append(pixels(surface.subsurface(corner[0] + 30, corner[1] + 20, 770, 580)))
    assert frames[0] == frames[1]
    send(table, click(table.card_rect(pile_of(table.game, STAIRS[4])).center))
    assert len(table.game.history) == 5


def test_an_update_before_the_first_draw_keeps_the_deal():
    table = TableWidget(staircase())
    table.update(1 / 60)
    table.draw(pygame.Surface((800, 600)))
    assert table.animating


def test_a_hosts_font_writes_the_labels(tmp_path):
    serif = next(Path(font_source_serif_pro.font_directory).glob("*-It.ttf"))
    looks = [pixels(shown(staircase(), fonts=fonts)[1]) for fonts in (None, serif, {"display": str(serif)})]
    assert len(set(looks)) == 3
    (tmp_path / "font.ttf").write_text("no font")
    for bad in (tmp_path / "font.ttf", tmp_path / "lost.ttf", {"title": serif}):
        with pytest.raises(InputError, match="font"):
            TableWidget(staircase(), fonts=bad)


def test_a_file_that_is_no_font_is_called_so(tmp_path):
    (tmp_path / "font.ttf").write_text("no font")
    with pytest.raises(InputError, match=r"font\.ttf: this is not a TrueType or OpenType font"):
        TableWidget(staircase(), fonts=tmp_path / "font.ttf")


@pytest.mark.parametrize("size", [SMALL, (640, 360)])
def test_a_label_that_our_capitals_cannot_write_stays_inside_its_button(size):
    theme = dataclasses.replace(load_theme("felt"), text="#ff00ff")
    style = {"theme": theme, "pixel_art": True, "panel": False, "undo": False, "hints": False, "pause": False}
    table, surface = shown(staircase(), size, buttons={"Έξοδος": print}, **style)
    place = place_of(table, "Έξοδος")
    assert MAGENTA in colours(surface, place)
    around = place.inflate(6, 6).clip(surface.get_rect())
    surface.fill("black", place.inflate(-2, -2))
    assert MAGENTA not in colours(surface, around)


def test_single_sounds_are_replaced_or_silenced(tmp_path):
    with wave.open(str(tmp_path / "flip.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(2 * 22050 * 7))
    pygame.mixer.init()
    try:
        ding = pygame.mixer.Sound(buffer=bytes(10**6))
        table, _ = shown(staircase(), sounds={"card": ding, "turn": tmp_path / "flip.wav", "refuse": None})

        def heard(events):
            pygame.mixer.stop()
            send(table, events)
            return pygame.mixer.Channel(0).get_sound()

        assert heard(click(table.card_rect("tableau28").center)) is None
        assert heard(click(table.card_rect("tableau19").center)) is ding
        assert heard([key(pygame.K_SPACE)]).get_length() == pytest.approx(7, abs=0.01)
    finally:
        pygame.mixer.quit()
    for bad in ({"cards": None}, {"card": tmp_path / "lost.wav"}):
        with pytest.raises(InputError, match="sound"):
            TableWidget(staircase(), sounds=bad)


def test_a_stopped_clock_leaves_the_cards_in_view_and_in_play():
    table, surface = shown(staircase())
    before = pixels(surface)
    table.session.clock_stopped = True
    table.update(100)
    table.draw(surface)
    assert pixels(surface) == before
    send(table, click(table.card_rect("tableau19").center))
    table.session.clock_stopped = False
    table.update(2)
    assert (len(table.game.history), table.game.view().time_left) == (1, 10)


def test_a_hosts_button_is_off_while_disabled_or_paused_and_never_raises_a_refusal():
    game, left = staircase(), []
    table, _ = shown(game, buttons={"Time": lambda: game.act(AddTime(1)), "Leave": lambda: left.append(1)})
    table.enable_button("Leave", while_paused=True)
    table.enable_button("Time", False)
    press(table, "Time")
    table.enable_button("Time")
    table.session.paused = True
    for label in ("Time", "Leave"):
        press(table, label)
    assert (game.view().time_left, left, table.session.paused) == (12, [1], True)
    table.session.paused = False
    press(table, "Time")
    assert game.view().time_left == 13
    game.resign()
    for label in ("Time", "Leave"):
        press(table, label)
    assert (table.session.message, left) == ("the game is over", [1, 1])
    with pytest.raises(InputError, match="Tmie"):
        table.enable_button("Tmie")


def test_a_banner_shows_only_where_it_is_asked_for():
    def middle(ending, **style):
        game = staircase()
        ending(game)
        return pixels(shown(game, **style)[1].subsurface(200, 250, 400, 100))

    won, lost, open_ = lambda game: play(game, STAIRS), cardcore.Game.resign, lambda game: None
    assert middle(open_, banner=True) == middle(open_) and middle(lost, banner={"won": "Open!"}) == middle(lost)
    assert len({middle(won), middle(won, banner=True), middle(won, banner={"won": "Open!"})}) == 3
    assert middle(lost, banner=True) != middle(lost)


def test_a_themes_pictures_may_be_pngs(tmp_path):
    def png(color):
        pygame.image.save(filled((10, 14), color), path := tmp_path / f"{color}.png")
        return str(path)

    yellow, cyan = (255, 255, 0), (0, 255, 255)
    pictures = {"back": png(RED), "tagged_backs": {"scarab": png(GREEN)}, "scenery": png(BLUE)}
    pictures |= {"courts": {"J": png(MAGENTA)}, "marks": {"ice": png(yellow)}, "emblems": {"scarab": png(cyan)}}
    game = staircase()
    game.act(Mark("tableau19", "ice", 1), cardcore.TurnUp("tableau3"))
    table, surface = shown(game, theme=dataclasses.replace(load_theme("egypt"), **pictures))
    wanted = {"stock": RED, "tableau1": GREEN, "tableau28": MAGENTA, "tableau19": yellow, "tableau3": cyan}
    for pile, color in {**wanted, None: BLUE}.items():
        seen = colours(surface, table.card_rect(pile) if pile else (0, 590, 5, 5))
        assert any(pygame.Vector3(each).distance_to(color) < 12 for each in seen), pile
    (tmp_path / "torn.png").write_bytes(b"\x89PNG torn")
    with pytest.raises(InputError, match=r"torn\.png: this is not a PNG"):
        shown(game, theme=dataclasses.replace(load_theme("egypt"), back=str(tmp_path / "torn.png")))
