import pytest

import cardcore
from cardcore.flow import Launch, Lobby
from pebbles import on, write
from tables import choose, finish, open_lobby


def names(lobby):
    return [modifier.name for modifier in lobby.session.game.ruleset.modified_by]


def open_options(lobby):
    lobby.command("menu")
    choose(lobby, "Options")


def values(lobby):
    return {item.label: item.value for item in lobby.page.items if item.adjust}


def step(lobby, label, times=1):
    for _ in range(times):
        lobby.choose([item.label for item in lobby.page.items].index(label))


def options_of(game):
    lobby = open_lobby(game, deal=1)
    open_options(lobby)
    return lobby


def test_the_page_starts_at_each_games_usual_values():
    assert values(options_of("klondike-vegas")) == {
        "Stock": "Draw three",
        "Passes": "Three passes",
        "Any card fills a space": "off",
        "No cards back from the foundations": "off",
        "Kind of deal": "any",
    }
    assert values(options_of("westcliff")) == {"Stock": "Draw one", "Passes": "One pass", "Kind of deal": "any"}
    assert values(options_of("eight-off")) == {"Kind of deal": "any"}


def test_a_choice_is_stored_waits_for_the_next_deal_and_spares_the_daily_deal():
    lobby = options_of("klondike")
    step(lobby, "Any card fills a space")
    step(lobby, "Passes", 2)
    assert names(lobby) == [] and values(lobby)["Passes"] == "Two passes"
    lobby.close()
    lobby = open_lobby("klondike", deal=2)
    assert names(lobby) == ["passes-2", "any-card"]
    assert [lobby.tr(note.text) for note in lobby.session.notes] == ["Two passes", "Any card fills a space"]
    lobby.close()
    lobby = Lobby(Launch(), clock=on(10))
    choose(lobby, "Klondike", "Daily deal")
    lobby.wait()
    assert lobby.session.game.ruleset.fingerprint == cardcore.load_ruleset("klondike").fingerprint


def test_a_killed_game_keeps_its_rules_and_the_next_deal_has_the_players():
    lobby = open_lobby("freecell", deal=1, modifiers=["cells-6"])
    lobby.session.play(lobby.session.game.legal_moves()[0])
    lobby.tick()
    lobby.close()
    lobby = Lobby(Launch(resume=True))
    assert names(lobby) == ["cells-6"] and len(lobby.session.game.history) == 1
    lobby.session.game.resign()
    lobby.tick()
    lobby.command("new")
    assert names(lobby) == [] and len(lobby.session.game.ruleset.layout.select("cell")) == 4


def test_the_usual_rules_outlast_the_address_of_an_old_game():
    lobby = options_of("klondike")
    step(lobby, "Any card fills a space")
    choose(lobby, "Use the usual rules")
    lobby.close()
    lobby = open_lobby("klondike", deal=5, resume=True, modifiers=["any-card"])
    assert names(lobby) == ["any-card"]
    lobby.command("new")
    assert names(lobby) == []


def test_two_copies_keep_each_others_choices():
    first, second = options_of("spider"), options_of("pyramid")
    step(first, "Deal onto empty columns")
    step(second, "A card pairs with its cover")
    assert names(open_lobby("spider", deal=2)) == ["deal-on-spaces"]
    assert names(open_lobby("pyramid", deal=2)) == ["covering-pair"]


def test_an_edited_choice_that_cannot_hold_is_left_out_with_a_notice(home):
    write(home / "settings.yaml", "house_rules: {freecell: [cells-2, cells-6, gone]}\n")
    lobby = open_lobby("freecell", deal=1)
    assert names(lobby) == ["cells-2"] and "gone" in lobby.notice


def test_the_data_folder_adds_those_that_fit_and_change_the_game(home):
    write(home / "modifiers/round.yaml", "title: Round\nfor: golf\ngroup: Corner\nrules: {play_adjacent: {wrap: true}}")
    write(home / "modifiers/idle.yaml", "for: golf\nrules: {play_adjacent: {wrap: false}}")
    write(home / "modifiers/misfit.yaml", "for: golf\nrules: {draw: {to: nowhere}}")
    lobby = options_of("golf")
    assert values(lobby)["Corner"] == "usual" and not {"idle", "misfit"} & set(values(lobby))
    step(lobby, "Corner")
    assert names(open_lobby("golf", deal=2)) == ["round"]


def test_scores_are_kept_apart_and_named_in_words(rows):
    lobby = open_lobby("freecell", deal=1, modifiers=["cells-6"])
    finish(lobby)
    lobby.close()
    assert [row["options"] for row in rows("scores", "freecell", "--with", "cells-6")] == ["with=cells-6"]
    assert rows("scores", "freecell", "--with", "cells-5") == []
    lobby = open_lobby("freecell", deal=2)
    lobby.command("menu")
    choose(lobby, "High scores")
    assert "Six cells." in lobby.page.paragraphs


@pytest.mark.slow
def test_the_kind_of_deal_is_each_games_own(home):
    write(home / "settings.yaml", "winnable: true\nhelp_seen: [golf]\n")
    lobby = options_of("golf")
    assert values(lobby)["Kind of deal"] == "winnable"
    step(lobby, "Kind of deal")
    assert values(lobby)["Kind of deal"] == "easy to win"
    lobby.close()
    lobby = open_lobby("golf", fresh=True)
    assert lobby.page.id == "searching"
    lobby.wait()
    assert cardcore.solve(lobby.session.game).verdict == "winnable"
    lobby = options_of("eight-off")
    assert values(lobby)["Kind of deal"] == "winnable"
    step(lobby, "Kind of deal")
    assert values(lobby)["Kind of deal"] == "any"


def begin_under_a_file(home):
    write(home / "modifiers/short.yaml", "title: Short\nfor: golf\npiles: {stock: {size: 12}}")
    write(home / "settings.yaml", "help_seen: [golf]\nhouse_rules: {golf: [short]}\n")
    lobby = open_lobby("golf", deal=3)
    lobby.command("draw")
    lobby.close()


@pytest.mark.parametrize("wishes", [{}, {"modifiers": ["short"], "deal": 3, "resume": True}])
def test_a_game_under_a_modifier_that_was_edited_since_is_told_of_and_kept(home, wishes):
    begin_under_a_file(home)
    write(home / "modifiers/short.yaml", "title: Short\nfor: golf\npiles: {stock: {size: 9}}")
    lobby = open_lobby("golf", **wishes)
    assert lobby.notice.startswith('The modifier "Short" has changed.') and not lobby.session.game.history
    lobby.session.paused = False
    lobby.command("draw")
    lobby.command("menu")
    choose(lobby, "All games", "Golf")
    lobby.choose([index for index, item in enumerate(lobby.page.items) if item.label == "Continue"][1])
    assert (lobby.session.game.deal, lobby.session.game.position.count("stock")) == (3, 11)


def test_resuming_names_an_edited_modifier_and_other_rules_need_no_word(home):
    begin_under_a_file(home)
    assert open_lobby("golf", modifiers=[]).notice == ""
    assert open_lobby("golf", options={"play_adjacent.wrap": True}).notice == ""
    write(home / "modifiers/short.yaml", "title: Brief\nfor: golf\npiles: {stock: {size: 12}}")
    assert len(open_lobby("golf").session.game.history) == 1
    write(home / "modifiers/short.yaml", "title: Brief\nfor: golf\npiles: {stock: {size: 9}}")
    with pytest.raises(cardcore.CardcoreError, match='"Brief" has changed'):
        open_lobby("golf", resume=True)


def test_a_stored_modifier_that_no_longer_fits_is_told_of_in_the_players_language(home):
    write(home / "modifiers/misfit.yaml", "for: golf\nrules: {draw: {from: here, to: there}}")
    write(home / "settings.yaml", "house_rules: {golf: [misfit]}\n")
    notice = open_lobby("golf", deal=1, language="ru").notice
    assert notice.startswith("settings.yaml: ") and "\n" not in notice
    assert 'misfit.yaml:2:16: модификатор "misfit" не подходит к игре "golf"' in notice
