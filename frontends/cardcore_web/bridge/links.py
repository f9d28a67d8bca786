"""What a link's fragment asks to play, and the fragment for a game.

    game=scarab&deal=7&move_timer.seconds=20    game=klondike&with=any-card    journey=nile    rules=PACKED_YAML&deal=7

A link is a stranger's text. It names only what is installed, and never a file.
"""

import datetime
import json
import re
from collections.abc import Collection
from dataclasses import replace
from difflib import get_close_matches
from urllib.parse import urlencode

import cardcore
from cardcore import InputError, Journey, Ruleset, say
from cardcore.flow import (
    Launch,
    challenge_launch,
    check_gradable,
    lone_ruleset,
    modifier_names,
    parse_seed,
    printable,
    with_house_rules,
)
from cardcore_web.bridge.link_keys import DEALS, GAMES, ONLY_ONE, PUNCTUATION, read_link, within_limit
from cardcore_web.bridge.packing import pack, unpack

NO_GAME = say("This link names no game.")


def launch_of(fragment: str, offered: Collection[str] | None = None) -> Launch:
    """If the link names no game and only one is `offered`, it means that one."""
    link = read_link(fragment)
    given, language = link.given, link.language
    if given.keys().isdisjoint(GAMES) and offered is not None and len(offered) == 1:
        (given["game"],) = offered
    games, deals = given.keys() & GAMES, given.keys() & DEALS
    if len(games) > 1 or len(deals) > 1:
        raise InputError(ONLY_ONE)
    if not games:
        if deals or given.keys() & {"level", "beat", "with"}:
            raise InputError(NO_GAME)
        return Launch(language=language)
    (kind,) = games
    if kind == "challenge":
        return replace(challenge_launch(given[kind].rstrip(PUNCTUATION)), resume="resume" in given, language=language)
    named = lone_ruleset(unpack(given[kind])) if kind == "rules" else _named(given[kind], kind)
    if isinstance(named, Journey) and "level" not in given:
        seed = parse_seed(given["seed"].rstrip(PUNCTUATION)) if "seed" in given else None
        return Launch(journey=named, seed=seed, resume="resume" in given, language=language)
    ruleset = _level(named, given["level"]) if isinstance(named, Journey) else named
    options = {key: value for key, value in given.items() if "." in key}
    ruleset = with_house_rules(ruleset, options, _modifiers_in(given.get("with", ""), ruleset))
    if given.keys() & {"easy", "hard"}:
        check_gradable(ruleset)
    return Launch(
        ruleset,
        offered_options(ruleset) | options if "deal" in given else options,
        deal=_deal(ruleset, given["deal"]) if "deal" in given else None,
        deck=given.get("deck"),
        board=given.get("board"),
        daily=_date(given["daily"]) if "daily" in given else None,
        winnable="winnable" in given,
        resume="deal" in given and "new" not in given,
        fresh="new" in given,
        ended="ended" in given,
        beat=given.get("beat"),
        from_link=True,
        modifiers=ruleset.modified_by if given.keys() & {"with", "deal"} else None,
        difficulty="easy" if "easy" in given else "hard" if "hard" in given else None,
        language=language,
    )


def unread_in(fragment: str, launch: Launch) -> str:
    """A notice of what the launch has left out of its link, or nothing."""
    link = read_link(fragment)
    idle = [] if launch.ruleset else [key for key in link.given if key in (*DEALS, "with") or "." in key]
    parts = [*link.unread, *(f"{key}={link.given[key]}" for key in idle)]
    return say('This part of the link was not understood: "{text}".', text=_short("&".join(parts))) if parts else ""


def fragment_of(launch: Launch, whole: bool = False) -> str:
    """The other way. A ruleset that is not installed, or is wanted `whole`, goes into the link with its pictures."""
    parts: dict[str, object] = {}
    if launch.challenges:
        return in_language(_of_challenge(launch), launch.language)
    if launch.journey:
        parts = {"journey": launch.journey.name, "seed": launch.seed}
    elif launch.ruleset:
        by_name = None if whole else _by_name(launch.ruleset) or _by_level(launch.ruleset)
        parts = by_name or {"rules": pack(_definition_of(launch.ruleset))}
    board = launch.board if isinstance(launch.board, str) else None
    parts |= {"deal": launch.deal, "daily": launch.daily, "deck": launch.deck, "board": board}
    parts |= {"winnable": "yes" if launch.winnable else None, "lang": launch.language, "beat": launch.beat}
    parts |= {launch.difficulty: "yes"} if launch.difficulty else {}
    fragment = within_limit(urlencode({key: value for key, value in parts.items() if value is not None}, safe=","))
    return fragment + "&ended" * launch.ended + "&resume" * bool(launch.journey and launch.resume)


def of_journey(level: Ruleset, resume: bool = False) -> str:
    """A journey chooses its own deals, so the link leads to its map, or goes on with a level that was begun.
    A level's ruleset is named JOURNEY:NUMBER."""
    return urlencode({"journey": level.name.rpartition(":")[0]}) + ("&resume" if resume else "")


def _of_challenge(launch: Launch) -> str:
    return f"challenge={launch.challenges}" + (f"/{launch.challenge}&resume" if launch.challenge else "")


def of_editor(text: str, file_name: str) -> str:
    parts = {"rules": text and pack(text), "file": file_name}
    return within_limit(f"edit&{urlencode({key: value for key, value in parts.items() if value})}".rstrip("&"))


def of_yaml(text: str) -> str:
    return within_limit(f"rules={pack(text)}")


def installed_in(given: dict[str, str]) -> tuple[str, int | None] | None:
    """The name of the game that a link's keys ask for, or of the journey with its level's number."""
    kind = next((kind for kind in ("game", "journey") if kind in given), None)
    if kind is None:
        return None
    named = _named(given[kind], kind)
    if isinstance(named, Journey):
        return named.name, int(_level(named, given.get("level", "1")).name.rpartition(":")[2])
    return named.name, None


def in_language(fragment: str, language: str | None) -> str:
    return f"{fragment}&lang={language}".removeprefix("&") if language else fragment


def differ_in_language(fragment: str, other: str) -> bool:
    """Whether that is all that they differ in."""
    ours, theirs = read_link(fragment).given, read_link(other).given
    return ours.pop("lang", None) != theirs.pop("lang", None) and ours == theirs


def _by_name(ruleset: Ruleset) -> dict[str, object] | None:
    if ruleset.name not in cardcore.ruleset_names():
        return None
    names = tuple(each.name for each in ruleset.modified_by)
    try:
        usual = with_house_rules(ruleset.name, None, names)
        options = {
            key: _option_text(each.value) for key, each in ruleset.options.items() if usual.options.get(key) != each
        }
        is_same = cardcore.load_ruleset(usual, options).fingerprint == ruleset.fingerprint
    except cardcore.CardcoreError:
        return None
    return {"game": ruleset.name, "with": ",".join(names) or None, **options} if is_same else None


def _modifiers_in(text: str, ruleset: Ruleset) -> tuple[str, ...]:
    """Only known names get through, since anything else might be taken for a file."""
    names = tuple(filter(None, re.split(r"[,\s]+", text.rstrip(PUNCTUATION))))
    for name in names:
        if name not in ruleset.modifiers and not (re.fullmatch(r"[\w-]+", name) and name in modifier_names()):
            raise InputError(say('This game has no house rule "{name}".', name=_short(name)))
    return names


def _by_level(ruleset: Ruleset) -> dict[str, object] | None:
    name, _, number = ruleset.name.rpartition(":")
    levels = cardcore.load_journey(name).levels if name in cardcore.journey_names() else ()
    is_level = any(str(each.number) == number and each.ruleset.fingerprint == ruleset.fingerprint for each in levels)
    return {"journey": name, "level": number} if is_level else None


def offered_options(ruleset: Ruleset) -> dict[str, str]:
    """A shared deal is the same game for everyone, whatever options they have stored."""
    return {
        key: _option_text(each.value) for key, each in ruleset.options.items() if each.label and each.value is not None
    }


def _option_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _definition_of(ruleset: Ruleset) -> str:
    """JSON is YAML too."""
    definition = json.loads(cardcore.new_game(ruleset, deal=1).dumps())["definition"]
    return json.dumps({"title": ruleset.name} | definition, ensure_ascii=False)


def _named(written: str, kind: str) -> Ruleset | Journey:
    """The `kind` only settles a name that both a game and a journey have."""
    games, journeys = cardcore.ruleset_names(), cardcore.journey_names()
    known = [*games, *journeys]
    alike = {name for name in known if _plain(name) == _plain(written)}
    if written in known or len(alike) == 1:
        name = written if written in known else alike.pop()
        is_journey = name in journeys and (kind == "journey" or name not in games)
        return cardcore.load_journey(name) if is_journey else cardcore.load_ruleset(name)
    if close := get_close_matches(written[:60].lower(), known, n=1, cutoff=0.7):
        raise InputError(
            say('This site has no game "{name}". Did you mean "{other}"?', name=_short(written), other=close[0])
        )
    raise InputError(say('This site has no game "{name}".', name=_short(written)) if written else NO_GAME)


def _plain(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.rstrip(PUNCTUATION).casefold())


def _short(text: str) -> str:
    return printable(text[:60])


def _level(journey: Journey, wanted: str) -> Ruleset:
    """To play alone, by its number or its name."""
    for level in journey.levels:
        if {wanted, wanted.rstrip(PUNCTUATION)} & {str(level.number), level.name}:
            return level.ruleset
    raise InputError(say('This journey has no level "{name}".', name=_short(wanted)))


def _deal(ruleset: Ruleset, text: str) -> int | str | None:
    """It is dealt once here, so that a bad number is refused before the game on the table is left."""
    is_number = text.isascii() and text.isdecimal() and len(text) < 100
    return cardcore.new_game(ruleset, deal=int(text) if is_number else text).deal


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text) if text else datetime.date.today()
    except ValueError:
        raise InputError(say('"{text}" is no date, such as 2026-12-25.', text=_short(text))) from None
