"""SQLite's connections. They stay checked out, because a check-out from SQLAlchemy's pool costs as much as a read."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine


class OpenConnections:
    """As many as are wanted at once or, given `patience_seconds`, one that its users wait for in turn."""

    def __init__(self, engine: Engine, patience_seconds: float | None = None) -> None:
        self._engine, self._patience_seconds = engine, patience_seconds
        self._idle: list[Connection] = []
        self._lock = threading.Lock()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        if self._patience_seconds and not self._lock.acquire(timeout=self._patience_seconds):
            raise TimeoutError("other writes have kept this one waiting")
        try:
            connection = self._take()
            try:
                yield connection
            except BaseException:
                connection.rollback()
                raise
            finally:
                self._idle.append(connection)
        finally:
            if self._patience_seconds:
                self._lock.release()

    def _take(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return self._engine.connect()

    def dispose(self) -> None:
        while self._idle:
            self._idle.pop().close()
