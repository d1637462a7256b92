"""Cuts long Python work into time slices, so that the worker's other requests can run in between."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.002
# At zero gevent would not poll its sockets, and anything longer is rounded up to a millisecond.
_REST_SECONDS = 1e-9


class TimeSlicer:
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


def sliced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause for other requests whenever the loop over them has used up its time slice."""
    slicer = TimeSlicer()
    for item in items:
        slicer.pause()
        yield item
