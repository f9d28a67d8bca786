"""A small game under modifiers that have pictures, and a page of wares."""

import cardcore
from cardcore.present import Choices, Item, Page, Table, Text
from tables import ALL_CARDS

DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="45" fill="red"/></svg>'
_GAME = f"""
piles:
  tableau: {{count: 6, deal: 1}}
  waste: {{at: [1, 2], deal: 1}}
  stock: {{at: [0, 2], deal: rest, size: 1}}
rules:
  play_adjacent: {{from: tableau, to: waste}}
  draw: {{}}
  win_when_empty: {{}}
  score_cards: {{from: tableau, to: waste, points: 30}}
  charms: {{cards: [5]}}
modifiers:
  stone:
    title: {{en: Stone, ru: Камень}}
    help: Hearts earn 25 more.
    picture: '{DISC}'
    rules: {{stone: {{use: add_points, points: 25, suit: H}}}}
  heart: {{title: Heart, picture: '{DISC}', rules: {{heart: {{use: multiply_points, times: 3}}}}}}
  curse: {{title: Curse, picture: '{DISC}', rules: {{curse: {{use: add_points, points: -5, suit: S}}}}}}
  plain: {{title: Round, rules: {{play_adjacent: {{wrap: true}}}}}}
"""
_FIRST = ["2H", "3S", "4S", "5D", "7C", "9C", "AH"]
DECK = _FIRST + [card for card in ALL_CARDS if card not in _FIRST]
MODIFIERS = ["plain", "stone", "heart", "curse"]


def ruleset(modifiers=MODIFIERS):
    return cardcore.load_ruleset(_GAME, modifiers=modifiers)


def game():
    return cardcore.new_game(ruleset(), deck=DECK)


def shop(chosen):
    """The third offer is too dear. The name of what is chosen is added to `chosen`."""

    def ware(name, value="", can_be_chosen=True):
        act = (lambda: chosen.append(name)) if can_be_chosen else None
        return Item(
            name, name, act, value, picture=DISC, note=f"{name} adds ten points to each red card of a long run."
        )

    blocks = [
        Table("figures", [("gold", "7"), ("hour", "3")]),
        Text("Buy what you need."),
        Choices([ware("Bee", "5 gold"), ware("Cat", "6 gold"), ware("Eye", "9 gold", False)], "wares", "For sale"),
        Choices([ware(f"Worn {n}", "sell for 2") for n in range(8)], "wares", "Yours"),
        Choices([ware("Guardian", "", False)], "wares", "Ahead"),
        Choices([Item("on", "Go on", lambda: chosen.append("on"), role="main")], area="foot"),
    ]
    return Page("shop", "Shop", blocks)
