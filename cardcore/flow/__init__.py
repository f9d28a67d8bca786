"""What every frontend shares: choosing moves, the way through the menus, and the words for it all."""

from cardcore.errors import printable
from cardcore.files import decode_text
from cardcore.flow.jobs import InlineExecutor
from cardcore.flow.launch import FrontendUnavailable, Launch, challenge_launch
from cardcore.flow.lobby import Lobby, open_store
from cardcore.flow.pages.runs import parse_seed
from cardcore.flow.play.playback import Playback
from cardcore.flow.play.session import Session
from cardcore.flow.wall_clock import WallClock
from cardcore.loading.house_rules import modifiers_offered, with_house_rules
from cardcore.loading.lone import lone_ruleset
from cardcore.loading.modifiers import modifier_names
from cardcore.loading.rulesets import without_modifiers
from cardcore.present.blocks import Item, Note
from cardcore.present.page import Page
from cardcore.present.theme import read_theme
from cardcore.present.words import (
    SpokenTranslator,
    breakdown,
    card_name,
    clock_text,
    describe_event,
    describe_mark,
    describe_move,
    mark_value,
    move_in_words,
    pile_name,
)
from cardcore.records.settings import Settings
from cardcore.search.deals import check_gradable
from cardcore.wording import first_mistake

__all__ = [
    "FrontendUnavailable",
    "InlineExecutor",
    "Item",
    "Launch",
    "Lobby",
    "Note",
    "Page",
    "Playback",
    "Session",
    "Settings",
    "SpokenTranslator",
    "WallClock",
    "breakdown",
    "card_name",
    "challenge_launch",
    "check_gradable",
    "clock_text",
    "decode_text",
    "describe_event",
    "describe_mark",
    "describe_move",
    "first_mistake",
    "lone_ruleset",
    "mark_value",
    "modifier_names",
    "modifiers_offered",
    "move_in_words",
    "open_store",
    "parse_seed",
    "pile_name",
    "printable",
    "read_theme",
    "with_house_rules",
    "without_modifiers",
]
