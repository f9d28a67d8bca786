"""Win rates over many deals. This one takes over twenty minutes of processor time."""

import math
from concurrent.futures import ProcessPoolExecutor

from figure import Figure

import cardcore

PUBLISHED_GOLF = 0.45109


def figures():
    with ProcessPoolExecutor() as pool:
        golf = cardcore.analyse("golf", range(1, 10_001), executor=pool, coach=False)
        margin = 1.96 * math.sqrt(PUBLISHED_GOLF * (1 - PUBLISHED_GOLF) / golf.deals)
        bounds = {"least": round(PUBLISHED_GOLF - margin, 4), "most": round(PUBLISHED_GOLF + margin, 4)}
        note = f"{golf.winnable} won, {golf.unknown} unknown"
        yield Figure("golf: winnable share of deals 1-10,000", golf.winnable / golf.deals, note, **bounds)
        scarab = cardcore.analyse("scarab", range(100_001, 101_501), executor=pool)  # the hints were tuned on others
        note = "95% interval {:.3f} to {:.3f}".format(*scarab.coach_interval)
        share = scarab.coach_wins / scarab.deals
        yield Figure("scarab: the coach's share of deals 100,001-101,500", share, note, least=0.58)
