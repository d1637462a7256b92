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
        self._resumed = time.monotonic()
        self._earlier = 0.0

    @property
    def worked(self) -> float:
        """Seconds so far, without the pauses."""
        return self._earlier + time.monotonic() - self._resumed

    def pause(self) -> None:
        if time.monotonic() - self._resumed > _SLICE_SECONDS:
            self._earlier = self.worked
            time.sleep(_REST_SECONDS)
            self._resumed = time.monotonic()


def paced(items: Iterable[T]) -> Iterator[T]:
    pacer = Pacer()
    for item in items:
        pacer.pause()
        yield item
