"""The command line's grammar."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NoReturn

from cardcore.errors import printable, unknown
from cardcore.packages import our_version

_EXAMPLES = """examples:
  cardcore                                 the menu of all games
  cardcore play NAME --deal 7              one deal, in a window
  cardcore play NAME --ui text --daily     today's deal, in the terminal
  cardcore play my.yaml --rules my.py      a game of your own
  cardcore solve NAME --deal 7 --best      the line with the highest score
  cardcore list                            the names of the games

`cardcore COMMAND --help` tells more."""


class _Parser(argparse.ArgumentParser):
    """Gives a mistake one line, and suggests the flag that was meant."""

    def __init__(self, **how: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **how)

    @cached_property
    def flags(self) -> list[str]:
        return ["--help", *re.findall(r"--[\w-]+", self.format_usage())]

    def refuse_unknown_flags(self, words: Sequence[str]) -> None:
        """Before parsing, or a mistyped flag that is required would be reported as missing."""
        for word in words:
            if word == "--":
                return
            name = word.partition("=")[0]
            is_flag = name.startswith("--") and " " not in word
            if is_flag and not any(flag.startswith(name) for flag in self.flags):  # a flag may be cut short
                self.error(unknown("argument", name, self.flags))

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


_AddCommand = Callable[[str, str, str, str], _Parser]


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print("cardcore", our_version())
        parser.exit()


def parse(words: Sequence[str]) -> argparse.Namespace:
    """The arguments by name, and a `handler`, which is "module:function" in this package."""
    parser, commands = _build()
    is_flag = words[0].startswith("--") and words[0] != "--help"
    if is_flag and words[0].partition("=")[0] in commands["play"].flags:  # the menu, as with no command
        words = ["play", *words]
    first = words[0]
    if first in commands:
        commands[first].refuse_unknown_flags(words[1:])
    elif first.startswith("-"):
        parser.refuse_unknown_flags([first])
    else:
        parser.error(unknown("command", first, commands))
    given, left_over = parser.parse_known_args(words)
    if left_over:
        command = commands[given.command]
        command.error(unknown("argument", left_over[0], command.flags))
    return given


def _build() -> tuple[_Parser, dict[str, _Parser]]:
    parser = _Parser(prog="cardcore", description="Play and write one-player card games.", epilog=_EXAMPLES)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, handler: str, summary: str, example: str) -> _Parser:
        epilog = f"example:\n  cardcore {name} {example}"
        sub = subparsers.add_parser(name, help=summary, description=summary, epilog=epilog)
        sub.set_defaults(handler=handler)
        if name not in ("export", "scores", "stats", "backup"):
            sub.add_argument("--rules", action="append", metavar="FILE.py", help="run this file and use its rules")
        return sub

    _add_playing(command)
    _add_records(command)
    _add_searching(command)
    _add_authoring(command)
    _add_publishing(command)
    _add_editing(command)
    return parser, subparsers.choices


def _ruleset(sub: _Parser, **how: Any) -> None:
    sub.add_argument("ruleset", metavar="RULESET", help="a game's name, or a YAML file", **how)
    sub.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="such as move_timer.seconds=20")
    _modifiers(sub)


def _modifiers(sub: _Parser) -> None:
    modifiers = "a modifier's name or file, or several with commas between; `cardcore list` names them"
    sub.add_argument("--with", dest="modifiers", action="append", default=[], metavar="MODIFIER", help=modifiers)


def _level(sub: _Parser) -> None:
    sub.add_argument("--level", metavar="N", help="one level of a journey, by its number or name")


def _deal(sub: _Parser, required: bool) -> Any:
    group = sub.add_mutually_exclusive_group(required=required)
    group.add_argument("--deal", metavar="N", help="a deal number, or one of Microsoft's as ms146692")
    group.add_argument("--deck", metavar="CARDS", help="the cards in dealing order, or a file that holds them")
    group.add_argument("--board", metavar="FILE", help="the table as it lies, a pile or a row to a line, or JSON")
    group.add_argument("--daily", nargs="?", const="", metavar="DATE", help="everyone's deal for today, or a date")
    return group


def _display(sub: _Parser) -> None:
    sub.add_argument("--ui", metavar="NAME", help="pygame, text, web or json (default: the window, else the terminal)")
    sub.add_argument("--lines", action="store_true", help="describe the table in words, a line at a time")
    sub.add_argument("--ascii", action="store_true", help="draw the terminal's cards in plain characters")
    sub.add_argument("--language", metavar="CODE", help="en or ru (default: the setting, else the system's)")


def _add_playing(command: _AddCommand) -> None:
    sub = command("play", "playing:play", "play a game or a journey, or open the menu", "NAME --ui text --deal 7")
    _ruleset(sub, nargs="?")
    _level(sub)
    group = _deal(sub, required=False)
    group.add_argument("--winnable", action="store_true", help="deal only games that can be won")
    for name in ("easy", "hard"):
        summary = f"deal only games that can be won, and are {name}"
        group.add_argument(f"--{name}", dest="difficulty", action="store_const", const=name, help=summary)
    group.add_argument("--resume", action="store_true", help="go on with the last unfinished game")
    group.add_argument("--seed", metavar="N", help="of a run, such as a friend's")
    group.add_argument("--challenge", nargs="?", const="", metavar="DATE/N", help="a day's challenges, or one of them")
    _display(sub)
    sub.add_argument("--player", metavar="NAME", help="whose game this is")
    sub.add_argument("--trace", action="store_true", help="log which plugin offers, vetoes and scores each move")
    sub = command("challenges", "challenges:challenges", "show the daily challenges", "2027-01-31")
    sub.add_argument("date", nargs="?", default="", metavar="DATE", help="default: today")
    sub.add_argument("--json", action="store_true", help="print JSON, with a line of moves for each")
    command(
        "list", "playing:list_plugins", "show the games, journeys, modifiers and plugins, and where each is from", ""
    )


def _add_records(command: _AddCommand) -> None:
    for name, summary in (("scores", "show the high scores"), ("stats", "show games played, wins and streaks")):
        sub = command(name, f"records:{name}", summary, "NAME --csv")
        _ruleset(sub, nargs="?")
        sub.add_argument("--player", metavar="NAME", help="only this player")
        group = sub.add_mutually_exclusive_group()
        group.add_argument("--json", dest="format", action="store_const", const="json", help="print JSON")
        group.add_argument("--csv", dest="format", action="store_const", const="csv", help="print CSV")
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
    where = sub.add_mutually_exclusive_group(required=True)
    where.add_argument("file", nargs="?", metavar="FILE")
    where.add_argument("--link", action="store_true", help="print the ending of a link that challenges a friend")
    sub.add_argument("--game", type=int, metavar="N", help="its number in `cardcore scores` (default: the last)")
    sub = command("import", "records:take_in", "verify a friend's game and add it to the scores", "game.json")
    sub.add_argument("file", metavar="FILE")
    sub = command("backup", "backups:backup", "write all players, progress and settings to one file", "my.cardcore")
    sub.add_argument("file", metavar="FILE")
    sub = command("restore", "backups:restore", "join a backup with what is here", "my.cardcore")
    sub.add_argument("file", metavar="FILE")


def _add_searching(command: _AddCommand) -> None:
    solve = command("solve", "searching:solve", "find out whether a deal can be won, and how", "NAME --deal 7 --json")
    analyse = command("analyse", "searching:analyse", "measure how hard a game is", "my.yaml --deals 1-1000")
    for sub in (solve, analyse):
        _ruleset(sub)
        _level(sub)
        sub.add_argument("--seconds", type=float, default=10, help="the time for one deal (default: 10)")
        sub.add_argument("--json", action="store_true", help="print JSON")
    _deal(solve, required=True)
    solve.add_argument("--best", action="store_true", help="find the highest score, time bonuses aside")
    analyse.add_argument("--deals", default="1-200", metavar="FIRST-LAST", help="or a count (default: 1-200)")
    analyse.add_argument("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    analyse.add_argument("--no-coach", action="store_true", help="only solve")
    summary = "let a casual player play many deals, at once"
    sub = command("simulate", "difficulty:simulate", summary, "my.yaml --deals 10000")
    _ruleset(sub)
    _level(sub)
    sub.add_argument("--deals", default="1-2000", metavar="FIRST-LAST", help="or a count (default: 1-2000)")
    sub.add_argument("--json", action="store_true", help="print JSON")
    sub = command("tune", "difficulty:tune", "find the stock that gives a win rate", "my.yaml --win-rate 50")
    _ruleset(sub)
    _level(sub)
    sub.add_argument("--win-rate", required=True, metavar="PERCENT", help="that of the casual player")
    sub.add_argument("--out", metavar="NEW.yaml", help="write there, and leave the file as it is")


def _add_authoring(command: _AddCommand) -> None:
    sub = command("new", "authoring:new", "write a working game or journey to start from", "oasis --yaml")
    sub.add_argument("name", metavar="NAME")
    sub.add_argument("--from", dest="parent", metavar="RULESET", help="start as a variant of this game or file")
    sub.add_argument("--journey", action="store_true", help="write a journey of three levels")
    sub.add_argument("--yaml", action="store_true", help="write only NAME.yaml, not a package")
    sub = command("show", "authoring:show", "print a game as one whole YAML file", "NAME > my.yaml")
    _ruleset(sub)
    _level(sub)
    sub = command(
        "check", "authoring:check", "find every mistake in a ruleset, journey or modifier, then test it", "my.yaml"
    )
    sub.add_argument("file", metavar="FILE")
    _level(sub)
    _modifiers(sub)
    summary = "draw a layout or a journey's levels, again on every save"
    sub = command("preview", "authoring:preview", summary, "my.yaml --png my.png")
    sub.add_argument("file", metavar="FILE")
    sub.add_argument("--png", metavar="OUT", help="write a picture instead of opening a window")
    _level(sub)
    summary = "print a JSON Schema of ruleset files, for editors"
    sub = command("schema", "authoring:schema", summary, "> cardcore.schema.json")
    group = sub.add_mutually_exclusive_group()
    group.add_argument("--journey", action="store_true", help="of journey files instead")
    group.add_argument("--modifier", action="store_true", help="of a modifier's own file instead")


def _add_publishing(command: _AddCommand) -> None:
    sub = command("web", "publishing:web", "write a static site that plays games in a browser", "my.yaml --out site")
    games = "games and journeys, by name or file (default: all that are installed)"
    sub.add_argument("rulesets", nargs="*", metavar="RULESET", help=games)
    sub.add_argument("--out", metavar="DIR", help="the folder to write; --serve can do without")
    sub.add_argument("--zip", metavar="FILE", help="write the site as one file, to upload to a host such as itch.io")
    sub.add_argument("--serve", action="store_true", help="then show it on this computer's loopback address")
    sub.add_argument("--port", type=int, metavar="N", help="for --serve (default: 8000, or else any that is free)")
    sub.add_argument("--open", nargs="?", const="", metavar="LINK", help="serve, and open a browser, as at game=NAME")
    sub.add_argument("--link", action="store_true", help="only print a link's ending that holds the one game named")


def _add_editing(command: _AddCommand) -> None:
    sub = command("edit", "editing:edit", "open the level editor in a browser", "my.yaml")
    sub.add_argument("file", nargs="?", metavar="FILE", help="a YAML file or a game's name, to start from")
    sub.add_argument("--port", type=int, metavar="N", help="(default: 8000, or else any that is free)")
