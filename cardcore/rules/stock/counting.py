"""What all redeals share."""

from abc import ABC, abstractmethod

from cardcore import Effect, Position, Remember, hookimpl, say


class CountedRedeals(ABC):
    """A redeal that is allowed `times` times, or for ever."""

    times: int | None

    @abstractmethod
    def _key(self) -> str:
        """What the count is remembered under."""

    def _left(self, position: Position) -> int | None:
        return None if self.times is None else max(0, self.times - position.recall(self._key(), 0))

    def _counting(self, position: Position) -> list[Effect]:
        return [] if self.times is None else [Remember(self._key(), position.recall(self._key(), 0) + 1)]

    @hookimpl
    def status(self, position: Position) -> dict[str, int] | None:
        left = self._left(position)
        return None if left is None else {say("redeals"): left}
