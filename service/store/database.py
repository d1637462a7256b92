"""Connections and transactions: all that differs between SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, exc, make_url

from service.rules.errors import Refusal
from service.store.migrate import NewerDatabase, upgrade

_PATIENCE_SECONDS = 10
_MIGRATION_LOCK = 0x636865636B657273  # "checkers"
# A node that started while its database was down may find later that it is a newer release's.
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, NewerDatabase)
# A database that hangs, or a node that freezes in a transaction, must not hold the others for long.
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "tcp_user_timeout": "10000",
    "options": "-c statement_timeout=15s -c idle_in_transaction_session_timeout=15s",
}


class DatabaseUnavailable(Refusal):
    code = "database_unavailable"

    def __init__(self) -> None:
        super().__init__("The database is down or full. Try again shortly, with the same Idempotency-Key if any.")

    @property
    def cause(self) -> str:
        """For the operator, not the client."""
        return " ".join(str(getattr(self.__cause__, "orig", self.__cause__) or "timed out").split())


class Database:
    """A read is one statement outside any transaction. A write is a transaction, durable once it has ended."""

    def __init__(self, url: str, connections: int = 10) -> None:
        self.url = make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if not self.is_sqlite:
            self.url = self.url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_DEFAULTS, **self.url.query})
        self._engine = _engine(self.url, pool_size=connections, max_overflow=0, pool_timeout=_PATIENCE_SECONDS)
        # SQLite's own wait for its lock would stop every greenlet, so its one writer never waits there.
        self._sqlite_writer = _engine(self.url, 0, pool_size=1) if self.is_sqlite else None
        self._write_lock = threading.Lock()
        self._migration_lock = threading.Lock()
        self._migrated = False

    def migrate(self) -> None:
        """Runs before first use at the latest, so that a node can start while the database is down."""
        if not self._migration_lock.acquire(timeout=_PATIENCE_SECONDS):
            raise DatabaseUnavailable
        try:
            if not self._migrated:
                with self.dedicated(busy_seconds=0) as connection:
                    self._lock_for_migration(connection)
                    upgrade(connection)
                    connection.commit()
                self._migrated = True
        finally:
            self._migration_lock.release()

    def _lock_for_migration(self, connection: Connection) -> None:
        if self.is_sqlite:
            _when_unlocked(connection, "PRAGMA journal_mode=WAL")
            # Alembic alters a table by copying and dropping it, which would cascade to the child rows.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            _when_unlocked(connection, "BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET statement_timeout=0")
            connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            if not self._migrated:
                self.migrate()
            with self._engine.connect() as connection:
                yield connection
        except _OUTAGES as error:
            raise DatabaseUnavailable from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        try:
            if not self._migrated:
                self.migrate()
            if self._sqlite_writer:
                with self._write_lock, self._sqlite_writer.connect() as connection:
                    _when_unlocked(connection, "BEGIN IMMEDIATE")
                    yield connection
                    connection.commit()
            else:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("BEGIN")
                    yield connection
                    connection.commit()
        except _OUTAGES as error:
            raise DatabaseUnavailable from error

    @contextmanager
    def dedicated(self, busy_seconds: float = 1) -> Iterator[Connection]:
        """A connection outside the pool, for a job that keeps it or changes its settings."""
        try:
            with _engine(self.url, busy_seconds, poolclass=NullPool).connect() as connection:
                yield connection
        except exc.DBAPIError as error:  # at start that includes a file that is no database, or a missing grant
            raise DatabaseUnavailable from error

    def close(self) -> None:
        self._engine.dispose()
        if self._sqlite_writer:
            self._sqlite_writer.dispose()


def _engine(url: URL, busy_seconds: float = 1, **pool: Any) -> Engine:
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
        **pool,
    )
    if is_sqlite:

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
            connection.execute(f"PRAGMA busy_timeout={int(1000 * busy_seconds)}")

    return engine


def _when_unlocked(connection: Connection, statement: str) -> None:
    """Runs a statement that needs SQLite's write lock, letting other greenlets run while another process has it."""
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except exc.OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > give_up:
                raise
            time.sleep(0.001)
