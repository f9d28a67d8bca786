"""The pages for choosing and setting up a game."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Option, Ruleset
from cardcore.errors import CardcoreError, printable
from cardcore.flow import reports
from cardcore.flow.pages import Item, Page
from cardcore.flow.themes import theme_names
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.records.settings import player_name
from cardcore.table.shuffle import parse_deal
from cardcore.wording import LANGUAGES, say

if TYPE_CHECKING:
    from cardcore.flow.lobby import Lobby
    from cardcore.records.store import Unfinished

_WORDS: dict[Any, str] = {
    True: say("on"), False: say("off"), "auto": say("automatic"), "lose": say("lose"), "wait": say("wait"),
    "easy": say("easy"), "medium": say("medium"), "hard": say("hard"), "two-color": say("two colours"),
    "four-color": say("four colours"), "egypt": say("Egypt"), "felt": say("felt"),
    "high-contrast": say("high contrast"), **LANGUAGES,
}  # fmt: skip
_SETTINGS = {
    "language": say("Language"),
    "deck_style": say("Suits"),
    "winnable": say("Deal only winnable games"),
    "theme": say("Theme"),
    "sound": say("Sound"),
    "reduced_motion": say("Reduced motion"),
    "fullscreen": say("Full screen"),
    "ascii": say("Plain characters"),
    "line_mode": say("Line mode, from the next start"),
}
_COMMON = ("language", "deck_style", "winnable")


def _link(lobby: "Lobby", label: str, page: Callable[..., Page], *arguments: object) -> Item:
    return Item(label, partial(lobby._open, partial(page, lobby, *arguments)))


def home(lobby: "Lobby") -> Page:
    tr, rulesets = lobby.tr, []
    for name in ruleset_names():
        try:
            rulesets.append(load_ruleset(name))
        except CardcoreError as error:
            lobby._store.notices.add(str(error).split("\n")[0])
    items = [_continue(lobby, entry) for entry in lobby._unfinished()[:1]]
    for ruleset in sorted(rulesets, key=lambda ruleset: (ruleset._menu_order, ruleset.name)):
        best = lobby._store.scores.best(lobby._with_stored_options(ruleset).fingerprint, lobby.player, 1)
        notes = [tr(_WORDS.get(ruleset.difficulty, "")), *(tr("best {score}", score=b.score) for b in best)]
        items.append(_link(lobby, tr(ruleset.title), game, ruleset))
        items[-1].value, items[-1].ruleset = " · ".join(filter(None, notes)), ruleset
    items += [_link(lobby, tr("Settings"), settings), Item(tr("Quit"), partial(lobby.command, "quit"), key="q")]
    first = next((item.ruleset for item in items if item.ruleset), None)
    return Page(tr("Choose a game"), items, kind="gallery", ruleset=first)


def _continue(lobby: "Lobby", entry: "Unfinished") -> Item:
    title = entry.save.definition.get("title")
    is_text = isinstance(title, dict) and all(isinstance(each, str) for each in title.values())
    name = printable(lobby.tr(title) if is_text or isinstance(title, str) else entry.save.ruleset)  # type: ignore[arg-type]
    note = lobby.tr("{game}, score {score}", game=name, score=entry.save.last.score)
    return Item(lobby.tr("Continue"), partial(lobby._resume, entry), note, key="c")


def game(lobby: "Lobby", usual: Ruleset) -> Page:
    tr, ruleset = lobby.tr, lobby._with_stored_options(usual)
    items = [
        *(_continue(lobby, entry) for entry in lobby._unfinished(ruleset)[:3]),
        Item(tr("New game"), partial(lobby._start, ruleset), key="n"),
        Item(tr("Daily deal"), lambda: lobby._start(usual, daily=datetime.date.today())),
        Item(tr("Deal by number"), enter=lambda text: lobby._start(ruleset, parse_deal(text))),
        _link(lobby, tr("How to play"), how_to_play, ruleset),
        *([_link(lobby, tr("Options"), options, usual)] if _offered(ruleset) else []),
        _link(lobby, tr("High scores"), reports.high_scores, ruleset),
        _link(lobby, tr("Statistics"), reports.statistics, ruleset),
        _link(lobby, tr("Replays"), reports.replays, ruleset),
        Item(tr("Back"), lobby.back),
    ]
    return Page(tr(ruleset.title), items, ruleset=ruleset)


def paused(lobby: "Lobby") -> Page:
    assert lobby.session
    tr, session = lobby.tr, lobby.session
    ruleset = session.game.ruleset

    def resume() -> None:
        session.paused = False
        lobby.back()

    def give_up() -> None:
        resume()
        session.game.resign()

    items = [
        Item(tr("Resume"), resume),
        Item(tr("New game"), partial(lobby.command, "new"), key="n"),
        Item(tr("Restart this deal"), partial(lobby.command, "restart"), key="r"),
        Item(tr("Give up"), give_up),
        _link(lobby, tr("How to play"), how_to_play, ruleset),
        _link(lobby, tr("High scores"), reports.high_scores, ruleset),
        _link(lobby, tr("Settings"), settings),
        Item(tr("All games"), lobby._go_home),
        Item(tr("Quit"), partial(lobby.command, "quit"), key="q"),
    ]
    deal = [tr("Deal {deal}", deal=session.game.deal)] if session.game.deal else []
    return Page(tr(ruleset.title), items, deal, ruleset=ruleset)


def leaving(lobby: "Lobby", start: Callable[[], None]) -> Page:
    def leave(give_up: bool) -> None:
        lobby._stand_up(give_up)
        start()

    tr = lobby.tr
    items = [
        Item(tr("Give it up: it counts as lost"), partial(leave, True)),
        Item(tr("Keep it for later"), partial(leave, False)),
        Item(tr("Go on playing"), lobby.back),
    ]
    return Page(tr("This game is not over"), items, ruleset=_playing(lobby))


def searching(lobby: "Lobby", ruleset: Ruleset) -> Page:
    return Page(lobby.tr("Looking for a deal…"), [Item(lobby.tr("Cancel"), lobby.back)], ruleset=ruleset)


def how_to_play(lobby: "Lobby", ruleset: Ruleset) -> Page:
    tr = lobby.tr
    keys = tr(
        "Keys: a card's own key plays it, or use the arrows and Enter. Space draws, U undoes, Y redoes, "
        "H hints, P pauses, F finishes, N deals anew, R restarts, Esc opens the menu."
    )
    paragraphs = [*filter(None, tr(ruleset.help).split("\n")), keys]
    return Page(tr(ruleset.title), [Item(tr("Got it"), lobby.back)], paragraphs, ruleset=ruleset)


def _offered(ruleset: Ruleset) -> list[Option]:
    return [o for o in ruleset.options.values() if o.label and isinstance(o.value, int | float | str)]


def options(lobby: "Lobby", usual: Ruleset) -> Page:
    tr, stored = lobby.tr, lobby.settings.options.get(usual.name, {})

    def change(option: Option, value: object) -> None:
        lobby._store_options(usual, {**stored, option.key: value})

    def nudge(option: Option, step: int) -> None:
        size = abs(option.value + step)
        value = option.value + step * (1 if size <= 30 else 10 if size <= 300 else 100)
        value = value if option.minimum is None else max(value, option.minimum)
        change(option, f"{value if option.maximum is None else min(value, option.maximum):g}")

    items = []
    for option in _offered(lobby._with_stored_options(usual)):
        item = _choice(lobby, tr(option.label or ""), option.value, option.choices, partial(change, option))
        if not option.choices:
            item.adjust = None if isinstance(option.value, str) else partial(nudge, option)
            item.enter = partial(change, option)
        items.append(item)
    items += [Item(tr("Use the usual rules"), partial(lobby._store_options, usual, {})), Item(tr("Back"), lobby.back)]
    return Page(tr("Options"), items, [tr("Each set of options has its own high scores.")], ruleset=usual)


def settings(lobby: "Lobby") -> Page:
    tr, current = lobby.tr, lobby.settings
    choices: dict[str, Sequence[object]] = {
        "language": ("auto", *LANGUAGES),
        "deck_style": ("two-color", "four-color"),
        "theme": ("auto", *theme_names()),
    }

    def change(key: str, value: object) -> None:
        lobby.change_settings(**{key: value})

    items = [Item(tr("Player"), value=lobby.player, enter=lambda text: change("player", player_name(text)))]
    for key in (key for key in _SETTINGS if key in _COMMON + lobby._features):
        values = choices.get(key, (False, True))
        items.append(_choice(lobby, tr(_SETTINGS[key]), getattr(current, key), values, partial(change, key)))
    return Page(tr("Settings"), [*items, Item(tr("Back"), lobby.back)], ruleset=_playing(lobby))


def _playing(lobby: "Lobby") -> Ruleset | None:
    return lobby.session.game.ruleset if lobby.session else None


def _choice(lobby: "Lobby", label: str, value: Any, values: Sequence[object], change: Callable[[Any], None]) -> Item:
    def adjust(step: int) -> None:
        change(values[(values.index(value) + step) % len(values) if value in values else 0])

    shown = lobby.tr(_WORDS.get(value, printable(str(value)))) if isinstance(value, bool | str) else f"{value:g}"
    return Item(label, value=shown, adjust=adjust)
