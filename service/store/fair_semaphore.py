"""Hands out a worker's database connections to clients in turn."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from service.timeslices import current_client


class FairSemaphore:
    """A free place goes to the next client who is waiting, so one with a hundred requests delays another by one.

    A pool's own queue would not do: whoever has just given a connection back can take it again before a waiter wakes.
    """

    def __init__(self, places: int, patience_seconds: float) -> None:
        self._free, self._patience_seconds = places, patience_seconds
        self._waiting: dict[str, deque[threading.Event]] = {}  # the first client is the next to be served
        self._lock = threading.Lock()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Raises `TimeoutError` if none comes free in time."""
        self._acquire()
        try:
            yield
        finally:
            self._release()

    def _acquire(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            queue = self._waiting.setdefault(client := current_client(), deque())
            queue.append(granted := threading.Event())
        try:
            if not granted.wait(self._patience_seconds):
                raise TimeoutError("other requests have kept this one waiting for a connection")
        except BaseException:
            with self._lock:
                if not granted.is_set():
                    queue.remove(granted)
                    if not queue:
                        del self._waiting[client]
            if granted.is_set():
                self._release()
            raise

    def _release(self) -> None:
        with self._lock:
            if not self._waiting:
                self._free += 1
                return
            queue = self._waiting.pop(client := next(iter(self._waiting)))
            queue.popleft().set()
            if queue:
                self._waiting[client] = queue
