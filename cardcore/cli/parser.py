"""The command line's grammar, and turning errors into one message."""

import argparse
import contextlib
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from cardcore.errors import CardcoreError, printable, unknown

_EXAMPLES = """examples:
  cardcore                                 the menu of all games
  cardcore play NAME --deal 7              one deal, in a window
  cardcore play NAME --ui text --daily     today's deal, in the terminal
  cardcore play my.yaml --rules my.py      a game of your own
  cardcore solve NAME --deal 7 --best      the line with the highest score
  cardcore list                            the names of the games

`cardcore COMMAND --help` tells more."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if choice := re.match(r"argument (\S+): invalid choice: '?(.*?)'? \(choose from (.*)\)", message):
            message = unknown(choice[1].lower().lstrip("-"), choice[2], re.findall(r"[\w-]+", choice[3]))
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("cardcore", version("cardcore"))
        parser.exit()


def run(arguments: Sequence[str] | None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(OSError, ValueError):
                stream.reconfigure(errors="replace", newline=None)
    parser, commands = _build()
    given, strange = parser.parse_known_args(list(sys.argv[1:] if arguments is None else arguments) or ["play"])
    if strange:
        command = commands[given.command]
        flags = [flag for flag in command._option_string_actions if flag.startswith("--")]
        command.error(unknown("argument", strange[0].partition("=")[0], flags))
    try:
        if getattr(given, "rules", None):
            from cardcore.workshop.rule_files import load_rule_files

            load_rule_files(given.rules)
        module, function = given.handler.split(":")
        status: int = getattr(importlib.import_module(f"cardcore.cli.{module}"), function)(given) or 0
        sys.stdout.flush()
    except CardcoreError as error:
        print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        return 0
    return status


def _build() -> tuple[_Parser, dict[str, _Parser]]:
    plain = argparse.RawDescriptionHelpFormatter
    parser = _Parser("cardcore", description="Play and write one-player card games.", epilog=_EXAMPLES)
    parser.formatter_class = plain
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, handler: str, summary: str, example: str) -> _Parser:
        epilog = f"example:\n  cardcore {name} {example}"
        sub = subparsers.add_parser(name, help=summary, description=summary, epilog=epilog, formatter_class=plain)
        sub.set_defaults(handler=handler)
        if name not in ("new", "export", "scores", "stats"):
            sub.add_argument("--rules", action="append", metavar="FILE.py", help="run this file and use its rules")
        return sub

    _add_playing(command)
    _add_records(command)
    _add_searching(command)
    _add_authoring(command)
    return parser, subparsers.choices


def _ruleset(sub: _Parser, **how: Any) -> None:
    sub.add_argument("ruleset", metavar="RULESET", help="a game's name, or a YAML file", **how)
    sub.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="such as move_timer.seconds=20")


def _deal(sub: _Parser, required: bool) -> Any:
    group = sub.add_mutually_exclusive_group(required=required)
    group.add_argument("--deal", metavar="N", help="a deal number")
    group.add_argument("--deck", metavar="CARDS", help="the cards in dealing order, or a file that holds them")
    group.add_argument("--daily", nargs="?", const="", metavar="DATE", help="everyone's deal for today, or a date")
    return group


def _display(sub: _Parser) -> None:
    sub.add_argument("--ui", metavar="NAME", help="pygame, text or json (default: the window, else the terminal)")
    sub.add_argument("--lines", action="store_true", help="describe the table in words, a line at a time")
    sub.add_argument("--ascii", action="store_true", help="draw the terminal's cards in plain characters")
    sub.add_argument("--language", metavar="CODE", help="en or ru (default: the setting, else the system's)")


def _add_playing(command: Any) -> None:
    sub = command("play", "playing:play", "play a game, or open the menu", "NAME --ui text --deal 7")
    _ruleset(sub, nargs="?")
    group = _deal(sub, required=False)
    group.add_argument("--winnable", action="store_true", help="deal only games that can be won")
    group.add_argument("--resume", action="store_true", help="go on with the last unfinished game")
    _display(sub)
    sub.add_argument("--player", metavar="NAME", help="whose game this is")
    sub.add_argument("--trace", action="store_true", help="log which plugin offers, vetoes and scores each move")
    command("list", "playing:list_plugins", "show the games, rules and frontends, and where each is from", "")


def _add_records(command: Any) -> None:
    for name, summary in (("scores", "show the high scores"), ("stats", "show games played, wins and streaks")):
        sub = command(name, f"records:{name}", summary, "NAME --csv")
        _ruleset(sub, nargs="?")
        sub.add_argument("--player", metavar="NAME", help="only this player")
        group = sub.add_mutually_exclusive_group()
        for form in ("json", "csv"):
            group.add_argument(
                f"--{form}", dest="format", action="store_const", const=form, help=f"print {form.upper()}"
            )
        group.add_argument("--format", choices=["text", "json", "csv"], help=argparse.SUPPRESS)
        if name == "scores":
            sub.add_argument("--all", action="store_true", help="the latest games instead, unranked ones too")
            sub.add_argument("--limit", type=int, default=10, metavar="N", help="rows for each table (default: 10)")
    game = "a save file, or a game's number in `cardcore scores` (default: the last game)"
    sub = command("replay", "playing:replay", "watch a finished game, or verify its score", "game.json --verify")
    sub.add_argument("game", nargs="?", metavar="GAME", help=game)
    sub.add_argument("--verify", action="store_true", help="recompute the score from the moves")
    sub.add_argument("--step", action="store_true", help="go move by move")
    _display(sub)
    sub = command("export", "records:export", "write a finished game to a file for a friend", "game.json --game 12")
    sub.add_argument("file", metavar="FILE")
    sub.add_argument("--game", type=int, metavar="N", help="its number in `cardcore scores` (default: the last)")
    sub = command("import", "records:take_in", "verify a friend's game and add it to the scores", "game.json")
    sub.add_argument("file", metavar="FILE")


def _add_searching(command: Any) -> None:
    solve = command("solve", "searching:solve", "find out whether a deal can be won, and how", "NAME --deal 7 --json")
    analyse = command("analyse", "searching:analyse", "measure how hard a game is", "my.yaml --deals 1-1000")
    for sub in (solve, analyse):
        _ruleset(sub)
        sub.add_argument("--seconds", type=float, default=10, help="the time for one deal (default: 10)")
        sub.add_argument("--json", action="store_true", help="print JSON")
    _deal(solve, required=True)
    solve.add_argument("--best", action="store_true", help="find the highest score, time bonuses aside")
    analyse.add_argument("--deals", default="1-200", metavar="FIRST-LAST", help="or a count (default: 1-200)")
    analyse.add_argument("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    analyse.add_argument("--no-coach", action="store_true", help="only solve")


def _add_authoring(command: Any) -> None:
    sub = command("new", "authoring:new", "write a working game to start from", "oasis --yaml")
    sub.add_argument("name", metavar="NAME")
    sub.add_argument("--from", dest="parent", metavar="RULESET", help="start as a variant of this game")
    sub.add_argument("--yaml", action="store_true", help="write only NAME.yaml, not a package")
    sub = command("check", "authoring:check", "find every mistake in a ruleset, then test it", "my.yaml")
    sub.add_argument("file", metavar="FILE")
    sub = command("preview", "authoring:preview", "draw a layout, again on every save", "my.yaml --png my.png")
    sub.add_argument("file", metavar="FILE")
    sub.add_argument("--png", metavar="OUT", help="write a picture instead of opening a window")
    command("schema", "authoring:schema", "print a JSON Schema of ruleset files, for editors", "> cardcore.schema.json")
