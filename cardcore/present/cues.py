"""How the table answers what happens: which cues a step, a refusal, a goal and the clock's last seconds get."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cardcore.engine.display import Gauge
from cardcore.engine.events import Ended, Event, Marked, Moved, Played, Scored, Shuffled, TimedOut, Undone
from cardcore.engine.view import View
from cardcore.errors import printable
from cardcore.game import Game
from cardcore.present import cue_kinds as cue
from cardcore.present import effects
from cardcore.present.badges import color_of, is_urgent
from cardcore.present.blocks import Note
from cardcore.present.cascade import cascade
from cardcore.present.colors import mix
from cardcore.present.cue_kinds import Cue, Place
from cardcore.present.gains import gains
from cardcore.present.payouts import payouts, without_scores
from cardcore.present.shapes import pile_with_role
from cardcore.present.speech import spoken
from cardcore.present.theme import Theme
from cardcore.wording import Translator

URGENT_SECONDS = 3.0
#: The most seconds from the first card's start to the last one's, when several moves are made at once.
FINISH_SECONDS = 1.1
_HOTTEST_RUN = 9
_MOST_SENTENCES = 12  # A finish has a hundred.
_MOST_REASONS, _MOST_MARKS = 3, 24
_PAY_BEAT, _PAYING, _PAY_SHOWN = 0.16, 0.9, 1.2  # seconds: between tokens, for all at most, and of each figure
_FLAME, _WHITE_HOT = "#ff7b2e", "#fff6d6"
# The later rockets keep to the left, where no result covers them.
_ROCKETS = ((0.5, 0.25), (0.8, 0.4), (0.35, 0.5), (0.68, 0.18), (0.2, 0.3), (0.55, 0.45), (0.15, 0.5), (0.4, 0.2))


class TableCues:
    """Follows one table. It remembers the clock, the goals and the status, which change with no event."""

    def __init__(self, tr: Translator) -> None:
        self._tr = tr
        self._time_left: float | None = None
        self._notes: Sequence[Note] = ()
        self._status: Mapping[str, object] | None = None

    def answer(
        self,
        game: Game,
        events: Sequence[Event],
        refused: Sequence[str],
        notes: Sequence[Note],
        theme: Theme,
        hides_score: bool = False,
    ) -> list[Cue]:
        """Gives the cues for all that has happened since the last call. `refused` names piles."""
        view = game.view()
        status = view.status if self._status is None else self._status
        cues = list(_Step(game, events, self._tr, theme).cues(status, hides_score)) if events else []
        for pile in refused:
            cues += [cue.Shake(pile, is_motion=True), cue.Sound("refuse")]
        for number, (before, note) in enumerate(zip(self._notes, notes, strict=False)):
            if (before.state, note.state) == ("open", "met"):
                cues += _praise(Place("note", number=number), 1.3, theme)
        had, has = self._time_left, view.time_left
        if had and has and has <= URGENT_SECONDS and math.ceil(has) < math.ceil(had):
            cues.append(cue.Sound("tick"))
        self._time_left, self._notes, self._status = has, tuple(notes), view.status
        if hides_score:
            cues = [each for each in cues if not _shows_score(each)]
        # A sound that several things ask for is played once.
        return [each for n, each in enumerate(cues) if not (isinstance(each, cue.Sound) and each in cues[:n])]


def _shows_score(each: Cue) -> bool:
    return isinstance(each, cue.Count) or (isinstance(each, cue.Points) and each.is_score)


class _Step:
    """The events of one move, or of several that were made at once."""

    def __init__(self, game: Game, events: Sequence[Event], tr: Translator, theme: Theme) -> None:
        self._game, self._view, self._events, self._tr, self._theme = game, game.view(), events, tr, theme
        self._move = move = next((event.move for event in reversed(events) if isinstance(event, Played)), None)
        self._source = self._place(move.source or next(iter(move.handles), move.target)) if move else None
        paid = [payout.payments for payout in payouts(events, game.ruleset)]
        self._payments = [payment for payment in paid[-1] if payment.token is not None] if paid else []
        self._run = next((gauge.value for gauge in self._view.gauges.values() if gauge.kind == "run"), 1)

    def cues(self, status_before: Mapping[str, object], hides_score: bool) -> Iterator[Cue]:
        kinds = {type(event) for event in self._events}
        scored = [event for event in self._events if isinstance(event, Scored)]
        outcome = next((event.outcome for event in self._events if isinstance(event, Ended)), None)
        if Undone in kinds:
            yield cue.Clear()
        if outcome:
            yield cue.Sound(outcome)
        if outcome == "won":
            award = self._closing_award(scored)
            yield from self._celebration()
            yield from self._count(award, scored)
            scored = [event for event in scored if event is not award]
        yield from self._timeout() if TimedOut in kinds else self._play()
        yield from self._points(scored)
        if not hides_score:
            yield from self._pay()
        if self._move and self._move.cards and not outcome:
            yield from self._gains(status_before)
        yield from self._prizes()
        if Shuffled in kinds:
            yield cue.Sound("shuffle")
        marked = [event for event in self._events if isinstance(event, Marked) and event.pile in self._view.piles]
        for event in marked[-_MOST_MARKS:]:
            yield from self._mark(event)
        if told := spoken(without_scores(self._events) if hides_score else self._events, self._game)[-_MOST_SENTENCES:]:
            yield cue.Speech(". ".join(self._text(words) for words in told))

    def _play(self) -> Iterator[Cue]:
        move, run, theme, source = self._move, self._run, self._theme, self._source
        if move:
            yield cue.Sound("card" if move.cards else "turn", run)
        if not move or not move.cards:
            return
        yield cue.Swell(0.35, is_motion=True)
        if run > 2 and source and (target := self._place(move.target)):
            heat = heat_of(run)
            colors = (heat_color(theme, heat), _WHITE_HOT, theme.accent, theme.text)
            yield effects.trail(source, target, heat, colors[:2])
            # These sparks are over before the next card is found.
            yield effects.burst(source, 0.7 + 1.7 * heat, 5 * min(run, 12) - 8, colors, 0.9)

    def _timeout(self) -> Iterator[Cue]:
        yield cue.Sound("timeout")
        yield from effects.alarm(self._source or Place("clock"), self._theme)

    def _points(self, scored: list[Scored]) -> Iterator[Cue]:
        """One figure shows all that the step earned, with the reason for whatever is special or a loss."""
        place, theme = self._source or Place("table"), self._theme
        is_special = any(event.award.special for event in scored)
        if is_special:
            yield from _praise(place, 1.9, theme)
        if not (total := sum(event.points for event in scored)):
            return
        notable = Counter[str]()
        shown_by_tokens = [payment.event for payment in self._payments]
        for event in scored:
            if (event.award.special or event.points < 0) and event not in shown_by_tokens:
                notable[event.reason] += event.points
        lines = [self._text(reason) + ("" if part == total else f" {part:+}") for reason, part in notable.items()]
        heat = max(heat_of(self._run), 0.5 if is_special else 0) if total > 0 else 0
        color = heat_color(theme, heat) if total > 0 else theme.danger
        seconds = 1.4 if is_special else 1.1
        # Special points start above the card, since an emblem may be leaving it.
        yield cue.Points(place, f"{total:+}", tuple(lines[:_MOST_REASONS]), 1 + 1.25 * heat, color, seconds, is_special)

    def _pay(self) -> Iterator[Cue]:
        """The tokens light up in the order in which they paid, each a note higher than the last."""
        theme, beat = self._theme, min(_PAY_BEAT, _PAYING / max(1, len(self._payments)))
        figures: dict[int | None, str] = {}
        for step, (event, token, _, figure) in enumerate(self._payments):
            # A token with several rules keeps its earlier figures in view.
            figures[token] = f"{figures.get(token, '')} {figure}".strip()
            gain = theme.highlight if figure.startswith("×") else theme.accent
            color, delay = theme.danger if event.points < 0 else gain, beat * (step + 0.5)
            yield cue.Pay(token or 0, figures[token], color, _PAY_SHOWN, delay=delay)
            yield cue.Sound("turn", delay=delay) if event.points < 0 else cue.Sound("pay", step, delay=delay)

    def _gains(self, status_before: Mapping[str, object]) -> Iterator[Cue]:
        """They rise from the stock, where they hide no card that the player must read."""
        if gained := list(gains(self._events, self._game, status_before))[:_MOST_REASONS]:
            stock = pile_with_role(self._view, "stock")
            place = Place("pile", stock.name) if stock else Place("table")
            figures, lines = "  ".join(gain.figure for gain in gained), (self._text(gain.words) for gain in gained)
            color = self._theme.accent
            yield cue.Points(place, printable(figures), tuple(lines), 1.3, color, 2.2, is_above=True, is_score=False)

    def _prizes(self) -> Iterator[Cue]:
        """An emblem flies from each prize pile that was cleared, be it by a play or by a blast."""
        view, theme = self._view, self._theme
        sources = dict.fromkeys(event.source for event in self._events if isinstance(event, Moved))
        cleared = [view.piles[name] for name in sources if name in view.piles and not view.piles[name].cards]
        prizes = [(pile.name, tag) for pile in cleared if (tag := theme.prize_tag(pile.tags))]
        gauges = list(view.gauges.values())
        for order, (pile, tag) in enumerate(prizes):
            socket, seconds = None, 0.85 + 0.12 * order
            which = next((n for n, gauge in enumerate(gauges) if counted_tag(view, theme, gauge) == tag), None)
            if which is not None:
                unfilled = sum(other == tag for _, other in prizes[order:])
                socket = Place("socket", gauge=which, number=gauges[which].value - unfilled)
                yield effects.burst(socket, 0.73, 18, _sparks(theme), 1.3, delay=seconds)
                yield effects.trail(Place("pile", pile), socket, 0.5, [theme.accent], seconds, delay=0.5 * seconds)
                yield cue.Sound("socket", delay=seconds, is_motion=True)
            yield cue.Flight(tag, Place("pile", pile), socket, seconds, is_motion=True)

    def _mark(self, event: Marked) -> Iterator[Cue]:
        is_gone = event.value is None
        value = event.before if is_gone else event.value
        style = self._view.style_of(event.name, value)
        flourish: str = style.flourish
        is_strong = is_gone or is_urgent(style, value)
        sound = f"{flourish} gone" if is_gone else "alarm" if is_strong else flourish
        if flourish == "burn" and is_gone:  # It was put out, so nothing should flare up.
            flourish = "smoke"
        elif flourish == "burn" and value == 0:
            flourish, sound = "burst", "burst gone"
        arrivals = (each for each in self._events if isinstance(each, Moved) and each.target == event.pile)
        left = next((each.source for each in arrivals if event.card in each.cards and self._place(each.source)), "")
        down = 0.3 if self._view.piles[event.pile].covered else 0.6
        place, look = Place("card", event.pile, left, number=event.depth, down=down), cue.Look(mark=(event.name, value))
        yield from effects.flourish(flourish, place, look, color_of(value) or self._theme.accent, is_strong)
        yield cue.Sound(sound)

    def _celebration(self) -> Iterator[Cue]:
        """A game with prizes has fireworks over them. Any other has a cascade, once the last cards have landed."""
        has_prizes = any(gauge.kind == "sockets" for gauge in self._view.gauges.values())
        moves = sum(isinstance(event, Played) for event in self._events)
        if not has_prizes and (cards := cascade(self._view, 0.3 + min(FINISH_SECONDS, 0.09 * max(0, moves - 1)))):
            yield cards
            return
        for number, (across, down) in enumerate(_ROCKETS):
            place = Place("table", across=across, down=down)
            yield effects.burst(place, 2.4, 46, _sparks(self._theme), 1.3, delay=0.2 + 0.24 * number)

    def _closing_award(self, scored: list[Scored]) -> Scored | None:
        """Finds what the win itself earned. That comes last, and for a reason that no move has had."""
        if not scored or (last := scored[-1]).award.special or last.award.timed or last.by or last.points <= 0:
            return None
        return last if sum(award.reason == last.reason for award in self._game.ledger) == 1 else None

    def _count(self, award: Scored | None, scored: list[Scored]) -> Iterator[Cue]:
        """The win's own award is counted off the stock. Without one, the last move's points are counted."""
        points = award.points if award else max(0, sum(event.points for event in scored))
        stock = pile_with_role(self._view, "stock")
        cards = len(stock.cards) if stock and award else 0
        steps = range(1, 1 + (cards or (8 if points else 0)))
        wait, beat, hold = 0.35, min(0.13 if cards else 0.065, 1.2 / max(1, len(steps))), 0.45
        yield cue.Count(
            points,
            # Each step brings more than the last.
            sums=tuple(points * step * (step + 1) // (len(steps) * (len(steps) + 1)) for step in steps),
            colors=tuple(heat_color(self._theme, 0.2 + 0.5 * step / len(steps)) for step in steps),
            caption=self._text(award.reason) if award else "",
            stock=stock.name if stock and cards else None,
            wait=wait,
            beat=beat,
            seconds=wait + beat * len(steps) + hold,
        )
        for step in steps:
            pitch = step * min(len(steps), 14) // len(steps)
            yield cue.Sound("count", pitch, delay=wait + beat * (step - 1), is_motion=True)

    def _place(self, pile: str | None) -> Place | None:
        return Place("pile", pile) if pile and pile in self._view.piles else None

    def _text(self, message: str) -> str:
        return printable(self._tr(message))


def _praise(place: Place, reach: float, theme: Theme) -> list[Cue]:
    return [effects.burst(place, reach, 46, _sparks(theme), 1.3), cue.Sound("special")]


def _sparks(theme: Theme) -> tuple[str, ...]:
    return theme.accent, theme.text, theme.accent, theme.highlight


def heat_of(run: int) -> float:
    """Gives how grand a run is, from 0 for a single card to 1."""
    return min(1, max(0, (run - 1) / (_HOTTEST_RUN - 1)))


def heat_color(theme: Theme, heat: float) -> str:
    return mix(theme.text, theme.accent, heat / 0.4) if heat < 0.4 else mix(theme.accent, _FLAME, (heat - 0.4) / 0.6)


def counted_tag(view: View, theme: Theme, gauge: Gauge) -> str | None:
    """A gauge counts a tag if it has a socket for each pile of it, and a filled one for each that is cleared."""
    if gauge.kind == "sockets":
        for tag in theme.tagged_backs:
            piles = [pile for pile in view.piles.values() if theme.prize_tag(pile.tags) == tag]
            if (len(piles), sum(not pile.cards for pile in piles)) == (gauge.goal, gauge.value):
                return tag
    return None
