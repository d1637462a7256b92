"""The counters behind the rate limits: in Redis where there is one that answers, and otherwise in this worker."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from math import ceil
from typing import TypeVar

from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage, Storage

log = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 5
_REDIS_SECONDS = 0.25


class Counters:
    """Each counter starts at its first use, and is forgotten a fixed time later."""

    def __init__(self, redis_url: str | None) -> None:
        # By lifetime, because a MemoryStorage looks through all of its counters every 10 ms while it is being used.
        # A whole day's addresses must not be looked through for the sake of each request.
        self._own = defaultdict[int, MemoryStorage](MemoryStorage)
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
        return self._use(seconds, lambda storage: storage.incr(key, seconds, amount))

    def count(self, key: str, seconds: int) -> int:
        return self._use(seconds, lambda storage: storage.get(key))

    def seconds_left(self, key: str, seconds: int) -> int:
        return max(1, ceil(self._use(seconds, lambda storage: storage.get_expiry(key)) - time.time()))

    def _use(self, seconds: int, operation: Callable[[Storage], T]) -> T:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return operation(self._shared)
            except StorageError as error:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                log.warning("Redis is not answering, so this worker counts alone: %s", error.storage_error)
        return operation(self._own[seconds])
