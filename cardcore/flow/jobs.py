"""Searches that run beside the frontend's loop, on an executor."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
Cancelled = Callable[[], bool]


class Search(Generic[T]):
    """What an executor is given to call. It holds only a named function and its arguments, so an executor that can
    pickle games, rulesets and levels may run it elsewhere. There it is called with a `cancelled` of that place."""

    def __init__(self, work: Callable[[Cancelled], T], can_wait: bool) -> None:
        self.can_wait = can_wait  # the player has not asked for it
        self._work, self._is_stopped = work, False

    def __call__(self, cancelled: Cancelled | None = None) -> T:
        return self._work(cancelled or (lambda: self._is_stopped))

    def stop(self) -> None:
        self._is_stopped = True


class Executor(Protocol):
    """The part of `concurrent.futures.Executor` that the flow uses."""

    def submit(self, work: Callable[[], T], /) -> "Future[T]": ...


class InlineExecutor:
    """Does each piece of work at once, for a program that has no threads or wants none."""

    def submit(self, work: Callable[[], T], /) -> "Future[T]":
        from concurrent.futures import Future

        future: Future[T] = Future()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        return future


class _OwnThread:
    """A thread for each piece of work, so that an abandoned search holds up no other."""

    def submit(self, work: Callable[[], T], /) -> "Future[T]":
        from concurrent.futures import ThreadPoolExecutor  # only now: it slows the first frame

        pool = ThreadPoolExecutor(1)
        try:
            return pool.submit(work)
        except RuntimeError:  # this Python cannot start threads
            return InlineExecutor().submit(work)
        finally:
            pool.shutdown(wait=False)


class Job:
    """One search at a time, whose answer is handed over on the frontend's own thread."""

    def __init__(self, executor: Executor | None, can_wait: bool = False) -> None:
        self._executor, self._can_wait = executor or _OwnThread(), can_wait
        self._running: tuple[Future[Any], Callable[[Any], object], Search[Any]] | None = None

    @property
    def is_running(self) -> bool:
        return self._running is not None

    @property
    def has_answer(self) -> bool:
        return self._running is not None and self._running[0].done()

    def start(self, work: Callable[[Cancelled], T], then: Callable[[T], object]) -> None:
        """`work` is given a function that says whether to stop. It is no lambda: see `Search`."""
        self.cancel()
        search = Search(work, self._can_wait)
        self._running = self._executor.submit(search), then, search

    def cancel(self) -> None:
        if self._running:
            future, _, search = self._running
            future.cancel()
            search.stop()
        self._running = None

    def deliver(self, wait: bool = False) -> None:
        """Hand over the answer if there is one, or raise the search's error."""
        if self._running and (wait or self.has_answer):
            (future, then, _), self._running = self._running, None
            then(future.result())
