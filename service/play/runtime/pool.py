"""The search threads, and who gets one next. Every search is charged to a client, and the least served goes first."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from math import ceil
from typing import Any, TypeVar, cast

from gevent import monkey
from gevent.threadpool import ThreadPool

from service import metrics
from service.engine import Engine, Tables
from service.play.caller import Caller
from service.play.errors import Busy
from service.quotas import Quota
from service.timeslices import wait_for_turn

T = TypeVar("T")

WAITING_PER_CLIENT = 64  # a classroom behind one address
SHARED_SECONDS = 60  # for which a finished search answers the same question again
_MOST_SHARED = 512
_MOST_CLIENTS = 10_000
_PATIENCE_SECONDS = 10
# Only a little, because a thread that is kept off the cores while it holds the GIL stops every other thread too.
_NICER_BY = 4


class Priority(IntEnum):
    REPLY = 0  # a person has moved and is waiting for the computer: never refused
    HINT = 1
    BACKGROUND = 2  # reviews
    UNATTENDED = 3  # the computer's moves against another computer, or against the clock's random moves


_QUOTA_OF = {Priority.REPLY: Quota.REPLIES, Priority.UNATTENDED: Quota.UNATTENDED}


@dataclass(eq=False)
class _Search:
    key: Hashable
    outcome: Any = None  # the job's result, or its exception
    done: threading.Event = field(default_factory=threading.Event)
    started: float = field(default_factory=time.monotonic)


@dataclass(eq=False)
class _Ticket:
    client: str
    priority: Priority
    key: Hashable
    search: _Search | None = None  # once admitted: its own, or another's with the same key
    gives_way: bool = False  # where cores are short: it is unattended, or its client has another search running
    admitted: threading.Event = field(default_factory=threading.Event)


class SearchPool:
    """One client can fill `threads` threads. One more is kept for other clients, and one more for replies."""

    def __init__(self, tables: Tables, threads: int, queue: int) -> None:
        self.tables = tables
        self._threads, self._most_waiting_clients = threads, queue
        self._running: list[_Ticket] = []
        self._waiting: dict[tuple[str, Priority], deque[_Ticket]] = {}
        self._shared: dict[Hashable, _Search] = {}  # oldest first
        self._used: dict[str, float] = {}  # each client's seconds of search, on a scale that all share
        self._served = 0.0  # the same for the client last admitted, where a newcomer starts
        self._idle_engines: list[Engine] = []
        self._lock = threading.Lock()
        self._niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICER_BY
        # Under gevent, callers are greenlets and a search would stop them all. Otherwise each has its own thread.
        self._on_greenlets = monkey.is_module_patched("threading")
        if self._on_greenlets:
            self._usual_threads, self._lower_threads = ThreadPool(threads + 2), ThreadPool(threads + 2)

    def run(self, caller: Caller, priority: Priority, job: Callable[[Engine], T], key: Hashable = None) -> T:
        """Waits for an engine and runs the job on it, at the caller's cost. The job must not touch the database.

        Jobs with the same `key` must be interchangeable: one that is running, or ran a moment ago, answers for all.
        """
        quota, label = _QUOTA_OF.get(priority, Quota.SEARCH), priority.name.lower()
        if priority is not Priority.REPLY:  # a reply is checked before the move that asks for it commits
            caller.quotas.require(quota)
        with metrics.SEARCHES.labels(label).track_inprogress():
            search = self._wait(ticket := _Ticket(caller.quotas.client, priority, key))
            if ticket in self._running:
                seconds = self._search(ticket, search, job)
                metrics.SEARCH_SECONDS.labels(label).inc(seconds)
                caller.quotas.spend(quota, ceil(1000 * seconds))
            search.done.wait()
        wait_for_turn()
        if isinstance(search.outcome, Exception):
            raise search.outcome
        return cast(T, search.outcome)

    def warm_up(self) -> None:
        """Makes an engine now, so that the first hint does not wait for one."""
        self._idle_engines.append(Engine(self.tables))

    @property
    def load(self) -> tuple[int, int]:
        """How many jobs are running, and how many waiting."""
        return len(self._running), sum(map(len, list(self._waiting.values())))

    def _wait(self, ticket: _Ticket) -> _Search:
        with self._lock:
            shared = self._shared.get(ticket.key)
            if shared and time.monotonic() - shared.started < SHARED_SECONDS:
                return shared
            self._used[ticket.client] = max(self._used.get(ticket.client, 0), self._served)
            self._waiting.setdefault((ticket.client, ticket.priority), deque()).append(ticket)
            self._admit()
            may_wait = ticket.search or self._has_room_to_wait(ticket)
        if may_wait:
            ticket.admitted.wait(None if ticket.priority is Priority.REPLY else _PATIENCE_SECONDS)
        with self._lock:
            if ticket.search is None:
                self._stop_waiting(ticket)
                raise Busy("Every search thread is taken: try again shortly.")
        return ticket.search

    def _has_room_to_wait(self, ticket: _Ticket) -> bool:
        if ticket.priority is Priority.REPLY:
            return True
        own, most = self._waiting[ticket.client, ticket.priority], self._most_waiting_clients
        if len(own) > 1:
            return len(own) <= max(WAITING_PER_CLIENT, most)
        return sum(priority is ticket.priority for _, priority in self._waiting) <= most

    def _search(self, ticket: _Ticket, search: _Search, job: Callable[[Engine], Any]) -> float:
        """Runs an admitted job, passes its thread on, and says how long it took."""
        search.outcome, seconds = Busy("The search was interrupted: try again."), 0.0
        try:
            if not self._on_greenlets:
                search.outcome, seconds = self._work(job)
            elif ticket.gives_way:
                search.outcome, seconds = self._lower_threads.apply(self._work_lower, (job,))
            else:
                search.outcome, seconds = self._usual_threads.apply(self._work, (job,))
        finally:
            with self._lock:
                self._running.remove(ticket)
                self._used[ticket.client] = self._used.get(ticket.client, self._served) + seconds
                if isinstance(search.outcome, Exception):
                    self._shared.pop(search.key, None)
                if len(self._used) > _MOST_CLIENTS:
                    self._used.clear()
                self._admit()
            search.done.set()
        return seconds

    def _work_lower(self, job: Callable[[Engine], T]) -> tuple[T | Exception, float]:
        """These threads are kept apart, because a thread cannot raise its priority again."""
        if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
            os.setpriority(os.PRIO_PROCESS, 0, self._niceness)
        return self._work(job)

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

    def _admit(self) -> None:
        while ready := [queue[0] for queue in self._waiting.values() if self._has_thread_for(queue[0])]:
            ticket = min(ready, key=self._rank)
            is_extra = any(other.client == ticket.client for other in self._running)
            ticket.gives_way = is_extra or ticket.priority is Priority.UNATTENDED
            self._running.append(ticket)
            self._served = max(self._served, self._used.get(ticket.client, 0))
            search, answered = _Search(ticket.key), [ticket]
            if ticket.key is not None:
                self._share(search)
                answered = [other for queue in self._waiting.values() for other in queue if other.key == ticket.key]
            for each in answered:
                self._stop_waiting(each)
                each.search = search
                each.admitted.set()

    def _rank(self, ticket: _Ticket) -> tuple[bool, bool, float, Priority]:
        """Replies go first and unattended games last. Apart from that, the client who has had least goes first."""
        priority, used = ticket.priority, self._used.get(ticket.client, 0)
        return priority is not Priority.REPLY, priority is Priority.UNATTENDED, used, priority

    def _has_thread_for(self, ticket: _Ticket) -> bool:
        """A search cannot be interrupted, so the last threads go only to a client who has none for such work."""
        running, is_reply = self._running, ticket.priority is Priority.REPLY
        unattended = sum(other.priority is Priority.UNATTENDED for other in running)
        if ticket.priority is Priority.UNATTENDED and unattended >= max(1, self._threads - 1):
            return False
        alike = [other for other in running if (other.priority is Priority.REPLY) == is_reply]
        if any(other.client == ticket.client for other in alike):
            return len(running) < self._threads
        return len(running) < self._threads + 2 and len(alike) < self._threads + 1

    def _share(self, search: _Search) -> None:
        self._shared.pop(search.key, None)
        self._shared[search.key] = search
        if len(self._shared) > _MOST_SHARED:
            del self._shared[next(iter(self._shared))]

    def _stop_waiting(self, ticket: _Ticket) -> None:
        queue = self._waiting[ticket.client, ticket.priority]
        queue.remove(ticket)
        if not queue:
            del self._waiting[ticket.client, ticket.priority]
