"""A journey as a host drives it, with its own storage."""

import pytest

import cardcore
from cardcore import Goal, Progress, load_journey
from tables import STAIRCASE, STAIRS, facts, play, staircase


def rounds(count=3, **keys):
    return load_journey({"chapters": [{"levels": [{"ruleset": "scarab", "goals": ["win"]}] * count}], **keys})


def won(game):
    return play(game, cardcore.solve(game).moves)


def lost(game):
    game.resign()
    return game


def test_a_host_goes_through_a_journey_with_nothing_but_text_between_levels():
    journey, stored, numbers = rounds(), Progress().dumps(), []
    while level := journey.next_level(progress := Progress.loads(stored)):
        numbers.append(level.number)
        stored = journey.after(progress, won(journey.new_game(progress))).dumps()
    assert numbers == [1, 2, 3] and progress.stars == 3 and progress.is_over


def test_a_score_is_carried_into_the_next_start_and_is_no_help():
    journey = rounds(carry=["score"])
    first = won(journey.new_game(Progress(), deal=1))
    second = journey.new_game(journey.after(Progress(), first), deal=1)
    assert second.score == first.score > 0 and not second.assisted and not second.can_undo
    assert won(second).score == 2 * first.score


def test_what_was_carried_in_is_in_the_save():
    game = play(rounds(carry=["score"]).new_game(Progress(reached=1, score=700), deal=1), "draw")
    loaded = cardcore.loads_game(game.dumps())
    assert facts(loaded) == facts(game) and not loaded.assisted
    loaded.undo()
    assert loaded.score == 700


def test_unused_wild_cards_go_on_as_far_as_the_next_level_has_jokers():
    journey = load_journey({"carry": ["wilds"], "chapters": [{"levels": [{"ruleset": "scarab-asps"}] * 2}]})
    usual = journey.new_game(Progress(), deal=1).position.count("hand")
    assert journey.new_game(Progress(reached=1, wilds=1), deal=1).position.count("hand") == usual + 1
    assert journey.new_game(Progress(reached=1, wilds=99), deal=1).position.count("hand") == 4  # the deck's jokers


@pytest.mark.parametrize(("on_loss", "following"), [("retry", 1), ("continue", 2), ("end", None)])
def test_what_a_loss_costs(on_loss, following):
    journey = rounds(on_loss=on_loss)
    progress = journey.after(Progress(), lost(journey.new_game(Progress(), deal=1)))
    level = journey.next_level(progress)
    assert (level and level.number) == following and progress.stars == 0


def test_stars_add_up_over_several_wins_and_are_never_lost():
    goals = ["win", {"run": 28}, {"spare": 23}]
    journey = load_journey({"chapters": [{"levels": [{"ruleset": "scarab", "goals": goals}, {"ruleset": "golf"}]}]})
    level = journey.levels[0]
    progress = journey.after(Progress(), won(journey.new_game(Progress(), deal=1)))
    assert (progress.stars, progress.reached) == (1, 1)
    progress = journey.after(progress, play(staircase(), STAIRS), level)
    assert (progress.stars, progress.reached) == (3, 1)
    assert journey.after(progress, lost(staircase()), level) == progress


def test_how_goals_are_measured():
    game = play(cardcore.new_game("scarab", deck=STAIRCASE), "2C 3C 4C draw")
    assert (Goal("run").measure(game), Goal("spare").measure(game)) == (3, 22)
    game.undo()
    game.undo()
    assert Goal("run").measure(game) == 2
    asps = cardcore.new_game("scarab-asps", deal=1)
    assert Goal("wilds", 0).holds(asps) and not Goal("wilds", 0).holds(play(asps, "JK"))


def test_a_level_ahead_is_closed_and_an_unfinished_game_counts_for_nothing():
    journey = rounds()
    with pytest.raises(cardcore.CardcoreError, match="not open"):
        journey.new_game(Progress(), journey.levels[1])
    with pytest.raises(cardcore.CardcoreError, match="not ended"):
        journey.after(Progress(), journey.new_game(Progress(), deal=1))


@pytest.mark.parametrize(("clock", "seconds"), [(1, 8), (2.5, 20), (0, None)])
def test_the_clock_is_slowed_or_stopped(clock, seconds):
    journey = load_journey({"chapters": [{"levels": [{"ruleset": "scarab", "options": {"move_timer.seconds": 8}}]}]})
    assert journey.new_game(Progress(), deal=1, clock=clock).view().time_left == seconds


def test_the_marathons_clock_shrinks_and_its_last_level_repeats_until_a_loss():
    marathon, progress, seconds = load_journey("marathon"), Progress(), []
    for _ in range(10):
        game = marathon.new_game(progress, deal=1)
        seconds.append(game.view().time_left)
        progress = marathon.after(progress, won(game))
    assert seconds == [12, 10, 8, 7, 6, 5, 4, 3, 3, 3] and progress.score == game.score
    assert marathon.next_level(marathon.after(progress, lost(marathon.new_game(progress)))) is None


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1, "reached": -1}', '{"format": 1, "goals": 3}', '{"format": 2}']
)
def test_damaged_or_newer_progress_is_refused(text):
    with pytest.raises(cardcore.CardcoreError, match="progress"):
        Progress.loads(text)


def test_a_game_counts_for_its_own_level_and_for_no_other():
    journey = rounds()
    game = won(journey.new_game(Progress(), deal=1, clock=0))
    progress = journey.after(Progress(), cardcore.loads_game(game.dumps()))
    assert progress.reached == 1 and journey.after(progress, game) == progress
    with pytest.raises(cardcore.CardcoreError, match="no level of the journey"):
        journey.after(progress, play(staircase(), STAIRS))
    with pytest.raises(cardcore.CardcoreError, match="one of the journey"):
        journey.new_game(progress, 1)
