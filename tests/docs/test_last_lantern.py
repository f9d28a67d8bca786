import json

import pytest

import cardcore
from cardcore.game import playthrough_of
from cardcore.saves.duel_code import Sender, pack, unpack
from hands import LANTERN, held, lantern
from tables import play, run_cardcore
from web_engine import NativeApp

FILES = LANTERN / "last-lantern.yaml", "--rules", LANTERN / "last_lantern.py"


def dungeon(first):
    """The hand starts with 4S and 4F, and the stair with these cards."""
    ruleset, first = lantern(), first.split()
    rest = [card.text for card in ruleset.layout.deck.cards]
    for card in (*first, "4S", "4F"):
        rest.remove(card)
    return cardcore.new_game(ruleset, deck=["4S", "4F", *first, *rest])


def light(game):
    return game.view().status["light"]


def test_it_is_under_sixty_lines():
    assert len((LANTERN / "last_lantern.py").read_text(encoding="utf-8").splitlines()) < 60


def test_a_matching_colour_strikes_double_and_wounds_add_up():
    game = play(dungeon("12B 4G 1S"), ["strike 4S foe1"])
    assert game.position.marks(game.position.top("foe1"))["life"] == 12 - 8
    game.play("strike 4F foe1")
    assert (held(game, "foe1"), held(game), game.score) == ("", "1S", 12)


def test_a_descent_costs_light_for_each_foe_and_a_full_hand_takes_no_more():
    game = play(dungeon("4B 1S 2S 3S 5S 6F"), "draw")
    assert (light(game), held(game)) == (8, "4S 4F 1S 2S 3S")
    assert light(play(game.copy(), ["burn 4S"])) == 9
    assert light(play(game, ["burn 4F"])) == 10


def test_a_shrine_asks_at_once():
    game = dungeon("1A 4B 7G")
    assert list(map(str, game.legal_moves())) == ["oil", "dawn"]
    game.play("dawn")
    assert [game.position.marks(card)["life"] for _, card in game.position.tops("foe")] == [1, 4]


def test_the_two_ways_to_lose():
    assert "fifth foe" in play(dungeon("4B 4G 7B 7G 12B"), "draw").view().ending
    assert (
        play(dungeon("4B 4G 7B 1S 2S 3S 1F 2F 3F 5S 6S 5F"), "draw draw draw").view().ending == "Your lantern went out"
    )


def test_a_win_survives_a_link():
    game = cardcore.new_game(lantern(), deal=1)
    play(game, cardcore.solve(game).moves)
    code = pack(playthrough_of(game), Sender("", "", False, False, None))
    state = unpack(code, game.ruleset, 1).playthrough.state
    assert (state.outcome, state.position) == ("won", game.position)


def test_the_browser_is_sent_the_prompt_and_takes_its_answer(monkeypatch):
    monkeypatch.setattr(cardcore.registry, "_registered", {})
    lantern()
    cardcore.register_ruleset("last-lantern", LANTERN / "last-lantern.yaml")
    app = NativeApp("game=last-lantern&deal=1")
    if app.shown["page"]:
        app.send(key="enter")
    assert [answer["move"] for answer in app.shown["table"]["prompt"]["answers"]] == ["oil", "dawn"]
    app.send(to="table", do="answer", move="dawn")
    app.send(to="table", do="pick", pile="hand", index=0)
    assert app.shown["table"]["prompt"]["title"] == "Four of steel: what will you do?"
    app.send(to="table", do="answer", move="burn 4S")
    assert held(app.game) == "4F"


@pytest.mark.slow
def test_line_mode_asks_and_takes_a_number_or_the_words():
    lines = "заря: всем врагам −3\n4S\n3\n"
    said = run_cardcore("play", *FILES, "--lines", "--deal", 1, "--language", "ru", stdin=lines).stdout
    assert "Алтарь. О чём попросите?\n1. Масло: свет +4\n2. Заря: всем врагам −3\n" in said
    assert "что делаем?\n1. Паук −8\n2. Череп −4\n3. Свет +0\n" in said
    assert "(4S)" not in said.rpartition("Свет +0")[2]


@pytest.mark.slow
def test_json_gives_the_question():
    requests = '{"play": "dawn"}\n'
    output = run_cardcore("play", *FILES, "--ui", "json", "--deal", 1, stdin=requests).stdout
    first, second = (json.loads(line)["view"] for line in output.splitlines())
    assert {move["question"] for move in first["legal_moves"]} == {"A shrine. What do you pray for?"}
    assert second["piles"]["hand"]["open"]
    assert second["legal_moves"][0]["ids"] == second["piles"]["hand"]["ids"][:1]


@pytest.mark.slow
def test_it_passes_check():
    assert "the conformance kit passed" in run_cardcore("check", *FILES).stdout


def test_a_hint_frees_no_card_of_the_hand():
    game = cardcore.new_game(lantern(), deal=3)
    while advice := cardcore.hint(game):
        assert not advice.reason.startswith("frees") or not advice.move.cards
        game.play(advice.move)
    assert len(game.history) > 5


@pytest.mark.slow
def test_line_mode_takes_an_answers_first_word_and_a_moves_label():
    said = run_cardcore("play", *FILES, "--lines", "--deal", 1, stdin="Dawn\n4S\nspider\ngo deeper\n").stdout
    assert "not a card" not in said and "(4S)" not in said.rpartition("Light +0")[2]
