"""The engine alone: a wager in a tavern, with a lucky charm, a power-up and the host's own save."""

import json

import cardcore
from cardcore import AddTime, Award, Ended, hookimpl

HOUSE_RULES = {"extends": "scarab", "title": "The Tavern's Wager", "rules": {"move_timer": {"seconds": 8}}}


class LuckyCharm:
    """A rule: it only answers, so a load or a search may ask it any number of times."""

    @hookimpl
    def score_move(self, move):
        return Award(7, "lucky seven") if move.cards and move.cards[0].rank == 7 else None


class Purse:
    """A listener: it hears live play only, so it may change the host's world."""

    gold = 0

    @hookimpl
    def on_event(self, event):
        if isinstance(event, Ended) and event.outcome == "won":
            self.gold += 50


purse = Purse()
game = cardcore.new_game(HOUSE_RULES, deal=1, plugins=[LuckyCharm(), purse])
game.tick(6)
game.act(AddTime(5))  # the hero drinks a potion
print("seconds left:", game.view().time_left)

for move in cardcore.solve(game).moves:  # a real host would ask its player
    game.play(move)
print("outcome:", game.outcome, "gold:", purse.gold)

world = json.dumps({"hero": "in the tavern", "table": game.dumps()})
game = cardcore.loads_game(json.loads(world)["table"], plugins=[LuckyCharm(), purse])
print("after loading:", game.outcome, "gold:", purse.gold)
