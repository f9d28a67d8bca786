"""The link in the address bar, which leads back to what is in view."""

from cardcore import CardcoreError, Game
from cardcore.flow import Launch, Lobby, Playback
from cardcore_web.bridge import links


class Address:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._table: object = None  # The link to a table is made again only when this changes.
        self._link = ""

    def fragment(self) -> str:
        """It leads to the table, or to a journey's map. It is empty where there is none."""
        lobby = self._lobby
        page, session = lobby.page, lobby.session
        if page and page.id == "journey" and page.ruleset:
            return links.of_journey(page.ruleset)
        if way_back := lobby.way_back:
            return links.fragment_of(way_back)
        if isinstance(session, Playback):  # a reload must not deal the cards of a replay
            return self._link
        table = (session.game, session.game.ruleset, session.game.outcome, lobby.duel_code) if session else None
        if table != self._table:
            self._table, self._link = table, self._link_to(session.game) if session else ""
        return self._link

    def _link_to(self, game: Game) -> str:
        if self._lobby.level:
            return links.of_journey(game.ruleset, resume=True)
        if not game.deal:
            return ""
        try:
            launch = Launch(game.ruleset, deal=game.deal, ended=bool(game.outcome), beat=self._lobby.duel_code)
            return links.fragment_of(launch)
        except CardcoreError:  # too large
            return ""
