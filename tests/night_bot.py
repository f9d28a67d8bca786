"""A simple player of runs, on the public API. It reads only views, so it never sees a hidden card."""

import math
from functools import cache

import cardcore

LOOK_AHEAD = 7  # cards


def longest_chain(view, covers, fits, top, gone=frozenset()):
    """How many face-up cards could follow a rank, one after another."""
    if len(gone) > LOOK_AHEAD:
        return 0
    best = 0
    for name, over in covers.items():
        card = view.piles[name].cards[-1]
        if card and name not in gone and fits(card.rank, top) and over <= gone:
            best = max(best, 1 + longest_chain(view, covers, fits, card.rank, gone | {name}))
    return best


def choose(game, toll=None):
    """The start of the longest run in sight, a bomb or a key first. A wild card keeps a long run, or comes last."""
    view, layout, moves = game.view(), game.ruleset.layout, game.legal_moves()
    plays = [move for move in moves if move.cards and layout[move.source].is_table]
    if len(plays) > 1:
        left = {name for name in layout.table if view.piles[name].cards}
        covers = {name: left.intersection(layout.covered_by[name]) for name in left}
        ranks = len(layout.deck.ranks)
        same = game.ruleset.options["play_adjacent.same_rank"].value
        steps = (1, ranks - 1, 0) if same else (1, ranks - 1)

        def worth(move):
            marks, gone = view.piles[move.source].marks[-1], frozenset([move.source])
            chain = longest_chain(view, covers, lambda a, b: abs(a - b) in steps, move.cards[0].rank, gone)
            freed = sum(over == gone for over in covers.values())
            is_leap = abs(move.cards[0].rank - view.piles["waste"].cards[-1].rank) in (2, ranks - 2)
            return "fuse" in marks, not is_leap, chain + freed + ("key" in marks)

        return max(plays, key=worth)
    others = {move.action: move for move in moves}  # without a play, "move" is a wild card
    if plays or (view.status["run"] >= 4 and "move" in others):
        return (plays or [others["move"]])[0]
    last = ("stop", "move", "charm") if toll and game.score >= toll else ("move", "charm", "stop")
    return next(others[action] for action in ("draw", *last) if action in others)


def played(game, toll=None):
    while not game.outcome:
        game.play(choose(game, toll))
    return game


def mean_score(run, worn, deals):
    """Of the first hour's shape under some amulets."""
    ruleset = cardcore.load_ruleset(run.levels[0].ruleset, modifiers=[run.modifiers[name] for name in worn])
    return sum(played(cardcore.new_game(ruleset, deal=deal)).score for deal in deals) / len(deals)


def in_order(run, names):
    """Those that multiply come last."""
    return sorted(names, key=lambda name: "times" in str(run.modifiers[name].definition.get("rules")))


def shop(run, progress, worth):
    """Buys what adds most to the build's `worth`, selling the weakest to make room, while an offer adds a tenth."""
    while True:
        choices = []
        for offer in (offer for offer in run.shown(progress) if offer.kind == "modifier"):
            for sold in (None, *progress.worn):
                after = run.sell(progress, sold) if sold else progress
                if offer in run.offers(after):
                    choices.append((worth((*after.worn, offer.name)), run.take(after, offer)))
                    if not sold:
                        break
        best, after = max(choices, key=lambda choice: choice[0], default=(0, None))
        if best < 1.1 * worth(progress.worn):
            break
        progress = after
    for offer in run.offers(progress):
        if (
            offer.kind == "charm"
            and offer.name != "undo"
            and len(progress.worn) == run.slots
            and offer in run.offers(progress)
        ):
            progress = run.take(progress, offer)
    for place, name in enumerate(in_order(run, progress.worn)):
        progress = run.reorder(progress, name, place)
    return progress


def judge(run, deals=range(1, 41)):
    """Guesses a build's worth from what each amulet does alone on some practice deals. It knows no combinations."""
    plain = mean_score(run, (), deals)

    @cache
    def gain(name):
        return mean_score(run, [name], deals) / plain

    def worth(names):
        adders = [name for name in names if "add_points" in str(run.modifiers[name].definition)]
        return (1 + sum(gain(name) - 1 for name in adders)) * math.prod(gain(n) for n in names if n not in adders)

    return worth


def play_run(run, seed, buy):
    progress = cardcore.Progress(seed=seed)
    while level := run.next_level(progress):
        progress = buy(run, run.fitted(progress))
        progress = run.after(progress, played(run.new_game(progress), level.toll))
    return progress
