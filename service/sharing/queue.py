"""The one fair queue: the client who has used least goes next. This is start-time fair queueing."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


@dataclass(eq=False)
class Account(Generic[T]):
    """What a client has used, and what it has waiting. Each kind of work has a lane, which is served in order."""

    used: float = 0.0  # in seconds, on a scale that all clients share
    lanes: dict[Hashable, deque[tuple[int, T]]] = field(default_factory=dict)  # each item with its number of arrival
    is_queued: bool = False


class FairQueue(Generic[T]):
    """A client cannot save up time by staying idle: it comes back level with the busy ones, less `head_start`.

    An account lasts while anything refers to it, or while it is one of the latest `remembered`. The queue has no lock.
    """

    def __init__(self, head_start: float = 0, remembered: int = 0) -> None:
        self.waiting = 0
        self.account = lru_cache(remembered)(self._account)
        self._accounts = WeakValueDictionary[str, Account[T]]()
        self._heap: list[tuple[float, int, Account[T]]] = []
        self._numbers = itertools.count()
        self._head_start = head_start
        self._level = 0.0  # the most that a client had used when its turn came
        self._most_used = 0.0

    def __iter__(self) -> Iterator[T]:
        return (item for *_, account in self._heap for lane in account.lanes.values() for _, item in lane)

    def add(self, account: Account[T], item: T, lane: Hashable = None, urgent: bool = False) -> None:
        """An urgent item goes before everyone's, unless its client already has something waiting."""
        account.used = max(account.used, self._level - self._head_start)
        account.lanes.setdefault(lane, deque()).append((next(self._numbers), item))
        self.waiting += 1
        if not account.is_queued:
            self._push(account, -inf if urgent else account.used)

    def pop(self, may_go: Callable[[Account[T], Hashable], bool] = lambda *_: True) -> T | None:
        """Of the lanes that may go, takes the oldest item of the client who has used least."""
        item, passed_over = None, []
        while item is None and self._heap:
            used, _, account = entry = heapq.heappop(self._heap)
            if not account.lanes:
                account.is_queued = False
            elif -inf < used < account.used:  # it has been charged since it took its place
                self._push(account, account.used)
            elif lanes := [lane for lane in account.lanes if may_go(account, lane)]:
                lane = min(lanes, key=lambda lane: account.lanes[lane][0])
                self.remove(account, item := account.lanes[lane][0][1], lane)
                self._level, account.is_queued = max(self._level, used), False
                if account.lanes:
                    self._push(account, account.used)
            else:
                passed_over.append(entry)
        for entry in passed_over:
            heapq.heappush(self._heap, entry)
        return item

    def remove(self, account: Account[T], item: T, lane: Hashable = None) -> None:
        entries = account.lanes[lane]
        entries.remove(next(entry for entry in entries if entry[1] is item))
        self.waiting -= 1
        if not entries:
            del account.lanes[lane]

    def charge(self, account: Account[T], seconds: float) -> None:
        account.used += seconds
        self._most_used = max(self._most_used, account.used)

    def forgive(self) -> None:
        """From now on, nothing that has been used so far counts against anyone."""
        self._level = self._most_used

    def _account(self, client: str) -> Account[T]:
        return self._accounts.get(client) or self._accounts.setdefault(client, Account())

    def _push(self, account: Account[T], place: float) -> None:
        account.is_queued = True
        heapq.heappush(self._heap, (place, next(self._numbers), account))
