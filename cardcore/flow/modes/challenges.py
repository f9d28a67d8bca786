"""Daily challenges: choosing one, dealing it, and ending it as soon as its goal is met or out of reach."""

import calendar
import datetime
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardcore.challenging.challenge import Proof, challenge_of, find_proof, slots_on, title_of
from cardcore.challenging.medals import done_by_month, medals_for, medals_in_all
from cardcore.challenging.series import MedalBack, Slot, all_series
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, InputError
from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.flow.games import Games
from cardcore.flow.goal_notes import goal_note
from cardcore.flow.menus import Menus
from cardcore.flow.pages import challenges, menus
from cardcore.flow.pages.challenges import Listed, Month
from cardcore.flow.pages.result import COMPLETE, OUT_OF_REACH, ChallengeEnding, challenge_result
from cardcore.flow.parts import Parts
from cardcore.flow.replays import Replays
from cardcore.game import new_game, repeat
from cardcore.present.blocks import Item, Note
from cardcore.records.tickets import challenge_ticket, goal_of, slot_of, ticket_for
from cardcore.saves.format import ChallengeTicket, Ticket
from cardcore.table.shuffle import Deal
from cardcore.wording import message_of, say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder

#: A card back's setting is this, a series, a slash and the back's name.
MEDAL_BACK = "medals:"

_NOT_YET = say("That day has not come yet.")


class Challenges:
    def __init__(self, parts: Parts, menus: Menus, games: Games, replays: Replays) -> None:
        self._parts, self._menus, self._games, self._replays = parts, menus, games, replays
        self.chosen = parts.clock.today()  # in the calendar
        self._proofs: dict[Slot, Proof] = {}

    def serves(self, ticket: Ticket) -> bool:
        return ticket.challenge is not None

    def launch(self, date: datetime.date, place: int | None, resume: bool) -> None:
        """`place` counts through all the challenges of the day, from 1."""
        self.show_calendar(date)
        if date > self._parts.clock.today():
            self._parts.navigator.tell(_NOT_YET, is_trouble=True)
        elif place is not None:
            slots = [slot for slot, _ in slots_on(date, self._menus.catalog.report)]
            if not 1 <= place <= len(slots):
                self._parts.navigator.tell(say("That day has no such challenge."), is_trouble=True)
            elif not (resume and self._games.resume_first(self._saved(slots[place - 1]))):
                self.show(slots[place - 1])

    def place_of(self, ticket: ChallengeTicket) -> int | None:
        """As `launch` counts it. None if its plugin has gone."""
        slots = [slot for slot, _ in slots_on(ticket.day, self._menus.catalog.report)]
        return slots.index(slot_of(ticket)) + 1 if slot_of(ticket) in slots else None

    def todays_items(self) -> list[Item]:
        parts = self._parts
        return challenges.challenge_items(
            parts.preferences.tr, parts.actions, self._listed(parts.clock.today()), self._done()
        )

    def show_calendar(self, date: datetime.date | None = None) -> None:
        self.choose_day(date or self._parts.clock.today())
        self._parts.open(challenges.calendar_page, lambda: (self._month(), self._menus.looks()))

    def return_to_calendar(self, date: datetime.date) -> None:
        self._menus.go_home()
        self.show_calendar(date)

    def choose_day(self, date: datetime.date) -> None:
        self.chosen = min(date, self._parts.clock.today())

    def show(self, slot: Slot) -> None:
        parts = self._parts
        if parts.dealing.is_running:
            self._menus.back()
        if slot in self._proofs:
            self._brief(slot)
            return

        def take(proof: Proof) -> None:
            self._proofs[slot] = proof
            parts.navigator.close()
            self._brief(slot)

        parts.open(menus.searching, lambda: (self._menus.looks(),))
        parts.dealing.start(partial(find_proof, slot), take)

    def show_backs(self) -> None:
        parts, menus = self._parts, self._menus
        parts.open(
            challenges.backs_page,
            lambda: (self._backs(), self._done(), parts.preferences.settings.card_back, menus.looks()),
        )

    def earned_back(self, name: str) -> str | None:
        back = self._backs().get(name)
        return back.picture if back and back.medals <= medals_in_all(self._done()) else None

    def watch_solution(self) -> None:
        if current := self._parts.seat.current:
            game = new_game(current.game.ruleset, deal=current.game.deal).copy()
            for move in _ticket(current).line:
                game.play(move)
            self._replays.watch(game, title=say("One way to do it"))

    def reviews(self, recorder: "Recorder") -> Reviewed:
        return "nothing"  # A review knows nothing of goals.

    def score_to_beat(self, current: CurrentGame) -> int | None:
        return None

    def notes(self, current: CurrentGame) -> list[Note]:
        ticket = _ticket(current)
        twist = challenges.twist_of(ticket, current.game.ruleset)
        return [goal_note(goal_of(ticket), current.game), *([Note(message_of(dict(twist.title)))] if twist else [])]

    def before_play(self, current: CurrentGame) -> None:
        goal, game = goal_of(_ticket(current)), current.game
        if goal.is_met(game):
            repeat(game, ("decide", ("won", COMPLETE)))
        elif goal.is_missed(game):
            repeat(game, ("decide", ("lost", OUT_OF_REACH)))

    def change_rules(self, current: CurrentGame, options: Mapping[str, object]) -> None:
        raise InputError(say("A challenge has the same rules for everyone."))

    def next_deal(self, current: CurrentGame) -> None:
        self.return_to_calendar(_ticket(current).day)

    def restart(self, current: CurrentGame) -> None:
        """A retry costs nothing, so the game that it replaces is not kept."""
        self._parts.leave_table()
        if not current.game.outcome:
            current.recorder.forget()
        self._begin(current.game.ruleset, current.game.deal, _ticket(current))

    def show_help(self, current: CurrentGame) -> None:
        ticket, parts = _ticket(current), self._parts

        def data() -> tuple[object, ...]:
            got_it = Item("got-it", parts.preferences.tr("Got it"), self._menus.back, role="main")
            return ticket, current.game.ruleset, goal_note(goal_of(ticket), current.game), got_it

        parts.open(challenges.briefing, data)

    def show_pause(self, current: CurrentGame) -> None:
        self._parts.open(menus.challenge_paused, lambda: (current.game.ruleset, _ticket(current).day))

    def show_result(self, current: CurrentGame) -> None:
        ticket, slot = _ticket(current), slot_of(_ticket(current))

        def data() -> tuple[object, ...]:
            done, note = self._done(), goal_note(goal_of(ticket), current.game)
            following = next((each.slot for each in self._listed(slot.date) if each.slot not in {*done, slot}), None)
            news = self._news(slot, done, current.recorder.tally.is_news)
            return self._games.ending(current), ChallengeEnding(slot.date, note, following, news)

        self._parts.open_result(challenge_result, data)

    def _news(self, slot: Slot, done: set[Slot], is_first_time: bool) -> str:
        tr, count = self._parts.preferences.tr, done_by_month(done)[slot.date.replace(day=1)]
        if not is_first_time or medals_for(count) == medals_for(count - 1):
            return challenges.standing(tr, count)
        backs = (back for back in self._backs().values() if back.medals == medals_in_all(done))
        news = [tr("A new card back: {name}.", name=tr(back.title)) for back in backs]
        return " ".join([tr("You have earned {medal}!", medal=tr(medals_for(count)[-1])), *news])

    def _brief(self, slot: Slot) -> None:
        parts, challenge = self._parts, challenge_of(slot, self._proofs[slot])
        ticket = challenge_ticket(slot, challenge)

        def play() -> None:
            parts.leave_table()
            if not self._games.resume_first(self._saved(slot)):
                self._begin(challenge.ruleset, challenge.deal, ticket)

        def data() -> tuple[object, ...]:
            tr, goal = parts.preferences.tr, Note(challenge.goal.text, "met" if slot in self._done() else "open")
            label = tr("Continue") if self._saved(slot) else tr("Play")
            return ticket, challenge.ruleset, goal, Item("play", label, play, role="main")

        parts.open(challenges.briefing, data)

    def _begin(self, ruleset: Ruleset, deal: Deal | None, challenge: ChallengeTicket) -> None:
        game, preferences = new_game(ruleset, deal=deal), self._parts.preferences
        ticket = replace(ticket_for(game, preferences.refresh_player().id, preferences.scripted), challenge=challenge)
        self._games.sit_down(self._parts.store.begin(game, ticket))

    def _saved(self, slot: Slot) -> list["Autosave"]:
        tickets = ((each, each.save.label and each.save.label.challenge) for each in self._parts.saved_games())
        return [autosave for autosave, ticket in tickets if ticket and slot_of(ticket) == slot]

    def _done(self) -> set[Slot]:
        return self._parts.store.challenges.of(self._parts.preferences.player.id)

    def _listed(self, date: datetime.date) -> list[Listed]:
        """Only those whose game the menu offers."""
        catalog, found = self._menus.catalog, []
        for slot, plan in slots_on(date, catalog.report):
            try:
                if catalog.offers(plan.game.partition(":")[0]):
                    found.append(Listed(slot, plan.grade, title_of(slot, plan, catalog.title_of)))
            except CardcoreError as error:
                catalog.report(error)
        return found

    def _month(self) -> Month:
        chosen, catalog = self.chosen, self._menus.catalog
        days = [chosen.replace(day=day + 1) for day in range(calendar.monthrange(chosen.year, chosen.month)[1])]
        plans = {day: [plan for _, plan in slots_on(day, lambda _: None)] for day in days}
        counts = {day: sum(catalog.offers(plan.game.partition(":")[0]) for plan in plans[day]) for day in days}
        return Month(self._parts.clock.today(), chosen, self._listed(chosen), self._done(), counts, bool(self._backs()))

    def _backs(self) -> dict[str, MedalBack]:
        """By their settings. There are none where the frontend does not draw them."""
        series = all_series(self._menus.catalog.report) if "card_back" in self._parts.preferences.features else []
        return {f"{MEDAL_BACK}{each.name}/{back.name}": back for each in series for back in each.backs}


def _ticket(current: CurrentGame) -> ChallengeTicket:
    assert current.recorder.ticket.challenge
    return current.recorder.ticket.challenge
