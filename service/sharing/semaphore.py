"""Hands out a limited number of places, such as database connections, to clients in turn."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf

from service.sharing.queue import Account, FairQueue
from service.sharing.timeslices import current_client

_REMEMBERED_CLIENTS = 10_000


class NoPlace(TimeoutError):
    """The wait ended without a place."""


@dataclass(eq=False)
class Turn:
    account: Account["Turn"]
    lane: Hashable
    subject: Hashable
    is_extra: bool = False  # its client already held a place when it got this one
    woken: threading.Event = field(default_factory=threading.Event)


class FairSemaphore:
    """A free place goes to the waiting client who has held places for the least time.

    A pool's own queue would not do: whoever has just given a connection back can take it again before a waiter wakes.
    """

    def __init__(self, places: float = inf, per_client: float = inf) -> None:
        self._places, self._per_client = places, per_client
        self._queue = FairQueue[Turn](remembered=_REMEMBERED_CLIENTS)
        self._holders: list[Turn] = []
        self._lock = threading.Lock()

    @property
    def load(self) -> tuple[int, int]:
        """How many places are held, and how many are waited for."""
        with self._lock:
            return len(self._holders), self._queue.waiting

    @contextmanager
    def place(
        self, seconds: float | None, client: str | None = None, lane: Hashable = None, subject: Hashable = None
    ) -> Iterator[Turn]:
        """Waits up to `seconds` for a place, by default for the current job's client, or raises `NoPlace`."""
        with self._lock:
            turn = Turn(self._queue.account(client or current_client()), lane, subject)
            self._queue.add(turn.account, turn, lane)
            self._admit()
            must_wait = not turn.woken.is_set() and self._has_room_to_wait(turn)
        started = None
        try:
            if must_wait:
                turn.woken.wait(seconds)
            if turn not in self._holders:
                raise NoPlace("other requests have kept this one waiting")
            started = time.monotonic()
            yield turn
        finally:
            with self._lock:
                if turn in self._holders:
                    self._holders.remove(turn)
                    self._queue.charge(turn.account, time.monotonic() - started if started else 0)
                    self._admit()
                elif not turn.woken.is_set():
                    self._queue.remove(turn.account, turn, lane)

    def dismiss(self, subject: Hashable) -> None:
        """Ends, with `NoPlace`, the wait of all who gave this subject."""
        with self._lock:
            for turn in [turn for turn in self._queue if turn.subject == subject]:
                self._queue.remove(turn.account, turn, turn.lane)
                turn.woken.set()

    def _admit(self) -> None:
        while len(self._holders) < self._places and self._queue.waiting and (turn := self._next()):
            turn.is_extra = bool(self._held_by(turn.account))
            self._holders.append(turn)
            turn.woken.set()

    def _next(self) -> Turn | None:
        return self._queue.pop(lambda account, _: len(self._held_by(account)) < self._per_client)

    def _has_room_to_wait(self, turn: Turn) -> bool:
        return True

    def _held_by(self, account: Account[Turn]) -> list[Turn]:
        return [turn for turn in self._holders if turn.account is account]
