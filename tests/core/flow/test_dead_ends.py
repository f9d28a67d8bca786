"""A game with only useless moves left says so, and never falsely."""

import threading

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby, Session
from patience import (
    case,
    case_file,
    case_moves,
    face_up,
    random_play,
    random_small_game,
    small_klondike,
    with_unseen_cards_swapped,
)
from tables import play, run_cardcore


def is_called_dead(game):
    session = Session(game.copy(), executor=InlineExecutor(), dead_ends=True)
    session.tick(1)
    assert (session.message == Session.DEAD_END) == ("give_up" in session.commands())
    return "give_up" in session.commands()


def has_a_useful_line(game, seen):
    """By playing every line of the real game."""

    def home(game):
        return game.position.count("foundation")

    best, pending = {game.position: game.score}, [game]
    while pending:
        before = pending.pop()
        for move in before.legal_moves():
            after = play(before.copy(), [move])
            if after.outcome == "won" or face_up(after) - seen or after.score > game.score or home(after) > home(game):
                return True
            if after.score > best.get(after.position, -(10**9)):
                best[after.position] = after.score
                pending.append(after)
    return False


@pytest.mark.slow
def test_the_verdict_agrees_with_brute_force_and_the_solver_and_never_peeks():
    verdicts = []
    for seed in range(60):
        game, chance = random_small_game(seed)
        for seen in random_play(game, chance, moves=30):
            verdicts.append(is_called_dead(game))
            assert verdicts[-1] != has_a_useful_line(game, seen), (seed, game.history)
            if verdicts[-1]:
                assert cardcore.solve(game).verdict == "unwinnable"
                assert is_called_dead(with_unseen_cards_swapped(game, seen, chance))
                break
    assert verdicts.count(True) > 10 and verdicts.count(False) > 500


def dead_lobby():
    lobby = Lobby(Launch(cardcore.load_ruleset("klondike-3"), deal=10), executor=InlineExecutor())
    for move in case_moves("klondike-3-10-dead")[:7]:
        assert "give_up" not in lobby.session.commands()
        lobby.session.play(move)
        lobby.tick(1)
    return lobby


def test_a_dead_end_is_told_at_the_last_new_card_and_offers_to_give_up(rows):
    lobby = dead_lobby()
    assert lobby.session.message == Session.DEAD_END and lobby.session.is_announcing and not lobby.page
    lobby.press(" ")
    assert lobby.session.message == Session.DEAD_END
    lobby.press("f")
    assert lobby.session.game.outcome == "lost" and [row["unranked"] for row in rows("scores", "--all")] == ["resigned"]


def test_an_undo_that_hides_a_card_again_takes_the_verdict_back():
    lobby = dead_lobby()
    lobby.press("u")
    assert "give_up" not in lobby.session.commands() and not lobby.session.message
    lobby.press("f")
    assert lobby.session.game.outcome is None


def test_a_game_that_looks_stuck_and_is_then_won_is_never_called_dead():
    game = cardcore.new_game("klondike", deal=13)
    for move in case_moves("klondike-13-false-stuck-then-win"):
        assert not is_called_dead(game)
        game.play(move)
    assert game.outcome == "won"


def test_a_script_is_told_once_and_goes_on():
    lines = [*case_moves("klondike-3-10-dead"), "finish"]
    output = run_cardcore("play", "klondike-3", "--deal", 10, "--ui", "text", stdin="\n".join(lines)).stdout
    assert output.count("No useful move is left") == 1 and "You gave up" not in output
    assert output.count("Redeal.") == case("klondike-3-10-dead").count("redeal")


class Shuffler:
    @cardcore.hookimpl
    def move_effects(self, move):
        return cardcore.Shuffle("stock") if move.action == "shuffle" else None

    @cardcore.hookimpl
    def offer_moves(self, position):
        return cardcore.Move("shuffle") if position.cards("stock") else None


def test_a_shuffle_may_always_help():
    game = cardcore.new_game("klondike-3", deal=10, plugins=[Shuffler()])
    assert not is_called_dead(play(game, case_moves("klondike-3-10-dead")))


def test_a_session_alone_does_not_search():
    session = Session(play(cardcore.new_game("klondike-3", deal=10), case_moves("klondike-3-10-dead")))
    session.tick(1), session.wait()
    assert not session.message and "give_up" not in session.commands()


class Endless:
    """Always one more position to look at."""

    def __init__(self):
        self.asked = threading.Event()

    @cardcore.hookimpl
    def move_effects(self, position):
        if threading.current_thread() is not threading.main_thread():
            self.asked.set()
        return cardcore.Remember("turns", position.recall("turns", 0) + 1)


@pytest.mark.slow
def test_the_search_runs_beside_the_input_and_a_move_cancels_it():
    endless = Endless()
    session = Session(cardcore.new_game("klondike-3", deal=10, plugins=[endless]), dead_ends=True)
    play(session.game, case_moves("klondike-3-10-dead"))
    session.tick(1)
    assert endless.asked.wait(30)
    session.command("redeal")
    assert not session.busy
    session.tick(1), session.wait()
    assert "give_up" not in session.commands()


class Faulty:
    @cardcore.hookimpl
    def move_effects(self, move):
        return 1 / 0 if move.action == "redeal" else None


def test_a_rule_that_fails_on_a_line_not_played_does_not_stop_the_game():
    game = cardcore.new_game("klondike-3", deal=10, plugins=[Faulty()])
    assert not is_called_dead(play(game, ["draw"] * 7))


def test_a_card_that_can_still_go_home_is_no_dead_end():
    """Each black four lies on the ace of its suit for good, but the red suits can go home."""
    game = cardcore.new_game(
        small_klondike(columns=2, spaces="none"), deck="AC AS 2C 2S 4C 4S 3C 3S AH 2H 3H 4H AD 2D 3D 4D"
    )
    while game.position.cards("stock"):
        game.play("draw")
    assert cardcore.solve(game).verdict == "unwinnable" and not is_called_dead(game)
    while not is_called_dead(game):
        homeward = [move for move in game.legal_moves() if move.target.startswith("foundation")]
        game.play(homeward[0] if homeward else "draw" if game.position.cards("stock") else "redeal")
    assert game.position.count("foundation") == 8


def spider_ending(columns, stock):
    homes = " KC" * (8 - (len(" ".join([*columns, stock]).split()) // 13))
    lines = [f"Foundations:{homes}", f"Talon: {stock}", *(f": {c} <>" for c in columns), *[":"] * (10 - len(columns))]
    return Launch("spider-1-suit", board="\n".join(lines)).new_game()[0]


SUIT = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"


def test_too_few_cards_to_fill_the_columns_for_a_deal():
    game = spider_ending(["KC QC JC"], SUIT[:29])
    session = Session(game, executor=InlineExecutor(), dead_ends=True)
    session.wait()
    assert session.message == Session.DEAD_END and "give_up" in session.commands()
    for ask in (lambda: session.command("draw"), lambda: session.pick("stock"), lambda: session.command("hint")):
        session.message = ""
        ask(), session.wait()
        assert session.message == "No useful move is left"


@pytest.mark.slow
def test_six_cards_are_too_few_as_well_but_twelve_are_enough():
    assert is_called_dead(spider_ending(["KC QC JC", "KC QC JC"], f"{SUIT[:29]} {SUIT[:29]}"))
    assert not is_called_dead(spider_ending(["KC QC JC"] * 4, " ".join([SUIT[:29]] * 4)))


def test_the_lines_frontend_tells_that_the_stock_is_out_of_reach():
    board = case_file("spider-cannot-deal.board")
    output = run_cardcore("play", "spider-1-suit", "--board", board, "--ui", "text", stdin="draw\n").stdout
    assert "No useful move is left" in output and "Fill every space" not in output
