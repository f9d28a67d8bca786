import math
import time
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    note: str = ""
    least: float = -math.inf
    most: float = math.inf

    @property
    def is_met(self):
        return self.least <= self.value <= self.most

    def __str__(self):
        bounds = [f">= {self.least:g}"] * math.isfinite(self.least) + [f"<= {self.most:g}"] * math.isfinite(self.most)
        target = f"[{' and '.join(bounds)}: {'met' if self.is_met else 'MISSED'}]" if bounds else ""
        return f"{self.name:<58}{self.value:>9.3f}  {target} {self.note}".rstrip()


def timed(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def fastest(work, times=5):
    """The least of several timings, which a busy machine disturbs least."""
    return min(timed(work) for _ in range(times))
