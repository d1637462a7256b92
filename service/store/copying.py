"""Copies a whole database into an empty one, of either kind.

The target gets its schema and its rows in one transaction, so a copy that is killed leaves it as it was.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any

import orjson
from sqlalchemy import Connection, Row, Table, delete, exc, func, insert, select

from service.store.database import Database
from service.store.migrate import own_revision, revision_of, upgrade
from service.store.tables import compatibility, metadata, uptime

Progress = Callable[[int, int], None]  # rows written or checked, of how many

_BATCH = 200
_CLOSING_SECONDS = 2  # for the connections of a node that has just stopped to go
_OTHER_CONNECTIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
"""
_IN_USE = (
    "The {} is in use, and moves made there would be lost: stop every node and any other program that has it open."
)


class CopyFailed(Exception):
    pass


def copy_database(source: Database, target: Database, progress: Progress = lambda *_: None) -> dict[str, int]:
    """Gives the number of rows in each table."""
    if source.is_sqlite and not Path(source.url.database or "").is_file():
        raise CopyFailed(f"There is no database at {source.url.database}: check DATABASE_URL and CHECKERS_DATA_DIR.")
    with _alone(source, "database") as old, _alone(target, "target") as new:
        if revision_of(old) != own_revision():
            raise CopyFailed("The database has another release's schema: run `checkers migrate`, or use that release.")
        upgrade(new)
        _require_empty(new)
        counts = {table: _count(old, table) for table in metadata.sorted_tables}
        done, total = 0, 2 * sum(counts.values())
        for table in metadata.sorted_tables:
            new.execute(delete(table))  # a migration gives some tables their one row
            checksum = 0
            for rows in _batches(old, table):
                new.execute(insert(table), [row._asdict() for row in rows])
                checksum += _checksum(rows)
                progress(done := done + len(rows), total)
            for rows in _batches(new, table):
                checksum -= _checksum(rows)
                progress(done := done + len(rows), total)
            if checksum:
                raise CopyFailed(f"What arrived in `{table.name}` differs from what was sent, so nothing was kept.")
        _require_alone(old, "database")  # a node may have started meanwhile
    return {table.name: count for table, count in counts.items()}


@contextmanager
def _alone(database: Database, name: str) -> Iterator[Connection]:
    """A transaction on a database that nobody else has open, and in which nobody else can write."""
    with database.dedicated(_CLOSING_SECONDS) as connection:
        if database.is_sqlite:
            try:
                connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")  # for the migrations
                connection.exec_driver_sql("BEGIN EXCLUSIVE")
            except exc.OperationalError as error:
                raise CopyFailed(f"{_IN_USE.format(name)} ({error.orig})") from None
        else:
            connection.exec_driver_sql("SET statement_timeout=0; SET idle_in_transaction_session_timeout=0")
            connection.exec_driver_sql("BEGIN")
            _require_alone(connection, name)
            if revision_of(connection) == own_revision():
                connection.exec_driver_sql(f"LOCK TABLE {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
        yield connection
        connection.commit()


def _require_alone(connection: Connection, name: str) -> None:
    give_up = time.monotonic() + _CLOSING_SECONDS
    while connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        if not connection.exec_driver_sql(_OTHER_CONNECTIONS).scalar_one():
            return
        if time.monotonic() > give_up:
            raise CopyFailed(_IN_USE.format(name))
        time.sleep(0.05)


def _require_empty(connection: Connection) -> None:
    if revision_of(connection) != own_revision():
        raise CopyFailed("The target has a newer release's schema: name an empty database.")
    for table in metadata.sorted_tables:
        if table not in (uptime, compatibility) and _count(connection, table):
            raise CopyFailed(f"The target already has rows in `{table.name}`, and was left alone: name an empty one.")


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    with connection.execute(select(table).execution_options(yield_per=_BATCH)) as result:
        yield from result.partitions()


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, because the two databases need not give their rows in the same order."""
    return sum(int.from_bytes(blake2b(orjson.dumps(tuple(row)), digest_size=16).digest()) for row in rows)
