import pygame
import pytest
from mouse import click, key, pile_of, pixels

import cardcore
from cardcore_pygame import TableWidget
from cardcore_pygame.table.sprites import rect_of
from tables import STAIRS, deck_with, staircase

SIZES = [(800, 600), (1280, 800), (1920, 1080), (700, 1200)]
HOST_BUTTONS = {"Меню": int, "Новая игра": int, "Сначала": int}


class Table:
    def __init__(self, game, size=(1280, 800), **style):
        self.game = cardcore.new_game(game, deal=7) if isinstance(game, str) else game
        self.widget = TableWidget(self.game, sound=False, reduced_motion=True, **style)
        self.session, self.surface = self.widget.session, pygame.Surface(size)
        self.wait(0.01)

    @property
    def scene(self):
        return self.widget._scene

    def wait(self, seconds=0.0):
        self.widget.update(seconds)
        self.widget.draw(self.surface)

    def click(self, place, then=0.0):
        for event in click(self.widget.card_rect(place).center if isinstance(place, str) else place):
            self.widget.handle_event(event)
        self.wait(then)

    def cards(self):
        return {name: self.widget.card_rect(name) for name in self.session.view.piles}

    def buttons(self):
        buttons = self.widget._controls.pointing(self.scene).buttons
        return dict(zip((button.label for button in buttons), self.scene.button_rects(buttons), strict=True))

    def picture(self, pile):
        return pixels(self.surface.subsurface(self.widget.card_rect(pile)))


def test_a_double_click_plays_one_card_and_a_later_click_the_next():
    table = Table("freecell")
    x, y = table.widget.card_rect(pile_of(table.game, "AC")).center
    table.click((x, y), then=0.15)
    table.click((x + 2, y - 1), then=0.5)
    assert [str(move) for move in table.game.history] == ["AC foundation1"]
    table.click((x, y))
    assert len(table.game.history) == 2


def test_five_clicks_a_second_all_count_on_different_cards_and_on_the_stock():
    table = Table(staircase())
    for card in STAIRS[:5]:
        table.click(pile_of(table.game, card), then=0.2)
    for _ in range(5):
        table.click("stock", then=0.2)
    assert len(table.game.history) == 10


@pytest.mark.parametrize("size", SIZES)
def test_cards_are_dimmed_in_their_places_while_plays_are_held(size):
    table = Table("scarab", size, language="ru")
    playable = {move.source for move in table.game.legal_moves()}
    stuck = next(name for name in table.session.keys if name not in playable)
    places, before, stock = (table.cards(), table.buttons()), table.picture(stuck), table.picture("stock")
    for _ in range(3):
        table.click(stuck, then=0.1)
    assert table.session.is_held
    assert sum(table.picture(stuck)) < sum(before) * 0.75  # as in Spider, dimmed cards stay readable
    assert (table.cards(), table.buttons(), table.picture("stock")) == (*places, stock)
    table.wait(2)
    assert table.picture(stuck) == before


@pytest.mark.parametrize("size", SIZES)
def test_a_long_announcement_moves_nothing_and_covers_no_card(size):
    table = Table("pyramid", size)
    before = table.cards(), table.buttons()
    table.session.announce("A message that takes more than one line. " * 4)
    table.wait()
    assert (table.cards(), table.buttons()) == before
    assert table.scene.margins.banner_rect.collidelist([*before[0].values(), *before[1].values()]) < 0


def test_a_face_up_stock_has_a_draw_button_that_keeps_its_place():
    assert "Draw" not in Table("klondike").buttons()
    table = Table("pyramid")
    before = table.buttons()
    for _ in range(23):
        table.click(before["Draw"].center)
    assert not table.session.view.piles["stock"].cards
    assert table.buttons() == before


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("language", "pause"), [("en", "Pause"), ("ru", "Пауза")])
def test_pause_becomes_resume_in_the_same_place(size, language, pause):
    table = Table("pyramid", size, language=language, buttons=HOST_BUTTONS)
    before = table.buttons()
    place = before.pop(pause)
    table.click(place.center)
    after = table.buttons()
    resume = after.pop(cardcore.Translator(language)("Resume"))
    assert after == before
    assert resume.contains(place)
    assert table.surface.get_rect().contains(resume)
    table.click(place.center)
    assert not table.session.paused


@pytest.mark.parametrize("size", SIZES)
def test_a_button_that_comes_during_a_game_moves_no_other(size, monkeypatch):
    table = Table("klondike", size, language="ru", buttons=HOST_BUTTONS)
    before, commands = table.buttons(), table.session.commands()
    monkeypatch.setattr(table.session, "commands", lambda: [*commands, "finish"])
    after = table.buttons()
    assert table.surface.get_rect().contains(after.pop("Доиграть"))
    assert after == before


def test_every_place_that_a_selected_card_may_go_is_lit():
    table = Table(cardcore.new_game("freecell", deck=deck_with({49: "9D", 50: "TC", 51: "TS", 52: "5H"})))
    before = {name: table.picture(name) for name in table.cards()}
    table.session.pick("tableau1", ask=True)
    table.wait()
    lit = {name for name in before if table.picture(name) != before[name]} - {"tableau1"}
    assert lit == {move.target for move in table.session.choices} >= {"tableau2", "tableau3"}


def crowded():
    piles = {"tableau": {"count": 51, "columns": 13, "deal": 1, "fan": "none"}, "stock": {"at": [0, 4.2]}}
    return Table(cardcore.new_game({"extends": "golf", "piles": piles | {"waste": {"at": [2, 4.2]}}}, deal=1))


def test_each_key_of_a_crowded_table_has_its_own_badge_and_points_at_its_pile(monkeypatch):
    table, picked = crowded(), []
    keys = table.session.keys
    assert {"W", "w", ";"} <= set(keys.values())
    badges = {pygame.image.tobytes(table.scene._overlay._key_label(each), "RGBA") for each in keys.values()}
    assert len(badges) == len(keys)
    monkeypatch.setattr(table.session, "pick", lambda pile, index, ask: picked.append(pile))
    for each in keys.values():
        table.widget.handle_event(key(ord(each.lower()), each))
    table.widget.handle_event(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_w, unicode="W", mod=pygame.KMOD_CAPS))
    assert picked[:-1] == list(keys)
    assert keys[picked[-1]] == "w"


def test_a_card_fanned_to_the_right_shows_its_suit_beside_its_rank():
    def edge(card):
        piles = {"waste": {"at": [1, 0], "deal": 3, "fan": "right"}, "tableau": {"at": [0, 1.1], "deal": 0}}
        table = Table(cardcore.new_game({"extends": "golf", "piles": piles}, deck=deck_with({1: card})))
        waste = table.session.view.piles["waste"]
        assert str(waste.cards[0]) == card
        first = rect_of(table.scene.geometry.cards(waste)[0])
        return pixels(table.surface.subsurface(first.x, first.y, first.width // 3, first.height // 2))

    assert edge("KH") != edge("KD")


def test_four_colours_keep_red_suits_warm_and_black_ones_cool():
    game = cardcore.new_game("scarab", deck=deck_with({19: "AC", 20: "AS", 21: "AH", 22: "AD"}))
    table = Table(game, four_color=True)
    cards = (table.widget.card_rect(f"tableau{n}") for n in range(19, 23))
    inks = [table.surface.get_at((rect.centerx, rect.top + rect.height * 6 // 10)) for rect in cards]
    assert [ink.r > ink.b for ink in inks] == [False, False, True, True]


def test_columns_spread_over_a_wide_window():
    first, *others = Table("klondike").cards().values()
    assert first.unionall(others).width > 1280 * 0.77


def test_a_long_column_closes_up_its_backs_before_its_faces():
    table = Table("klondike")
    faces = table.game.ruleset.layout.deck.cards[:8]
    pile = table.session.view.piles["tableau7"]
    pile = type(pile)(**vars(pile) | {"cards": (None,) * 6 + tuple(faces), "marks": ()})
    rects = table.scene.geometry.cards(pile)
    assert rects[-1].top - rects[-2].top > rects[0].height * 0.28
    assert rects[-1].bottom <= table.scene.geometry.area.bottom


def test_empty_piles_read_alike_in_any_language_and_differ_by_role():
    english, russian = Table("freecell"), Table("freecell", language="ru")
    assert english.picture("cell1") == russian.picture("cell1") != russian.picture("foundation1")


def test_an_empty_stock_shows_whether_it_can_be_redealt():
    table, seen = Table("pyramid"), []
    for _ in range(3):
        while table.session.view.piles["stock"].cards:
            table.session.command("draw")
        table.wait()
        seen.append(table.picture("stock"))
        table.session.command("draw")
    assert seen[0] == seen[1] != seen[2]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("name", "apart"), [("black-hole", {"foundation1"}), ("scarab-ankh", {"stock", "waste"})])
def test_a_mat_sets_apart_the_piles_that_are_not_the_layout(name, apart, size):
    table = Table(name, size)
    [mat] = map(rect_of, table.scene.table.mats)
    assert {pile for pile, rect in table.cards().items() if mat.colliderect(rect)} == apart


def test_in_a_tall_window_the_cards_stand_on_the_scenery():
    assert Table("scarab", (700, 1200)).widget.card_rect("stock").bottom > 1000


def test_at_a_phones_size_a_card_is_played_to_an_enlarged_waste():
    table = Table(staircase(), (390, 844))
    card = table.widget.card_rect(pile_of(table.game, STAIRS[0]))
    table.click(card.center)
    waste = table.widget.card_rect("waste")
    assert waste.width > 2 * card.width
    assert min(table.surface.get_at((waste.right - 4, waste.centery))[:3]) > 180  # paper reaches its edge
    table.click("stock")
    assert len(table.game.history) == 2
