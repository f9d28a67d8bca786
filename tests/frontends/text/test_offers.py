"""The time and moves, cards that go home, Finish and a dead end, in the terminal."""

from patience import SORTED_FREECELL, case_moves

DEAD = "play", "klondike-3", "--deal", "10", "--ui", "text"
SORTED = "play", "freecell", "--deck", " ".join(SORTED_FREECELL), "--ui", "text"


def test_the_time_runs_and_a_dead_end_offers_to_give_up(terminal):
    screen = terminal(*DEAD).sees("time 0:00  moves 0").sees("time 0:01")
    screen.type(" " * 7).sees("No useful move is left").sees("moves 7")
    assert all(words in screen.text for words in ("F give up", "U undo", "N new"))
    screen.type("f").sees("7 moves in 0:")


def test_line_mode_offers_to_finish_and_reads_out_cards_that_go_home(terminal):
    screen = terminal(*SORTED, "--lines", size=(200, 100)).sees("Type finish to play it out.")
    screen.type("AS cell1\n").sees("Ace of clubs to foundation").sees("53 moves in 0:")
    screen.type("undo\n").sees("Move undone.")
    assert screen.text.count("Move undone.") == 1


def test_line_mode_tells_of_a_dead_end_and_look_gives_the_moves(terminal):
    screen = terminal(*DEAD, "--lines", size=(200, 100)).sees("In play")
    screen.type("\n".join(case_moves("klondike-3-10-dead")[:7]) + "\n").sees("Type undo, new or resign.")
    screen.type("look\n").sees("7 moves in 0:")
