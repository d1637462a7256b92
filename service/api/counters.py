"""The counters behind the rate limits: in Redis where there is one that answers, and otherwise in this worker."""

import logging
import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

from flask import Flask
from flask_limiter import Limiter
from limits.errors import StorageError
from limits.storage import Storage

log = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 5
_REDIS_OPTIONS = {"wrap_exceptions": True, "socket_timeout": 0.25, "socket_connect_timeout": 0.25}


class Counters:
    """Each counter starts at its first use, and is forgotten a fixed time later."""

    def __init__(self, redis_url: str | None) -> None:
        self._own = _storage("memory://")
        self._shared = _storage(redis_url, **_REDIS_OPTIONS) if redis_url else None
        self._retry_at = 0.0

    def add(self, key: str, seconds: int, amount: int) -> int:
        """The count afterwards."""
        return self._use(lambda storage: storage.incr(key, seconds, amount))

    def count(self, key: str) -> int:
        return self._use(lambda storage: storage.get(key))

    def seconds_left(self, key: str) -> int:
        return max(1, ceil(self._use(lambda storage: storage.get_expiry(key)) - time.time()))

    def _use(self, operation: Callable[[Storage], T]) -> T:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return operation(self._shared)
            except StorageError as error:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                log.warning("Redis is not answering, so this worker counts alone: %s", error.storage_error)
        return operation(self._own)


def _storage(url: str, **options: float) -> Storage:
    """On an app of its own: the extension's hooks only count whole requests, and would slow every one of them."""
    limiter = Limiter(str, app=Flask(__name__), storage_uri=url, storage_options={"key_prefix": "checkers", **options})  # type: ignore[dict-item]
    return limiter.storage
