"""The system's threads that searches run on, at the usual priority or a lower one."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from gevent import monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

# Only a little, because a thread that is kept off the cores while it holds the GIL stops every other thread too.
_NICER_BY = 4


class SearchThreads:
    def __init__(self, size: int) -> None:
        # Under gevent, callers are greenlets and a search would stop them all. Otherwise each has its own thread.
        self._on_greenlets = monkey.is_module_patched("threading")
        if self._on_greenlets:  # two pools, because a thread cannot raise its priority again
            self._usual, self._lower = ThreadPool(size), ThreadPool(size)

    def call(self, work: Callable[[], T], gives_way: bool) -> T:
        """Work that gives way gets less of the processor when there are too few cores for every search."""
        if not self._on_greenlets:
            return work()
        return cast(T, self._lower.apply(self._lowered, (work,)) if gives_way else self._usual.apply(work))

    def _lowered(self, work: Callable[[], T]) -> T:
        if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
            with suppress(OSError):  # a sandbox may refuse it
                os.setpriority(os.PRIO_PROCESS, 0, os.getpriority(os.PRIO_PROCESS, os.getpid()) + _NICER_BY)
        return work()
