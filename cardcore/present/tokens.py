"""The modifiers that stay in view at the table, which are those that have a picture."""

from typing import NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import printable
from cardcore.present.pictures import drawable
from cardcore.wording import Translator


class Token(NamedTuple):
    """Its words are translated."""

    name: str
    title: str
    help: str
    picture: str  # as the modifier gives it

    @property
    def words(self) -> str:
        return f"{self.title}: {self.help}" if self.help else self.title


def tokens_of(ruleset: Ruleset, tr: Translator) -> list[Token]:
    shown = (each for each in ruleset.modified_by if each.picture)
    return [Token(each.name, printable(tr(each.title)), printable(tr(each.help)), each.picture) for each in shown]


def square_picture(picture: str, color: str) -> str:
    """A token's or a ware's picture, ready to draw."""
    return drawable(picture, (100, 100), color, keeps_shape=True)
