"""All that a frontend shows, as plain data that is made once, so that a frontend only paints.

The built-in frontends use it. It is not in the manual, and may change.
"""

from cardcore.loading.bitmaps import BITMAP
from cardcore.present import cue_kinds as cue
from cardcore.present.badges import (
    ALARM,
    DARK,
    LIGHT,
    Badge,
    alarm_rim,
    badges,
    color_of,
    is_urgent,
    mark_picture,
    veils,
)
from cardcore.present.bars import Bars, Button, Figure, four_of
from cardcore.present.blocks import (
    Block,
    Calendar,
    Chart,
    Choices,
    Day,
    Item,
    Legend,
    Map,
    Notes,
    Stars,
    Stop,
    Table,
    Text,
    Tile,
)
from cardcore.present.boxes import Box, in_rows, union
from cardcore.present.colors import mix
from cardcore.present.cues import FINISH_SECONDS, URGENT_SECONDS, TableCues, counted_tag, heat_color
from cardcore.present.dials import MOST_EMBLEMS, MOST_SOCKETS, arc, dial_heat, dial_rim, dial_sockets, dial_text, socket
from cardcore.present.dimming import Dimming
from cardcore.present.faces import EMBLEM_HEIGHT, Dress, Faces, dresses_of, emblem
from cardcore.present.geometry import Fit, Geometry, is_spread_out
from cardcore.present.layers import CARD, CORNER, Layer
from cardcore.present.miniatures import miniature
from cardcore.present.notices import as_notice
from cardcore.present.page import Page
from cardcore.present.payouts import payouts, without_scores
from cardcore.present.pictured_faces import load_faces
from cardcore.present.pictures import drawable, theme_picture
from cardcore.present.prompts import Prompt, PromptPlaces
from cardcore.present.shapes import pile_with_role
from cardcore.present.table import Outline, Pin, TableLayout, action_on, dial_names, plumb
from cardcore.present.theme import SCENERY, Theme, load_theme, theme_named
from cardcore.present.tokens import Token, square_picture, tokens_of
from cardcore.present.trail import trail_of
from cardcore.present.tunes import SAMPLE_RATE, SOUND_NAMES, Tune, gain_of, tune_of
from cardcore.present.words import narrate

__all__ = [
    "ALARM",
    "BITMAP",
    "CARD",
    "CORNER",
    "DARK",
    "EMBLEM_HEIGHT",
    "FINISH_SECONDS",
    "LIGHT",
    "MOST_EMBLEMS",
    "MOST_SOCKETS",
    "SAMPLE_RATE",
    "SCENERY",
    "SOUND_NAMES",
    "URGENT_SECONDS",
    "Badge",
    "Bars",
    "Block",
    "Box",
    "Button",
    "Calendar",
    "Chart",
    "Choices",
    "Day",
    "Dimming",
    "Dress",
    "Faces",
    "Figure",
    "Fit",
    "Geometry",
    "Item",
    "Layer",
    "Legend",
    "Map",
    "Notes",
    "Outline",
    "Page",
    "Pin",
    "Prompt",
    "PromptPlaces",
    "Stars",
    "Stop",
    "Table",
    "TableCues",
    "TableLayout",
    "Text",
    "Theme",
    "Tile",
    "Token",
    "Tune",
    "action_on",
    "alarm_rim",
    "arc",
    "as_notice",
    "badges",
    "color_of",
    "counted_tag",
    "cue",
    "dial_heat",
    "dial_names",
    "dial_rim",
    "dial_sockets",
    "dial_text",
    "drawable",
    "dresses_of",
    "emblem",
    "four_of",
    "gain_of",
    "heat_color",
    "in_rows",
    "is_spread_out",
    "is_urgent",
    "load_faces",
    "load_theme",
    "mark_picture",
    "miniature",
    "mix",
    "narrate",
    "payouts",
    "pile_with_role",
    "plumb",
    "socket",
    "square_picture",
    "theme_named",
    "theme_picture",
    "tokens_of",
    "trail_of",
    "tune_of",
    "union",
    "veils",
    "without_scores",
]
