import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby
from tables import STAIRCASE, STAIRS, choose, play, staircase


def journey_of(*goals, ruleset="scarab", **keys):
    levels = [{"ruleset": ruleset, "goals": list(goals)}, {"ruleset": "golf"}]
    return cardcore.load_journey({"chapters": [{"levels": levels}], **keys})


def goal(keys):
    return journey_of(keys).levels[0].goals[0]


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"run": 5, "win": False}, "Make a run of 5"),
        ({"clear": "K"}, "Clear all the kings"),
        ({"clear": "H", "win": True}, "Clear all the hearts, and win"),
        ({"moves": 28}, "Win within 28 moves"),
        ({"seconds": 65}, "Win within 1:05"),
        ({"dig": "scarab"}, "Dig out every scarab"),
        ({"reveal": "tableau", "text": "Look"}, "Look"),
    ],
)
def test_one_run_through_the_table_meets_a_goal_that_the_deal_does_not(keys, text):
    game, wanted = staircase(), goal(keys)
    assert (wanted.text, wanted.holds(game), wanted.is_met(game)) == (text, False, False)
    play(game, STAIRS)
    assert wanted.is_met(game) and not wanted.is_missed(game)


def test_limits_are_missed_as_soon_as_they_cannot_be_kept():
    game = staircase()
    play(game, STAIRS[:26])
    assert not goal({"moves": 27}).is_missed(game)
    play(game, STAIRS[26:27])
    assert goal({"moves": 27}).is_missed(game)
    game.tick(5)
    assert not goal({"seconds": 5}).is_missed(game)
    game.tick(0.01)
    assert goal({"seconds": 5}).is_missed(game)


def lost_after_a_run(journey, length):
    game = cardcore.new_game(journey.levels[0].ruleset, deck=STAIRCASE)
    play(game, STAIRS[:length])
    game.resign()
    return game


def test_a_goal_that_needs_no_win_earns_its_star_in_a_loss_and_passes_the_level_only_if_it_is_first():
    later, first = journey_of("win", {"run": 3, "win": False}, {"run": 2}), journey_of({"run": 3, "win": False})
    progress = cardcore.Progress.loads(later.after(cardcore.Progress(), lost_after_a_run(later, 3)).dumps())
    assert (progress.stars, progress.met("1"), later.next_level(progress).number) == (1, (1,), 1)
    assert first.after(cardcore.Progress(), lost_after_a_run(first, 3)).reached == 1
    assert first.after(cardcore.Progress(), lost_after_a_run(first, 2)) == cardcore.Progress()


def test_a_limit_on_a_win_cannot_do_without_it():
    with pytest.raises(cardcore.RulesetError, match="moves says how a game is won"):
        goal({"moves": 5, "win": False})


def test_a_level_is_played_under_its_modifiers():
    short = {"short": {"piles": {"stock": {"size": 7}}}}
    levels = [{"ruleset": "scarab", "with": "short"}, {"ruleset": "klondike", "with": ["any-card", "shrt"]}]
    journey = cardcore.load_journey({"modifiers": short, "chapters": [{"levels": levels}]})
    assert journey.new_game(cardcore.Progress(), deal=1).position.count("stock") == 7
    with pytest.raises(cardcore.RulesetError, match=r'levels\.1\.with.*unknown modifier "shrt"'):
        _ = journey.levels[1].ruleset


def test_a_deal_is_said_to_allow_exactly_the_spare_cards_that_the_best_line_leaves():
    # Golf scores one for each card played and one for each left in the stock, so its best score gives the most.
    for deal in (1, 2, 3):
        best = cardcore.best_line(cardcore.new_game("golf-relaxed", deal=deal))
        most = best.score - 35
        journey = journey_of({"spare": max(1, most - 1)}, {"spare": most + 1}, ruleset="golf-relaxed")
        assert journey.goals_allowed(journey.levels[0], deal) == list(journey.levels[0].goals[:1])


def test_a_level_that_is_played_again_gets_a_deal_with_the_star_that_is_lacking(monkeypatch):
    journey = journey_of("win", {"spare": 12})
    level, progress = journey.levels[0], cardcore.Progress(reached=1, goals={"1": (0,)})
    allowing = [deal for deal in range(1, 9) if level.goals[1] in journey.goals_allowed(level, deal)]
    assert allowing and allowing[0] > 1
    monkeypatch.setattr("cardcore.search.deals.random_deal", iter(range(1, 99)).__next__)
    assert journey.find_deal(level, progress=progress) == allowing[0]


def test_the_player_is_told_which_goals_the_deal_allows(pebbles):
    journey = journey_of("win", {"run": 2}, {"spare": 23})
    lobby = Lobby(Launch(journey=journey), executor=InlineExecutor())
    choose(lobby, "Start", "Play")
    assert lobby.session.message == "This deal allows: Win the level and A run of 2."
    assert [note.text for note in lobby.session.notes][1] == "23 cards to spare (unlikely on this deal)"
