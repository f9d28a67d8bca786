"""The solver against a plain depth-first search, and against the recorded peers."""

import resource
import statistics
import time

from figure import Figure, timed

import cardcore
from reference import FOLDER, recorded


def plain_search(game, wrap):
    """Depth-first, in plain Python: for the same cards and top rank, fewer draws is never worse."""
    position, layout = game.position, game.ruleset.layout
    cards = [(pile, card) for pile in layout.select("tableau") for card in position.cards(pile)]
    covers = [
        sum(
            1 << j
            for j, (other, _) in enumerate(cards)
            if other in layout.covered_by[pile] or (other == pile and j > i)
        )
        for i, (pile, _) in enumerate(cards)
    ]
    table = [(1 << i, covers[i], card.rank) for i, (_, card) in enumerate(cards)]
    fitting = [[entry for entry in table if abs(entry[2] - top) in (1, 12 if wrap else 1)] for top in range(14)]
    stock, fewest = [card.rank for card in reversed(position.cards("stock"))], {}

    def wins(left, top, draws):
        if not left:
            return True
        if fewest.get((left, top), 99) > draws:
            fewest[left, top] = draws
            for bit, cover, rank in fitting[top]:
                if left & bit and not left & cover and wins(left ^ bit, rank, draws):
                    return True
        elif not draws or stock[draws - 1] != top:
            return False
        return draws < len(stock) and wins(left, stock[draws], draws + 1)

    return wins((1 << len(cards)) - 1, position.top("waste").rank, 0)


def cpu(work):
    return timed(work, time.process_time)


def figures():
    cardcore.solve(cardcore.new_game("golf", deal=1))  # NumPy's import is no part of a search
    for name in ("tripeaks", "golf", "golf-relaxed", "black-hole") if FOLDER.exists() else ():
        records = recorded("verdicts", name)
        games = [cardcore.new_game(name, deal=record.get("deal"), deck=record.get("deck")) for record in records]
        ours = sum(cpu(lambda game=game: cardcore.solve(game)) for game in games)
        peer = sum(record["peer_seconds"] for record in records)
        yield Figure(f"{name}: the peer's recorded time / solve", peer / ours, "across runs")

    best = [cpu(lambda deal=deal: cardcore.best_line(cardcore.new_game("scarab", deal=deal))) for deal in range(1, 101)]
    yield Figure(
        "seconds for the slowest best_line of 100 Scarab deals", max(best), f"mean {statistics.mean(best):.2f}", most=1
    )

    hints = []
    for deal in range(1, 31):
        game = cardcore.new_game("scarab", deal=deal)
        while not game.outcome:
            hints.append(cpu(lambda game=game: game.play(cardcore.hint(game).move)))
    yield Figure(
        "ms for the slowest Scarab hint of 30 games",
        max(hints) * 1e3,
        f"mean {statistics.mean(hints) * 1e3:.1f}",
        most=100,
    )

    for name in ("scarab-karnak", "scarab-lotus", "klondike", "pyramid-relaxed"):
        cardcore.best_line(cardcore.new_game(name, deal=2))
    yield Figure("peak MiB of all these searches", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, most=500)

    piles = {"tableau": {"count": 998, "columns": 40, "at": [0, 2], "deal": 1}, "waste": {"deal": "rest"}}
    rules = {"pairs": {"from": "tableau", "to": "waste"}, "win_when_empty": {}}
    crowded = cardcore.new_game({"deck": {"copies": 20}, "piles": piles, "rules": rules}, deal=1)
    spent = cpu(lambda: cardcore.solve(crowded, cardcore.Budget(seconds=0.5)))
    yield Figure("solve on 998 piles of pairs / its budget of 0.5 s", spent / 0.5, most=1.5)

    # Last, because the plain search takes far more memory than ours.
    for name, deals, least in (("tripeaks", 300, 3), ("golf", 100, 10)):
        games = [cardcore.new_game(name, deal=deal) for deal in range(1, deals + 1)]
        ours, theirs = [], []
        fast = cpu(lambda: ours.extend(bool(cardcore.solve(game).moves) for game in games))  # noqa: B023
        plain = cpu(lambda: theirs.extend(plain_search(game, name == "tripeaks") for game in games))  # noqa: B023
        assert ours == theirs
        note = f"{fast / deals * 1e3:.1f} and {plain / deals * 1e3:.1f} ms a deal"
        yield Figure(f"{name}: plain depth-first search / solve", plain / fast, note, least=least)
