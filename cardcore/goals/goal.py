"""One thing to achieve in a game: for a level's star, or for a daily challenge."""

from dataclasses import dataclass
from typing import Literal

from cardcore.engine.applying import SECOND
from cardcore.engine.effects import Award
from cardcore.engine.models import GoalModel
from cardcore.engine.ruleset import recipe_of
from cardcore.game import Game, playthrough_of
from cardcore.goals.words import goal_in_words
from cardcore.search.casual.player import cards_to_spare
from cardcore.table.cards import Card
from cardcore.wording import Text, message_of

Kind = Literal["win", "run", "spare", "wilds", "score", "moves", "seconds", "clear", "dig", "reveal", "home"]

#: These kinds are met by a measure of at most the target, and the others by one of at least the target.
AT_MOST = ("wilds", "moves", "seconds", "clear", "dig", "reveal")
#: These limit how a game is won, so they mean nothing without the win.
ONLY_WITH_A_WIN = ("win", "spare", "wilds", "moves", "seconds")


@dataclass(frozen=True)
class Goal:
    """`of` names the cards to `clear`, or the piles to `dig` out or to `reveal`."""

    kind: Kind
    target: int = 1
    of: str = ""
    needs_win: bool = True
    words: Text | None = None  # the author's own, in place of the usual text

    def __hash__(self) -> int:
        return hash((self.kind, self.target, self.of, self.needs_win))

    @property
    def text(self) -> str:
        """A message for the player."""
        return message_of(self.words) if self.words else goal_in_words(self.kind, self.target, self.of, self.needs_win)

    def measure(self, game: Game) -> int:
        """How things stand: the longest run so far, the cards in the stock, the cards still to clear, and so on."""
        playthrough, position, layout = playthrough_of(game), game.position, game.ruleset.layout
        match self.kind:
            case "run":
                return playthrough.longest_run()
            case "spare":
                return cards_to_spare(game)
            case "wilds":
                hands = {pile.name for pile in layout.piles if pile.role == "hand"}
                return sum(move.source in hands for move in game.history)
            case "score":
                return game.score - sum(effect.points for effect in playthrough.opening if isinstance(effect, Award))
            case "moves":
                return playthrough.timeline.moves
            case "seconds":
                return max(0, -((playthrough.state.added - playthrough.state.elapsed) // SECOND))
            case "home":
                return sum(position.count(pile.name) for pile in layout.piles if pile.role == "foundation")
            case "clear" | "dig" | "reveal":
                return len(self.cards_left(game))
        return int(game.outcome == "won")

    def cards_left(self, game: Game) -> list[Card]:
        """Those that have yet to be cleared, dug out or turned up."""
        position, layout = game.position, game.ruleset.layout
        if self.kind == "clear":
            cards = (card for pile in _piles_to_empty(game) for card in position.cards(pile))
            return [card for card in cards if self.names(card)]
        piles = layout.select(self.of) if self.kind in ("dig", "reveal") else ()
        cards = (card for pile in piles for card in position.cards(pile))
        return [card for card in cards if self.kind == "dig" or not position.is_face_up(card)]

    def names(self, card: Card) -> bool:
        return self.of in (card.text, card.text[:-1], card.label, card.suit)

    def holds(self, game: Game) -> bool:
        """Whether it is met, or would be by a win now. "Win within" so many moves or seconds holds only once won."""
        return self.is_met_by(self.measure(game)) and (game.outcome == "won" or self.kind not in ("moves", "seconds"))

    def is_met(self, game: Game) -> bool:
        return (game.outcome == "won" or not self.needs_win) and self.holds(game)

    def is_missed(self, game: Game) -> bool:
        """Whether only an undo could still meet it."""
        if game.outcome:
            return not self.is_met(game)
        if self.kind == "moves":  # the win takes one more
            return self.measure(game) >= self.target
        return self.kind in ("wilds", "seconds") and self.measure(game) > self.target

    def is_met_by(self, measure: int) -> bool:
        return measure <= self.target if self.kind in AT_MOST else measure >= self.target


def _piles_to_empty(game: Game) -> tuple[str, ...]:
    layout, models = game.ruleset.layout, recipe_of(game.ruleset).rulebook.each("search_model", position=game.position)
    return next((layout.select(model.piles) for _, model in models if isinstance(model, GoalModel)), layout.table)
