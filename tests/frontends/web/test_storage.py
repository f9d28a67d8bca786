"""What a browser keeps, and the files that go between it and the desktop."""

import base64
import json

import pytest

import cardcore
from web_engine import NativeApp, first_moves, items_of, open_tab, profile


def scores_listed(tab):
    for label in ("All games", "Golf", "Replays"):
        tab.choose(label)
    tab.until("page.title.includes('Replays')")
    return items_of(tab.shown("page"))[:-1]


def finished_natively(deal):
    app = NativeApp(f"game=golf&deal={deal}")
    for move in first_moves("golf", deal, 4):
        app.send(command=str(move))
    app.send(command="menu")
    app.choose("Give up")
    return app


def test_a_game_and_settings_outlive_a_reload_and_a_closed_tab(visit):
    context, moves = profile(visit), first_moves("golf", 1, 4)
    tab = open_tab(visit, "game=golf&deal=1", context)
    tab.send(to="table", do="sound")
    tab.play(*moves[:2])
    cards = tab.cards()
    tab.reload()
    tab.go_on()
    assert (tab.cards(), tab.shown("looks.sound")) == (cards, False)
    tab.play(*moves[2:])
    cards = tab.cards()
    tab.page.close()
    tab = open_tab(visit, "game=golf", context)
    tab.go_on()
    assert tab.cards() == cards


def test_two_tabs_lose_nothing_of_each_others(visit):
    context = profile(visit)
    one, two = (open_tab(visit, f"game=golf&deal={deal}", context) for deal in (1, 2))
    for mine, theirs in zip(first_moves("golf", 1, 3), first_moves("golf", 2, 3), strict=True):
        one.play(mine)
        two.play(theirs)
    for tab in (one, two):
        tab.send(command="menu")
        tab.until("page")
    for tab in (one, two):
        tab.choose("Give up")
    for tab in (one, two):
        tab.until("page?.kind === 'result'")
    assert len(scores_listed(one)) == 2

    # One game, played on in two ways, becomes two.
    one.open("game=golf&deal=1&lang=en")
    one.go_on()
    one.play("draw")
    two.open("game=golf&deal=1")
    two.go_on()
    assert two.cards() == one.cards()
    game = cardcore.new_game("golf", deal=1)
    game.play("draw")
    ways = game.legal_moves()
    one.play(ways[0])
    two.play(ways[-1])
    assert ways[0] != ways[-1]

    # A journey's level is won in one tab, while the other changes a setting.
    one.send(to="table", do="sound")
    two.send(link="journey=nile")
    two.until("page && !table")
    two.send(key="enter")
    two.choose("Play")
    two.until("table && !page")
    level = cardcore.load_journey("nile").levels[0]
    deal = int(two.shown("table.deal").split()[-1])
    two.play(*cardcore.solve(cardcore.new_game(level.ruleset, deal=deal)).moves)
    two.until("page?.is_won")
    one.page.close()
    two.page.close()

    later = open_tab(visit, "journey=nile", context)
    assert [item["number"] for item in items_of(later.shown("page")) if item.get("is_next")] == [2]
    assert later.shown("looks.sound") is False
    later.send(link="")
    later.until("page.kind === 'gallery'")
    later.choose("Golf")
    later.until("page.title === 'Golf'")
    assert sum(item["label"].startswith("Continue") for item in items_of(later.shown("page"))) == 2


REFUSALS = {
    "forbidden": "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };",
    "full": "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };",
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_where_storage_is_refused_play_goes_on_after_one_warning(visit, site_folder, refusal):
    context = profile(visit)
    script = REFUSALS[refusal] + (site_folder / "js" / "storage.js").read_text()
    context.route("**/js/storage.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    tab = open_tab(visit, "game=golf&deal=1", context)
    tab.page.get_by_text("lets nothing be stored").first.wait_for()
    tab.send(key="left")
    tab.play(*first_moves("golf", 1, 3))
    tab.give_up()
    assert len(scores_listed(tab)) == 1
    assert len(tab.page.evaluate("() => notices")) == 1


def test_games_go_between_the_browser_and_the_desktop(visit, command, tmp_path):
    tab = open_tab(visit, "game=golf&deal=1")
    moves = first_moves("golf", 1, 5)
    tab.play(*moves)
    tab.give_up()
    tab.page.get_by_role("button", name="More").click()
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Export").click()
    download.value.save_as(tmp_path / "browser.json")
    assert cardcore.load_game(tmp_path / "browser.json").history == moves

    score = finished_natively(2).game.score
    assert command("export", tmp_path / "desktop.json")[0] == 0
    assert command("import", tmp_path / "browser.json")[1].startswith("verified")
    tab.choose("All games")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(tmp_path / "desktop.json")
    tab.until(f"notice?.text.endsWith('scored {score}.')")


def test_an_export_leaves_no_file_behind_and_is_not_added_twice(home):
    app = finished_natively(1)
    download = app.choose("Export")["download"]
    assert download["name"] in app.notice
    assert not list(home.glob("*.json"))
    app.send(base64.b64decode(download["base64"]), name=download["name"])
    assert app.notice == "This game is here already."


def test_an_unfinished_save_goes_on():
    game = cardcore.new_game("klondike", deal=3)
    game.play("draw")
    app = NativeApp()
    app.send(game.dumps().encode(), name="mine.json")
    assert app.game.position == game.position
    assert NativeApp("game=klondike").game.position == game.position


def test_a_bad_file_is_explained_and_the_game_stays():
    save = json.loads(base64.b64decode(finished_natively(1).choose("Export")["download"]["base64"]))
    save["last"]["score"] += 1000
    app = NativeApp("game=golf&deal=2")
    files = {
        "photo.png": (b"\x89PNG\xff\xfe", "photo.png: this is not a PNG"),
        "song.mp3": (b"\x89ID3\xff\xfe", "song.mp3:1: this is not UTF-8"),
        "notes.json": (b"[]", "notes.json: not a cardcore save"),
        "big.json": (b" " * 9_000_000, "big.json: the file is over the limit"),
        "boast.json": (json.dumps(save).encode(), "boast.json: "),
        "rules.yaml": (b"\xff\xff\xff", "This file is not UTF-8"),
    }
    for name, (content, words) in files.items():
        app.send(content, name=name)
        assert app.notice.startswith(words)
        assert app.shown["notice"]["is_trouble"]
        assert app.game.deal == 2
