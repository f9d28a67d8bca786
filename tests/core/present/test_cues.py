"""Which cues the table gives for what happens, whichever frontend paints them."""

import re

import pytest

import cardcore
from cardcore import Mark, Transfer, Translator
from cardcore.flow import Note, Session
from cardcore.present import SOUND_NAMES, TableCues, cue, load_theme, tune_of
from tables import ROOT, STAIRCASE, STAIRS, play, staircase


class Table:
    def __init__(self, game):
        self.game, self.session, self._cues = game, Session(game), TableCues(Translator("en"))
        self.take()

    def take(self, kind=cue.Cue, hides_score=False):
        session = self.session
        cues = self._cues.answer(
            self.game, session.take_events(), session.take_refusals(), session.notes, load_theme("egypt"), hides_score
        )
        return [each for each in cues if isinstance(each, kind)]

    def sounds(self):
        return [sound.name for sound in self.take(cue.Sound)]


def test_points_rise_from_the_card_and_only_a_run_of_three_sparks():
    table, kinds = Table(staircase()), []
    for number, card in enumerate(STAIRS[:3]):
        before = table.game.score
        table.game.play(card)
        cues = {type(each): each for each in table.take()}
        assert cues[cue.Points].at == cue.Place("pile", f"tableau{19 + number}")
        assert (cues[cue.Points].text, cues[cue.Sound].step) == (f"+{table.game.score - before}", number + 1)
        kinds.append(cue.Particles in cues)
    assert kinds == [False, False, True]
    assert table.take() == []


def test_two_prizes_land_in_turn_in_the_next_two_sockets():
    table = Table(play(staircase(), STAIRS[:25]))
    table.game.act(Transfer("tableau1", "waste"), Transfer("tableau2", "waste"))
    cues = table.take()
    first, second = flights = [each for each in cues if isinstance(each, cue.Flight)]
    assert [(flight.start.pile, flight.end.number) for flight in flights] == [("tableau1", 0), ("tableau2", 1)]
    assert list(table.game.view().gauges)[first.end.gauge] == "scarabs"
    landings = [each.delay for each in cues if isinstance(each, cue.Sound) and each.name == "socket"]
    assert landings == [first.seconds, second.seconds] and first.seconds < second.seconds


def test_a_win_counts_ten_more_for_each_card_left_within_two_seconds():
    table = Table(play(staircase(), STAIRS[:27]))
    table.game.play(STAIRS[27])
    (count,) = table.take(cue.Count)
    assert (count.stock, count.sums) == ("stock", tuple(5 * n * (n + 1) for n in range(1, 24)))
    assert count.seconds <= 2


def test_an_undo_clears_the_table_first_and_two_are_told_as_one():
    table = Table(play(staircase(), STAIRS[:2]))
    table.game.undo()
    table.game.undo()
    assert table.take() == [cue.Clear(), cue.Speech("Move undone: 2C to waste. waste: AC")]


def test_the_clock_ticks_in_its_last_three_seconds_and_then_rings_on_the_stock():
    table, heard = Table(staircase()), []
    while table.game.view().time_left > 0.3:
        table.game.tick(0.25)
        heard += table.sounds()
    assert heard == ["tick"] * 3
    table.game.tick(0.5)
    assert [each.at.pile for each in table.take(cue.Particles) if each.look.drawing] == ["stock"]


def test_a_refusal_shakes_its_pile():
    table = Table(staircase())
    table.session.pick("tableau25")
    assert table.take() == [cue.Shake("tableau25", is_motion=True), cue.Sound("refuse")]


def test_a_goal_is_praised_once_as_it_is_met():
    table, heard = Table(staircase()), []
    for state in ("open", "met", "met"):
        table.session.notes = [Note("met from the start", "met"), Note("a goal", state)]
        heard.append([burst.at.number for burst in table.take(cue.Particles)])
    assert heard == [[], [1], []]


@pytest.mark.parametrize(
    ("value", "is_fiery", "sound"),
    [(4, True, "burn"), (3, True, "alarm"), (0, True, "burst gone"), (None, False, "burn gone")],
)
def test_a_fuse_burns_warns_explodes_or_is_put_out_and_a_hidden_one_shows_nothing(value, is_fiery, sound):
    pile = {"deal": 1, "face": "up", "marks": {"rune": 9}}
    piles = {"one": {"at": [0, 0], **pile}, "two": {"at": [1, 0], **pile}, "vault": {"hidden": True, "deal": 1}}
    others = {"stock": {"at": [0, 2], "deal": "rest"}, "waste": {"at": [1, 2]}}
    rules = {"draw": {}, "win_when_empty": {"piles": "one"}}
    ruleset = cardcore.load_ruleset({"piles": piles | others, "marks": {"rune": {"flourish": "burn"}}, "rules": rules})
    table = Table(cardcore.new_game(ruleset, deal=1))
    table.game.act(*(Mark(name, "rune", value) for name in piles))
    cues = table.take()
    shown = [each for each in cues if isinstance(each, cue.Particles)]
    assert {each.at.pile for each in shown} == {"one", "two"}
    assert any(particle.color == "#ff6a1f" for each in shown for particle in each.particles) == is_fiery
    assert cues.count(cue.Sound(sound)) == 1


def test_a_played_card_s_mark_goes_off_where_the_card_lay():
    table = Table(cardcore.new_game("tripeaks-frost", deal=3))
    table.game.play(move := next(move for move in table.game.legal_moves() if move.cards))
    (blast,) = (each.at for each in table.take(cue.Particles) if each.look.mark and each.look.mark[0] == "blast")
    assert (blast.pile, blast.left) == ("waste", move.source)


def test_a_long_run_sounds_higher_and_richer():
    short, long = tune_of("card", 2).tones, tune_of("card", 8).tones
    assert long[0].pitch > short[0].pitch
    assert len(long) >= len(short) + 4


def test_each_sound_has_its_own_tune_and_is_in_the_manual():
    assert len({tune_of(name) for name in SOUND_NAMES}) == len(SOUND_NAMES)
    written = set(re.findall(r"`(\w+)`", (ROOT / "docs/widget.md").read_text("utf-8")))
    assert {name.removesuffix(" gone") for name in SOUND_NAMES} <= written


@pytest.mark.parametrize(
    ("gift", "played", "said"),
    [
        ("cards", 2, ("+2", ("2 cards more in the stock",))),
        ("cards", 0, ("+1", ("1 card more in the stock",))),  # The waste has no more to give.
        ("time", 2, ("+7", ("7 s more on the clock",))),
        ("double", 2, ("×2", ("points",))),
    ],
)
def test_a_gift_says_once_what_it_really_gave(gift, played, said):
    ruleset = cardcore.load_ruleset({"extends": "scarab", "rules": {"gifts": {"cards": 2, "seconds": 7}}})
    game = play(cardcore.new_game(ruleset, deck=STAIRCASE), STAIRS[:played])
    game.act(Mark(f"tableau{19 + played}", "gift", gift))
    table, told = Table(game), []
    for move in (*STAIRS[played : played + 2], "draw"):
        game.play(move)
        told.append([(each.text, each.lines) for each in table.take(cue.Points) if each.at.pile == "stock"])
    assert told == [[said], [], []]


def test_a_gift_of_a_wild_card_is_announced_even_where_the_score_is_hidden():
    ruleset = cardcore.load_journey("nile").levels[20].ruleset
    table = Table(game := cardcore.new_game(ruleset, deal=5))
    game.act(Mark(next(move.source for move in game.legal_moves() if move.cards[0].text == "KD"), "gift", "wild"))
    game.play("KD")
    shown = [each.lines for each in table.take(cue.Points, hides_score=True)]
    assert shown == [("1 wild card for your hand",)]


def winning_cues(name, deal):
    table = Table(game := cardcore.new_game(name, deal=deal))
    for move in cardcore.solve(game).moves:
        game.play(move)
    return game, table.take()


@pytest.mark.parametrize(("name", "deal", "role"), [("freecell", 1, "foundation"), ("golf", 2, "waste")])
def test_a_won_classic_pours_out_each_of_its_cards_within_four_seconds(name, deal, role):
    game, cues = winning_cues(name, deal)
    (cascade,) = (each for each in cues if isinstance(each, cue.Cascade))
    leaps = [leap for stream in cascade.streams for leap in stream.leaps]
    piles = [pile for pile in game.view().piles.values() if pile.role == role]
    cards = [(pile.name, index) for pile in piles for index in range(len(pile.cards))]
    assert sorted((leap.pile, leap.index) for leap in leaps) == sorted(cards)
    assert max(leap.delay for leap in leaps) + cascade.flight <= cascade.seconds <= 4 - cascade.delay
    assert cascade.is_motion


def test_a_game_with_prizes_has_no_cascade():
    assert not [each for each in winning_cues("scarab", 1)[1] if isinstance(each, cue.Cascade)]
