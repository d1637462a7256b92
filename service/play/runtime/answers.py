"""Searches that are running or have finished lately, so that the same question is searched once."""

import threading
from collections.abc import Hashable
from concurrent.futures import Future
from time import monotonic
from typing import Any

from cachetools import TTLCache

KEPT_SECONDS = 3600
_MOST_KEPT = 2048


class Answers:
    """A question of None is never kept."""

    def __init__(self) -> None:
        self._kept = TTLCache[Hashable, Future[Any]](_MOST_KEPT, KEPT_SECONDS, monotonic)
        self._lock = threading.Lock()

    def get(self, question: Hashable) -> Future[Any] | None:
        with self._lock:
            return self._kept.get(question)

    def setdefault(self, question: Hashable, answer: Future[Any]) -> Future[Any]:
        with self._lock:
            return answer if question is None else self._kept.setdefault(question, answer)

    def forget(self, question: Hashable) -> None:
        with self._lock:
            self._kept.pop(question, None)
