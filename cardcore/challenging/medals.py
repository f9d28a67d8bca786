"""What a month's challenges earn."""

import datetime
from collections import Counter
from collections.abc import Iterable

from cardcore.challenging.series import Slot
from cardcore.wording import say

#: Each medal, with the challenges of one month that earn it.
MEDALS = {say("a bronze medal"): 10, say("a silver medal"): 30, say("a gold medal"): 60}


def done_by_month(done: Iterable[Slot]) -> Counter[datetime.date]:
    """By each month's first day. A challenge counts for its own month, whenever it was played."""
    return Counter(slot.date.replace(day=1) for slot in done)


def medals_for(count: int) -> list[str]:
    return [medal for medal, needed in MEDALS.items() if count >= needed]


def medals_in_all(done: Iterable[Slot]) -> int:
    return sum(len(medals_for(count)) for count in done_by_month(done).values())
