"""The first screen: families, recent games, the search, and building no game that is not needed."""

import os
import sqlite3

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby
from cardcore.loading import rulesets
from cardcore.present import Tile
from many_games import install_games, write_games
from page_blocks import tiles_of, titled
from tables import BUILT_IN, choose, finish, open_lobby, run_cardcore

PLAIN = """
piles: {tableau: {count: 3, deal: 2}, waste: {at: [0, 2], deal: 1}, stock: {at: [2, 2], deal: rest}}
rules: {play_adjacent: {from: tableau, to: waste}, draw: {}, win_when_empty: {}}
"""


@pytest.fixture
def drop(home):
    def write(**texts):
        (home / "rulesets").mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (home / "rulesets" / f"{name}.yaml").write_text(text, "utf-8")

    return write


@pytest.fixture
def built(monkeypatch):
    """The names of the rulesets that are built."""
    names, build = [], rulesets.build_ruleset
    rulesets._installed.cache_clear()
    monkeypatch.setattr(rulesets, "build_ruleset", lambda name, *rest: (names.append(name), build(name, *rest))[1])
    return names


def tiles(lobby):
    return tiles_of(lobby.page)


def family(lobby, title):
    return ["-" * item.depth + item.game for item in titled(lobby.page, title)]


def recent(lobby):
    return [item.label for item in titled(lobby.page, "Recent")]


def typed(text, letters_search=True, **wishes):
    lobby = open_lobby(**wishes)
    lobby.letters_search = letters_search
    for key in text:
        lobby.press(key)
    return lobby


def focused(lobby):
    return lobby.page.items[lobby.page.focus]


def test_every_game_is_listed_once_with_its_own_words_and_scarab_first():
    lobby = open_lobby(language="ru")
    games = [item for item in lobby.page.items if isinstance(item, Tile) and item.game in BUILT_IN]
    assert sorted(item.game for item in games) == BUILT_IN and games[0].game == lobby.page.ruleset.name == "scarab"
    for item in games:
        ruleset = cardcore.load_ruleset(item.game)
        assert (item.label, item.find_ruleset().fingerprint) == (ruleset.title["ru"], ruleset.fingerprint)
        assert bool(item.value) == bool(ruleset.difficulty)
    assert not lobby.notice


def test_variants_stand_under_their_parents(drop):
    drop(
        oak=f"family: Trees{PLAIN}",
        acorn="extends: oak",
        cup="extends: acorn.yaml",
        birch=f"family: {{en: trees, ru: Деревья}}{PLAIN}",
        putt="extends: golf\nfamily: Деревья",
        aaa="extends: scarab",
    )
    lobby = open_lobby(language="ru")
    assert family(lobby, "Деревья") == ["putt", "birch", "oak", "-acorn", "--cup"]
    assert family(lobby, "Скарабей")[:2] == ["scarab", "-aaa"] and tiles(lobby)["aaa"].label == "aaa"
    assert family(lobby, "Гольф")[:3] == ["golf", "-golf-relaxed", "black-hole"]


def test_a_new_family_takes_no_word_of_the_inherited_one(drop):
    drop(putt="extends: golf\nfamily: {en: Lawns}")
    assert family(open_lobby(language="ru"), "Lawns") == ["putt"]
    assert rulesets.recipe_of(cardcore.load_ruleset("putt")).definition["family"] == {"en": "Lawns"}


def test_games_with_no_family_come_last(drop):
    drop(nut=f"menu_order: 5{PLAIN}", shell="extends: nut", fig=f"family: others{PLAIN}")
    lobby = open_lobby()
    assert family(lobby, "Others") == ["nut", "-shell", "fig"] and list(tiles(lobby))[-1] == "fig"


def test_files_that_take_our_names_are_all_listed(drop):
    drop(spider="extends: scorpion\ntitle: Mine", scorpion="extends: spider", yukon="extends: yukon\ntitle: Gold")
    lobby = open_lobby()
    assert (tiles(lobby)["spider"].label, tiles(lobby)["yukon"].label) == ("Mine", "Gold")
    assert "scorpion" in tiles(lobby) and "yukon" in family(lobby, "Yukon")


@pytest.mark.parametrize(
    "text",
    [
        "extends: golf\ntitle:\n  en: Odd One\n# a remark\n\n  ru: Чудак\nfamily: Odd\n",
        "{extends: golf, title: Odd One, family: Odd}",
        "---\n  extends: golf\n  title: Odd One\n  family: Odd",
        'extends: golf\r\n"title": >\r\n  Odd One\r\nfamily : Odd\r\n',
        "extends: golf\nhelp: &words Odd One\ntitle: *words\nfamily: Odd",
        "extends: golf\nhelp: |\n  title: Not This\ntitle: Odd One # nor this\nfamily: Odd",
        'extends: golf\ntitle: "Odd\nOne"\nfamily: Odd',
    ],
)
def test_any_way_of_writing_yaml_gives_the_same_tile(drop, text):
    drop(odd=text)
    lobby = open_lobby()
    assert (tiles(lobby)["odd"].label, family(lobby, "Odd"), lobby.notice) == ("Odd One", ["odd"], "")


def test_a_file_that_is_dropped_while_the_menu_is_open_shows_up(drop):
    lobby = open_lobby()
    choose(lobby, "Settings")
    drop(nut=PLAIN)
    lobby.back()
    assert "nut" in tiles(lobby)


def test_recent_games_are_the_players_own_finished_or_not():
    for day, (name, player) in enumerate([("golf", "Ann"), ("pyramid", "Ann"), ("freecell", "Bob"), ("golf", "Ann")]):
        launch = Launch(cardcore.load_ruleset(name), deal=day + 1, player=player)
        lobby = Lobby(launch, executor=InlineExecutor(), scripted=True, clock=lambda day=day: 1e9 + day * 86400)
        finish(lobby, win=False)
        lobby.close()
    lobby = open_lobby("klondike", deal=1, player="Ann")
    lobby.press(" ")
    lobby.close()
    lobby = open_lobby(player="Ann")
    assert recent(lobby) == ["Klondike", "Golf", "Pyramid"] and recent(open_lobby(player="Cy")) == []
    lobby.choose(lobby.page.index[titled(lobby.page, "Recent")[0]])
    assert lobby.page.title == "Klondike"


def test_a_tile_has_the_best_score_under_the_players_options_from_one_reading(monkeypatch):
    lobby = open_lobby("golf", deal=2)
    score = finish(lobby).score
    lobby.close()
    lobby, opened, connect = open_lobby(), [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: (opened.append(a), connect(*a, **k))[1])
    lobby.change_settings()
    values = {name: item.value for name, item in tiles(lobby).items() if name in BUILT_IN}
    assert values["golf"] == f"hard · best {score}" and values["golf-relaxed"] == "medium" and len(opened) < 6
    lobby.change_settings(options={"golf": {"play_adjacent.wrap": "true"}})
    assert tiles(lobby)["golf"].value == "hard"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("golf", "golf"),
        ("CANF", "canfield"),
        ("скарабей", "scarab"),
        ("ЧЕРНАЯ", "black-hole"),
        ("hole black", "black-hole"),
        ("klondike-3", "klondike-3"),
        ("tripeaks", "tripeaks"),
        ("bakers g", "bakers-game"),
        ("nile", "nile"),
        ("gfer", "spider"),  # "паук" on English keys
        ("пщда", "golf"),
    ],
)
def test_typing_finds_a_game_and_enter_opens_it(text, first):
    lobby = typed(text)
    label = focused(lobby).label
    assert (focused(lobby).game, lobby.page.search) == (first, text)
    lobby.press("enter")
    assert lobby.page.title == label
    lobby.press("escape")
    assert (focused(lobby).game, lobby.page.search) == (first, text)


def test_a_family_is_found_whole_and_a_variant_alone():
    assert family(typed("пары"), "Pairs") == family(open_lobby(), "Pairs") != []
    lobby = typed("relaxed")
    assert {name: item.depth for name, item in tiles(lobby).items()} == {"golf-relaxed": 0, "pyramid-relaxed": 0}
    lobby.press("escape")
    assert tiles(lobby)["golf-relaxed"].depth == 1


def test_backspace_erases_and_escape_shows_all():
    lobby = typed(["g", "o", "x", "backspace"])
    assert lobby.page.search == "go"
    for keys in (["backspace"] * 2, ["g", "o", "escape"]):
        for key in keys:
            lobby.press(key)
        assert lobby.page.search is None and set(tiles(lobby)) >= set(BUILT_IN) and lobby.page.focus == 0


@pytest.mark.parametrize("text", ["zzzq", "/(", "/{zz}"])
def test_enter_after_a_search_that_found_nothing_shows_all_again(text):
    lobby = typed(text)
    assert not tiles(lobby) and lobby.page.paragraphs == [f"No game matches “{text.lstrip('/')}”."]
    lobby.press("enter")
    assert lobby.running and lobby.page.search is None


def test_only_a_small_q_that_comes_first_quits():
    assert [typed(text).running for text in ("q", "й", "Q", "/q", "sq")] == [False, False, True, True, True]


def test_a_frontend_that_knows_nothing_of_the_search_keeps_its_keys():
    lobby = open_lobby("klondike", deal=1)
    lobby.press(" ")
    lobby.close()
    assert typed("c", letters_search=False).session.game.ruleset.name == "klondike"
    assert not typed("Q", letters_search=False).running
    assert typed("gold", letters_search=False).page.title == "Search: gold"
    lobby = typed(["tab"] * 4, letters_search=False)
    assert lobby.page.focus == 4
    tile = tiles(lobby)["golf"]
    assert isinstance(tile.find_ruleset(), cardcore.Ruleset) and (tile.find_ruleset().name, tile.value) == (
        "golf",
        "hard",
    )


def test_tab_goes_from_family_to_family():
    assert [focused(typed(["tab"] * count)).game for count in (3, 4, 5)] == ["scarab", "nile", "tripeaks"]


def test_only_what_is_needed_is_built(home, built):
    names = write_games(home / "rulesets", 90)
    lobby = open_lobby()
    assert set(tiles(lobby)) > set(names) and len(built) == 4  # Scarab, and the three newest files
    built.clear()
    for key in "patience 41":
        lobby.press(key)
    assert built == []
    lobby.press("enter")
    assert built == ["patience-41"]


def test_the_pause_menu_and_the_settings_build_only_the_first_game(built):
    lobby = open_lobby("golf", deal=1)
    lobby.press("escape")
    choose(lobby, "All games", "Settings")
    assert sorted(built) == ["golf", "scarab"]


@pytest.mark.parametrize(
    "text",
    [
        "title: [",
        "title: [a]" + PLAIN,
        "extends: nowhere",
        "extends: bad",
        "- 1",
        "",
        "extends: golf\nrules: {drw: {}}",
    ],
)
def test_a_broken_game_is_named_and_left_out(drop, text):
    drop(bad=text)
    lobby = open_lobby()
    assert "bad.yaml" in lobby.notice and "bad" not in tiles(lobby) and "golf" in tiles(lobby)


def test_a_mistake_that_shows_late_moves_no_item_and_can_be_mended(drop, home):
    drop(bad="extends: golf\nrules: {drw: {}, wni: {}}", a=PLAIN, b=PLAIN, c=PLAIN)
    os.utime(home / "rulesets" / "bad.yaml", (1, 1))
    lobby = open_lobby()
    before = list(tiles(lobby))
    assert not lobby.notice and tiles(lobby)["bad"].find_ruleset() is None
    lobby.tick()
    assert 'unknown rule "drw"' in lobby.notice and tiles(lobby)["bad"].value == "cannot be played"
    choose(lobby, "bad")
    assert 'unknown rule "drw"' in lobby.notice and "wni" not in lobby.notice and list(tiles(lobby)) == before
    drop(bad="extends: golf")
    choose(lobby, "bad")
    assert lobby.page.title == "bad"


def test_a_packages_games_are_found_and_played(tmp_path):
    install_games(tmp_path / "site", 100)
    shown = run_cardcore("play", "--lines", stdin="пасьянс 98\n1\n1\n", PYTHONPATH=str(tmp_path / "site"))
    assert "Family 2:\n1. Patience 98\n" in shown.stdout and "Patience 98. Deal" in shown.stdout and not shown.stderr
