"""The pages of a journey: its map, a level's goals, its scores and its card backs."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.errors import printable
from cardcore.flow.actions import Actions
from cardcore.flow.pages.help import goal_blocks, legend, new_marks
from cardcore.flow.pages.items import back_item, help_item, way_back
from cardcore.flow.pages.players import shown_name
from cardcore.flow.pages.reports import listed_name
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.loading.clocks import has_clock
from cardcore.present.blocks import Block, Choices, Item, Map, Stars, Stop, Table, Text
from cardcore.present.page import Page
from cardcore.records.tickets import local_date
from cardcore.wording import Translator, plural, say

if TYPE_CHECKING:
    from cardcore.records.journeys import FinalScore

#: What each setting of a journey's clock multiplies its time limits by.
CLOCKS = {"usual": 1, "slow": 2.5, "off": 0}
_LONG_TEXT = 240  # characters, beyond which a journey's help is set as prose
_CLOCK_WORDS = {"usual": say("usual"), "slow": say("slow"), "off": say("off")}


class JourneyStatus(NamedTuple):
    """One player's way through one journey."""

    journey: Journey
    progress: Progress
    clock: str
    best_score: int | None

    @property
    def looks(self) -> Level:
        return self.journey.next_level(self.progress) or self.journey.levels[-1]


def journey_item(tr: Translator, actions: Actions, status: JourneyStatus) -> Item:
    journey, progress = status.journey, status.progress
    item = Item("journey", tr(journey.title), partial(actions.journeys.show, journey), key="j", picture="way")
    if progress.seed and not progress.is_over:
        item.value = tr(status.looks.title)
    elif journey.on_loss != "retry":
        item.value = "" if status.best_score is None else tr("best {score}", score=status.best_score)
    elif level := journey.next_level(progress):
        item.value = tr("Level {number} of {total}", number=level.number, total=len(journey.levels))
    else:
        item.done = True
    if progress.stars:
        item.value = " · ".join(filter(None, (item.value, _stars_text(tr, progress.stars))))
    return item


def journey_page(tr: Translator, actions: Actions, status: JourneyStatus, is_saved: bool) -> Page:
    """A map where levels can be played again, and otherwise the state of the present run."""
    journey, progress, ways_on = status.journey, status.progress, []
    if level := journey.next_level(progress):
        label = tr("Go on") if progress.reached or is_saved else tr("Start")
        show = partial(actions.journeys.show_level, journey, level)
        ways_on.append(Item("next-level", label, show, tr(level.title), role="main"))
    if (progress.reached and journey.keeps_score) or (progress.is_over and journey.on_loss != "retry"):
        ways_on.append(Item("start-again", tr("Start again"), partial(actions.journeys.start_again, journey)))
    others = [clock_item(tr, actions, status)] if has_clock(status.looks.ruleset) else []
    if journey.keeps_score:
        others.append(Item("scores", tr("High scores"), partial(actions.journeys.show_scores, journey)))
    if journey.backs and actions.journeys.shows_backs():
        others.append(Item("backs", tr("Card backs"), partial(actions.journeys.show_backs, journey)))
    others.append(back_item(tr, actions))
    is_map, story = journey.on_loss == "retry", tr(journey.help)
    is_prose = is_map or len(story) > _LONG_TEXT
    blocks: list[Block] = [Text(line, "prose" if is_prose else "plain") for line in story.split("\n") if line]
    if is_map:
        blocks.insert(0, Stars(progress.stars, journey.most_stars))
        blocks += [Choices(ways_on, area="foot"), _map(tr, actions, status), Choices(others, area="foot")]
    else:
        figures = [(tr("Deals behind you"), str(progress.reached)), (tr("Score"), str(progress.score))]
        blocks[:0] = [Table("figures", figures)] if progress.reached or progress.is_over else []
        blocks.append(Choices(ways_on + others))
    return Page("journey", tr(journey.title), blocks, status.looks.ruleset, "map" if is_map else "list")


def clock_item(tr: Translator, actions: Actions, status: JourneyStatus) -> Item:
    turn = partial(actions.journeys.turn_clock, status.journey)
    return Item("clock", tr("Clock"), value=tr(_CLOCK_WORDS[status.clock]), adjust=turn)


def giving_up_page(tr: Translator, actions: Actions, status: JourneyStatus) -> Page:
    """Where a loss counts, a level cannot be dealt again."""
    is_the_end = status.journey.on_loss == "end"
    cost = tr("A loss ends this run.") if is_the_end else tr("After a loss comes the next level.")
    items = [
        Item("back", tr("Go on playing"), actions.menus.back, role="main"),
        Item("give-up", tr("Give it up: it counts as lost"), actions.games.give_up),
    ]
    blocks = [Text(f"{tr('There is no second deal here.')} {cost}"), Choices(items)]
    return Page("giving-up", tr("This game is not over"), blocks, status.looks.ruleset)


def _map(tr: Translator, actions: Actions, status: JourneyStatus) -> Map:
    journey, progress = status.journey, status.progress
    next_level, stops = journey.next_level(progress), []
    for level in journey.levels:
        stop = Stop(f"level/{level.number}", tr(level.title), number=level.number, chapter=tr(level.chapter.title))
        stop.place, stop.stars = level.place, (len(progress.met(level.name)), len(level.goals))
        stop.done, stop.is_next = level.name in progress.goals, level is next_level
        if stop.is_next or level.number <= progress.reached:
            stop.act = partial(actions.journeys.show_level, journey, level)
        stops.append(stop)
    chapters = {level.chapter.number: level.chapter for level in journey.levels}.values()
    return Map(stops, journey.map, [(tr(chapter.title), chapter.place) for chapter in chapters if chapter.place])


def level_page(tr: Translator, actions: Actions, status: JourneyStatus, level: Level, is_saved: bool) -> Page:
    journey, progress, ruleset = status.journey, status.progress, level.ruleset
    blocks: list[Block] = [Text(place_text(tr, status, level), "aside")]
    if lesson := tr(level.lesson):
        marks = new_marks(journey, level)
        blocks.append(legend(tr, marks, lesson) if marks else Text(lesson))
    blocks += goal_blocks(tr, level, progress)
    start = partial(actions.journeys.start_level, journey, level)
    play = Item("play", tr("Continue") if is_saved else tr("Play"), start, role="main")
    how_to_play = help_item(tr, partial(actions.journeys.show_level_help, journey, level), "quiet")
    blocks.append(Choices([play, how_to_play, back_item(tr, actions, "quiet")]))
    return Page("level", tr(level.title), blocks, ruleset, shows_table=True)


def place_text(tr: Translator, status: JourneyStatus, level: Level) -> str:
    if status.journey.endless:
        place = tr("Deal {deal}", deal=status.progress.reached + 1)
    else:
        place = tr("Level {number} of {total}", number=level.number, total=len(status.journey.levels))
    return " · ".join(filter(None, (tr(level.chapter.title), place)))


def scores_page(
    tr: Translator, actions: Actions, status: JourneyStatus, scores: Sequence["FinalScore"], was_played: bool
) -> Page:
    rows = [
        (
            listed_name(tr, rank, shown_name(tr, each.player), each.helped),
            local_date(each.finished),
            str(each.levels),
            str(each.score),
        )
        for rank, each in enumerate(scores, 1)
    ]
    blocks: list[Block] = [Table("columns", rows, (tr("Player"), tr("Date"), tr("Deals"), tr("Score")))] if rows else []
    if extras := status.progress.extras:
        blocks.append(Text(tr("These runs also offered: {names}.", names=printable(", ".join(extras))), "aside"))
    if was_played:
        blocks.append(Text(tr("A run is listed when it ends. Those that are unranked are left out.")))
    elif not scores:
        blocks.append(Text(tr("No games yet.")))
    title = f"{tr('High scores')}: {tr(status.journey.title)}"
    return Page("journey-scores", title, [*blocks, way_back(tr, actions)], status.looks.ruleset)


def backs_page(tr: Translator, actions: Actions, status: JourneyStatus, chosen: str) -> Page:
    journey, stars = status.journey, status.progress.stars
    choose = partial(actions.menus.change_setting, "card_back")
    items = [Item("own-back", tr("The theme's own"), partial(choose, ""), done=not chosen)]
    for back in journey.backs:
        name = f"{journey.name}/{back.name}"
        item = Item(name, tr(back.title), picture=back.picture, done=name == chosen)
        if stars >= back.stars:
            item.act = partial(choose, name)
        else:
            item.value = _stars_text(tr, back.stars)
        items.append(item)
    blocks = [Stars(stars, journey.most_stars), Choices(items, "cards"), Choices([back_item(tr, actions)])]
    return Page("backs", tr("Card backs"), blocks, status.looks.ruleset)


def _stars_text(tr: Translator, stars: int) -> str:
    return tr(plural("{n} star", "{n} stars", stars))
