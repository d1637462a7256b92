"""Runs jobs on every core, from an endless supply of them if need be."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

import click

from service.tablebase import Tables

Job = TypeVar("Job")
Answer = TypeVar("Answer")

jobs_option = click.option(
    "--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Processes; one for each core."
)
data_dir_option = click.option(
    "--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR", help="Where the endgame tables are."
)


@cache
def open_tables(data_dir: Path) -> Tables:
    """Opens the tables once in each process."""
    return Tables.open(data_dir)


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
