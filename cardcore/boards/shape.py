"""What a ruleset's table looks like when it is dealt, as far as reading a board needs it."""

from cardcore.engine.models import BuildModel, RowModel
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.game import new_game
from cardcore.search.declared import declared_models
from cardcore.table.position import Position


class Shape:
    def __init__(self, ruleset: Ruleset) -> None:
        self.layout = layout = ruleset.layout
        self.plan, self.rulebook = recipe_of(ruleset).plan, recipe_of(ruleset).rulebook
        self.sample, *others = (new_game(ruleset, deal=deal).position for deal in (1, 2, 3))
        #: The piles that start with the same cards in every deal, and that a board may therefore leave out.
        self.fixed = {
            pile: _texts(self.sample, pile)
            for pile in layout.names
            if self.sample.cards(pile)
            and all(sorted(_texts(other, pile)) == sorted(_texts(self.sample, pile)) for other in others)
        }
        tableau = [layout[pile] for pile in layout.table if layout[pile].role not in ("cell", "reserve")]
        #: Whether a line is a row of single cards, and not a pile.
        self.is_in_rows = bool(tableau) and all(pile.fan == "none" and self.size([pile.name]) < 2 for pile in tableau)
        self.rows: list[list[str]] = []
        self.columns = [pile.name for pile in tableau]
        if self.is_in_rows:
            heights = sorted({pile.y for pile in tableau})
            tableau.sort(key=lambda pile: pile.x)
            self.rows, self.columns = [[pile.name for pile in tableau if pile.y == y] for y in heights], []
        reserves = self.with_role("reserve")
        if len(reserves) > 1 and self.size(reserves) > len(reserves):
            self.columns += reserves
        self.table = [*(pile for row in self.rows for pile in row), *self.columns]
        #: What the rules say of themselves, or None if one that shapes play is silent.
        self.models = declared_models(self.rulebook, self.sample)
        self.is_score_declared = self.models is not None and self.models.is_scored
        dealt = [cards for pile in self.columns if (cards := self.sample.cards(pile))]
        self.hides_cards_in_columns = not all(self.sample.is_face_up(card) for cards in dealt for card in cards)
        self.shows_every_top = all(self.sample.is_face_up(cards[-1]) for cards in dealt)
        answers = self.rulebook.each("search_model", position=self.sample)
        #: How the stock deals a row onto the columns, if it does.
        self.row_deal = next((model for _, model in answers if isinstance(model, RowModel)), None)
        #: The board's own letter for each suit that it writes differently.
        self.letters: dict[str, str] = {}

    def as_written(self, card: object) -> str:
        """A card in the board's own suits, for a message."""
        text = str(card)
        return text[:-1] + self.letters.get(text[-1:], text[-1:])

    def with_role(self, role: str) -> list[str]:
        return [pile.name for pile in self.layout.piles if pile.role == role and not pile.hidden]

    def size(self, piles: list[str]) -> int:
        """How many cards they are dealt."""
        return sum(len(self.sample.cards(pile)) for pile in piles)

    def builds_on(self, pile: str, position: Position | None = None) -> list[BuildModel]:
        answers = self.rulebook.each("search_model", position=position or self.sample)
        return [model for _, model in answers if isinstance(model, BuildModel) and pile in model.targets]


def _texts(position: Position, pile: str) -> list[str]:
    return [card.text for card in position.cards(pile)]
