"""Who is playing, in which language and under which options: the stored settings, with the launch's over them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.flow.launch import Launch
from cardcore.flow.narration import SpokenTranslator
from cardcore.journeys.journey import Journey
from cardcore.loading.rulesets import load_ruleset
from cardcore.records.settings import Settings, player_name

if TYPE_CHECKING:
    from cardcore.records.store import Store


class Preferences:
    """A `scripted` run, as on a pipe, neither uses stored options nor changes them."""

    def __init__(self, store: "Store", launch: Launch, features: tuple[str, ...], scripted: bool) -> None:
        self.scripted = scripted
        self.features = features if scripted else (*features, "auto_home")  # a script names every move itself
        self._store = store
        self.adopt(launch)

    def adopt(self, launch: Launch) -> None:
        self._wants_winnable = launch.winnable
        self._overrides = {"player": launch.player, "language": launch.language}
        self._options_for_this_run = {launch.ruleset.name: dict(launch.options)} if launch.ruleset else {}
        self.tr = self._translator()

    @property
    def settings(self) -> Settings:
        return self._store.settings.current

    @property
    def player(self) -> str:
        return player_name(self._overrides["player"] or self.settings.player)

    @property
    def wants_winnable(self) -> bool:
        return self._wants_winnable or (self.settings.winnable and not self.scripted)

    @property
    def wants_auto_home(self) -> bool:
        return self.settings.auto_home and "auto_home" in self.features

    @property
    def is_newcomer(self) -> bool:
        return not self.scripted and not self.settings.help_seen

    def journey_clock(self, journey: Journey) -> str:
        clock = self.settings.journey_clocks.get(journey.name, "").lower()
        return clock if clock in ("slow", "off") else "usual"

    def take_ranking_warning(self) -> bool:
        """True once. It asks for an action to be repeated, so only a frontend that has this feature gets it."""
        if "ranking_warning" not in self.features or self.scripted or self.settings.ranking_told:
            return False
        self.change(ranking_told=True)
        return True

    def change(self, **values: Any) -> None:
        self._store.settings.change(**values)
        for key in self._overrides.keys() & values.keys():
            self._overrides[key] = None
        self.tr = self._translator()

    def with_options(self, ruleset: Ruleset) -> Ruleset:
        """The ruleset as this player plays it. A stored option that it refuses is left out, with a notice."""
        stored = {} if self.scripted else self.settings.options.get(ruleset.name, {})
        given = self._options_for_this_run.get(ruleset.name, {})
        try:
            return load_ruleset(ruleset, {**stored, **given})
        except CardcoreError:
            for key, value in {**given, **stored, **given}.items():
                try:
                    ruleset = load_ruleset(ruleset, {key: value})
                except CardcoreError as error:
                    self._store.notices.add(f"settings.yaml: {error}")
            return ruleset

    def set_options(self, ruleset: Ruleset, options: Mapping[str, object]) -> None:
        """For this game's later deals. Bad values are refused."""
        load_ruleset(self.with_options(ruleset), options)
        given = self._options_for_this_run.setdefault(ruleset.name, {})
        given.update({key: value for key, value in options.items() if key in given or self.scripted})
        if not self.scripted:
            texts = {key: str(value) for key, value in options.items()}
            stored = self.settings.options
            self.change(options={**stored, ruleset.name: {**stored.get(ruleset.name, {}), **texts}})

    def reset_options(self, ruleset: Ruleset) -> None:
        self._options_for_this_run.pop(ruleset.name, None)
        self.change(options={name: each for name, each in self.settings.options.items() if name != ruleset.name})

    def take_first_play(self, ruleset: Ruleset) -> bool:
        """True once for each game."""
        if ruleset.name in self.settings.help_seen:
            return False
        self.change(help_seen=(*self.settings.help_seen, ruleset.name))
        return True

    def take_name_question(self) -> bool:
        """True once, for a player who has given no name."""
        is_named = self._overrides["player"] or self.player != Settings.player
        if is_named or self.scripted or self.settings.name_asked:
            return False
        self.change(name_asked=True)
        return True

    def _translator(self) -> SpokenTranslator:
        language = self._overrides["language"] or self.settings.language
        return SpokenTranslator(None if language == "auto" else language)
