"""The building and pairs solvers, against outside solvers and against trying everything."""

import random
from dataclasses import dataclass, replace
from inspect import signature

import pytest

import cardcore
from cardcore import Budget, BuildModel, Move, Solution, hookimpl
from cardcore.game import playthrough_of
from cardcore.rules.goals.winning import WinWhenEmpty
from cardcore.rules.moves.build import Build
from cardcore.rules.moves.complete_runs import CompleteRuns
from cardcore.rules.moves.limit_runs import LimitRuns
from cardcore.rules.moves.pairs import Pairs
from cardcore.rules.moves.reveal import RevealUncovered
from cardcore.rules.moves.spaces import Refill
from cardcore.rules.stock.draw import Draw, Redeal
from cardcore.testing import ConformanceError, check_ruleset
from exhaustive import can_be_won
from reference import recorded
from small_games import small_building_game, small_pairs_game
from tables import play

BRIEF = Budget(seconds=None, positions=6000)


def wins(game, solution):
    return play(game.copy(), map(str, solution.moves)).outcome == "won"


@pytest.mark.parametrize(
    ("name", "least"), [("klondike", 0.85), ("klondike-3", 0.6), ("freecell", 0.95), ("pyramid-relaxed", 0.8)]
)
@pytest.mark.slow
def test_verdicts_agree_with_the_outside_solvers(name, least):
    """On a sixtieth of the default budget. The benchmark uses all of it."""
    records, decided = [record for record in recorded("verdicts", name) if record["winnable"] is not None], 0
    for record in records:
        game = cardcore.new_game(name, deal=record["deal"])
        solution = cardcore.solve(game, BRIEF)
        assert solution.verdict in ("unknown", "winnable" if record["winnable"] else "unwinnable"), record
        if solution.moves and record["deal"] % 10 == 0:
            won = play(game.copy(), map(str, solution.moves))
            assert (won.outcome, won.score) == ("won", solution.score)
        decided += solution.verdict != "unknown"
    assert decided >= least * len(records)


@pytest.mark.slow
def test_freecell_11982_is_proven_unwinnable_within_the_default_positions():
    assert cardcore.solve(cardcore.new_game("freecell", deal=11982), Budget(seconds=None)).verdict == "unwinnable"


def losses_checked(ruleset, seed, deals):
    chance, checked = random.Random(seed), 0
    for deal in deals:
        game = cardcore.new_game(ruleset, deal=deal)
        for _ in range(chance.choice([0, 0, 3, 8])):
            if not game.outcome:
                game.play(chance.choice(game.legal_moves()))
        if not game.outcome and cardcore.solve(game, Budget(None, 1500)).verdict == "unwinnable":
            verdict = can_be_won(game, most=400)
            assert not verdict, (seed, deal)
            checked += verdict is False
    return checked


@pytest.mark.parametrize("first", range(0, 120, 30))
@pytest.mark.slow
def test_no_small_building_game_is_falsely_unwinnable(first):
    seeds = range(first, first + 30)
    assert sum(losses_checked(small_building_game(seed), seed, range(1, 7)) for seed in seeds) > 20


def test_no_small_game_of_pairs_is_falsely_unwinnable():
    assert sum(losses_checked(small_pairs_game(seed), seed, range(1, 7)) for seed in range(40)) > 20


@pytest.mark.parametrize(("seed", "deal"), [(656, 8), (880, 21), (891, 5), (1034, 6), (1100, 1), (1109, 4), (1410, 23)])
def test_games_in_which_a_shortcut_would_lose_the_only_win(seed, deal):
    """They have rows dealt onto cards that carry anything, foundations that two cards want, or runs that go up."""
    ruleset, chance = small_building_game(seed), random.Random(seed)
    for number in range(1, deal + 1):
        game = cardcore.new_game(ruleset, deal=number)
        for _ in range(chance.choice([0, 0, 3, 8])):
            if not game.outcome:
                game.play(chance.choice(game.legal_moves()))
    assert wins(game, cardcore.solve(game, Budget(seconds=None)))


@pytest.mark.parametrize("seed", range(0, 60, 3))
def test_the_models_of_small_games_agree_with_their_hooks(seed):
    check_ruleset(small_building_game(seed), games=1, moves=25)
    check_ruleset(small_pairs_game(seed), games=1, moves=10)


def test_the_kit_catches_a_false_building_model():
    @dataclass(frozen=True, eq=False)
    class Boastful(Build):
        @hookimpl
        def search_model(self):
            return BuildModel(self.from_, self.to, lambda card, top: card.rank == top.rank - 1, lambda *_: True)

    cardcore.register_rule("boastful", Boastful)
    with pytest.raises(ConformanceError, match="a search_model disagrees with the hooks"):
        check_ruleset({"extends": "freecell", "rules": {"columns": {"use": "boastful"}}}, games=1)


def lying(rule, **lies):
    """The rule, with some fields of its model changed."""

    @dataclass(frozen=True, eq=False)
    class Liar(rule):
        @hookimpl
        def search_model(self, position):
            honest = super().search_model
            return replace(honest(position) if signature(honest).parameters else honest(), **lies)

    return Liar


@pytest.mark.parametrize(
    ("game", "rule", "lies", "words"),
    [
        ("freecell", Build, {"holds": None}, "do not allow"),
        ("freecell", Build, {"limit": 1}, "do not allow"),
        ("klondike", Build, {"starts": lambda card, pile: True}, "is not legal"),
        ("yukon", Build, {"whole_piles": True}, "do not allow"),
        ("freecell", LimitRuns, {"cells": (), "columns": ()}, "do not allow"),
        ("spider", CompleteRuns, {"length": 2}, "is not legal"),
        ("pyramid", Pairs, {"match": lambda a, b: a.rank + b.rank == 13 and a.color != b.color}, "do not allow"),
        ("pyramid", Pairs, {"alone": lambda card: False}, "do not allow"),
        ("pyramid", Draw, {"count": 2}, "where the cards lie"),  # no fast search plays pairs with this draw
        ("klondike-3", Draw, {"count": 1}, "where the cards lie"),
        ("pyramid", Redeal, {"times": 0}, "do not allow"),
        ("klondike", RevealUncovered, {"piles": ()}, "where the cards lie"),
        ("canfield", Refill, {"piles": ()}, "where the cards lie"),
        ("canfield", Refill, {"piles": ("reserve1",)}, "refilled from itself"),
        ("klondike", WinWhenEmpty, {"piles": ()}, "ends the game"),
    ],
)
def test_the_kit_catches_each_kind_of_false_model(game, rule, lies, words):
    cardcore.register_rule("liar", lying(rule, **lies))
    plugins = playthrough_of(cardcore.new_game(game)).referee.rulebook.plugins
    rules = {label: {"use": "liar"} for label, plugin in plugins.items() if type(plugin) is rule}
    with pytest.raises(ConformanceError, match=f"disagrees with the hooks: .*{words}"):
        check_ruleset({"extends": game, "rules": rules}, games=8, moves=60)


def test_a_rule_with_no_model_is_never_ignored():
    class NoKings:
        @hookimpl
        def veto_move(self, move):
            return "no" if move.cards and move.cards[0].rank == 13 else None

    assert cardcore.solve(cardcore.new_game("freecell", deal=1), BRIEF).verdict == "winnable"
    assert not cardcore.solve(cardcore.new_game("freecell", deal=1, plugins=[NoKings()]), Budget(None, 300)).moves


@pytest.mark.parametrize(("name", "deal"), [("freecell", 2), ("freecell", 5), ("klondike", 1), ("bakers-game", 1)])
def test_a_line_takes_no_card_the_long_way_round_and_meets_no_position_twice(name, deal):
    game = cardcore.new_game(name, deal=deal)
    referee, moves, positions = playthrough_of(game).referee, cardcore.solve(game, BRIEF).moves, [game.position]
    for move in moves:
        positions.append(referee.after(positions[-1], move))
    assert referee.verdict(positions[-1]) == "won" and len(set(positions)) == len(positions)
    for place, move in enumerate(moves[:-1]):
        following = moves[place + 1]
        if move.cards and following.cards == move.cards:
            assert Move("move", move.cards, move.source, following.target) not in referee.legal(positions[place])


@pytest.mark.parametrize("name", ["klondike-3", "yukon", "pyramid", "fortress"])
@pytest.mark.slow
def test_a_winnable_deal_is_found(name):
    game = cardcore.new_game(name, deal=cardcore.winnable_deal(cardcore.load_ruleset(name), Budget(seconds=40)))
    assert wins(game, cardcore.solve(game, Budget(seconds=None)))


class Oracle:
    def __init__(self, answer):
        self.answer = answer

    @hookimpl
    def offer_solver(self, models):
        return (lambda budget: self.answer) if any(isinstance(model, BuildModel) for model in models) else None


def test_a_plugins_solver_comes_first_and_its_wins_are_replayed():
    def solved(name, answer):
        return cardcore.solve(cardcore.new_game(name, deal=2, plugins=[Oracle(answer)]))

    line = cardcore.solve(cardcore.new_game("freecell", deal=2))
    assert solved("freecell", Solution("unknown")).verdict == "unknown"
    assert solved("freecell", Solution("winnable", line.moves)).score == 520
    assert solved("golf", Solution("unknown")).verdict == "winnable"
    with pytest.raises(cardcore.PluginError, match="does not win"):
        solved("freecell", Solution("winnable", line.moves[:-1]))
    with pytest.raises(cardcore.PluginError, match='unknown verdict "solved"'):
        solved("freecell", Solution("solved"))
    with pytest.raises(cardcore.PluginError, match="must answer with a Solution"):
        solved("freecell", True)


@pytest.mark.parametrize(("name", "deal"), [("yukon", 6), ("klondike-3", 2)])
def test_a_line_moves_no_run_only_to_take_it_apart(name, deal):
    def wins(moves):
        game = cardcore.new_game(name, deal=deal)
        for move in moves:
            alike = [each for each in game.legal_moves() if (each.cards, each.target) == (move.cards, move.target)]
            if not alike:
                return False
            game.play(alike[0])
        return game.outcome == "won"

    line = cardcore.solve(cardcore.new_game(name, deal=deal)).moves
    runs = [place for place, move in enumerate(line) if move.action == "move" and len(move.cards) > 1]
    assert runs and wins(line)
    assert [place for place in runs if wins(line[:place] + line[place + 1 :])] == []
