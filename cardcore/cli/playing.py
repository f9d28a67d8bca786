"""The commands play, replay and list."""

import contextlib
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardcore import registry
from cardcore.cli.arguments import counted, frontend, launch_of
from cardcore.errors import CardcoreError, InputError, PluginError, printable, unknown
from cardcore.flow.launch import FrontendUnavailable, Launch, challenge_launch
from cardcore.flow.pages.runs import parse_seed
from cardcore.game import Game
from cardcore.journeys.files import journey_names
from cardcore.journeys.loading import is_journey, load_journey
from cardcore.journeys.run import Run
from cardcore.loading.families import families_of
from cardcore.loading.listings import ruleset_listings
from cardcore.loading.modifiers import chosen_modifiers, modifier_names
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import locate, ruleset_names
from cardcore.saves.reading import read_save, restore
from cardcore.search.deals import check_gradable
from cardcore.wording import Translator, languages


def play(given: Namespace) -> int:
    deals = given.deal, given.deck, given.board, given.daily, given.difficulty
    is_chosen = given.set or given.modifiers or any(value is not None for value in deals)
    if given.challenge is not None:
        if given.ruleset or is_chosen or given.level:
            raise InputError("a challenge chooses its own game and rules; give --challenge alone")
        launch = challenge_launch(given.challenge)
    elif given.ruleset and given.level is None and is_journey(given.ruleset):
        if is_chosen:
            raise InputError("a journey chooses its own deals and options; add --level N to play one level alone")
        launch = Launch(journey=load_journey(given.ruleset))
    elif given.ruleset:
        launch = launch_of(given)
    elif is_chosen or given.level:
        raise InputError("name the game to play; `cardcore list` shows them")
    else:
        launch = Launch()
    if given.seed is not None:
        if not isinstance(launch.journey, Run):
            raise InputError("--seed is for a journey that is a run; a single game takes --deal")
        launch = replace(launch, seed=parse_seed(given.seed))
    if given.trace:
        from cardcore.workshop.trace import trace

        launch = replace(launch, watch=partial(trace, write=lambda line: print(printable(line), file=sys.stderr)))
    if launch.ruleset and given.difficulty:
        check_gradable(launch.ruleset)
    launch = replace(launch, winnable=given.winnable, difficulty=given.difficulty)
    return _show(replace(launch, resume=given.resume, player=given.player), given)


def replay(given: Namespace) -> int:
    from cardcore.cli.records import opened_store
    from cardcore.records.sharing import verified

    where = printable(given.game or "the last game")
    if given.game is None or (given.game.isdecimal() and len(given.game) < 19 and not Path(given.game).exists()):
        with opened_store() as store:
            save = store.scores.stored_save(given.game and int(given.game))
    else:
        save = read_save(given.game)
    if not given.verify:
        game = Game(restore(save, where))
        if game.notice:
            print(game.notice, file=sys.stderr)
        return _show(Launch(replay=game, step=given.step), given)
    game = verified(save, where)
    marks: list[str] = [game.outcome or "unfinished"]
    if game.assisted:
        marks.append("assisted")
    print(f"verified: {game.ruleset.name}, {len(game.history)} moves, score {game.score}, {', '.join(marks)}")
    return 0


def _show(launch: Launch, given: Namespace) -> int:
    if given.language not in (None, *languages()):
        raise InputError(unknown("language", given.language, languages()))
    launch = replace(launch, language=given.language, ascii=given.ascii, lines=given.lines)
    name = given.ui or ("text" if given.lines or given.ascii else None)
    try:
        return int(frontend(name or "pygame").run(launch))
    except FrontendUnavailable as error:
        if name:
            raise
        print(Translator(given.language)(error.reason), file=sys.stderr)
    return int(frontend("text").run(launch))


def list_plugins(given: Namespace) -> None:
    tr = Translator()
    hidden = [registry.OURS + name for name, ours in registry.ours("rulesets").items() if locate(name) is not ours]
    games = [_file_row("rulesets", name, tr) for name in (*ruleset_names(), *hidden)]
    sections = {"Games": games, **{kind.title(): _rows(kind) for kind in ("rules", "frontends", "themes")}}
    sections["Journeys"] = [_file_row("journeys", name, tr) for name in journey_names()]
    sections["Modifiers"] = _modifier_rows(tr)
    for title, rows in sections.items():
        print(f"{title}:")
        if rows is games and sys.stdout.isatty():  # a script gets the plain list, by name
            _print_families(games, tr)
            continue
        for name, origin, note in rows:
            print(printable(f"  {name:<18} {origin:<16} {note}".rstrip()))


def _print_families(games: list[tuple[str, str, str]], tr: Translator) -> None:
    rows = {name: f"{origin:<16} {note}" for name, origin, note in games}
    lines: list[tuple[str, str]] = []
    for family in families_of(ruleset_listings(ruleset_names(), lambda _: None)):  # their rows tell of the broken
        lines.append((f"  {tr(family.title)}", ""))
        lines += [("  " * (2 + depth) + game.name, rows.pop(game.name)) for game, depth, _ in family.members]
    lines += [(f"  {name}", rest) for name, rest in rows.items()]
    width = min(32, max((len(start) for start, _ in lines), default=0))
    for start, rest in lines:
        print(printable(f"{start:<{width}} {rest}".rstrip()))


def _file_row(kind: str, name: str, tr: Translator) -> tuple[str, str, str]:
    """The name, origin and note of a game or a journey."""
    try:
        if kind == "journeys":
            journey = load_journey(name)
            note = f"{tr(journey.title)}, {counted(len(journey.levels), 'level')}"
        else:
            note = tr(load_ruleset(name).title)
    except CardcoreError as error:
        note = f"BROKEN: {str(error).splitlines()[0]}"
    if kind == "journeys" and not is_journey(name):
        note += "; hidden by the game of this name"
    found = locate(name, kind)
    return name, found.origin() if isinstance(found, registry.Entry) else str(found), note


def _modifier_rows(tr: Translator) -> list[tuple[str, str, str]]:
    """Those of the games, each with the games that have it, and then those that have a file of their own."""
    games: dict[tuple[str, str], list[str]] = {}
    for game in ruleset_names():
        with contextlib.suppress(CardcoreError):  # its own row says that it is broken
            for name, modifier in load_ruleset(game).modifiers.items():
                games.setdefault((name, tr(modifier.title)), []).append(game)
    rows = [(name, "in the game", f"{title}; for {', '.join(names)}") for (name, title), names in sorted(games.items())]
    for name in modifier_names():
        try:
            (modifier,) = chosen_modifiers([name], {}, name)
            note = tr(modifier.title) + (f"; for {', '.join(modifier.games)}" if modifier.games else "")
        except CardcoreError as error:
            note = f"BROKEN: {str(error).splitlines()[0]}"
        found = locate(name, "modifiers")
        rows.append((name, found.origin() if isinstance(found, registry.Entry) else str(found), note))
    return rows


def _rows(kind: str) -> list[tuple[str, str, str]]:
    rows = []
    for name, entry in (*sorted(registry.entries(kind).items()), *registry.hidden(kind).items()):
        try:
            summary = (entry.load().__doc__ or "") if kind == "rules" else ""
        except PluginError as error:
            summary = f"BROKEN: {error}"
        rows.append((name, entry.origin(), " ".join(summary.split()).split(". ")[0].rstrip(".")))
    return rows
