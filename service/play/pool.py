"""The search threads, and who gets one next."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from math import ceil
from typing import TypeVar, cast

from gevent import monkey
from gevent.threadpool import ThreadPool

from service import metrics
from service.engine import Engine, Tables
from service.play.caller import Caller
from service.play.errors import Busy
from service.quotas import Quota

T = TypeVar("T")

_PATIENCE_SECONDS = 10


class Priority(IntEnum):
    REPLY = 0  # a person is waiting for the computer: never refused
    HINT = 1
    BACKGROUND = 2  # reviews, and games between two computers


@dataclass(eq=False)
class _Ticket:
    priority: Priority
    admitted: threading.Event = field(default_factory=threading.Event)


class SearchPool:
    """Hints share `threads` threads, and background work leaves them one. One more is kept for replies alone."""

    def __init__(self, tables: Tables, threads: int, queue: int) -> None:
        self.tables = tables
        self._queue_limit = queue
        # The most jobs that may run at each priority and those below it, together.
        self._shares = {Priority.REPLY: threads + 1, Priority.HINT: threads, Priority.BACKGROUND: max(1, threads - 1)}
        self._running: list[_Ticket] = []
        self._waiting: list[_Ticket] = []
        self._idle_engines: list[Engine] = []
        self._lock = threading.Lock()
        # Under gevent, callers are greenlets and a search would stop them all. Otherwise each has its own thread.
        self._threads = ThreadPool(threads + 1) if monkey.is_module_patched("threading") else None

    def run(self, caller: Caller, priority: Priority, job: Callable[[Engine], T]) -> T:
        """Waits for an engine and runs the job on it, at the caller's cost. The job must not touch the database."""
        if caller.is_request and priority is not Priority.REPLY:
            caller.quotas.require(Quota.SEARCH)
        ticket, label = self._enter(priority), priority.name.lower()
        try:
            with metrics.SEARCHES.labels(label).track_inprogress():
                if not ticket.admitted.wait(None if priority is Priority.REPLY else _PATIENCE_SECONDS):
                    raise _busy()
                outcome, seconds = self._work(job) if self._threads is None else self._threads.apply(self._work, (job,))
        finally:
            self._leave(ticket)
        metrics.SEARCH_SECONDS.labels(label).inc(seconds)
        if caller.is_request or priority is Priority.REPLY:
            caller.quotas.spend(Quota.REPLIES if priority is Priority.REPLY else Quota.SEARCH, ceil(1000 * seconds))
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def warm_up(self) -> None:
        """Makes an engine now, so that the first hint does not wait for one."""
        self._idle_engines.append(Engine(self.tables))

    @property
    def load(self) -> tuple[int, int]:
        """How many jobs are running, and how many waiting."""
        return len(self._running), len(self._waiting)

    def _work(self, job: Callable[[Engine], T]) -> tuple[T | Exception, float]:
        """The outcome, and the seconds that it took."""
        try:
            engine = self._idle_engines.pop()
        except IndexError:
            engine = Engine(self.tables)
        started = time.monotonic()
        try:
            return job(engine), time.monotonic() - started
        except Exception as error:  # handed back, because gevent prints any that escapes a thread
            return error, time.monotonic() - started
        finally:
            self._idle_engines.append(engine)

    def _enter(self, priority: Priority) -> _Ticket:
        ticket = _Ticket(priority)
        with self._lock:
            ahead = sum(other.priority is priority for other in self._waiting)
            if priority is not Priority.REPLY and ahead >= self._queue_limit and not self._has_room(priority):
                raise _busy()
            self._waiting.append(ticket)
            self._admit()
        return ticket

    def _leave(self, ticket: _Ticket) -> None:
        with self._lock:
            (self._running if ticket in self._running else self._waiting).remove(ticket)
            self._admit()

    def _admit(self) -> None:
        while self._waiting:
            ticket = min(self._waiting, key=lambda waiting: waiting.priority)
            if not self._has_room(ticket.priority):
                return
            self._waiting.remove(ticket)
            self._running.append(ticket)
            ticket.admitted.set()

    def _has_room(self, priority: Priority) -> bool:
        return all(
            sum(ticket.priority >= tier for ticket in self._running) < share
            for tier, share in self._shares.items()
            if tier <= priority
        )


def _busy() -> Busy:
    return Busy("Every search thread is taken: try again shortly.")
