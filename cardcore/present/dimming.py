"""Which cards are drawn darker than the rest."""

from itertools import product

from cardcore.engine.models import BuildModel, CompleteRunModel
from cardcore.engine.view import PileView
from cardcore.game import playthrough_of
from cardcore.present.play import Play


class Dimming:
    """While plays are held, only the stock is bright. In games such as Spider, where runs are completed in the columns
    or cards may lie in order and still not move together, those beneath a column's run are dim. Other games, such as
    FreeCell, would be nearly all dim for no gain."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._ruleset: object = None
        self._rules: list[BuildModel] = []
        self._position: object = None
        self._stuck: dict[str, list[int]] = {}

    def cards(self) -> dict[str, list[int]]:
        """Gives the indices of the dimmed cards in each pile. It is cheap enough to call on every frame."""
        play, game = self._play, self._play.game
        if play.is_held and not game.outcome:
            piles = play.view.piles
            return {name: list(range(len(pile.cards))) for name, pile in piles.items() if pile.role != "stock"}
        if game.position is not self._position:
            self._position = game.position
            if game.ruleset is not self._ruleset:
                self._ruleset, self._rules = game.ruleset, self._strict_rules()
            columns = ((play.view.piles.get(name), rule) for rule in self._rules for name in rule.targets)
            self._stuck = {
                pile.name: stuck
                for pile, rule in columns
                if pile and not pile.open and (stuck := _stuck_in(pile, rule))
            }
        return self._stuck

    def _strict_rules(self) -> list[BuildModel]:
        game = self._play.game
        models = list(playthrough_of(game).referee.rulebook.each("search_model", position=game.position))
        cards = {card.text: card for card in game.ruleset.layout.deck.cards}.values()
        rules = (model for _, model in models if isinstance(model, BuildModel))
        completed = {pile for _, model in models if isinstance(model, CompleteRunModel) for pile in model.sources}

        def is_strict(rule: BuildModel) -> bool:
            if (holds := rule.holds) is None:
                return False
            is_like_spider = not completed.isdisjoint(rule.targets)
            return is_like_spider or any(rule.fits(*two) and not holds(*two) for two in product(cards, repeat=2))

        return list(filter(is_strict, rules))


def _stuck_in(pile: PileView, rule: BuildModel) -> list[int]:
    """Returns the face-up cards beneath the run on top of a pile."""
    cards, start = pile.cards, len(pile.cards) - 1
    while start > 0 and (card := cards[start]) and (beneath := cards[start - 1]):
        if not (rule.holds and rule.holds(card, beneath)):
            break
        start -= 1
    return [index for index in range(start) if cards[index]]
