"""Shares a worker's Python time fairly between clients, in slices of a millisecond.

Every request is a job of its client's, and is charged for all the time that its greenlet runs. Once a slice is used
up, jobs queue: the worker polls its sockets, and then serves the client that has had least.
A job joins the queue when it starts, and again at each `pause`, so a long loop must go through `sliced`.

Only gunicorn's worker turns this on. On plain threads, and on search threads, nothing here waits.
"""

import threading
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from time import perf_counter
from typing import Any, TypeVar

import gevent
import greenlet
from gevent.hub import Waiter

from service.sharing.queue import Account, FairQueue

T = TypeVar("T")

SLICE_SECONDS = 0.001
# A client who has been idle starts this far ahead of the busy ones, so an ordinary request need not share the worker.
_HEAD_START_SECONDS = 0.01
# A client's further jobs do not start while this many are paused half-way, which bounds the memory that they hold.
_MOST_PAUSED = 3
_STARTING, _PAUSED = "starting", "paused"  # the two lanes of the queue


class Job:
    """A context in which the current greenlet works for a client."""

    __slots__ = ("_scheduler", "account", "client", "longest", "total")

    def __init__(self, client: str) -> None:
        self._scheduler = _scheduler  # background work can start before scheduling does
        self.longest = self.total = 0.0  # the seconds that it has run: at a stretch, and in all
        self.work_for(client)

    def work_for(self, client: str) -> None:
        self.client = client
        if self._scheduler:
            self.account = self._scheduler.queue.account(client)

    def longest_run(self) -> float:
        """The most seconds for which it has kept every other job waiting."""
        if self._scheduler:
            self._scheduler.charge(greenlet.getcurrent())
        return self.longest

    def __enter__(self) -> "Job":
        if self._scheduler:
            self._scheduler.charge(current := greenlet.getcurrent())
            current.job = self
        return self

    def __exit__(self, *_: object) -> None:
        if self._scheduler:
            self._scheduler.charge(current := greenlet.getcurrent())
            current.job = None
            del self.account  # a client's account ends with its last job


class _Scheduler:
    def __init__(self) -> None:
        self.queue = FairQueue[Waiter](_HEAD_START_SECONDS)
        self._since = self.slice_end = perf_counter()
        loop = gevent.get_hub().loop
        self._after_polling = loop.timer(0, priority=loop.MINPRI)
        self._on_polling = loop.check(ref=False, priority=loop.MAXPRI)
        self._on_polling.start(self._after_each_poll)

    def _after_each_poll(self) -> None:
        if not self.queue.waiting:  # whoever has been running kept nobody waiting, so need not make up for it later
            self.queue.forgive()
        self._begin_slice()

    def _begin_slice(self) -> None:
        self.slice_end = perf_counter() + SLICE_SECONDS

    def charge(self, ran: Any) -> None:
        """Charges the time since the last call to the job of a greenlet, if it has one."""
        now = perf_counter()
        if job := getattr(ran, "job", None):
            seconds = now - self._since
            self.queue.charge(job.account, seconds)
            job.total += seconds
            job.longest = max(job.longest, seconds)
        self._since = now

    def wait(self, lane: str) -> None:
        current = greenlet.getcurrent()
        if job := getattr(current, "job", None):
            self.charge(current)
            self.add(job.account, waiter := Waiter(), lane)
            waiter.get()

    def add(self, account: Account[Waiter], waiter: Waiter, lane: str, urgent: bool = False) -> None:
        self.queue.add(account, waiter, lane, urgent)
        self._serve_soon()

    def _serve(self) -> None:
        """Runs in gevent's hub, and hands out one slice. Each switch returns when the job next waits for anything."""
        self._after_polling.stop()
        self._begin_slice()
        while perf_counter() < self.slice_end and (waiter := self.queue.pop(_may_go)) is not None:
            waiter.switch(None)
        self._serve_soon()

    def _serve_soon(self) -> None:
        if self.queue.waiting and not self._after_polling.active:
            self._after_polling.start(self._serve, update=False)


def _may_go(account: Account[Waiter], lane: Hashable) -> bool:
    return lane == _PAUSED or len(account.lanes.get(_PAUSED, ())) < _MOST_PAUSED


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
    if _scheduler and (_scheduler.queue.waiting or is_slice_over()):
        _scheduler.wait(_STARTING)


def pause() -> None:
    """Lets other jobs run, if the slice is used up. Do not call it in a transaction, or with a lock held."""
    if _scheduler and perf_counter() >= _scheduler.slice_end:
        _scheduler.wait(_PAUSED)


def sliced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a `pause` before each."""
    for item in items:
        pause()
        yield item


def current_client() -> str:
    """Whom the current job works for, or an empty name where there is none."""
    job = getattr(greenlet.getcurrent(), "job", None)
    return job.client if job else ""


def own_seconds() -> float:
    """A clock that runs only while the current job does, for work that is charged to a quota as well."""
    if _scheduler and (job := getattr(current := greenlet.getcurrent(), "job", None)):
        _scheduler.charge(current)
        return float(job.total)
    return perf_counter()


class Signal:
    """An event for one waiter. Sending it only puts the waiter's job into the queue, ahead of the busy clients.

    gevent's own events would run every waiter at once, and one move can wake thousands.
    """

    __slots__ = ("_lock", "_sleeper")

    def __init__(self) -> None:
        self._sleeper: tuple[Account[Waiter], Waiter] | None = None
        # Without a scheduler, `wait` blocks on this lock until `send` releases it.
        self._lock = threading.Lock()
        self._lock.acquire()

    def wait(self, seconds: float) -> None:
        """Until `send` or the time is up. It may also end for an earlier `send`, so check what was waited for."""
        if not (_scheduler and (job := getattr(greenlet.getcurrent(), "job", None))):
            self._lock.acquire(timeout=seconds)
            return
        self._sleeper = job.account, (waiter := Waiter())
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
            _scheduler.add(*sleeper, _STARTING, urgent=True)
        else:
            with suppress(RuntimeError):  # an earlier `send` has released it
                self._lock.release()
