"""What the command line asks a frontend to do."""

import contextlib
import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cardcore.boards.mistaken_decks import resemblance
from cardcore.boards.reading import Reading
from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, InputError, printable
from cardcore.game import Game, game_at, new_game
from cardcore.journeys.journey import Journey
from cardcore.loading.house_rules import with_house_rules
from cardcore.search.budget import Budget
from cardcore.search.daily import find_daily
from cardcore.search.deals import Difficulty, graded_deal, winnable_deal
from cardcore.table.dealing import Board
from cardcore.table.shuffle import Deal, parse_deal
from cardcore.wording import say

UNPROVEN = say("No winnable deal turned up in time, so this one is unproven.")
LIKE_A_BOARD = say("The lines of this deck look like a board, but were read in dealing order.")


class FrontendUnavailable(CardcoreError):
    """A frontend cannot run here. Its message says, in one line, how to get it."""


@dataclass(frozen=True)
class Launch:
    """A frontend is a module with `run(launch) -> int`. With no ruleset and no replay it shows its menu."""

    ruleset: Ruleset | None = None  # with `modifiers` and `options` applied
    options: Mapping[str, object] = field(default_factory=dict)
    deal: Deal | None = None
    deck: str | None = None
    daily: datetime.date | None = None
    winnable: bool = False
    resume: bool = False  # with `deal`: go on with that one, or else deal it
    replay: Game | None = None
    step: bool = False
    player: str | None = None
    language: str | None = None
    ascii: bool = False
    lines: bool = False
    watch: Callable[[Game], object] | None = None  # called with each game as it begins
    journey: Journey | None = None  # in place of a ruleset
    board: Board | str | None = None  # the table as it lies: its piles, or the text of a board file
    ended: bool = False  # with `resume` and `deal`: show the player's last result of that deal, if they have one
    beat: str | None = None  # with `deal`: a friend's game of it to beat, as a link holds it
    from_link: bool = field(default=False, compare=False)  # the player may never have seen this game's special cards
    fresh: bool = False  # deal anew, though a game of these rules is unfinished
    seed: int | None = None  # with a `journey` that is a run
    challenges: datetime.date | None = None  # in place of a ruleset: the calendar of challenges, at this day
    challenge: int | None = None  # with `challenges`: one of that day's, from 1
    modifiers: Sequence[str | Modifier] | None = None  # in place of the player's house rules; None leaves them those
    difficulty: Difficulty | None = None  # a winnable deal that is easy or hard

    def __post_init__(self) -> None:
        # It may be a name, or anything else that `load_ruleset` takes.
        if self.ruleset is not None and (self.modifiers or not isinstance(self.ruleset, Ruleset)):
            object.__setattr__(self, "ruleset", with_house_rules(self.ruleset, self.options, self.modifiers or ()))

    @property
    def house_rules(self) -> tuple[Modifier, ...] | None:
        """The modifiers that it asks for, whether by name or in its ruleset. None if it leaves them to the player."""
        applied = self.ruleset.modified_by if self.ruleset else ()
        return applied if applied or self.modifiers is not None else None

    def new_game(self, cancelled: Callable[[], bool] | None = None) -> tuple[Game, str | None]:
        """Deal as asked, which may take a search. Also gives a notice for the player, or None."""
        if self.journey or self.challenges:
            needy = "a journey needs" if self.journey else "challenges need"
            raise CardcoreError(f"this frontend plays one game at a time, and {needy} menus")
        if self.ruleset is None:
            raise CardcoreError("name a game to play; `cardcore list` shows them")
        if self.board is not None:
            return self._game_from(self.ruleset, self.board)
        deal = parse_deal(self.deal) if isinstance(self.deal, str) else self.deal
        notice = None
        if isinstance(self.deck, str) and resemblance(self.ruleset, self.deck):
            notice = LIKE_A_BOARD
        if self.daily:
            deal, is_proven = find_daily(self.ruleset, self.daily, cancelled)
            notice = None if is_proven else UNPROVEN
        elif (self.winnable or self.difficulty) and deal is None and self.deck is None:
            budget = Budget(seconds=8, cancelled=cancelled)
            deal = (
                graded_deal(self.ruleset, self.difficulty, budget)
                if self.difficulty
                else winnable_deal(self.ruleset, budget)
            )
            notice = None if deal else UNPROVEN
        return new_game(self.ruleset, deal=deal, deck=self.deck), notice

    def _game_from(self, ruleset: Ruleset, board: Board | str) -> tuple[Game, str | None]:
        if self.deal is not None or self.deck is not None:
            raise InputError("give only one of a deal number, a deck and a board")
        if not isinstance(board, str):
            return game_at(ruleset, board), None
        reading = Reading(ruleset, board)
        return reading.game(), renaming_notice(reading)


def renaming_notice(reading: Reading) -> str | None:
    pairs = ", ".join(f"{letter} = {suit}" for letter, suit in reading.renamed_suits.items())
    return say("The board's suits have other names in this game: {pairs}.", pairs=pairs) if pairs else None


def challenge_launch(text: str) -> Launch:
    """From DATE, DATE/N or N, where N is one of the day's challenges. With no date it is today."""
    typed = re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?/?([0-9]{1,3})?", text.strip())
    with contextlib.suppress(ValueError):
        if typed:
            date = datetime.date.fromisoformat(typed[1]) if typed[1] else datetime.date.today()
            return Launch(challenges=date, challenge=int(typed[2]) if typed[2] else None)
    raise InputError(say('"{text}" is no date or challenge, such as 2027-01-31/2.', text=printable(text[:60])))
