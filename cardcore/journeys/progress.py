"""How far one player has come on one journey."""

from typing import Annotated

import msgspec

from cardcore.errors import InputError, NewerFormatError, SaveError, printable, quote

PROGRESS_FORMAT = 1
MAX_SEED = 10**15

_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Progress(msgspec.Struct, frozen=True, kw_only=True):
    """`Progress()` is the start. It never changes: `Journey.after` gives the next one."""

    format: int = PROGRESS_FORMAT
    reached: _Count = 0  # the levels that lie behind
    score: Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)] = 0  # these two are what carries over
    wilds: _Count = 0
    is_over: bool = False
    assisted: bool = False  # then its score is not ranked
    goals: dict[str, tuple[int, ...]] = {}  # by the name of each level that was passed, those met, counted from 0
    early_goals: dict[str, tuple[int, ...]] = {}  # the same for the levels that were not
    # The rest is a run's. `Journey.fitted` fills in those that start as None.
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] = 0
    lives: _Count | None = None
    purse: _Count | None = None
    shop: tuple[str, ...] | None = None  # the names of what is on offer
    worn: tuple[str, ...] = ()  # of its modifiers, in the order in which they act
    charms: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()  # of the modifiers that other packages have added to it
    tables: tuple[tuple[_Count, int], ...] = ()  # the level's number and the score of each that was played

    def __post_init__(self) -> None:
        if type(self.seed) is not int or not 0 <= self.seed <= MAX_SEED:
            raise InputError(f"a seed is a whole number from 0 to 10^15, not {quote(self.seed)}")

    @property
    def stars(self) -> int:
        return sum(map(len, {**self.early_goals, **self.goals}.values()))

    def met(self, level_name: str) -> tuple[int, ...]:
        """The numbers of a level's goals that have been met."""
        return self.goals.get(level_name, self.early_goals.get(level_name, ()))

    def dumps(self) -> str:
        """JSON text, for `Progress.loads`."""
        return msgspec.json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> "Progress":
        try:
            if (version := msgspec.json.decode(text, type=_Version).format) > PROGRESS_FORMAT:
                raise NewerFormatError(f"progress of format {version} comes from a newer cardcore")
            return msgspec.json.decode(text, type=cls)
        except (msgspec.DecodeError, TypeError, RecursionError) as error:
            raise SaveError(f"this is not a journey's progress, or it is damaged: {printable(str(error))}") from None


def with_stars_of(progress: Progress, *others: Progress) -> Progress:
    """The same place on the journey, with the stars of the others too."""
    everyone = (progress, *others)
    names = [name for each in everyone for name in (*each.goals, *each.early_goals)]
    met = {name: tuple(sorted({number for each in everyone for number in each.met(name)})) for name in names}
    passed = {name: met.pop(name) for name in list(met) if any(name in each.goals for each in everyone)}
    return msgspec.structs.replace(progress, goals=passed, early_goals=met)


class _Version(msgspec.Struct):
    format: int
