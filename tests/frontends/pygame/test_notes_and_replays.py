"""What the table shows besides the cards: a chapter's scenery, notes, a replay's controls and an earned back."""

import base64
import io
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from mouse import click, down, drag, pixels

import cardcore
from cardcore import registry
from cardcore.flow import Note, Playback, Session
from cardcore.flow.play.lessons import Lesson, LessonPlayback
from cardcore.flow.play.seated_session import WARNING, SeatedSession
from cardcore_pygame import TableWidget, load_theme
from cardcore_pygame.art.typeset import Typeset
from cardcore_pygame.table.sprites import rect_of

SIZES = [(1280, 800), (516, 420), (200, 200)]
GREEN = '<svg viewBox="0 0 100 140"><rect width="100" height="140" fill="#00ff00"/></svg>'


def scarab(moves=0, ruleset="scarab"):
    game = cardcore.new_game(ruleset, deal=1)
    while not game.outcome and len(game.history) < moves:
        game.play(game.legal_moves()[0])
    return game


def frame(table, size=SIZES[0]):
    """Once everything has come to rest."""
    surface = pygame.Surface(size)
    table.draw(surface)
    while table.animating:
        table.update(0.5)
    table.draw(surface)
    return surface


def send(table, events):
    for event in events:
        table.handle_event(event)


def buttons(table):
    shown = table._controls.pointing(table._scene).buttons
    return {button.label: rect for button, rect in zip(shown, table._scene.button_rects(shown), strict=True)}


def cards(table):
    return [rect_of(table._scene.geometry.reach(pile)) for pile in table.session.view.piles.values()]


def test_each_chapter_has_its_own_scenery_and_the_cards_of_egypt():
    egypt = load_theme("egypt")
    themes = [load_theme(f"nile-{name}") for name in ("delta", "giza", "thebes", "aswan", "abu-simbel")]
    assert len({Path(theme.scenery).read_bytes() for theme in (egypt, *themes)}) == 6
    assert all(replace(theme, sky=egypt.sky, scenery=egypt.scenery) == egypt for theme in themes)
    assert all(load_theme(level.ruleset.theme) in themes for level in cardcore.load_journey("nile").levels)


@pytest.mark.parametrize(("base", "complaint"), [("dusk", "extends itself"), ("egpyt", "unknown theme")])
def test_a_theme_that_extends_what_it_cannot_is_refused_with_its_line(base, complaint, tmp_path, monkeypatch):
    package = tmp_path / f"themes_from_{base}"
    (package / "themes").mkdir(parents=True)
    (package / "themes" / "dusk.yaml").write_text(f"extends: {base}\n")
    monkeypatch.syspath_prepend(tmp_path)
    dusk = registry.Entry("themes", "dusk", package.name, loader=object, origin=str)
    monkeypatch.setattr(registry, "find", lambda kind, name: dusk if name == "dusk" else None)
    with pytest.raises(cardcore.CardcoreError, match=f"dusk.yaml:1.*{complaint}"):
        load_theme("dusk")


@pytest.mark.parametrize("panel", [True, False])
@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("count", [1, 6])
def test_notes_lie_in_view_and_off_the_cards(size, count, panel):
    table = TableWidget(scarab(3), panel=panel, sound=False)
    frame(table, size)
    table.session.notes = [Note(f"A rather long goal, number {n}", "open") for n in range(count)]
    assert table.changed_area()
    surface = frame(table, size)
    places = [rect for _, rect in table._scene.margins.notes]
    assert len(places) == count
    assert all(surface.get_rect().contains(rect) and rect.collidelist(cards(table)) < 0 for rect in places)


def test_a_warning_that_comes_during_a_game_leaves_the_cards_where_they_are():
    table = TableWidget(SeatedSession(scarab(3), None, lambda: True), sound=False)
    frame(table)
    before = cards(table)
    table.session.command("undo")
    table.session.notes = [Note("Daily deal of 2026-12-25"), Note("Unranked: a move was undone", "warning")]
    frame(table)
    assert table._scene.margins.banner
    assert cards(table) == before


@pytest.mark.parametrize(("state", "sparkles"), [("met", True), ("missed", False)])
def test_only_a_goal_that_is_met_sparkles(state, sparkles):
    table = TableWidget(scarab(3), sound=False)
    table.session.notes = [Note("A run of 5", "open")]
    before = frame(table)
    table.session.notes = [Note("A run of 5", state)]
    table.draw(pygame.Surface(SIZES[0]))
    assert table.animating == sparkles
    assert pixels(frame(table)) != pixels(before)


@pytest.mark.parametrize("size", SIZES)
def test_the_warning_is_whole_in_russian_and_covers_no_card(size, monkeypatch):
    written, line = [], Typeset.line

    def noting(self, text, *more, **named):
        written.append(text)
        return line(self, text, *more, **named)

    monkeypatch.setattr(Typeset, "line", noting)
    table = TableWidget(SeatedSession(scarab(3), None, lambda: True), language="ru", sound=False)
    frame(table, size)
    table.session.command("undo")
    frame(table, size)
    margins = table._scene.margins
    assert cardcore.Translator("ru")(WARNING) in " ".join(written)
    assert margins.banner.get_width() <= size[0]
    assert margins.banner_rect.collidelist(cards(table)) < 0


def test_a_plain_session_has_no_banner_and_no_scrubber():
    table = TableWidget(Session(scarab(3)), sound=False)
    table.session.message = "A host's own sentence."
    frame(table)
    assert (table._scene.margins.banner, table._scene.scrubber) == (None, None)


@pytest.mark.parametrize("ruleset", ["scarab", "scarab-asps", "klondike"])
def test_the_cards_are_right_wherever_the_scrubber_is_clicked(ruleset):
    game = scarab(40, ruleset)
    table = TableWidget(Playback(game, running=False), sound=False)
    frame(table, SIZES[1])
    bar, reached = table._scene.scrubber.bar, []
    for part in (1, 0.3, 0.8, 0, 0.5):
        send(table, click((bar.left + round((bar.width - 1) * part), bar.centery)))
        reached.append(table.session.position)
        fresh = TableWidget(Playback(game, running=False), sound=False)
        fresh.session.seek(reached[-1])
        assert pixels(frame(table, SIZES[1])) == pixels(frame(fresh, SIZES[1]))
    assert 0 == reached[3] < reached[1] < reached[4] < reached[2] < reached[0] == table.session.length


def test_a_replay_waits_while_its_knob_is_dragged():
    table = TableWidget(replay := Playback(scarab(20)), sound=False)
    frame(table)
    bar = table._scene.scrubber.bar
    press, motion, release = drag((bar.right - 20, bar.centery), (bar.centerx, 0))
    send(table, [press, motion])
    table.update(5)
    assert replay.position == 10
    send(table, [release])
    table.update(1)
    assert replay.position == 11


def test_the_buttons_of_a_mistake_keep_their_places_and_one_plays_on():
    game, asked = scarab(10), []
    replay = LessonPlayback(game, Lesson(1, 1, "A title", "A message", game.history[1]), lambda: asked.append(True))
    table = TableWidget(replay, sound=False)
    frame(table)
    places = buttons(table)
    assert list(places) == ["Step back", "Play", "One move", "Speed ×1", "Play on from here"]
    assert table._scene.margins.banner
    send(table, [down(places["Step back"].center), down(places["Play on from here"].center)])
    frame(table)
    assert (replay.position, buttons(table), asked, table._scene.margins.banner) == (0, places, [], None)
    send(table, [down(places["One move"].center), down(places["Play on from here"].center)])
    assert asked


def green_png():
    picture, file = pygame.Surface((10, 14)), io.BytesIO()
    picture.fill("#00ff00")
    pygame.image.save(picture, file, "back.png")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


@pytest.mark.parametrize("picture", [GREEN, green_png()], ids=["svg", "png"])
def test_an_earned_back_replaces_the_themes_until_it_is_taken_away(picture):
    game = cardcore.new_game("scarab", deal=1)
    table = TableWidget(Playback(game, running=False), sound=False)
    plain = frame(table)
    table.card_back = picture
    assert table.changed_area()
    red, green, blue, _ = frame(table).get_at(table.card_rect("stock").center)
    assert green > 245 > 10 > max(red, blue)
    art, table.card_back = table._scene._art, picture
    assert table.changed_area() is None
    assert table._scene._art is art
    for nothing in ("<svg", None):
        table.card_back = nothing
        assert pixels(frame(table)) == pixels(plain)
