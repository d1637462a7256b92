"""Wakes whoever is waiting for a match to change, in whichever process the change was made."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import Connection, bindparam, func, select

from service.match import Event, EventType
from service.store.database import Database, DatabaseUnavailable
from service.store.tables import matches

log = logging.getLogger(__name__)

_CHANNEL = "checkers_matches"
_POLL_SECONDS = 0.025
_RECONNECT_SECONDS = 0.5
_IDS_PER_QUERY = 500
_ERASED = 2**62
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_VERSIONS = select(matches.c.id, matches.c.version).where(matches.c.id.in_(bindparam("ids", expanding=True)))


class Watch:
    """Start watching, then load the match, then wait: no change can slip between the last two."""

    def __init__(self) -> None:
        self.latest = 0  # the highest version heard of
        self.event = threading.Event()

    def wait(self, version: int, seconds: float) -> bool:
        """Whether word came of a later version. It may return False early."""
        if self.latest <= version:
            self.event.wait(seconds)
        self.event.clear()
        # Word is acted on once, or a database restored to an earlier version would be read in a tight loop.
        heard, self.latest = self.latest > version, version
        return heard

    def hear(self, version: int) -> None:
        if version > self.latest:
            self.latest = version
            self.event.set()


class Notifier:
    """One listener serves all of a process's waiters, which hold no connection of their own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._watches: dict[str, set[Watch]] = {}
        self._lock = threading.Lock()
        self._listener: threading.Thread | None = None
        self._closed = threading.Event()

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    @contextmanager
    def watch(self, match_id: str) -> Iterator[Watch]:
        watch = Watch()
        with self._lock:
            self._watches.setdefault(match_id, set()).add(watch)
            start = self._listener is None
            listener = self._listener = self._listener or threading.Thread(target=self._run, daemon=True)
        if start:
            listener.start()
        try:
            yield watch
        finally:
            with self._lock:
                self._watches[match_id].discard(watch)
                if not self._watches[match_id]:
                    del self._watches[match_id]

    def publish(self, connection: Connection, events: Sequence[Event]) -> None:
        """Tells other processes, when the connection's transaction commits. On SQLite they poll instead."""
        if not self._database.is_sqlite:
            for event in events:
                if event.type is EventType.CHANGED:
                    connection.execute(_NOTIFY, {"payload": f"{event.change.match.id} {_version(event)}"})

    def wake(self, event: Event) -> None:
        """Tells this process's waiters, after the commit."""
        self._wake(event.change.match.id, _version(event))

    def _wake(self, match_id: str, version: int) -> None:
        for watch in list(self._watches.get(match_id, ())):
            watch.hear(version)

    def close(self) -> None:
        """Ends every wait, now and from now on."""
        self._closed.set()
        for watches in list(self._watches.values()):
            for watch in list(watches):
                watch.hear(_ERASED)

    def _run(self) -> None:
        follow = self._poll if self._database.is_sqlite else self._listen
        while not self.closed:
            try:
                with self._database.dedicated() as connection:
                    follow(connection)
            except DatabaseUnavailable:
                pass  # the sweeper reports outages
            except Exception:
                log.exception("Following changes failed")
            self._closed.wait(_RECONNECT_SECONDS)

    def _poll(self, connection: Connection) -> None:
        seen = None
        while not self._closed.wait(_POLL_SECONDS):
            if self._watches and (commits := connection.exec_driver_sql("PRAGMA data_version").scalar()) != seen:
                seen = commits
                self._recheck(connection)

    def _listen(self, connection: Connection) -> None:
        driver: psycopg.Connection[Any] | None = connection.connection.driver_connection
        assert driver
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        self._recheck(connection)  # for what was announced while nobody was listening
        try:
            while not self.closed:
                for notice in driver.notifies(timeout=1):
                    match_id, version = notice.payload.split()
                    self._wake(match_id, int(version))
        except psycopg.OperationalError:
            connection.invalidate()

    def _recheck(self, connection: Connection) -> None:
        watched = list(self._watches)
        for first in range(0, len(watched), _IDS_PER_QUERY):
            ids = watched[first : first + _IDS_PER_QUERY]
            versions = {row[0]: row[1] for row in connection.execute(_VERSIONS, {"ids": ids})}
            for match_id in ids:
                self._wake(match_id, versions.get(match_id, _ERASED))


def _version(event: Event) -> int:
    return event.change.new.version if event.change.new else _ERASED
