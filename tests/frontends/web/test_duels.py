"""Challenging a friend by a link. Each player has a data folder of their own."""

import base64
import zlib

import msgspec
import pytest

import cardcore
from cardcore import main
from cardcore.flow import InlineExecutor, Launch, Lobby
from web_engine import NativeApp, items_of, open_tab, profile, texts_of

# Links of format 1, which must keep opening.
SAMPLES = {
    "scarab": (
        "game=scarab&deal=7&beat=1.eNpNiz8LAXEcxu_53R8lL0IppZTC0XUZTMSNXoCymM4rsHkFShaL1O0YSCluMH0fs2QwyegFKC"
        "5JPsOnpz49o9Gs6vtBp-TkS04Y7o73oXuOXbSCbumGHvGRbhrmd335az8uWlEGVBZxkgNRI3LEhLj1msSLSEehQmSJUFZULlXKax"
        "BtqjIRlzmR9GRJZIi6bGQtC8KWU51KI7rEWKZULapEXx7EnthS2dGJeBKBXLU3HZZHxQz",
        "3742",
    ),
    "klondike": (
        "game=klondike&deal=7&beat=1.eNpVjktOwzAQhis5sR3bJeTlpE-UNkmbtNAkTdI0YYNYcgwklr1NTwBiwSlQF7DjBD0M01Ys"
        "mPk9_jT-R579_vVht3t_fsnXeXk4fP68PT590GPnS0GQIFU56cR_qKJTPV8XuOji-tcDD1IwwZgQghHGZ8QIYYIo1UBwKDSohlRB"
        "ucY0CAJDCMMjWBkMIiI44byLugIJzgVHHNwQSKWwgq6DHX7XVMdWLEALOQ6yVUVylzrHzrdvzHJCrm71ZRKYTTYx42HozjXZlm7h"
        "1quhjSuaN6FeNstJv2csRtcikb5XVsTw2rRnJEXdKxd-a94xvTZWUdH3ZBk1VTeAhYts7c3SQWgypwrqGyddk4SLilrtSOjWim8G"
        "zUbaNyKmpJXR2GWbphXGvJ0uEnvqWky24zjeDqTnFpX0gjCyqMWmjMVO5he6n7Gtnt7nrph0fgEALCvuz",
        "675",
    ),
}
SCARAB = SAMPLES["scarab"][0]


@pytest.fixture
def become(tmp_path, monkeypatch):
    return lambda who: monkeypatch.setenv("CARDCORE_HOME", str(tmp_path / who))


def opened(link):
    app = NativeApp(link)
    app.app.lobby.change_settings(name_asked=True)
    return app


def play(app, count=3, pace=1.234567):
    """Makes the first legal move so many times, and gives up."""
    for _ in ("the invitation", "the help"):
        if app.shown["page"]:
            app.send(key="escape")
    assert app.shown["page"] is None
    for _ in range(count):
        app.game.tick(pace)
        app.game.play(app.game.legal_moves()[0])
    if not app.game.outcome:
        app.game.resign()
    app.send()
    return app


def link_from(app, name="Ann", label="Challenge a friend"):
    app.choose(label)
    app.choose("Your name", text=name)
    return app.shown["duel"]["link"]


def labels(app):
    return [item["label"] for item in items_of(app.shown["page"])]


def notes(app):
    return [text for block in app.shown["page"]["blocks"] for text, _ in block.get("notes", ())]


def table_notes(lobby):
    return [lobby.tr(note.text) for note in lobby.session.notes]


@pytest.fixture
def challenge(become):
    """Ann gave up deal 7 of Golf after three moves. It is now Bob's turn."""
    become("ann")
    link = link_from(play(opened("game=golf&deal=7")))
    become("bob")
    return link


@pytest.mark.parametrize("game", SAMPLES)
def test_a_link_of_format_1_opens(game):
    link, score = SAMPLES[game]
    app = NativeApp(link)
    assert app.shown["page"]["title"] == "Ann challenges you"
    assert texts_of(app.shown["page"])[0].endswith(f"Score to beat: {score}")


def test_a_challenge_is_played_compared_watched_and_answered(become):
    become("ann")
    ann = play(opened("game=scarab&deal=7"), 2)
    link = link_from(ann)
    become("bob")
    bob = opened(link)
    bob.app.lobby.tick(60)
    assert bob.game.view().elapsed == 0 and labels(bob) == ["Accept the challenge", "How to play"]
    assert table_notes(bob.app.lobby) == [f"To beat: {ann.game.score} in 0:02 (Ann)"]
    play(bob, 8)
    assert bob.game.score > ann.game.score and texts_of(bob.shown["page"]) == ["You win the challenge!"]
    assert labels(bob) == ["Send your answer", "Watch their game", "Next deal", "More"]
    bob.choose("Watch their game")
    bob.app.lobby.session.seek(99)
    assert (bob.game.history, bob.game.score) == (ann.game.history, ann.game.score)
    bob.send(key="escape")
    answer = link_from(opened(bob.shown["link"]), "Bob", "Send your answer")
    become("ann")
    ann = opened(answer)
    assert texts_of(ann.shown["page"]) == ["Bob wins the challenge."] and "Retry" in labels(ann)
    assert not [note for note in notes(ann) if "help" in note]
    assert texts_of(opened(ann.shown["link"]).shown["page"]) == ["Bob wins the challenge."]


@pytest.mark.parametrize(
    ("pace", "news"),
    [
        (0.5, "You win the challenge! The scores are equal, so time decides."),
        (1.2, "The challenge is a draw."),
        (9, "Ann wins the challenge. The scores are equal, so time decides."),
    ],
)
def test_time_decides_between_equal_scores(challenge, pace, news):
    assert texts_of(play(opened(challenge), pace=pace).shown["page"]) == [news]


def test_an_answer_is_worded_as_one(challenge):
    bob = play(opened(challenge))
    bob.choose("Send your answer")
    assert bob.shown["page"]["title"] == "Send your answer" and texts_of(bob.shown["page"])[0].startswith("Ann gets")
    assert bob.shown["duel"]["text"] == f"Golf: my answer is {bob.game.score}."


def test_the_rivals_long_waits_are_not_sat_through(become):
    become("ann")
    link = link_from(play(opened("game=golf&deal=7"), pace=40))
    become("bob")
    bob = play(opened(link))
    bob.choose("Watch their game")
    for _ in range(25):
        bob.app.lobby.tick(0.1)
    assert len(bob.game.history) == 1 and bob.game.view().elapsed > 40


def test_a_duel_survives_the_menu_a_rename_and_another_frontend(challenge):
    bob = opened(challenge)
    bob.app.lobby.change_settings(player="Robert")
    bob.app.lobby.close()
    lobby = Lobby(Launch(resume=True), executor=InlineExecutor())
    assert table_notes(lobby)[0].endswith("(Ann)")
    lobby.session.game.resign()
    lobby.tick()
    assert lobby.page.find("rival") is not None and lobby.page.find("duel") is None
    assert "challenge" in lobby.page.paragraphs[0]


def test_a_game_that_was_begun_becomes_the_answer(challenge):
    bob = opened("game=golf&deal=7")
    bob.send(command="draw")
    again = opened(challenge)
    assert labels(again)[0] == "Resume" and len(again.game.history) == 1
    assert table_notes(opened("game=golf&deal=7").app.lobby)[0].endswith("(Ann)")


def test_ones_own_link_says_so_after_a_rename(challenge, become):
    become("ann")
    opened("").app.lobby.change_settings(player="Anna")
    assert opened(challenge).notice.startswith("This is your own challenge.")


def test_a_retry_keeps_the_duel_and_owns_up(challenge):
    bob = play(opened(challenge), 1)
    bob.choose("Retry")
    assert "Your help: the deal had been seen before" in notes(play(bob))


def test_the_senders_help_is_shown(become):
    become("ann")
    ann = opened("game=scarab&deal=7")
    ann.game.play("draw")
    ann.game.undo()
    ann.game.play("draw")
    ann.app.lobby.change_rules({"move_timer.seconds": 60})
    link = link_from(play(ann, pace=30))
    become("bob")
    bob = opened(link)
    assert notes(bob)[1] == "With help: 1 move was undone, the clock or the options were changed"
    assert bob.game.view().time_limit == 12


def test_a_friend_who_changes_the_clock_still_gets_the_replay():
    bob = opened(SCARAB)
    bob.app.lobby.change_rules({"move_timer.seconds": 60})
    bob = opened(play(bob).shown["link"])
    assert "Your help: the clock or the options were changed" in notes(bob)
    bob.choose("Watch their game")
    bob.app.lobby.session.seek(999)
    assert str(bob.game.score) == SAMPLES["scarab"][1]


OWN_RULES = base64.urlsafe_b64encode(zlib.compress(b"extends: golf\ntitle: Links Golf\n")).decode().rstrip("=")


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [
        "game=scarab&move_timer.seconds=20&deal=7",
        f"rules={OWN_RULES}&deal=7",
        "journey=nile&level=3&deal=7",
        "game=freecell&deal=ms146692",
    ],
)
def test_the_friend_gets_the_same_rules_and_cards(become, start):
    become("ann")
    ann = play(opened(start))
    link = link_from(ann, "<b>{n}</b> Аня")
    become("bob")
    bob = opened(link)
    assert bob.shown["page"]["title"] == "<b>{n}</b> Аня challenges you"
    assert (bob.game.ruleset.fingerprint, bob.game.deal) == (ann.game.ruleset.fingerprint, ann.game.deal)
    assert texts_of(opened(play(bob).shown["link"]).shown["page"]) == ["The challenge is a draw."]


@pytest.mark.slow
def test_a_journeys_level_is_sent_by_its_number(become):
    become("ann")
    ann = opened("journey=nile")
    ann.choose("Start")
    ann.choose("Play")
    ann.search()
    ann.send()
    link = link_from(play(ann))
    become("bob")
    assert link.startswith("journey=nile&level=1&deal=") and opened(link).shown["page"]["id"] == "duel"


@pytest.mark.slow
def test_a_daily_deal_counts_as_the_friends_own(become):
    become("ann")
    ann = opened("game=scarab&daily=2026-03-01")
    ann.search()
    ann.send()
    link = link_from(play(ann))
    become("bob")
    bob = opened(link)
    bob.search()
    assert bob.shown["page"]["id"] == "duel"
    play(bob).choose("More")
    assert "Calendar" in labels(bob)


def rewritten(link, place, change):
    start, _, packed = link.partition("beat=1.")
    fields = msgspec.msgpack.decode(zlib.decompress(base64.urlsafe_b64decode(packed[:-1] + "==")))
    fields[place] = change(fields[place])
    return f"{start}beat=1.{base64.urlsafe_b64encode(zlib.compress(msgspec.msgpack.encode(fields))).decode()}z"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda link: link[:-9], "damaged, or was cut short"),
        (lambda link: link.partition("beat=")[0] + "beat=", "damaged, or was cut short"),
        (lambda link: link[:-30] + link[-30:].swapcase(), "damaged, or was cut short"),
        (lambda link: link.replace("deal=7", "deal=8"), "does not replay"),
        (lambda link: link.replace("deal=7", "deal=7&scarab_scoring.card=99"), "does not replay"),
        (lambda link: link.replace("&deal=7", ""), "names no game and deal"),
        (lambda link: link.replace("beat=1.", "beat=2."), "newer version"),
        (lambda link: link + "A" * 40_000, "too long"),
        (lambda link: rewritten(link, 4, lambda waits: [0] * len(waits)), "does not replay"),
        (lambda link: rewritten(link, 4, lambda waits: [2**63] * len(waits)), "too long"),
        (lambda link: rewritten(link, 3, lambda steps: [999] * len(steps)), "does not replay"),
        (lambda link: rewritten(link, 3, lambda steps: [{"a.b": "c"}] * len(steps)), "does not replay"),
    ],
)
def test_a_spoilt_link_says_so_and_deals_nothing(spoil, words):
    app = NativeApp(spoil(SCARAB))
    assert words in app.notice and app.shown["table"] is None


def test_a_link_may_end_a_sentence():
    assert NativeApp(f"{SCARAB}).").shown["page"]["id"] == "duel"


def test_a_typed_deck_offers_no_challenge():
    deck = "+".join(cardcore.new_game("golf", deal=7).position.layout.deck.cards[n].text for n in range(52))
    app = play(opened(f"game=golf&deck={deck}"))
    app.choose("More")
    assert "Replay" in labels(app) and "Challenge a friend" not in labels(app)


def test_the_desktop_prints_the_same_link(challenge, become, capsys):
    become("ann")
    assert not main(["export", "--link"])
    assert capsys.readouterr().out == f"#{challenge}\n"


@pytest.mark.slow
def test_a_phone_shares_or_copies_and_owns_up_when_refused(visit):
    tab = open_tab(visit, "game=golf&deal=7", profile(visit, screen="portrait"))
    tab.play("draw")
    tab.give_up()
    tab.choose("Challenge a friend")
    tab.page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    tab.page.get_by_label("Your name").fill("Ann")
    send = tab.page.get_by_role("button", name="Send the link")
    send.tap()
    tab.until("window.shared")
    link = tab.page.evaluate("shared.url").partition("#")[2]
    assert NativeApp(link).shown["page"]["title"] == "Ann challenges you"
    tab.page.evaluate("() => { navigator.share = undefined; navigator.clipboard.writeText = () => Promise.reject(); }")
    send.tap()
    tab.until("notice")
    assert link in tab.shown("notice.text") and "Copied" not in tab.shown("notice.text")
