"""Shares a worker's Python time fairly between clients, in slices of a millisecond.

Every request is a job of its client's, and is charged for all the time that its greenlet runs. Once a slice is used
up, jobs queue: the worker polls its sockets, and then serves the client that has had least (start-time fair queueing).
A job joins the queue when it starts, and again at each `pause`, so a long loop must go through `sliced`.

Only gunicorn's worker turns this on. On plain threads, and on search threads, nothing here waits.
"""

import heapq
import itertools
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from time import perf_counter
from typing import Any, TypeVar

import gevent
import greenlet
from gevent.hub import Waiter

T = TypeVar("T")

SLICE_SECONDS = 0.001
# A client who has been idle starts this far ahead of the busy ones, so an ordinary request need not share the worker.
_HEAD_START_SECONDS = 0.01
# A client's further jobs do not start while this many are paused half-way, which bounds the memory that they hold.
_MOST_PAUSED = 3


@dataclass(eq=False, slots=True)
class _Client:
    used: float = 0.0  # in seconds, on a scale that all clients share
    jobs: int = 0
    queued: bool = False
    # Each waiting job has a number, which gives its place in the order of arrival.
    starting: deque[tuple[int, Waiter]] = field(default_factory=deque)
    paused: deque[tuple[int, Waiter]] = field(default_factory=deque)

    def next_job(self) -> Waiter:
        may_start = self.starting and len(self.paused) < _MOST_PAUSED
        starts = may_start and not (self.paused and self.paused[0] < self.starting[0])
        return (self.starting if starts else self.paused).popleft()[1]


class Job:
    """A context in which the current greenlet works for a client."""

    __slots__ = ("_scheduler", "client", "longest", "name", "total")

    def __init__(self, client: str) -> None:
        self.name, self._scheduler = client, _scheduler  # background work can start before scheduling does
        self.longest = self.total = 0.0  # the seconds that it has run: at a stretch, and in all

    def longest_run(self) -> float:
        """The most seconds for which it has kept every other job waiting."""
        if self._scheduler:
            self._scheduler.charge(greenlet.getcurrent())
        return self.longest

    def __enter__(self) -> "Job":
        if scheduler := self._scheduler:
            scheduler.charge(current := greenlet.getcurrent())
            self.client = scheduler.clients.get(self.name) or scheduler.clients.setdefault(self.name, _Client())
            self.client.jobs += 1
            current.job = self
        return self

    def __exit__(self, *_: object) -> None:
        if scheduler := self._scheduler:
            scheduler.charge(current := greenlet.getcurrent())
            current.job = None
            self.client.jobs -= 1
            if not self.client.jobs:
                del scheduler.clients[self.name]


class _Scheduler:
    def __init__(self) -> None:
        self.clients: dict[str, _Client] = {}
        self.queue: list[tuple[float, int, _Client]] = []  # a heap of the clients that have a job waiting
        self.waiting = 0  # jobs, which include those of the client being served
        self._order = itertools.count()
        self._served = 0.0  # the highest `used` at which a client has been served, which places a newcomer
        self._most_used = 0.0
        self._since = self.slice_end = perf_counter()
        loop = gevent.get_hub().loop
        self._after_polling = loop.timer(0, priority=loop.MINPRI)
        self._on_polling = loop.check(ref=False, priority=loop.MAXPRI)
        self._on_polling.start(self._after_each_poll)

    def _after_each_poll(self) -> None:
        if not self.queue:  # time that nobody else wanted is held against nobody
            self._served = self._most_used
        self._begin_slice()

    def _begin_slice(self) -> None:
        self.slice_end = perf_counter() + SLICE_SECONDS

    def charge(self, ran: Any) -> None:
        """Charges the time since the last call to the job of a greenlet, if it has one."""
        now = perf_counter()
        if job := getattr(ran, "job", None):
            seconds = now - self._since
            job.client.used += seconds
            job.total += seconds
            job.longest = max(job.longest, seconds)
            self._most_used = max(self._most_used, job.client.used)
        self._since = now

    def wait(self, starting: bool) -> None:
        current = greenlet.getcurrent()
        if not (job := getattr(current, "job", None)):
            return
        self.charge(current)
        self.add(job.client, waiter := Waiter(), starting)
        waiter.get()

    def add(self, client: _Client, waiter: Waiter, starting: bool, woken: bool = False) -> None:
        (client.starting if starting else client.paused).append((next(self._order), waiter))
        self.waiting += 1
        if not client.queued:
            self._enqueue(client, goes_first=woken)
        self._serve_soon()

    def _enqueue(self, client: _Client, goes_first: bool = False) -> None:
        """An idle client who is woken goes first for that one turn, whatever it had used before it began to wait."""
        client.queued, client.used = True, max(client.used, self._served - _HEAD_START_SECONDS)
        heapq.heappush(self.queue, (-inf if goes_first else client.used, next(self._order), client))

    def _serve(self) -> None:
        """Runs in gevent's hub, and hands out one slice. Each switch returns when the job next waits for anything."""
        self._after_polling.stop()
        self._begin_slice()
        while self.queue and perf_counter() < self.slice_end:
            used, _, client = heapq.heappop(self.queue)
            self._served = max(self._served, used)
            self.waiting -= 1
            client.next_job().switch(None)
            client.queued = False
            if client.starting or client.paused:
                self._enqueue(client)
        self._serve_soon()

    def _serve_soon(self) -> None:
        if self.queue and not self._after_polling.active:
            self._after_polling.start(self._serve, update=False)


_scheduler: _Scheduler | None = None


def install() -> None:
    """Turns scheduling on, for the greenlets of this thread."""
    global _scheduler
    scheduler = _scheduler = _Scheduler()
    greenlet.settrace(lambda _, greenlets: scheduler.charge(greenlets[0]))


def is_slice_over() -> bool:
    return _scheduler is not None and perf_counter() >= _scheduler.slice_end


def wait_for_turn() -> None:
    """Queues the current job as new work, unless the worker is free: at its start, and after a long wait."""
    if _scheduler and (_scheduler.waiting or is_slice_over()):
        _scheduler.wait(starting=True)


def pause() -> None:
    """Lets other jobs run, if the slice is used up. Do not call it in a transaction, or with a lock held."""
    if _scheduler and perf_counter() >= _scheduler.slice_end:
        _scheduler.wait(starting=False)


def sliced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a `pause` before each."""
    for item in items:
        pause()
        yield item


def current_client() -> str:
    """Whom the current job works for, or an empty name where there is none."""
    job = getattr(greenlet.getcurrent(), "job", None)
    return job.name if job else ""


def own_seconds() -> float:
    """A clock that runs only while the current job does, for work that is charged to a quota as well."""
    if _scheduler and (job := getattr(current := greenlet.getcurrent(), "job", None)):
        _scheduler.charge(current)
        return float(job.total)
    return perf_counter()


class Signal:
    """Wakes a job by putting it straight into the queue, so that waking thousands at once switches to none of them."""

    __slots__ = ("_lock", "_sleeper")

    def __init__(self) -> None:
        self._sleeper: tuple[_Client, Waiter] | None = None
        self._lock = threading.Lock()  # for a thread that is not scheduled, which it wakes by being open
        self._lock.acquire()

    def wait(self, seconds: float) -> None:
        """Until `send` or the time is up. It may also end for an earlier `send`, so check what was waited for."""
        if not (_scheduler and (job := getattr(greenlet.getcurrent(), "job", None))):
            self._lock.acquire(timeout=seconds)
            return
        self._sleeper = job.client, (waiter := Waiter())
        with gevent.get_hub().loop.timer(seconds) as timer:
            timer.start(self._time_out, update=True)
            waiter.get()

    def _time_out(self) -> None:
        if sleeper := self._sleeper:
            self._sleeper = None
            sleeper[1].switch(None)

    def send(self) -> None:
        if _scheduler and (sleeper := self._sleeper):
            self._sleeper = None
            _scheduler.add(*sleeper, starting=True, woken=True)
        else:
            with suppress(RuntimeError):  # it is open already
                self._lock.release()
