"""A worker's engines. Each has large tables of its own, so one is made only when all the others are in use."""

import time
from collections.abc import Callable
from typing import TypeVar

from service.engine import Engine, Tables

T = TypeVar("T")


class Engines:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._idle: list[Engine] = []

    def warm_up(self) -> None:
        """Makes an engine now, so that the first hint does not wait for one."""
        self._idle.append(Engine(self._tables))

    def run(self, job: Callable[[Engine], T]) -> tuple[T | Exception, float]:
        """The outcome, and the seconds that it took. An error is returned, as gevent prints any that ends a thread."""
        try:
            engine = self._idle.pop()
        except IndexError:
            engine = Engine(self._tables)
        started = time.monotonic()
        try:
            return job(engine), time.monotonic() - started
        except Exception as error:
            return error, time.monotonic() - started
        finally:
            self._idle.append(engine)
