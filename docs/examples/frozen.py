"""Scarab with no entry points, as in a program frozen with PyInstaller."""

from pathlib import Path

import cardcore
import cardcore_scarab.scoring

cardcore.register_general_rules()
cardcore.register_rule("scarab_scoring", cardcore_scarab.scoring.ScarabScoring)
cardcore.register_ruleset("scarab", Path(cardcore_scarab.__file__).with_name("scarab.yaml"))

game = cardcore.new_game("scarab", deal=1)
game.play("5C")
print(game.score, cardcore.solve(game).verdict)
