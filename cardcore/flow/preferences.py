"""Who is playing, in which language and under which options: the stored settings, with the launch's over them."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, unknown
from cardcore.flow.launch import Launch
from cardcore.journeys.journey import Journey
from cardcore.loading.house_rules import HouseRule, house_rules, modifiers_offered, with_house_rules
from cardcore.loading.identity import game_name, usual_rules
from cardcore.loading.rulesets import load_ruleset, without_modifiers
from cardcore.present.words import SpokenTranslator
from cardcore.records.settings import DealKind, Settings, player_name
from cardcore.search.deals import can_be_graded
from cardcore.wording import at_place, first_mistake

if TYPE_CHECKING:
    from cardcore.records.players import Player
    from cardcore.records.store import Store


class Preferences:
    """A `scripted` run, as on a pipe, neither uses stored options nor changes them."""

    def __init__(self, store: "Store", launch: Launch, features: tuple[str, ...], scripted: bool) -> None:
        self.scripted = scripted
        self.features = features if scripted else (*features, "auto_home")  # a script names every move itself
        self._store = store
        self._scripts_clocks: dict[str, str] = {}
        self._is_guest = True  # whether the player is another than the settings name
        self.adopt(launch)

    def adopt(self, launch: Launch) -> None:
        self._language = launch.language
        self._launchs_deals: DealKind | None = launch.difficulty or ("winnable" if launch.winnable else None)
        self._deals_for_this_run: dict[str, DealKind] = {}
        self._house_rules_for_this_run: dict[str, Sequence[Modifier]] = {}
        if launch.player:
            self.player = self._store.players.named(player_name(launch.player))
        elif self._is_guest:
            self.player = self._store.usual_player()
        self._is_guest = bool(launch.player)
        self._options_for_this_run: dict[str, dict[str, object]] = {}
        if launch.ruleset:
            name, options = game_name(launch.ruleset), dict(launch.options)
            is_for_one_deal = launch.resume and launch.deal is not None  # and the player's own choices follow it
            if launch.house_rules is not None and not (is_for_one_deal and name in self._stored_house_rules):
                self._house_rules_for_this_run[name] = launch.house_rules
            if is_for_one_deal:
                options = {key: value for key, value in options.items() if key not in self._stored_options(name)}
            self._options_for_this_run[name] = options
        self.tr = self._translator()

    @property
    def settings(self) -> Settings:
        return self._store.settings.current

    def refresh_player(self) -> "Player":
        """Another running copy may have renamed them, or joined them to someone."""
        self.player = self._store.players.get(self.player.id)
        return self.player

    def refresh(self) -> None:
        """The store has been changed behind these preferences."""
        self.refresh_player()
        self.tr = self._translator()

    def rename(self, name: str) -> None:
        is_usual = not self._is_guest or self._store.usual_player().id == self.refresh_player().id
        self.player = self._store.players.rename(self.player.id, player_name(name))
        if is_usual:
            self._store.settings.change(player=self.player.name)

    def switch_to(self, name: str) -> None:
        self.player, self._is_guest = self._store.players.named(player_name(name)), False
        self._store.settings.change(player=self.player.name)

    def kind_of_deal(self, ruleset: Ruleset) -> DealKind:
        name = game_name(ruleset)
        stored = "any" if self.scripted else self.settings.deals.get(name, self._usual_deals)
        kind = self._deals_for_this_run.get(name) or self._launchs_deals or stored
        return "winnable" if kind in ("easy", "hard") and not can_be_graded(usual_rules(ruleset)) else kind

    def set_kind_of_deal(self, ruleset: Ruleset, kind: DealKind) -> None:
        """A game whose choice is that of the setting `winnable` goes on following that setting."""
        name = game_name(ruleset)
        if self.scripted or self._launchs_deals:
            self._deals_for_this_run[name] = kind
        if not self.scripted:
            others = {game: each for game, each in self.settings.deals.items() if game != name}
            self.change(deals=others if kind == self._usual_deals else {**others, name: kind})

    @property
    def _usual_deals(self) -> DealKind:
        return "winnable" if self.settings.winnable else "any"

    @property
    def wants_auto_home(self) -> bool:
        return self.settings.auto_home and "auto_home" in self.features

    @property
    def is_newcomer(self) -> bool:
        return not self.scripted and not self.settings.help_seen

    def journey_clock(self, journey: Journey) -> str:
        clock = {**self.settings.journey_clocks, **self._scripts_clocks}.get(journey.name, "").lower()
        return clock if clock in ("slow", "off") else "usual"

    def set_journey_clock(self, journey: Journey, clock: str) -> None:
        if self.scripted:
            self._scripts_clocks[journey.name] = clock
        else:
            self.change(journey_clocks={**self.settings.journey_clocks, journey.name: clock})

    def take_ranking_warning(self) -> bool:
        """True once. It asks for an action to be repeated, so only a frontend that has this feature gets it."""
        if "ranking_warning" not in self.features or self.scripted or self.settings.ranking_told:
            return False
        self.change(ranking_told=True)
        return True

    def change(self, **values: Any) -> None:
        if "player" in values:
            self.rename(values.pop("player"))
        if "language" in values:
            self._language = None
        self._store.settings.change(**values)
        self.tr = self._translator()

    def speak(self, language: str | None) -> None:
        self._language = language
        self.tr = self._translator()

    def with_options(
        self, ruleset: Ruleset, fixed: Mapping[str, object] | None = None, keeps_modifiers: bool = False
    ) -> Ruleset:
        """The ruleset as this player plays it, but for the `fixed` options.
        A stored option or house rule that it refuses is left out, with a notice."""
        name = game_name(ruleset)
        if not keeps_modifiers:
            ruleset = self._under_house_rules(ruleset)
        stored, given = self._stored_options(name), {**self._options_for_this_run.get(name, {}), **(fixed or {})}
        try:
            return load_ruleset(ruleset, {**stored, **given})
        except CardcoreError:
            for key, value in {**given, **stored, **given}.items():
                try:
                    ruleset = load_ruleset(ruleset, {key: value})
                except CardcoreError as error:
                    self._store.notices.add(at_place("settings.yaml", first_mistake(error)))
            return ruleset

    def set_options(self, ruleset: Ruleset, options: Mapping[str, object]) -> None:
        """For this game's later deals. Bad values are refused."""
        load_ruleset(self.with_options(ruleset), options)
        name = game_name(ruleset)
        given = self._options_for_this_run.setdefault(name, {})
        given.update({key: value for key, value in options.items() if key in given or self.scripted})
        if not self.scripted:
            texts = {key: str(value) for key, value in options.items()}
            stored = self.settings.options
            self.change(options={**stored, name: {**stored.get(name, {}), **texts}})

    def reset_options(self, usual: Ruleset) -> None:
        """The game on the table holds the old options, so the usual ones are named for the deal that follows it."""
        name = game_name(usual)
        changed = {*self._stored_options(name), *self._options_for_this_run.get(name, {})}
        self._options_for_this_run[name] = {key: usual.options[key].value for key in changed & usual.options.keys()}
        if not self.scripted:
            self.change(options={game: each for game, each in self.settings.options.items() if game != name})
        if self._house_rules_for_this_run.get(name) or self._stored_house_rules.get(name):
            self.set_house_rules(usual, [])

    def house_rules_offered(self, usual: Ruleset) -> list[HouseRule]:
        return house_rules(usual, lambda error: self._store.notices.add(first_mistake(error)))

    def set_house_rules(self, usual: Ruleset, modifiers: Sequence[Modifier]) -> None:
        """For this game's later deals. Those that conflict are refused. An empty choice is stored too, so that it
        outlasts the address of a game that was dealt under the old one."""
        name, chosen = game_name(usual), with_house_rules(usual, None, modifiers).modified_by
        if self.scripted or name in self._house_rules_for_this_run:
            self._house_rules_for_this_run[name] = chosen
        if not self.scripted:
            offered = modifiers_offered(usual)  # one from the command line may be a file that no name finds
            names = tuple(each.name for each in chosen if each.name in offered)
            self.change(house_rules={**self.settings.house_rules, name: names})

    def take_first_play(self, ruleset: Ruleset) -> bool:
        """True once for each game."""
        if (name := game_name(ruleset)) in self.settings.help_seen:
            return False
        self.change(help_seen=(*self.settings.help_seen, name))
        return True

    def take_name_question(self) -> bool:
        """True once, for a player who has given no name."""
        if self._is_guest or self.refresh_player().is_named or self.scripted or self.settings.name_asked:
            return False
        self.change(name_asked=True)
        return True

    def _under_house_rules(self, ruleset: Ruleset) -> Ruleset:
        name = game_name(ruleset)
        wanted = self._house_rules_for_this_run.get(name)
        if wanted is None:
            wanted = self._stored_modifiers(ruleset, self._stored_house_rules.get(name, ()))
        if tuple(wanted) == ruleset.modified_by:
            return ruleset
        ruleset = without_modifiers(ruleset)
        with contextlib.suppress(CardcoreError):
            return load_ruleset(ruleset, None, wanted)
        for modifier in wanted:
            try:
                ruleset = load_ruleset(ruleset, None, [modifier])
            except CardcoreError as error:
                self._store.notices.add(at_place("settings.yaml", first_mistake(error)))
        return ruleset

    def _stored_modifiers(self, ruleset: Ruleset, names: Sequence[str]) -> list[Modifier]:
        """In the game's order. A saved game may be older than its house rules, so they come from the installed one."""
        offered = modifiers_offered(usual_rules(ruleset)) if names else {}
        for name in names:
            if name not in offered:
                self._store.notices.add(f"settings.yaml: {unknown('modifier', name, offered)}")
        return [modifier for name, modifier in offered.items() if name in names]

    @property
    def _stored_house_rules(self) -> Mapping[str, Sequence[str]]:
        return {} if self.scripted else self.settings.house_rules

    def _stored_options(self, name: str) -> Mapping[str, str]:
        return {} if self.scripted else self.settings.options.get(name, {})

    def _translator(self) -> SpokenTranslator:
        language = self._language or self.settings.language
        return SpokenTranslator(None if language == "auto" else language)
