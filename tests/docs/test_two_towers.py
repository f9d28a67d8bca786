"""The tarot patience among the examples."""

import json

import jsonschema
import pygame
import pytest
import yaml
from mouse import drag

import cardcore
from cardcore.boards.reading import read_board
from cardcore.game import game_at
from cardcore.loading.lone import lone_ruleset
from cardcore.workshop.schema import ruleset_schema
from cardcore.workshop.show import whole_file
from cardcore_pygame import TableWidget
from cardcore_text.screen.glyphs import Glyphs
from tables import ROOT, run_cardcore

FILE = ROOT / "docs/examples/two-towers/two-towers.yaml"


@pytest.fixture(scope="module")
def rules():
    return cardcore.load_ruleset(FILE)


def test_a_deal_is_won_with_every_card_home(rules):
    game = cardcore.new_game(rules, deal=1)
    for move in cardcore.solve(game).moves:
        game.play(move)
    assert (game.outcome, game.score) == ("won", 730)
    assert [str(game.position.top(f"foundation{n}")) for n in range(1, 6)] == ["KC", "KO", "KS", "KW", "21M"]


def test_a_tower_takes_only_a_lower_trump(rules):
    trumps = [f"{number}M" for number in range(21, 0, -1) if number not in (20, 3, 18)]
    board = "foundations: KC KO KS QW 0M\ntower1: 18M\n"
    board += f"tableau1: {' '.join(trumps)} 20M\ntableau2: 3M\ntableau3: KW\n" + "".join(
        f"tableau{n}:\n" for n in range(4, 10)
    )
    game = game_at(rules, read_board(rules, board))
    taken = {(str(move.cards[0]), move.target) for move in game.legal_moves() if "tower" in move.target}
    assert taken == {("3M", "tower1"), ("3M", "tower2"), ("20M", "tower2"), ("18M", "tower2")}


def test_a_drag_at_a_phones_size_puts_a_trump_on_a_tower(rules):
    trumps = " ".join(f"{number}M" for number in range(1, 22) if number not in (18, 5))
    board = f"foundations: KC KO KS QW 0M\ntower1: 18M\ntableau1: KW {trumps} 5M\n"
    game = game_at(rules, read_board(rules, board + "".join(f"tableau{n}:\n" for n in range(2, 10))))
    table = TableWidget(game)
    table.draw(pygame.Surface((390, 700)))
    table.update(5)
    for event in drag(table.card_rect("tableau1").center, table.card_rect("tower1").center):
        table.handle_event(event)
    assert list(map(str, game.position.cards("tower1"))) == ["18M", "5M"]


def test_the_terminal_and_json_use_its_signs_and_names(rules):
    cup = next(card for card in rules.layout.deck.cards if card.text == "PC")
    assert [Glyphs(is_ascii, True, False).index(cup) for is_ascii in (False, True)] == ["P∪", "PC"]
    output = run_cardcore("play", FILE, "--ui", "json", "--language", "ru").stdout
    deck = json.loads(output.splitlines()[0])["deck"]
    assert [deck["cards"][text]["name"] for text in ("16M", "PC")] == ["Башня", "паж кубков"]
    assert deck["suits"]["C"]["picture"].startswith("<svg")


def test_a_link_takes_it_whole_but_reads_no_file(rules):
    assert lone_ruleset(whole_file(rules)).fingerprint == rules.fingerprint
    with pytest.raises(cardcore.InputError, match="cannot read the file"):
        lone_ruleset(FILE.read_text(encoding="utf-8"))


def test_it_fits_the_schema():
    jsonschema.Draft202012Validator(ruleset_schema()).validate(yaml.safe_load(FILE.read_text(encoding="utf-8")))
