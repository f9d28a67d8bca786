"""The table's side of the bridge: a session as JSON, and what the player does to it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from cardcore import Event, Moved, Played, Translator, View, say
from cardcore.flow import Lobby, Playback, Session, clock_text, printable
from cardcore.present import (
    MOST_EMBLEMS,
    URGENT_SECONDS,
    Bars,
    Box,
    Button,
    Dimming,
    Fit,
    Outline,
    Pin,
    TableCues,
    TableLayout,
    Theme,
    counted_tag,
    cue,
    dial_heat,
    dial_names,
    dial_rim,
    dial_sockets,
    dial_text,
    four_of,
    mark_picture,
    tune_of,
    union,
)
from cardcore_web.bridge.drawings import Album, Artist, Data, layers_data
from cardcore_web.bridge.looks import usable_theme
from cardcore_web.bridge.table_piles import Piles, box_data

_SMALLEST_DIAL = 40  # pixels; the captions of smaller ones would run together
_ANSWER_TYPE = 15  # pixels
_WAYS_OUT = {"menu": say("Menu"), "new": say("New game"), "restart": say("Restart")}
_WORDS = {
    "table": say("Card table"), "sound": say("Sound"), "paused": say("Paused"), "clock": say("time left"),
    "goOn": say("Tap, click or press P to go on"), "scrubber": say("Place in the replay"),
    "met": say("goal met"), "missed": say("goal missed"),
    "faceDown": say("face-down card"), "empty": say("empty"), "covered": say("covered"),
    "close": say("Cancel"), "resumed": say("The game goes on"),
}  # fmt: skip


class _Felt(NamedTuple):
    """The room that the page has for the cards, as it last reported it, and the hand that plays there."""

    width: int = 1280
    height: int = 700
    is_left_handed: bool = False


class TableSide:
    """Takes `{"do": NAME, ...}`: size, pick, tap, drop, answer, cursor, deselect, seek and sound."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._table: _Table | None = None
        self._tables = self._drops = 0
        self._felt = _Felt()
        self.album = Album()
        self._made_for: object = None

    def handle(self, message: Mapping[str, Any]) -> None:
        lobby, action = self._lobby, message.get("do")
        self._drops += action == "drop"  # the page holds dropped cards until this changes
        if action == "size":
            self._felt = _Felt(*message["felt"])
        elif action == "sound":
            lobby.change_settings(sound=not lobby.settings.sound)
        # A message may have been on its way while a page opened, or the cards changed.
        elif self._table and not lobby.page and message.get("table", self._tables) == self._tables:
            lobby.notice = ""
            self._table.act(message)
            lobby.tick(0)

    def frame(self) -> Data | None:
        session, page, tr = self._lobby.session, self._lobby.page, self._lobby.tr
        if session is None:
            self._table = None
            return None
        settings, ruleset = self._lobby.settings, session.game.ruleset
        theme = self._lobby.with_faces(usable_theme(self._lobby.theme_for(ruleset)))
        self._felt = self._felt._replace(is_left_handed=settings.left_handed)
        style = theme, settings.deck_style == "four-color", self._lobby.card_back, settings.large_print
        if self._table is None or self._made_for != (session, tr.language, style):
            self._made_for = session, tr.language, style
            artist = Artist(self.album, tr, ruleset.layout.deck, *style)
            self._table, self._tables = _Table(session, tr, self._felt, theme, artist), self._tables + 1
        under = page.kind if page else None
        return {"id": self._tables, "under": under, "drops": self._drops, **self._table.frame(self._felt, theme)}


class _Table:
    """One session in one language."""

    def __init__(self, session: Session, tr: Translator, felt: _Felt, theme: Theme, artist: Artist) -> None:
        self.session, self.tr, self._artist = session, tr, artist
        self._bars = Bars(session, tr, isinstance(session, Playback))
        self._dimming = Dimming(session)
        self._position = session.game.position
        self._cards: Data = {"revision": 0}
        self._news: Data = {"number": 0, "cues": [], "order": []}
        self._cues = TableCues(tr)
        self._geometry: Data = {"number": 0}
        self._was_prompted = bool(session.prompt)
        self._too_small = _Felt(0, 0)  # for the dials
        self._lay_out(felt, theme)
        game, (title, deal) = session.game, self._bars.heading()
        session.take_events()
        self._fixed = {
            "title": title,
            "deal": deal,
            "tokens": [
                {"title": each.title, "help": each.help, "picture": artist.token(each)} for each in self._bars.tokens()
            ],
            "isFresh": not game.can_undo and session.view.elapsed < 1,
            "words": {name: tr(words) for name, words in _WORDS.items()},
        }

    def act(self, message: Mapping[str, Any]) -> None:
        session = self.session
        piles, pile = session.view.piles, message.get("pile", "")
        match message.get("do"):
            case "pick" if pile in piles:
                at = message.get("at")
                session.cursor = None
                session.pick(pile, message.get("index"), at=(at[0], at[1]) if at else None)
            case "tap" if hit := self._table.geometry.hit(session.view, tuple(message["point"])):
                session.pick(*hit)
            case "drop" if pile in piles and not session.paused:
                # The clock may have put another card there since the drag began.
                held = piles[pile].cards[message["index"] :]
                if held and held[0] and held[0].id == message["card"]:
                    self._drop(pile, message["index"], *message["shift"])
            case "cursor" if pile in piles:
                session.point_at(pile, message.get("index"))
            case "answer" if (prompt := session.prompt) and message.get("move") in (texts := [*map(str, prompt.moves)]):
                at = message.get("at")
                session.answer(texts.index(message["move"]), at=(at[0], at[1]) if at else None)
            case "deselect" if session.choices:
                session.press("escape")
            case "seek" if isinstance(session, Playback):
                session.running = False
                session.seek(int(message["position"]))

    def _drop(self, pile: str, index: int, across: float, down: float) -> None:
        session, takers = self.session, self.session.movable(pile, index)
        if target := self._table.geometry.landing(session.view, pile, index, (across, down), takers):
            session.cursor = None
            session.drop(pile, index, target)

    def frame(self, felt: _Felt, theme: Theme) -> Data:
        session, view, bars = self.session, self.session.view, self._bars
        if (felt, theme) != self._laid_out_for or dial_names(view) != self._table.dial_names:
            self._lay_out(felt, theme)
        self._catch_up(theme)
        if self._was_prompted != bool(session.prompt):  # the keys go to the answers meanwhile
            self._was_prompted = bool(session.prompt)
            self._show_cards()
        figures = [figure for figure in (*bars.figures(), *bars.stopwatch()) if not figure.gauge]
        return {
            **self._fixed,
            **self._cards,
            "geometry": self._geometry,
            "news": self._news,
            "paused": session.paused,
            "dimmed": self._dimming.cards(),
            "isLeftHanded": felt.is_left_handed,
            "hasScore": not session.hides_score,
            "choosing": bool(session.choices),
            "cursor": session.cursor,
            "cursorIndex": session.cursor_index,
            "refusedIndex": session.refused_index,
            "prompt": self._prompt(),
            "outlines": [_with_box(outline) for outline in self._table.outlines(session)],
            "figures": [{"label": figure.label, "value": figure.value} for figure in figures],
            "gauges": [self._gauge(name, view, theme) for name in view.gauges],
            "clock": _clock(view),
            "notes": [note._asdict() for note in bars.notes()],
            "message": bars.message()._asdict(),
            "buttons": self._buttons(),
            "replay": _scrubber(session),
        }

    def _prompt(self) -> Data | None:
        if not (prompt := self._bars.prompt()) or not (places := self._table.prompt(self.session)):
            return None
        corner = -places.plate.left, -places.plate.top
        answers = zip(prompt.answers, prompt.moves, places.answers, strict=True)
        return {
            "title": prompt.title,
            "focus": prompt.focus,
            "canDismiss": prompt.can_dismiss,
            "box": box_data(places.plate),
            "answers": [
                {"label": label, "move": str(move), "box": box_data(box.moved(*corner)._replace(unit=_ANSWER_TYPE))}
                for label, move, box in answers
            ],
        }

    def _lay_out(self, felt: _Felt, theme: Theme) -> None:
        """Dials with no place on the felt go in the page's bars. That makes the felt lower and its cards smaller,
        so that they might fit after all. They stay in the bars then, or they would jump to and fro."""
        view = self.session.view
        fit = Fit(is_for_fingers=True, is_grounded=bool(theme.scenery), is_left_handed=felt.is_left_handed)
        table = TableLayout(view, Box(0, 0, felt.width, felt.height), self.tr, fit)
        legible = sum(dial.width >= _SMALLEST_DIAL for dial in table.dials.values())
        if legible < len(table.dial_names) and not self._is_too_small(felt):
            self._too_small = felt
        self._laid_out_for, self._table = (felt, theme), table
        self.session.places = table.geometry.places(view)
        self._piles = Piles(self.session, self.tr, table.geometry, self._artist)
        self._geometry = {
            "number": self._geometry["number"] + 1,
            "width": felt.width,
            "height": felt.height,
            "cell": table.geometry.size[0],
            "mats": [box_data(mat) for mat in table.mats],
            "dealer": box_data(table.dealer(view)),
            "areDialsReversed": list(table.dials.values()) != sorted(table.dials.values()),
            "dials": box_data(union(table.dials.values())) if table.dials and not self._is_too_small(felt) else None,
        }
        self._show_cards()

    def _is_too_small(self, felt: _Felt) -> bool:
        return felt.width == self._too_small.width and felt.height <= self._too_small.height

    def _show_cards(self) -> None:
        pins = [_with_box(pin) for pin in self._table.pins(self.session)]
        self._cards |= {"piles": self._piles.data(self.session.view), "pins": pins}

    def _catch_up(self, theme: Theme) -> None:
        """News is numbered, so that a frame can be sent twice and shown once."""
        session, view, events = self.session, self.session.view, self.session.take_events()
        cues = self._cues.answer(
            session.game, events, session.take_refusals(), session.notes, theme, session.hides_score
        )
        if cues or events:
            cues_data = [_cue_data(each, view, theme) for each in cues]
            self._news = {"number": self._news["number"] + 1, "cues": cues_data, "order": _moving_order(events)}
        if events or session.game.position is not self._position:
            self._position = session.game.position
            self._cards["revision"] += 1
            self._show_cards()

    def _gauge(self, name: str, view: View, theme: Theme) -> Data:
        gauge = view.gauges[name]
        tag = counted_tag(view, theme, gauge) if (gauge.goal or 1) <= MOST_EMBLEMS else None
        sockets = dial_sockets(gauge, Box(0, 0, 1, 1)) if tag else []
        return {
            "label": printable(self.tr(name)),
            "kind": gauge.kind,
            "value": gauge.value,
            "text": dial_text(gauge),
            "heat": list(dial_heat(gauge, theme)),
            "rim": dial_rim(gauge, theme),
            "tag": tag,
            "sockets": [box_data(box) for box in sockets],
        }

    def _buttons(self) -> list[Data]:
        """A narrow page shows only those with a `place` in its row, the offers, and the "extras"."""
        ways_out = {"menu": say("Leave")} if isinstance(self.session, Playback) else _WAYS_OUT
        exits = [Button(self.tr(words), name) for name, words in ways_out.items() if name not in self.session.disabled]
        buttons = [*exits, *(button for button in self._bars.buttons() if button.enabled or not button.is_offer)]
        row, extras = four_of(buttons)

        def data(button: Button, group: str) -> Data:
            place = row.index(button) if button in row and group != "offers" else None
            return {
                "command": button.command,
                "label": button.label,
                "usable": button.enabled,
                "group": group,
                "place": place,
                "key": button.key,
            }

        return [
            *(data(each, "exits" if each in exits else "offers" if each.is_offer else "play") for each in buttons),
            *(data(each, "extras") for each in extras if not each.is_offer),
        ]


def _with_box(placed: Outline | Pin) -> Data:
    return placed._asdict() | {"box": box_data(placed.box)}


def _clock(view: View) -> Data | None:
    if view.time_left is None:
        return None
    return {
        "text": clock_text(view.time_left),
        "part": round(view.time_left / (view.time_limit or 1), 3),
        "urgent": view.time_left <= URGENT_SECONDS and not view.outcome,
    }


def _scrubber(session: Session) -> Data | None:
    return {"position": session.position, "length": session.length} if isinstance(session, Playback) else None


def _cue_data(each: cue.Cue, view: View, theme: Theme) -> Data:
    data: Data = msgspec.to_builtins(each)
    if isinstance(each, cue.Sound):
        data["tones"], data["hisses"] = tune_of(each.name, each.step)
    elif isinstance(each, cue.Particles) and each.look.mark:
        name, value = each.look.mark
        data["mark"] = layers_data(mark_picture(theme, view.style_of(name, value), value))
    return data


def _moving_order(events: list[Event]) -> list[int]:
    """The cards of several moves fly in turn, and those of one move together."""
    if sum(isinstance(event, Played) for event in events) < 2:
        return []
    return [card.id for event in events if isinstance(event, Moved) for card in event.cards if card]
