"""Work done beside the frontend's loop, so that a search never freezes it."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Task(Generic[T]):
    """Runs `work(cancelled)` on a thread. `deliver` passes its result to `then` on the caller's thread."""

    def __init__(self, work: Callable[[Callable[[], bool]], T], then: Callable[[T], object]) -> None:
        self._then = then
        self._cancelled = threading.Event()
        self._results: list[T] = []
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[Callable[[], bool]], T]) -> None:
        try:
            self._results.append(work(self._cancelled.is_set))
        except Exception as error:
            self._error = error

    def cancel(self) -> None:
        self._cancelled.set()

    def is_done(self, wait: bool = False) -> bool:
        self._thread.join(None if wait else 0)
        return not self._thread.is_alive()

    def deliver(self) -> None:
        if self._error:
            raise self._error
        self._then(self._results[0])
