"""How to play: a briefing with the goal and the special cards, and the full rules."""

from collections.abc import Collection, Sequence
from functools import partial

from cardcore.engine.display import MarkStyle
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.flow.actions import Actions
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.loading.help import goal_paragraphs, mark_line, marks_in_play, rule_paragraphs
from cardcore.present.blocks import Block, Choices, Item, Legend, Note, Notes, Text
from cardcore.present.page import Page
from cardcore.present.tokens import tokens_of
from cardcore.wording import Translator, say

_COMMAND_KEYS = {
    "undo": say("U undoes"),
    "redo": say("Y redoes"),
    "hint": say("H hints"),
    "pause": say("P pauses"),
    "new": say("N deals anew"),
    "restart": say("R restarts"),
    "menu": say("Esc opens the menu"),
}


def full_rules(tr: Translator, actions: Actions, ruleset: Ruleset, disabled: Collection[str]) -> Page:
    recipe = recipe_of(ruleset)
    blocks: list[Block] = [Text(text, "prose") for text in rule_paragraphs(recipe, ruleset.layout, tr)]
    blocks += [Text(token.words, "prose") for token in tokens_of(ruleset, tr)]
    if marks := marks_in_play(recipe):
        blocks.append(legend(tr, marks))
    blocks += [Text(_keys(tr, ruleset, disabled), "keys"), Choices([_got_it(tr, actions)], area="foot")]
    return Page("help", tr(ruleset.title), blocks, ruleset, shows_table=True)


def game_briefing(tr: Translator, actions: Actions, ruleset: Ruleset) -> Page:
    """For a game that has special cards."""
    return _briefing(tr, actions, ruleset, [legend(tr, marks_in_play(recipe_of(ruleset)))])


def level_briefing(
    tr: Translator, actions: Actions, journey: Journey, level: Level, progress: Progress, ruleset: Ruleset
) -> Page:
    """`ruleset` is the level's, under the player's clock. Special cards that are not new here are only named."""
    blocks, marks = goal_blocks(tr, level, progress), marks_in_play(recipe_of(ruleset))
    if lesson := tr(level.lesson):
        blocks.append(Text(lesson))
    if new := new_marks(journey, level):
        blocks.append(legend(tr, new))
    elif marks:
        named = [(style, tr(style.label or style.name)) for style in marks]
        names = ", ".join(dict.fromkeys(name for _, name in named))
        blocks.append(Legend(named, tr("Special cards here: {names}.", names=names)))
    return _briefing(tr, actions, ruleset, blocks, idle_commands(journey))


def idle_commands(journey: Journey) -> Collection[str]:
    """Where a loss counts, a level cannot be dealt again."""
    return () if journey.on_loss == "retry" else ("new", "restart")


def legend(tr: Translator, marks: Sequence[MarkStyle], lesson: str = "") -> Legend:
    return Legend([(style, mark_line(style, tr)) for style in marks], lesson)


def new_marks(journey: Journey, level: Level) -> list[MarkStyle]:
    """Those that the level before did not have."""
    earlier = journey.levels[level.number - 2].ruleset if level.number > 1 else None
    known = {style.name for style in marks_in_play(recipe_of(earlier))} if earlier else set()
    return [style for style in marks_in_play(recipe_of(level.ruleset)) if style.name not in known]


def goal_blocks(tr: Translator, level: Level, progress: Progress) -> list[Block]:
    met = progress.met(level.name)
    goals = [Note(tr(goal.text), "met" if number in met else "open") for number, goal in enumerate(level.goals)]
    return [Notes(goals)] if goals else []


def _briefing(
    tr: Translator, actions: Actions, ruleset: Ruleset, blocks: list[Block], disabled: Collection[str] = ()
) -> Page:
    goal = [Text(text) for text in goal_paragraphs(recipe_of(ruleset), ruleset.layout, tr)]
    rules = Item("rules", tr("Full rules"), partial(actions.menus.show_rules, ruleset, disabled), role="quiet")
    foot = Choices([_got_it(tr, actions), rules], area="foot")
    return Page("briefing", tr(ruleset.title), [*goal, *blocks, foot], ruleset)


def _got_it(tr: Translator, actions: Actions) -> Item:
    return Item("back", tr("Got it"), actions.menus.back, role="main")


def _keys(tr: Translator, ruleset: Ruleset, disabled: Collection[str]) -> str:
    """Only those that do something in this game."""
    keys = [tr("Keys: a card's own key plays it, or use the arrows and Enter.")]
    if any(pile.role == "stock" for pile in ruleset.layout.piles):
        keys.append(tr("Space draws."))
    if recipe_of(ruleset).rulebook.has("routine_move"):
        keys.append(tr("F finishes a game that has only routine moves left."))
    keys.append(", ".join(tr(words) for command, words in _COMMAND_KEYS.items() if command not in disabled) + ".")
    return " ".join(keys)
