"""A move's points step by step, where a token has added to them or multiplied them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardcore.engine.events import Event, Played, Scored
from cardcore.engine.ruleset import Ruleset
from cardcore.wording import as_phrase, message_of, say


class Payment(NamedTuple):
    event: Scored
    token: int | None  # its place in the row; None if the rule is no token's
    payer: str  # a message
    figure: str  # "+40" or "×3"


class Payout(NamedTuple):
    base: tuple[Scored, ...]
    payments: tuple[Payment, ...]

    @property
    def events(self) -> tuple[Scored, ...]:
        return *self.base, *(payment.event for payment in self.payments)

    def words(self, with_names: bool = True) -> str:
        """ "30, Carnelian +25, Heart ×3 = 165", as a message."""
        steps = str(sum(event.points for event in self.base))
        for payment in self.payments:
            step = say("{name} {figure}", name=payment.payer, figure=payment.figure) if with_names else payment.figure
            steps = say("{steps}, {step}", steps=steps, step=step)
        return say("{steps} = {total}", steps=steps, total=str(sum(event.points for event in self.events)))


def payouts(events: Sequence[Event], ruleset: Ruleset) -> Iterator[Payout]:
    """One for each move on which a token paid. Points for speed are not multiplied, so they stay out of the sum."""
    tokens = [each for each in ruleset.modified_by if each.picture]
    owners = {label: number for number, each in enumerate(tokens) for label in each.definition.get("rules") or ()}
    base: list[Scored] = []
    payments: list[Payment] = []
    for event in [*events, None]:
        if event is None or isinstance(event, Played):
            if any(payment.token is not None for payment in payments):
                yield Payout(tuple(base), tuple(payments))
            base, payments = [], []
        elif isinstance(event, Scored) and event.by:
            token, times = owners.get(event.by), ruleset.options.get(f"{event.by}.times")
            payer = as_phrase(event.reason) if token is None else message_of(tokens[token].title)
            payments.append(Payment(event, token, payer, f"×{times.value:g}" if times else f"{event.points:+}"))
        elif isinstance(event, Scored) and not payments and not event.award.timed:
            base.append(event)


def without_scores(events: Sequence[Event]) -> list[Event]:
    """What may be told at a table that hides its score."""
    return [event for event in events if not isinstance(event, Scored)]
