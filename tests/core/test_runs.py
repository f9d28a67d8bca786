"""Runs, through the public API and as a player meets them. The tables here are won or lost in a move."""

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby
from pebbles import write

NIGHT = """
title: Night
lives: 2
slots: 2
offers: 6
winnable: false
purse: {start: 9, level: 2}
ending: {title: Morning, theme: felt}
pools:
  tables: [pebble, {extends: pebble, piles: {foundation: {at: [1, 1]}}}]
  curses: [halving]
chapters:
  - levels:
      - {name: one, title: One, pool: tables, toll: 10}
      - {name: two, title: Two, pool: tables, toll: 10, curses: curses}
charms:
  undo: {price: 1, undos: 1}
modifiers:
  plus: {price: 3, rules: {plus: {use: add_points, points: 10}}}
  twice: {price: 4, group: Times, rules: {twice: {use: multiply_points}}}
  thrice: {price: 5, group: Times, rules: {thrice: {use: multiply_points, times: 3}}}
  penny: {price: 0, rules: {penny: {use: add_points, points: 1}}}
  halving: {title: Halving, rules: {halving: {use: multiply_points, times: 0.5}}}
"""
START = cardcore.Progress(seed=7)


@pytest.fixture
def run(pebbles):
    write(pebbles / "journeys/night.yaml", NIGHT)
    return cardcore.load_journey("night")


def buy(run, progress, *names):
    for name in names:
        progress = run.take(progress, run.wares[name])
    return progress


def win(game):
    game.play(next(move for move in game.legal_moves() if move.cards))
    return game


def test_what_is_bought_is_paid_for_worn_in_order_and_no_assistance(run):
    progress = buy(run, START, "twice", "plus")
    assert (progress.purse, progress.worn, win(run.new_game(progress)).score) == (2, ("twice", "plus"), 10 * 2 + 10)
    progress = run.reorder(progress, "plus", 0)
    progress = cardcore.Progress.loads(run.after(progress, win(run.new_game(progress))).dumps())
    assert (progress.score, progress.purse, progress.assisted) == ((10 + 10) * 2, 2 + 2, False)
    assert run.sell(progress, "twice").purse == 4 + 2


@pytest.mark.parametrize(
    ("bought", "wanted", "words"),
    [
        (["twice"], "thrice", "does not go with twice"),
        (["twice", "plus"], "penny", "only 2"),
        (["thrice", "undo", "plus"], "undo", "not on offer"),
    ],
)
def test_an_offer_that_cannot_be_taken_is_not_offered_and_says_why(run, bought, wanted, words):
    progress = buy(run, cardcore.Progress(seed=7, purse=9, lives=2, shop=tuple(run.wares)), *bought)
    assert run.wares[wanted] not in run.offers(progress)
    with pytest.raises(cardcore.InputError, match=words):
        run.take(progress, run.wares[wanted])


def test_a_pool_repeats_nothing_and_a_miss_costs_a_life_even_after_a_win(run):
    first = win(run.new_game(START))
    progress = run.after(START, first)
    assert run.after(progress, first) == progress
    assert run.curse(START, run.levels[1]).name == "halving"
    second = win(run.new_game(progress))
    assert first.ruleset.layout["foundation"].y != second.ruleset.layout["foundation"].y
    progress = run.after(progress, second)
    assert (second.score, progress.lives, progress.reached, progress.purse) == (5, 1, 1, 11)
    third = run.new_game(progress)
    assert third.deal != second.deal
    assert run.next_level(run.after(progress, win(third))) is None


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("lives: 2", "lives: 2\non_loss: end", ":4:1: a run has no on_loss"),
        ("One, pool: tables", "One, pool: tabels", 'did you mean "tables"'),
        ("[halving]", "[halvin]", 'did you mean "halving"'),
        ("undos: 1", "undos: 1, cards: 2", "one of cards, wilds and undos"),
        ("One, pool: tables", "One", 'a "ruleset", or else a "pool"'),
        ("[pebble, ", "[pebble, nile:kamel, ", 'did you mean "camel"'),
        ("points: 1}", "points: 1, from: nowhere}", 'the modifier "penny" does not fit'),
    ],
)
def test_check_names_a_runs_mistakes(pebbles, command, old, new, words):
    write(file := pebbles / "mine.yaml", NIGHT.replace(old, new))
    status, _, errors = command("check", file)
    assert status and words in errors


def tab(**launch):
    return Lobby(Launch(journey=cardcore.load_journey("night"), **launch), executor=InlineExecutor())


def pick(lobby, *ids):
    for id in ids:
        lobby.choose(lobby.page.find(id))
        lobby.tick()


def clear(lobby):
    lobby.session.paused = False
    win(lobby.session.game)
    lobby.tick()


def to_the_end(lobby):
    pick(lobby, "offer/plus", "play")
    clear(lobby)
    pick(lobby, "overview", "play")
    clear(lobby)
    pick(lobby, "overview")


def test_a_whole_run_ends_in_its_own_scenery_and_has_a_rank(run, rows):
    lobby = tab(seed=7)
    to_the_end(lobby)
    assert (lobby.page.title, lobby.theme, lobby.page.paragraphs[0]) == ("Morning", "felt", "Rank 1.")
    assert [row["score"] for row in rows("scores", "night")] == [20 + 10]
    assert tab(seed=7).page.title == "Morning" and lobby.page.shows_scenery


def test_a_seed_that_was_played_before_is_listed_after_the_others(run, rows):
    lobby = tab(seed=7)
    to_the_end(lobby)
    pick(lobby, "summary", "run-more")
    lobby.enter(lobby.page.find("seed"), "7")
    to_the_end(lobby)
    assert [row["helped"] for row in rows("scores", "night")] == [False, True]


def test_a_kill_rerolls_neither_the_offers_nor_the_table_and_closes_the_shop(run):
    lobby = tab()
    pick(lobby, "start", "offer/plus")
    assert [item.id for item in tab().page.items] == [item.id for item in lobby.page.items]
    shop = tab()
    pick(lobby, "play")
    lobby.command("draw")
    pick(shop, "offer/penny")
    assert shop.notice == "Finish the table first."
    again = tab()
    assert again.page.find("offer/penny") is None
    pick(again, "play")
    assert again.session.game.position == lobby.session.game.position


def test_a_table_that_two_tabs_finish_counts_once(run):
    first = tab(seed=7)
    pick(first, "play")
    second = tab(resume=True)
    clear(first)
    clear(second)
    assert dict(tab().page.rows) == {"Toll": "10", "Gold": "11", "Lives": "2"}


def test_only_a_charm_gives_an_undo(run):
    lobby = tab(seed=7)
    pick(lobby, "offer/undo", "play")
    for command in ("draw", "draw", "undo", "undo", "restart", "new"):
        lobby.command(command)
    assert (len(lobby.session.game.history), lobby.session.game.assisted) == (1, False)
    clear(lobby)
    pick(lobby, "overview")
    assert lobby.page.find("charm/undo") is None


def test_the_key_that_stops_a_table_asks_first(run):
    lobby = tab(seed=7)
    pick(lobby, "offer/undo", "play")
    session = lobby.session
    while "stop" not in session.move_keys:
        lobby.command("draw")
    for key in ("right", "s", "s"):
        lobby.press(key)
    assert session.game.outcome is None and session.message == "stop here? Enter: yes, Esc: no"
    lobby.press("escape")
    assert (session.game.outcome, session.message, lobby.page) == (None, "", None)
    lobby.press("s")
    lobby.press("enter")
    assert session.game.outcome == "lost"


@pytest.mark.parametrize(
    "way, keys", [(("run-more", "help"), ""), (("play",), ""), (("offer/undo", "play"), "U undoes, ")]
)
def test_the_rules_name_only_the_keys_that_a_run_has(run, way, keys):
    pick(lobby := tab(seed=7), *way)
    lobby.command("help")
    assert lobby.page.paragraphs[-1].endswith(f". {keys}H hints, P pauses, Esc opens the menu.")


def test_a_friends_seed_ends_no_run_unasked(run):
    pick(tab(seed=7), "play")
    lobby = tab(seed=8)
    pick(lobby, "back")
    assert lobby.way_back.seed == 7
    pick(lobby := tab(seed=8), "abandon")
    assert (lobby.way_back.seed, lobby.page.items[lobby.page.find("play")].label) == (8, "Play")


def test_a_purchase_alone_is_worth_the_question_and_a_stale_tab_deals_nothing(run):
    pick(first := tab(seed=7), "offer/plus")
    pick(tab(seed=8), "abandon")
    pick(first, "play")
    assert (first.page.id, first.way_back.seed, first.page.find("worn/plus")) == ("run", 8, None)


def test_a_place_in_the_order_must_exist(run):
    with pytest.raises(cardcore.InputError, match="from 0 to 0, not 9"):
        run.reorder(buy(run, START, "plus"), "plus", 9)


def test_check_warns_of_a_toll_out_of_reach_and_tries_a_modifier_on_its_run(pebbles, command):
    write(file := pebbles / "mine.yaml", "chapters: [{levels: [{ruleset: scarab, toll: 6000000}]}]\nlives: 1\n")
    assert "the toll of 6000000 looks out of reach" in "".join(command("check", file)[1:])
    write(file, "for: duat\nprice: 1\nrules: {lucky: {use: add_points}}\n")
    assert "fits duat" in command("check", file)[1]


def test_a_strangers_modifier_is_offered_and_its_scores_are_kept_apart(run, pebbles, rows):
    write(extra := pebbles / "modifiers/lucky.yaml", "for: night\nprice: 1\nrules: {lucky: {use: add_points}}\n")
    write(pebbles / "modifiers/broken.yaml", "for: night\nprice: 1\nrules: {oops: {}}\n")
    lobby = tab(seed=7)
    assert lobby.page.find("offer/lucky") is not None and lobby.page.find("offer/broken") is None
    to_the_end(lobby)
    assert len(rows("scores", "night")) == 1
    extra.unlink()
    assert rows("scores", "night") == []
