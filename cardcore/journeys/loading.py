"""Builds a journey from its file."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cardcore import registry
from cardcore.errors import CardcoreError, quote, unknown
from cardcore.goals.definition import goal_from
from cardcore.journeys.definition import MAP_SIZE
from cardcore.journeys.files import JourneyFile, LevelEntry, installed_file, read_journey
from cardcore.journeys.journey import Back, Journey
from cardcore.journeys.level import Chapter, Level, Place
from cardcore.journeys.run import Run
from cardcore.journeys.shop import Ending
from cardcore.loading.document import Document, Key
from cardcore.loading.pictures import picture_from
from cardcore.loading.sources import Source, is_ours_at, is_path, locate, read_file
from cardcore.loading.themes import theme_text
from cardcore.values import read_only
from cardcore.wording import texts_of

_TELLING_KEYS = {"chapter", "levels", "carry", "on_loss"}


def load_journey(source: Source) -> Journey:
    """A journey from an installed name, the path of a YAML file, YAML text of several lines, or a dict."""
    if isinstance(source, str) and isinstance(found := locate(source, "journeys"), registry.Entry):
        return _installed(found)
    return build_journey(read_journey(source))


def is_journey(source: str) -> bool:
    """Whether a name or a path on the command line means a journey. A ruleset of that name comes first,
    unless it is ours and the journey is a user's."""
    if not is_path(source):
        game, journey = locate(source), locate(source, "journeys")
        return journey is not None and (game is None or (is_ours_at(game) and not is_ours_at(journey)))
    try:
        tree = read_file(Path(source)).tree
    except CardcoreError:
        return False
    keys = {key.lower() for key in tree} if isinstance(tree, dict) else set()
    # One whose `chapters` is missing or misspelt should hear that, and not that it has no piles.
    return "chapters" in keys or bool(keys & _TELLING_KEYS and not keys & {"piles", "extends"})


@cache
def _installed(entry: registry.Entry) -> Journey:
    return build_journey(installed_file(entry))


def build_journey(file: JourneyFile) -> Journey:
    document, keys = file.document, file.keys
    levels = tuple(_levels(file.entries(), document))
    backs = sorted(_backs(file), key=lambda back: back.stars)
    picture = picture_from(keys.map, file.folder, document, ("map",))
    modifiers = file.modifiers
    _check_run_keys(file)
    document.raise_problems()
    journey = Journey(
        name=file.name,
        title=texts_of(keys.title or file.name),
        help=texts_of(keys.help or "", multiline=True),
        levels=levels,
        carry=keys.carry,
        on_loss="end" if file.is_run else keys.on_loss,
        endless=keys.endless,
        winnable=keys.winnable,
        map=picture,
        backs=tuple(backs),
        modifiers=read_only(modifiers),
        menu_order=keys.menu_order,
        source=file.source,
    )
    if not file.is_run:
        return journey
    ending = keys.ending
    return Run(
        **vars(journey),
        lives=keys.lives,
        purse=keys.purse,
        slots=keys.slots,
        offer_count=keys.offers,
        pools=read_only(keys.pools),
        charms=read_only(keys.charms),
        ending=Ending(texts_of(ending.title), texts_of(ending.text), theme_text(ending.theme)),
    )


def _check_run_keys(file: JourneyFile) -> None:
    document, keys = file.document, file.keys
    for key in ("on_loss", "carry", "map") if file.is_run else ():
        if key in document.tree:
            document.report((key,), f"a run has no {key}: a miss costs one of its lives, and all else carries over")
    for name in keys.charms.keys() & file.modifiers.keys():
        document.report(("charms", name), "a modifier has this name too")
    for entry in file.entries():
        if entry.level.toll and not file.is_run:
            document.report((*entry.key, "toll"), "a toll is for a run; give the journey lives")
        for key, pool in (("pool", entry.level.pool), ("curses", entry.level.curses)):
            if pool and not keys.pools.get(pool):
                document.report((*entry.key, key), unknown("pool", pool, filter(keys.pools.get, keys.pools)))
    for pool in dict.fromkeys(entry.level.curses for entry in file.entries()):
        for number, name in enumerate(map(str, keys.pools.get(pool, ()))):
            if name not in keys.modifiers:
                document.report(("pools", pool, number), unknown("modifier", name, keys.modifiers))


def _backs(file: JourneyFile) -> Iterator[Back]:
    for name, back in file.keys.backs.items():
        if not name or "/" in name:  # the setting is JOURNEY/BACK
            file.document.report(("backs", name), f"a back's name is a word with no slash, not {quote(name)}")
        picture = picture_from(back.picture, file.folder, file.document, ("backs", name, "picture"))
        yield Back(name, texts_of(back.title or name), back.stars, picture)


def _levels(entries: list[LevelEntry], document: Document) -> Iterator[Level]:
    numbers: dict[str, int] = {}
    for entry in entries:
        key, level, name = entry.key, entry.level, entry.level.name or str(entry.number)
        if (first := numbers.setdefault(name, entry.number)) != entry.number:
            document.report((*key, "name"), f"two levels are named {quote(name)}: {first} and {entry.number}")
        caption = _place(entry.chapter.at, document, key[:2])
        chapter = Chapter(int(key[1]) + 1, texts_of(entry.chapter.title or ""), caption)
        title, lesson = texts_of(level.title) if level.title else None, texts_of(level.lesson or "")
        goals, place = tuple(map(goal_from, level.goals)), _place(level.at, document, key)
        yield Level(
            entry.number,
            name,
            chapter,
            lesson,
            goals,
            place,
            level.toll,
            level.pool,
            level.curses,
            title,
            entry.ruleset,
        )


def _place(at: tuple[float, float] | None, document: Document, owner: Key) -> Place | None:
    if at is None:
        return None
    (x, y), (width, height) = at, MAP_SIZE
    if x > width or y > height:
        document.report((*owner, "at"), f"[{x:g}, {y:g}] is off the map, which is {width} wide and {height} high")
    return x / width, y / height
