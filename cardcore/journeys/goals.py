"""What earns a level's stars."""

from dataclasses import dataclass
from typing import Literal

from cardcore.engine.effects import Award
from cardcore.game import Game, playthrough_of
from cardcore.wording import plural, say


@dataclass(frozen=True)
class Goal:
    """A win; or a win with a `run` so long, so many cards to `spare`, at most so many `wilds` used, or a `score`."""

    kind: Literal["win", "run", "spare", "wilds", "score"]
    target: int = 1

    @property
    def text(self) -> str:
        """A message for the player."""
        if self.kind == "run":
            return say("A run of {n}", n=self.target)
        if self.kind == "spare":
            return plural("{n} card to spare", "{n} cards to spare", self.target)
        if self.kind == "wilds" and self.target:
            return plural("At most {n} wild card", "At most {n} wild cards", self.target)
        if self.kind == "wilds":
            return say("No wild card used")
        return say("Score {n}", n=self.target) if self.kind == "score" else say("Win the level")

    def measure(self, game: Game) -> int:
        """How things stand: the longest run so far, the cards in the stock, and so on."""
        playthrough, layout = playthrough_of(game), game.ruleset.layout
        if self.kind == "run":
            return playthrough.longest_run()
        if self.kind == "spare":
            return sum(game.position.count(pile.name) for pile in layout.piles if pile.role == "stock")
        if self.kind == "wilds":
            hands = {pile.name for pile in layout.piles if pile.role == "hand"}
            return sum(move.source in hands for move in game.history)
        if self.kind == "score":
            return game.score - sum(effect.points for effect in playthrough.opening if isinstance(effect, Award))
        return int(game.outcome == "won")

    def holds(self, game: Game) -> bool:
        """Whether a win now would earn its star."""
        measure = self.measure(game)
        return measure <= self.target if self.kind == "wilds" else measure >= self.target
