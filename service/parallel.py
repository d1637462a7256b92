"""Runs jobs on every core, from an endless supply of them if need be."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")


def usable_cores() -> int:
    """Those that this process may really use, within its affinity and its container's quota."""
    from loky import cpu_count  # here, because only a command that uses every core should wait for it

    return int(cpu_count())


def lazy_map(work: Callable[[Job], Answer], supply: Iterable[Job], processes: int) -> Generator[Answer, None, None]:
    """The answers in order. Only a few jobs are taken ahead, so a later job may depend on the earlier answers."""
    if processes == 1:
        yield from map(work, supply)
        return
    pool = ProcessPoolExecutor(processes)
    running: deque[Future[Answer]] = deque()
    try:
        for job in supply:
            running.append(pool.submit(work, job))
            if len(running) >= 2 * processes:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
