"""Searches that run beside the frontend's loop, on an executor."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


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

    def __init__(self, executor: Executor | None) -> None:
        self._executor = executor or _OwnThread()
        self._running: tuple[Future[Any], Callable[[Any], object], threading.Event] | None = None

    @property
    def is_running(self) -> bool:
        return self._running is not None

    @property
    def has_answer(self) -> bool:
        return self._running is not None and self._running[0].done()

    def start(self, work: Callable[[Callable[[], bool]], T], then: Callable[[T], object]) -> None:
        """`work` is given a function that says whether to stop."""
        self.cancel()
        stop = threading.Event()
        self._running = self._executor.submit(lambda: work(stop.is_set)), then, stop

    def cancel(self) -> None:
        if self._running:
            future, _, stop = self._running
            future.cancel()
            stop.set()
        self._running = None

    def deliver(self, wait: bool = False) -> None:
        """Hand over the answer if there is one, or raise the search's error."""
        if self._running and (wait or self.has_answer):
            (future, then, _), self._running = self._running, None
            then(future.result())
