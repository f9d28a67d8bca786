"""A page in sentences, for someone who listens."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardcore import Translator, plural, say
from cardcore.flow import Note
from cardcore.present import Calendar, Chart, Choices, Item, Legend, Map, Notes, Page, Stars, Stop, Table, Text
from cardcore_text.words import sentence

_GOALS = {"open": say("Goal: {goal}"), "met": say("Goal met: {goal}"), "missed": say("Goal missed: {goal}")}
_LONGEST_MENU = 30  # games, beyond which only the families are read out
_DAYS = {"won": say("Won on these dates: {days}"), "lost": say("Lost on these dates: {days}")}


def note_sentence(tr: Translator, note: Note) -> str:
    """For a note that is already translated."""
    return sentence(tr(_GOALS[note.state], goal=note.text) if note.state in _GOALS else note.text)


def numbered(page: Page) -> list[int]:
    """The items that are chosen by their place in the list. A level goes by its own number."""
    return [index for index, item in enumerate(page.items) if item.number is None]


def typing_prompt(tr: Translator, item: Item) -> str:
    if item.label.endswith("?"):
        return f"{item.label} {tr('Type it, then press Enter.')}"
    return tr("{item}: type it, then press Enter.", item=item.label)


def page_lines(tr: Translator, page: Page, with_items: bool, with_figures: bool = False) -> Iterator[str]:
    """Without its items it is the bare report that scripts read. The figures are its chart and its high scores.
    They are for a person, who is also spared the whole of a long menu."""
    yield sentence(page.title)
    for block in page.blocks:
        match block:
            case Text() if block.look != "keys":
                yield block.text
            case Legend():
                yield from filter(None, [block.lesson, *(line for _, line in block.marks)])
            case Table() if block.look != "ranking":
                for cells in filter(None, (block.heading, *block.rows, block.total)):
                    yield sentence((": " if len(cells) == 2 else ", ").join(filter(None, cells)))
            case Table() if with_figures:
                rows = [f"{player}: {score}" for _, player, score in block.rows]
                yield _listed(block.caption, rows, block.marked, tr("this game"), between="; ")
            case Chart() if with_figures and len(block.scores) > 1:
                yield _listed(block.caption, block.scores, block.losses, tr("lost"))
            case Stars() if with_items:
                yield sentence(_stars(tr, (block.earned, block.possible))) + f" {tr('Well done!')}" * block.celebrates
            case Notes() if with_items:
                for note in block.notes:
                    yield note.text if note.state == "plain" else note_sentence(tr, note)
            case Calendar() if with_items:
                yield _calendar(tr, block)
            case Map() if with_items:
                yield from _levels(tr, block.items)
    if with_items:
        yield from _menu(tr, page, with_figures) if page.kind == "gallery" else _choices(tr, page)


def _listed(caption: str, values: Sequence[object], marked: Sequence[int], mark: str, between: str = ", ") -> str:
    return sentence(
        f"{caption}: " + between.join(f"{each}" + f" ({mark})" * (n in marked) for n, each in enumerate(values))
    )


def _stars(tr: Translator, stars: tuple[int, int]) -> str:
    return tr("stars: {earned} of {possible}", earned=stars[0], possible=stars[1])


def _calendar(tr: Translator, month: Calendar) -> str:
    days = [day for week in month.weeks for day in week if day and day.outcome]
    played = {outcome: ", ".join(str(day.number) for day in days if day.outcome == outcome) for outcome in _DAYS}
    parts = [tr(_DAYS[outcome], days=numbers) for outcome, numbers in played.items() if numbers]
    if begun := [day for week in month.weeks for day in week if day and day.tasks and day.tasks[0] and not day.outcome]:
        parts.append(tr("Days partly done: {days}", days=", ".join(str(day.number) for day in begun)))
    return " ".join(map(sentence, [month.title, *(parts or [tr("No days played")])]))


def _levels(tr: Translator, levels: Sequence[Stop]) -> Iterator[str]:
    for group, members in groupby((item for item in levels if item.act), key=lambda item: item.chapter):
        yield from [sentence(group)] * bool(group)
        for item in members:
            parts = [tr("Level {number}: {title}", number=item.number, title=item.label)]
            parts += [_stars(tr, item.stars)] if item.stars and item.done else []
            yield sentence(", ".join(parts + [tr("next")] * item.is_next))
    if locked := sum(not item.act for item in levels):
        yield tr(plural("{n} more level is locked.", "{n} more levels are locked.", locked))


def _menu(tr: Translator, page: Page, may_fold: bool) -> Iterator[str]:
    families = page.families
    is_folded = may_fold and page.search is None and sum(len(family.items) for family in families) > _LONGEST_MENU
    for block in page.all(Choices):
        if not (is_folded and block.look == "tiles"):
            yield from [f"{block.title}:"] * bool(block.title)
            yield from (_choice(tr, page.index[item] + 1, item) for item in block.items)
        elif block is families[0]:
            yield sentence(f"{tr('Families')}: {', '.join(f'{each.title} ({len(each.items)})' for each in families)}")
    if page.search is not None:
        yield tr("Type a number, or another search. Enter alone goes back.")
    elif is_folded:
        yield tr("Type a number, part of the name of a game or a family, or / for all the games.")
    else:
        yield tr("Type a number.")
        yield tr("Or type part of a name, to find a game.")


def _choice(tr: Translator, number: int, item: Item) -> str:
    value = f" ({item.value})" if item.label.endswith("?") else f": {item.value}"
    return f"{number}. {item.label}" + value * bool(item.value) + f", {tr('done')}" * item.done


def _ware(tr: Translator, number: int, item: Item) -> str:
    parts = [_choice(tr, number, item), item.note, tr("Not available now") * item.is_out_of_reach]
    return " ".join(sentence(part) for part in parts if part)


def _choices(tr: Translator, page: Page) -> Iterator[str]:
    items = dict(enumerate((page.items[index] for index in numbered(page)), 1))
    wares = {item: block for block in page.wares for item in block.items}
    for number, item in items.items():
        if (block := wares.get(item)) and block.title and item is block.items[0]:
            yield f"{block.title}:"
        yield _ware(tr, number, item) if block else _choice(tr, number, item)
    yield tr("Type a number, or level and its number.") if page.kind == "map" else tr("Type a number.")
    for number, item in items.items():
        if item.enter and page.kind == "result":
            yield tr("{question} Type {number} to answer.", question=item.label, number=number)
        elif item.adjust and page.calendar:
            yield tr("Type {number} - to turn back.", number=number)
