"""Long Python work that shares a worker with other requests."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.002
# At zero gevent would not poll its sockets, and anything longer is rounded up to a millisecond.
_REST_SECONDS = 1e-9


class Pacer:
    """Steps aside every 2 ms. A thread would not help, since the work holds the GIL."""

    def __init__(self) -> None:
        self._until = time.monotonic() + _SLICE_SECONDS

    def pause(self) -> None:
        if time.monotonic() > self._until:
            time.sleep(_REST_SECONDS)
            self._until = time.monotonic() + _SLICE_SECONDS


def paced(items: Iterable[T]) -> Iterator[T]:
    pacer = Pacer()
    for item in items:
        pacer.pause()
        yield item
