"""The counters behind the rate limits: in Redis where there is one that answers, and otherwise in this worker."""

import logging
import threading
import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

from limits.errors import StorageError
from limits.storage import RedisStorage

log = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 5
_REDIS_SECONDS = 0.25
_SWEEP_SECONDS = 60


class _OwnCounters:
    """In place of the library's MemoryStorage, which starts a thread every 10 ms and yields at every count."""

    def __init__(self) -> None:
        self._counts: dict[str, tuple[int, float]] = {}  # and when each is forgotten
        self._lock = threading.Lock()
        self._next_sweep = 0.0

    def incr(self, key: str, seconds: int, amount: int) -> int:
        with self._lock:
            if (now := time.time()) >= self._next_sweep:
                self._counts = {key: counted for key, counted in self._counts.items() if counted[1] > now}
                self._next_sweep = now + _SWEEP_SECONDS
            count, expiry = self._counts.get(key, (0, 0.0))
            count, expiry = (count + amount, expiry) if expiry > now else (amount, now + seconds)
            self._counts[key] = count, expiry
        return count

    def get(self, key: str) -> int:
        count, expiry = self._counts.get(key, (0, 0.0))
        return count if expiry > time.time() else 0

    def get_expiry(self, key: str) -> float:
        return self._counts.get(key, (0, 0.0))[1]


class Counters:
    """Each counter starts at its first use, and is forgotten a fixed time later."""

    def __init__(self, redis_url: str | None) -> None:
        self._own = _OwnCounters()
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

    def _use(self, operation: Callable[[RedisStorage | _OwnCounters], T]) -> T:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return operation(self._shared)
            except StorageError as error:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                log.warning("Redis is not answering, so this worker counts alone: %s", error.storage_error)
        return operation(self._own)
