"""Wakes whoever is waiting for a match to change, in whichever process the change was made."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import psycopg
from sqlalchemy import Connection, bindparam, func, select

from service.match import Event, EventType, Match
from service.sharing import Job, Signal, sliced
from service.store.database import Database, DatabaseUnavailable
from service.store.migrate import UnusableDatabase
from service.store.tables import matches

log = logging.getLogger(__name__)

_CHANNEL = "checkers_matches"
_POLL_SECONDS = 0.025
_RECONNECT_SECONDS = 0.5
_IDS_PER_QUERY = 200
_ERASED = 2**62
# Tells other processes, when its transaction commits. It takes `payloads_of` the events. On SQLite they poll instead.
NOTIFY = select(func.pg_notify(_CHANNEL, func.unnest(func.string_to_array(bindparam("payloads"), ","))))
_VERSIONS = select(matches.c.id, matches.c.version).where(matches.c.id.in_(bindparam("ids", expanding=True)))


@dataclass(eq=False, slots=True)
class _Watched:
    """A match that someone in this process is waiting on."""

    watches: set["Watch"] = field(default_factory=set)
    match: Match | None = None  # at the version last announced, once anyone here has it


class Watch:
    """Start watching, then load the match, then wait: no change can slip between the last two."""

    def __init__(self, watched: _Watched) -> None:
        self._watched = watched
        self._latest = self._woken_by = 0  # the highest version heard of: since the last wait, and in that wait
        self._signal = Signal()

    def wait(self, version: int, seconds: float) -> bool:
        """Whether a later version was announced."""
        end = time.monotonic() + seconds
        while self._latest <= version and (left := end - time.monotonic()) > 0:
            self._signal.wait(left)
        # An announcement is acted on once, or a database restored to an earlier version would be read in a tight loop.
        self._woken_by, self._latest = self._latest, version
        return self._woken_by > version

    def changed_match(self, load: Callable[[], Match]) -> Match:
        """After a wait that said yes. However many are woken, the match is loaded at most once for all of them."""
        match = self._watched.match
        if match is None or match.version < self._woken_by:
            match = self._watched.match = load()
        return match

    def hear(self, version: int) -> None:
        if version > self._latest:
            self._latest = version
            self._signal.send()


class Notifier:
    """One listener serves all of a process's waiters, which hold no connection of their own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._watched: dict[str, _Watched] = {}
        self._lock = threading.Lock()
        self._listener: threading.Thread | None = None
        self._closed = threading.Event()

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    @contextmanager
    def watch(self, match_id: str) -> Iterator[Watch]:
        with self._lock:
            watched = self._watched.setdefault(match_id, _Watched())
            watched.watches.add(watch := Watch(watched))
            start = self._listener is None
            listener = self._listener = self._listener or threading.Thread(target=self._run, daemon=True)
        if start:
            listener.start()
        try:
            yield watch
        finally:
            with self._lock:
                watched.watches.discard(watch)
                if not watched.watches:
                    del self._watched[match_id]

    def wake(self, event: Event) -> None:
        """Tells this process's waiters, after the commit."""
        self._wake(event.change.match.id, _version(event), event.change.new)

    def _wake(self, match_id: str, version: int, match: Match | None = None) -> None:
        if watched := self._watched.get(match_id):
            if match or (watched.match and watched.match.version != version):
                watched.match = match
            for watch in list(watched.watches):
                watch.hear(version)

    def close(self) -> None:
        """Ends every wait, now and from now on."""
        self._closed.set()
        for match_id in list(self._watched):
            self._wake(match_id, _ERASED)

    def _run(self) -> None:
        follow = self._poll if self._database.is_sqlite else self._listen
        while not self.closed:
            try:
                with Job("notifier"), self._database.dedicated() as connection:
                    follow(connection)
            except (DatabaseUnavailable, UnusableDatabase):
                pass  # the sweeper reports outages
            except Exception:
                log.exception("Following changes failed")
            self._closed.wait(_RECONNECT_SECONDS)

    def _poll(self, connection: Connection) -> None:
        seen = None
        while not self._closed.wait(_POLL_SECONDS):
            if self._watched and (commits := self._database.outside_version()) != seen:
                seen = commits
                self._recheck(connection)

    def _listen(self, connection: Connection) -> None:
        driver: psycopg.Connection[Any] | None = connection.connection.driver_connection
        assert driver
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        self._recheck(connection)  # for what was announced while nobody was listening
        failures = self._database.failures
        try:
            while not self.closed and failures == self._database.failures:  # a failure may be a switchover
                for notice in driver.notifies(timeout=1):
                    match_id, version = notice.payload.split()
                    self._wake(match_id, int(version))
        except psycopg.OperationalError:
            connection.invalidate()

    def _recheck(self, connection: Connection) -> None:
        watched = list(self._watched)
        for first in sliced(range(0, len(watched), _IDS_PER_QUERY)):
            ids = watched[first : first + _IDS_PER_QUERY]
            versions = {row[0]: row[1] for row in connection.execute(_VERSIONS, {"ids": ids})}
            for match_id in ids:
                self._wake(match_id, versions.get(match_id, _ERASED))


def payloads_of(events: Sequence[Event]) -> str:
    return ",".join(f"{each.change.match.id} {_version(each)}" for each in events if each.type is EventType.CHANGED)


def _version(event: Event) -> int:
    return event.change.new.version if event.change.new else _ERASED
