"""What a run offers, what its tables earn, and which charms they use up."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cardcore.engine.modifier import Modifier
from cardcore.game import Game, playthrough_of
from cardcore.journeys.definition import CharmKeys, PurseKeys
from cardcore.search.casual.player import cards_to_spare
from cardcore.wording import say, texts_of


class Offer(NamedTuple):
    """A modifier is worn until it is sold, and a charm is kept until it is used. Texts are by language."""

    name: str
    kind: Literal["modifier", "charm"]
    title: Mapping[str, str]
    help: Mapping[str, str]
    picture: str
    price: int


class Ending(NamedTuple):
    """What a run shows once its last level is passed."""

    title: Mapping[str, str]
    text: Mapping[str, str]
    theme: str | None


def offer_of(name: str, ware: Modifier | CharmKeys) -> Offer:
    if isinstance(ware, Modifier):
        return Offer(name, "modifier", ware.title, ware.help, ware.picture, ware.price or 0)
    return Offer(name, "charm", texts_of(ware.title or name), texts_of(ware.help), ware.picture, ware.price)


def earnings(purse: PurseKeys, game: Game) -> list[tuple[str, int]]:
    runs = [state.position.recall("run", 0) for state in playthrough_of(game).states()]
    long_runs = sum(now > before and now % purse.run == 0 for before, now in pairwise(runs)) if purse.run else 0
    is_cleared = playthrough_of(game).referee.verdict(game.position) == "won"
    spare = cards_to_spare(game) // purse.spare if purse.spare and is_cleared else 0
    gold = [(say("for passing"), purse.level), (say("for long runs"), long_runs), (say("for spare cards"), spare)]
    return [(reason, amount) for reason, amount in gold if amount]


def charms_left(held: Sequence[str], charms: Mapping[str, CharmKeys], game: Game) -> tuple[str, ...]:
    """They are used in the order in which they were bought."""
    refills, undos = sum(move.action == "charm" for move in game.history), playthrough_of(game).undos()
    left = []
    for name in held:
        charm = charms.get(name)
        if charm and charm.cards and refills:
            refills -= 1
        elif charm and charm.undos and undos > 0:
            undos -= charm.undos
        else:
            left.append(name)
    return tuple(left)
