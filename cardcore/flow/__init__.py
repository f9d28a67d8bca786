"""What every frontend shares: choosing moves, the way through the menus, and the words for it all."""

from cardcore.errors import printable
from cardcore.flow.jobs import InlineExecutor
from cardcore.flow.launch import FrontendUnavailable, Launch
from cardcore.flow.lobby import Lobby, open_store
from cardcore.flow.narration import (
    SpokenTranslator,
    breakdown,
    card_name,
    clock_text,
    describe_event,
    describe_mark,
    describe_move,
    mark_value,
    pile_name,
)
from cardcore.flow.notes import Note
from cardcore.flow.pages.page import Item, Page
from cardcore.flow.playback import Playback
from cardcore.flow.session import Session
from cardcore.flow.themes import read_theme
from cardcore.records.settings import Settings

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
    "breakdown",
    "card_name",
    "clock_text",
    "describe_event",
    "describe_mark",
    "describe_move",
    "mark_value",
    "open_store",
    "pile_name",
    "printable",
    "read_theme",
]
