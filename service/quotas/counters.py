"""The counters behind the rate limits: in Redis where there is one that answers, and otherwise in this worker."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from cachetools import TLRUCache
from limits.errors import StorageError
from limits.storage import RedisStorage

log = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 5
_REDIS_SECONDS = 0.25
_MOST_COUNTS = 1_000_000


@dataclass(slots=True)
class _Count:
    amount: int
    expiry: float


class _LocalCounts:
    """The `limits` library's MemoryStorage would look through every address's counters a hundred times a second."""

    def __init__(self) -> None:
        self._counts = TLRUCache[str, _Count](_MOST_COUNTS, lambda _, count, __: count.expiry, lambda: time.time())
        self._lock = threading.RLock()

    def incr(self, key: str, seconds: int, amount: int) -> int:
        with self._lock:
            if not (count := self._count(key)).expiry:
                count = self._counts[key] = _Count(0, time.time() + seconds)
            count.amount += amount
            return count.amount

    def get(self, key: str) -> int:
        return self._count(key).amount

    def get_expiry(self, key: str) -> float:
        return self._count(key).expiry

    def _count(self, key: str) -> _Count:
        with self._lock:
            return self._counts.get(key) or _Count(0, 0)


class Counters:
    """Each counter starts at its first use, and is forgotten a fixed time later."""

    def __init__(self, redis_url: str | None) -> None:
        self._own = _LocalCounts()
        self._shared = redis_url and RedisStorage(
            redis_url,
            key_prefix="checkers",
            wrap_exceptions=True,
            socket_timeout=_REDIS_SECONDS,
            socket_connect_timeout=_REDIS_SECONDS,
        )
        self._retry_at = 0.0

    def add(self, key: str, seconds: int, amount: int) -> int:
        """The count afterwards."""
        return self._use(lambda storage: storage.incr(key, seconds, amount))

    def count(self, key: str) -> int:
        return self._use(lambda storage: storage.get(key))

    def seconds_left(self, key: str) -> int:
        return max(1, ceil(self._use(lambda storage: storage.get_expiry(key)) - time.time()))

    def _use(self, operation: Callable[[RedisStorage | _LocalCounts], T]) -> T:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return operation(self._shared)
            except StorageError as error:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                log.warning("Redis is not answering, so this worker counts alone: %s", error.storage_error)
        return operation(self._own)
