"""Single games, the daily deal among them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError
from cardcore.flow.actions import DealRequest
from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.flow.games import Games
from cardcore.flow.launch import Launch
from cardcore.flow.menus import Menus
from cardcore.flow.pages import menus
from cardcore.flow.pages.daily import date_message, date_of
from cardcore.flow.pages.duels import Duel, table_note
from cardcore.flow.pages.result import result
from cardcore.flow.parts import Parts
from cardcore.flow.play.guide import can_guide, teaching_deal
from cardcore.flow.play.seated_session import WARNING
from cardcore.game import Game, new_game, playthrough_of
from cardcore.loading.help import marks_in_play
from cardcore.loading.identity import usual_rules
from cardcore.loading.modifying import changes_of
from cardcore.loading.rulesets import load_ruleset
from cardcore.present.blocks import Note
from cardcore.records.ranking import HELPED
from cardcore.records.tickets import ticket_for
from cardcore.saves.format import Ticket
from cardcore.table.shuffle import Deal, check_deal
from cardcore.wording import as_phrase, message_of, say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder

_LEADERS = 5


class FreePlay:
    def __init__(self, parts: Parts, menus: Menus, games: Games) -> None:
        self._parts, self._menus, self._games = parts, menus, games

    def serves(self, ticket: Ticket) -> bool:
        return ticket.journey is None and ticket.challenge is None

    def launch(self, launch: Launch, ruleset: Ruleset) -> None:
        self._resume_or_deal(launch, ruleset)
        if launch.from_link:
            self.explain_special_cards(ruleset)

    def explain_special_cards(self, ruleset: Ruleset) -> None:
        """Before the first move, to a player who has never played this game."""
        current = self._parts.seat.current
        is_fresh = current and not current.recorder.is_begun and not self._parts.navigator.is_open
        if is_fresh and marks_in_play(recipe_of(ruleset)) and self._parts.preferences.take_first_play(ruleset):
            self._menus.show_help(ruleset)

    def resume_deal(self, ruleset: Ruleset, deal: Deal) -> bool:
        """False if the player has no unfinished game of this deal under these rules."""
        return self._resume(ruleset, [each for each in self._parts.saved_games() if each.save.deal == str(deal)])

    def play(self, ruleset: Ruleset) -> None:
        self.start(DealRequest(self._parts.preferences.with_options(ruleset)))

    def start_daily(self, ruleset: Ruleset) -> None:
        self.start(DealRequest(ruleset, daily=self._parts.clock.today()))

    def start(self, request: DealRequest) -> None:
        parts, current = self._parts, self._parts.seat.current
        if parts.dealing.is_running:
            self._menus.back()
        if current and not current.game.outcome and _is_daily_of(request, current.recorder):
            self._games.go_on()
        elif current and current.is_under_way:
            parts.open(menus.leaving, lambda: (current.game.ruleset, partial(self._leave_and_start, request), True))
        elif not self._resume_daily(request):
            self._deal(request)

    def reviews(self, recorder: "Recorder") -> Reviewed:
        return "all"

    def score_to_beat(self, current: CurrentGame) -> int | None:
        if current.recorder.ticket.duel:  # its own note has the only score that matters
            return None
        return self._parts.store.scores.best_win(current.game.ruleset.fingerprint, self._parts.preferences.player.id)

    def notes(self, current: CurrentGame) -> list[Note]:
        house_rules = [Note(message_of(each.title)) for each in current.game.ruleset.modified_by if not each.picture]
        if duel := current.recorder.ticket.duel:
            return [table_note(duel), *house_rules]
        day = date_of(current.recorder.ticket.daily)
        return (
            [Note(say("Daily deal of {date}", date=as_phrase(date_message(day)))), *house_rules] if day else house_rules
        )

    def before_play(self, current: CurrentGame) -> None:
        """Options that were changed on their page wait for the next deal."""

    def change_rules(self, current: CurrentGame, options: Mapping[str, object]) -> None:
        ruleset = current.game.ruleset
        if not current.game.outcome:
            self._parts.seat.change_rules(load_ruleset(ruleset, options))
            current.best_score = self.score_to_beat(current)
        self._parts.preferences.set_options(ruleset, options)

    def next_deal(self, current: CurrentGame) -> None:
        self.play(current.game.ruleset)

    def restart(self, current: CurrentGame) -> None:
        game, navigator = current.game, self._parts.navigator
        if not game.outcome and current.should_warn():
            if navigator.is_open or current.session.paused:
                navigator.tell(WARNING)
            else:
                current.session.announce(WARNING, "rank_warning")
            return
        played, ticket = playthrough_of(game), current.recorder.ticket
        deck = None if game.deal or played.board else " ".join(map(str, played.order))
        self.start(DealRequest(game.ruleset, game.deal, deck, date_of(ticket.daily), played.board, ticket.duel))

    def show_help(self, current: CurrentGame) -> None:
        self._menus.show_help(current.game.ruleset)

    def show_pause(self, current: CurrentGame) -> None:
        self._parts.open(menus.paused, lambda: (current.game.ruleset, current.game.deal, self._menus.front()))

    def show_result(self, current: CurrentGame) -> None:
        parts, game, day = self._parts, current.game, current.recorder.ticket.daily
        standing, ruleset = current.recorder.tally.standing, playthrough_of(game).first_ruleset
        if standing and standing.unranked in (None, HELPED, "resigned"):
            self._games.ask_for_a_name(current)
        if game.outcome == "won" and not parts.preferences.scripted:
            parts.preferences.take_first_play(ruleset)  # a winner needs no lesson

        def data() -> tuple[object, ...]:
            scores, rules = parts.store.scores, game.ruleset.fingerprint
            best = [*scores.best(rules, limit=_LEADERS), *scores.helped(rules, limit=_LEADERS)][:_LEADERS]
            daily, rival = parts.daily(usual_rules(ruleset)) if day else None, current.recorder.ticket.duel
            duel = Duel(rival, current.showing) if rival else None
            return self._games.ending(current), standing, best, day, daily, duel

        parts.open_result(result, data)

    def _resume_or_deal(self, launch: Launch, ruleset: Ruleset) -> None:
        preferences = self._parts.preferences
        if launch.resume and launch.deal is not None:
            rules = preferences.with_options(ruleset, launch.options, keeps_modifiers=launch.house_rules is not None)
            self._return_to(rules, check_deal(launch.deal), launch.ended)
            return
        ruleset = ruleset if launch.daily else preferences.with_options(ruleset)
        request = DealRequest(ruleset, launch.deal, launch.deck, launch.daily, launch.board)
        is_sifted = launch.winnable or launch.difficulty
        wants_new_deal = request.names_the_cards or launch.daily or is_sifted or preferences.scripted
        may_resume = launch.resume or not (wants_new_deal or launch.fresh)
        if may_resume and self._resume(ruleset, self._parts.saved_games(ruleset), must=launch.resume):
            return
        self.start(request)

    def _resume(self, ruleset: Ruleset, saved: Sequence["Autosave"], must: bool = False) -> bool:
        """A game that is passed over for an edited modifier would seem lost, so the player is told where it is."""
        edits: list[str | None] = []

        def is_wanted(recorder: "Recorder") -> bool:
            if self.serves(recorder.ticket):
                edits.append(_edit_between(recorder.game.ruleset, ruleset))
            return self._has_rules(ruleset, recorder)

        if self._games.resume_first(saved, is_wanted):
            return True
        edit = next(filter(None, edits), None)
        if must:
            raise CardcoreError(edit or f"there is no unfinished game of {ruleset.name} under these options")
        if edit:
            self._parts.store.notices.add(edit)
        return False

    def _has_rules(self, ruleset: Ruleset, recorder: "Recorder") -> bool:
        """As it was dealt, or since its clock was changed."""
        own_rules = recorder.ticket.rules, recorder.game.ruleset.fingerprint
        return self.serves(recorder.ticket) and ruleset.fingerprint in own_rules

    def _return_to(self, ruleset: Ruleset, deal: Deal, has_ended: bool) -> None:
        """As after a reload: the game goes on, or shows its result again. Only failing that is it dealt."""
        parts, store = self._parts, self._parts.store
        if self.resume_deal(ruleset, deal):
            return
        record = store.scores.last_own_game(ruleset.fingerprint, parts.preferences.player.id, str(deal))
        if has_ended and record and (recorder := store.reopen(record.number)):
            self._games.sit_down(recorder)
            return
        self.start(DealRequest(ruleset, deal))
        if record and parts.seat.current and not parts.preferences.scripted:
            parts.seat.current.session.paused = True  # the player may have meant only to look at the old address

    def _resume_daily(self, request: DealRequest) -> bool:
        if not request.daily or self._parts.preferences.scripted:
            return False
        return self._games.resume_first(self._parts.saved_games(request.ruleset), partial(_is_daily_of, request))

    def _leave_and_start(self, request: DealRequest, give_up: bool) -> None:
        self._parts.leave_table(give_up)
        self.start(request)

    def _deal(self, request: DealRequest) -> None:
        parts, ruleset, deal = self._parts, request.ruleset, request.deal
        is_any_deal = not request.names_the_cards
        kind = parts.preferences.kind_of_deal(ruleset)
        difficulty = kind if kind in ("easy", "hard") else None
        is_first = parts.preferences.is_newcomer and not difficulty
        if is_any_deal and not request.daily and is_first and can_guide(new_game(ruleset)):
            deal = teaching_deal(ruleset)
        daily = None if deal else request.daily
        order = Launch(
            ruleset, {}, deal, request.deck, daily, kind != "any", board=request.board, difficulty=difficulty
        )
        if is_any_deal and deal is None and (request.daily or order.winnable):
            parts.open(menus.searching, lambda: (ruleset,))
            parts.dealing.start(order.new_game, partial(self._begin, request))
        else:
            self._begin(request, order.new_game())

    def _begin(self, request: DealRequest, dealt: tuple[Game, str | None]) -> None:
        (game, notice), parts, preferences = dealt, self._parts, self._parts.preferences
        ticket = ticket_for(game, preferences.refresh_player().id, preferences.scripted, request.daily)
        current = self._games.sit_down(parts.store.begin(game, replace(ticket, duel=request.duel)))
        parts.navigator.tell(notice or "")
        knows_the_game = request.names_the_cards or preferences.scripted
        is_guided = preferences.is_newcomer and can_guide(game)
        if knows_the_game or not preferences.tr(game.ruleset.help) or not preferences.take_first_play(game.ruleset):
            return
        if is_guided:
            current.session.guide()
        if not is_guided or marks_in_play(recipe_of(game.ruleset)):  # the guide does not teach special cards
            self._menus.show_help(game.ruleset)


def _edit_between(saved: Ruleset, wanted: Ruleset) -> str | None:
    """What to tell the player, if a modifier of the saved game no longer makes the same changes."""
    earlier = {each.name: changes_of(each) for each in saved.modified_by if saved.name == wanted.name}
    for modifier in wanted.modified_by:
        if modifier.name in earlier and earlier[modifier.name] != changes_of(modifier):
            return say(
                'The modifier "{title}" has changed. Your unfinished game keeps its old rules, and waits in the menu.',
                title=message_of(modifier.title),
            )
    return None


def _is_daily_of(request: DealRequest, recorder: "Recorder") -> bool:
    """Whether a game is the day's deal that is asked for. A request that names the deal is for a fresh try."""
    if request.daily is None or request.deal is not None:
        return False
    return (recorder.ticket.daily, recorder.ticket.rules) == (request.daily.isoformat(), request.ruleset.fingerprint)
