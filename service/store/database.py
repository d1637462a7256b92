"""Connections and transactions: all that differs between SQLite and PostgreSQL."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import gevent
import orjson
from gevent import monkey
from psycopg.errors import InsufficientPrivilege, ReadOnlySqlTransaction
from sqlalchemy import URL, Connection, Engine, Executable, Insert, NullPool, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from service.rules.errors import Refusal
from service.sharing import FairSemaphore, pause, sliced
from service.store.encodings import note_encoding
from service.store.migrate import UnusableDatabase, upgrade
from service.store.open_connections import OpenConnections

T = TypeVar("T")

# For one read or one transaction, with its wait for a connection. A request that meets two is answered within 15 s.
DEADLINE_SECONDS = 7
_MIGRATION_LOCK = 0x636865636B657273  # "checkers"
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "tcp_user_timeout": "10000",
}
# A node that freezes in a transaction must not hold the others for long. These are set by a statement, because
# PgBouncer refuses them at start-up. One that the URL's own `options` sets is left as it is.
_POSTGRESQL_TIMEOUTS = """
    SELECT set_config(name, value, false)
    FROM (VALUES ('statement_timeout', '7s'), ('lock_timeout', '3s'), ('idle_in_transaction_session_timeout', '7s'))
    AS ours (name, value) JOIN pg_settings USING (name) WHERE source <> 'client'
"""
_POSTGRESQL_SIZE = "SELECT pg_database_size(current_database())"
_SQLITE_SIZE = """
    SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""


class _NoAnswer(BaseException):
    """Not an Exception, so that SQLAlchemy discards the connection that it interrupts."""


# A node that started while its database was down may find only later that it cannot use it.
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, TimeoutError, UnusableDatabase, _NoAnswer)


class DatabaseUnavailable(Refusal):
    code = "database_unavailable"

    def __init__(self) -> None:
        super().__init__("The database is down or full. Try again shortly, with the same Idempotency-Key if any.")

    @property
    def cause(self) -> str:
        """For the operator, not the client."""
        return " ".join(str(getattr(self.__cause__, "orig", self.__cause__) or "timed out").split())


def url_of(location: str | Path) -> URL:
    """A SQLite file's path may hold characters that mean something in a URL, so it is never written as one."""
    return URL.create("sqlite", database=str(location)) if isinstance(location, Path) else make_url(location)


class Database:
    """A read is one statement outside any transaction. A write is a transaction, durable once it has ended."""

    def __init__(self, location: str | Path, connections: int = 10, may_migrate: bool = True) -> None:
        self.url = url_of(location)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.failures = 0  # reads and writes that have met an outage
        self._readers: Engine | OpenConnections
        self._writer: Engine | OpenConnections
        if self.is_sqlite:
            self._readers = OpenConnections(_engine(self.url, poolclass=NullPool))
            # SQLite's own wait for its lock would stop every greenlet, so its one writer never waits there.
            self._writer = OpenConnections(_engine(self.url, 0, poolclass=NullPool), DEADLINE_SECONDS)
        else:
            is_cluster = "," in ",".join(self.url.normalized_query.get("host", ()))
            defaults = _POSTGRESQL_DEFAULTS | ({"target_session_attrs": "read-write"} if is_cluster else {})
            self.url = self.url.set(drivername="postgresql+psycopg", query={**defaults, **self.url.query})
            self._readers = self._writer = _engine(self.url, pool_size=connections, max_overflow=0)
        self._turns = FairSemaphore(connections)
        # gevent can interrupt a greenlet that waits for a socket, but not a plain thread.
        self._deadline = DEADLINE_SECONDS if monkey.is_module_patched("socket") else None
        self._migration_lock = threading.Lock()
        self._may_migrate, self._migrated = may_migrate, False

    def migrate(self) -> None:
        """Runs before first use at the latest, so that a node can start while the database is down."""
        if not self._migration_lock.acquire(timeout=DEADLINE_SECONDS):
            raise DatabaseUnavailable
        try:
            if not self._migrated:
                with self.migrating() as connection:
                    upgrade(connection, self._may_migrate)
                self._migrated = True
        finally:
            self._migration_lock.release()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """A transaction that may take any time, and that keeps out every other of its kind."""
        with self.dedicated(busy_seconds=0) as connection:
            if self.is_sqlite:
                _when_unlocked(connection, "PRAGMA journal_mode=WAL")
                # Alembic alters a table by copying and dropping it, which would cascade to the child rows.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                _when_unlocked(connection, "BEGIN IMMEDIATE")
            else:
                for timeout in ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout"):
                    connection.exec_driver_sql(f"SET {timeout}=0")
                connection.exec_driver_sql("BEGIN")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield connection
            connection.commit()

    def require_writable(self) -> None:
        """After a switchover, the old primary may go on answering as a standby."""
        if not self.is_sqlite:
            with self.read() as connection:
                connection.exec_driver_sql("SELECT 1 FROM uptime WHERE false FOR UPDATE")

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._connect(self._readers) as connection:
            yield connection
        if not self.is_sqlite:  # the answer woke this job, whether or not it was its turn
            pause()

    def rows(self, statement: Executable, **parameters: Any) -> Sequence[Any]:
        with self.read() as connection:
            return connection.execute(statement, parameters).all()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self._connect(self._writer) as connection:
            if self.is_sqlite:
                _when_unlocked(connection, "BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection
            connection.commit()

    def paced(self, rows: Iterable[T]) -> Iterator[T]:
        """For a long loop over what has been read: other requests run between its steps. Not for a transaction."""
        return sliced(rows)

    def outside_version(self) -> int:
        """On SQLite: a number that changes whenever another process commits, and not when this one does."""
        with self._connect(self._writer) as connection:
            return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def size(self) -> int:
        """The bytes in use."""
        with self.read() as connection:
            return int(connection.exec_driver_sql(_SQLITE_SIZE if self.is_sqlite else _POSTGRESQL_SIZE).scalar_one())

    @contextmanager
    def _connect(self, pool: Engine | OpenConnections) -> Iterator[Connection]:
        """Lends a connection, and turns every kind of outage into `DatabaseUnavailable`.

        The deadline is ours, because a PostgreSQL server that has frozen cannot enforce `statement_timeout`. TCP would
        not notice either, since the server's operating system still answers for it.
        """
        try:
            if not self._migrated:
                self.migrate()
            if self.is_sqlite:
                with pool.connect() as connection:
                    yield connection
            else:
                deadline = gevent.Timeout(self._deadline, _NoAnswer("no answer in time"))
                with deadline, self._turns.place(DEADLINE_SECONDS), pool.connect() as connection:
                    yield connection
        except _OUTAGES as error:
            self.failures += 1
            raise DatabaseUnavailable from error

    @contextmanager
    def dedicated(self, busy_seconds: float = 1) -> Iterator[Connection]:
        """A connection outside the pool, for a job that keeps it or changes its settings."""
        try:
            with _engine(self.url, busy_seconds, poolclass=NullPool).connect() as connection:
                yield connection
        except exc.DBAPIError as error:  # at start that includes a file that is no database
            if isinstance(error.orig, InsufficientPrivilege):
                raise UnusableDatabase(
                    f"The database's user lacks a grant: {error.orig.diag.message_primary}."
                ) from None
            raise DatabaseUnavailable from error

    def close(self) -> None:
        self._readers.dispose()
        self._writer.dispose()


def insert_unless_present(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """If another transaction is inserting the same key, this waits for that one to end."""
    connection.execute(_insert_unless_present(table, connection.dialect.name), row)


@cache
def _insert_unless_present(table: Table, dialect: str) -> Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing()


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
    # Without `secure_delete`, an erased player's name would stay in the file's free pages.
    pragmas = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", f"busy_timeout={int(1000 * busy_seconds)}")
    statements = [f"PRAGMA {pragma}" for pragma in pragmas] if is_sqlite else [_POSTGRESQL_TIMEOUTS]

    @event.listens_for(engine, "connect", insert=True)  # before SQLAlchemy's own first queries, which need the encoding
    def configure(connection: Any, _: object) -> None:
        if not is_sqlite:
            note_encoding(engine.dialect, connection)
        for statement in statements:
            connection.execute(statement)
        connection.commit()

    @event.listens_for(engine, "handle_error")
    def leave_a_standby(context: ExceptionContext) -> None:
        """A disconnect makes the pool open all of its connections again, and so find the new primary."""
        if isinstance(context.original_exception, ReadOnlySqlTransaction):
            context.is_disconnect = True

    return engine


def _when_unlocked(connection: Connection, statement: str) -> None:
    """Runs a statement that needs SQLite's write lock, letting other greenlets run while another process has it."""
    give_up = time.monotonic() + DEADLINE_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except exc.OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > give_up:
                raise
            time.sleep(0.001)
