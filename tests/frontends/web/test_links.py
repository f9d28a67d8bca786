"""A link's fragment says what to play."""

import base64
import datetime
import zlib

import pytest

import cardcore
from cardcore.flow import Launch
from cardcore_web.bridge.link_keys import MAX_LINK
from cardcore_web.bridge.links import fragment_of, launch_of
from pebbles import write
from web_engine import NativeApp, cards_in, items_of, open_tab, profile

VARIANT = "extends: golf\ntitle: Links Golf\n"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'


def packed(text):
    return "rules=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.parametrize(("written", "deal"), [("7", 7), ("ms146692", "ms146692"), ("9" * 30, int("9" * 30))])
def test_a_game_and_a_deal(written, deal):
    app = NativeApp(f"#game=freecell&deal={written}")
    assert app.game.position == cardcore.new_game("freecell", deal=deal).position
    assert app.shown["link"] == f"game=freecell&deal={written}"


@pytest.mark.parametrize("written", ["-2", "ms-2"])
def test_a_negative_deal_is_refused(written):
    with pytest.raises(cardcore.InputError, match=f'not "{written}"'):
        launch_of(f"game=freecell&deal={written}").new_game()


@pytest.mark.parametrize("day", ["", "=2026-03-01"])
def test_the_daily_deal(day):
    before = datetime.date.today()
    app = NativeApp(f"game=scarab&daily{day}")
    app.search()
    dates = {datetime.date(2026, 3, 1)} if day else {before, datetime.date.today()}  # Midnight may have passed.
    assert app.game.deal in [cardcore.daily_deal("scarab", date) for date in dates]


def test_a_journey_and_one_of_its_levels():
    journey = cardcore.load_journey("nile")
    assert NativeApp("journey=nile&lang=ru").shown["page"]["title"] == journey.title["ru"]
    assert NativeApp("journey=nile&level=3&deal=1").game.ruleset.fingerprint == journey.levels[2].ruleset.fingerprint


def test_the_address_follows_a_journey_so_that_a_reload_comes_back():
    app = NativeApp("journey=nile")
    assert app.shown["link"] == "journey=nile"
    while app.shown["page"]:
        app.send(key="enter")
        app.search()
    app.send(command="draw")
    link, position = app.shown["link"], app.game.view().piles
    app.app.lobby.close()
    again = NativeApp(link)
    assert again.shown["page"] is None and again.game.view().piles == position


def test_a_shared_deal_has_its_senders_options_and_not_its_receivers(home):
    home.mkdir()
    (home / "settings.yaml").write_text("options: {scarab: {move_timer.seconds: 30}}\n")
    link = NativeApp("game=scarab").shown["link"]
    assert "move_timer.seconds=30" in link
    assert NativeApp("game=scarab&deal=1").game.view().time_limit == 12
    (home / "settings.yaml").unlink()
    assert NativeApp(link).game.view().time_limit == 30


def test_the_link_of_an_unfinished_deal_goes_on_with_it():
    for deal in (1, 2):
        NativeApp(f"game=golf&deal={deal}").send(command="draw")
    assert len(NativeApp("game=golf&deal=1").game.history) == 1
    assert NativeApp("game=golf&deal=3").game.history == []


@pytest.mark.parametrize("name", cardcore.ruleset_names())
def test_any_ruleset_goes_whole_into_a_link(name):
    ruleset = cardcore.load_ruleset({"extends": name})
    fragment = fragment_of(Launch(ruleset, deal=5))
    assert fragment.startswith("rules=")
    assert launch_of(fragment).ruleset.fingerprint == ruleset.fingerprint


def test_an_authors_link_holds_the_files_that_theirs_names(tmp_path):
    (tmp_path / "star.svg").write_text(PICTURE)
    (tmp_path / "parent.yaml").write_text("extends: golf\nmarks: {star: {picture: star.svg}}\n")
    (tmp_path / "mine.yaml").write_text("extends: parent.yaml\ntitle: {en: Mine 🂡, ru: Моя}\n")
    fragment = fragment_of(Launch(cardcore.load_ruleset(tmp_path / "mine.yaml"), deal=1))
    for file in tmp_path.glob("*.*"):
        file.unlink()
    game = NativeApp(fragment).game
    assert dict(game.ruleset.title) == {"en": "Mine 🂡", "ru": "Моя"}
    assert game.view().legend["star"].picture == PICTURE


def test_a_chosen_ruleset_is_played_and_has_a_link():
    author = NativeApp()
    author.send(VARIANT.encode("utf-16"), name="mine.yaml")
    assert author.shown["table"]["title"] == "Links Golf"
    friend = NativeApp(author.shown["link"])
    assert (friend.shown["table"]["title"], friend.game.position) == ("Links Golf", author.game.position)


@pytest.mark.parametrize(
    "text",
    [
        "extends: {folder}/parent.yaml",
        "extends: parent.yaml",
        "title: &file parent.yaml\nextends: *file",
        "<<: {{<<: {{extends: parent.yaml}}}}",
        "extends: golf\nmarks: {{star: {{picture: star.svg}}}}",
        "extends: golf\nmarks: {{<<: {{star: {{<<: {{veil: star.svg}}}}}}}}",
    ],
)
def test_a_link_reads_no_file(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "parent.yaml").write_text(VARIANT)
    (tmp_path / "star.svg").write_text(PICTURE)
    text = text.format(folder=tmp_path.as_posix()) + "\n"
    cardcore.load_ruleset(text)  # as a host's own text it would
    app = NativeApp(packed(text))
    assert "cannot read the file" in app.notice
    assert app.shown["table"] is None


BAD_LINKS = {
    "game=nothing": 'no game "nothing"',
    "game=golf.yaml": 'no game "golf.yaml"',
    "game=extends:+golf%0A": "no game",
    "journey=../nile.yaml": "no game",
    "journey=nile&level=0": 'no level "0"',
    "game=golf&deal=soon": '"soon"',
    "game=golf&deal=0": '"0"',
    "game=golf&daily=tomorrow": "is no date",
    "game=golf&deck=AS": "cards",
    "game=golf&deal=1&daily": "only one",
    "deal=1": "names no game",
    "game=scarab&move_timer.seconds=long": "move_timer.seconds",
    "rules=": "damaged",
    "rules=правила": "damaged",
    packed(VARIANT)[:-8]: "cut short",
    packed("golf"): "a ruleset is a mapping",
    packed("extends: golf\nrules: {play_adjacnt: {}}"): 'ruleset:2:9: unknown rule "play_adjacnt"; did you mean',
    packed("extends: golf\nrules: {mine: {use: os.system}}"): 'unknown rule "os.system"',
    packed("title: !!python/name:os.system x"): "a file holds data only",
    packed("title: [a"): "not valid YAML",
    packed("[" * 3000): "ruleset",
    packed("#" * 20_000_000): "over the limit of 512 KiB",
    "rules=" + "A" * MAX_LINK: "over the limit of 256 KiB",
}


@pytest.mark.parametrize(("link", "words"), BAD_LINKS.items(), ids=lambda text: text[:30])
def test_a_bad_link_is_explained_at_the_menu(link, words):
    app = NativeApp(link)
    assert words in app.notice
    assert app.shown["notice"]["is_trouble"]
    assert app.shown["page"]["kind"] == "gallery"


def test_a_bad_link_leaves_a_game_on_the_table_and_is_explained_in_its_language():
    app = NativeApp("game=golf&deal=1&lang=ru")
    app.send(link="game=nothing")
    assert app.game.deal == 1
    assert app.notice == "На этом сайте нет игры «nothing»."


def test_a_site_of_some_games_lists_only_those():
    items = items_of(NativeApp(games=["golf", "spider"]).shown["page"])
    assert {item["id"] for item in items if "depth" in item} == {"game/golf", "game/spider"}


def test_a_site_of_one_game_opens_on_it():
    assert NativeApp(games=["golf"]).game.ruleset.name == "golf"


def test_in_a_browser_a_links_text_stays_text(visit):
    words = "<img src=x onerror=window.ran=1>"
    link = packed(f"extends: golf\ntitle: '{words}'\nhelp: '{words}'\n")
    tab = open_tab(visit, link)
    tab.page.get_by_text(words).first.wait_for(state="attached")
    tab.page.evaluate("words => { location.hash = `game=${words}`; }", words)
    tab.page.get_by_text(f'no game "{words}"').first.wait_for()
    assert tab.page.evaluate("() => [window.ran, document.querySelector('img[src=x]')]") == [None, None]


def test_in_a_browser_a_player_copies_the_link_of_a_chosen_ruleset(visit, tmp_path):
    (tmp_path / "mine.yaml").write_text(VARIANT)
    author = open_tab(visit, context=profile(visit, permissions=["clipboard-read", "clipboard-write"]))
    with author.page.expect_file_chooser() as chooser:
        author.page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(tmp_path / "mine.yaml")
    author.until("table")
    if author.shown("page"):  # how to play
        author.send(key="escape")
    author.send(command="menu")
    author.page.get_by_role("button", name="Copy link").click()
    author.until("notice?.text === 'The link is copied.'")
    address = author.page.evaluate("() => navigator.clipboard.readText()")
    friend = open_tab(visit, url=address)
    assert friend.shown("table.title") == "Links Golf"
    author.send(key="escape")
    author.until("!page")
    assert friend.cards() == cards_in(author.shown("table"))


def test_a_modifier_that_does_not_fit_is_refused_in_the_links_language(home):
    write(home / "modifiers/misfit.yaml", "for: golf\nrules: {draw: {to: nowhere}}")
    assert 'одификатор "misfit" не подходит' in NativeApp("game=golf&with=misfit&lang=ru").notice
