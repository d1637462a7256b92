"""The record of a request that carried an Idempotency-Key. It commits with the change that the request made."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from service.store.database import Database
from service.store.tables import idempotency_records as records

LIFE_MS = 24 * 3_600_000


class IdempotencyRecord(NamedTuple):
    owner: str
    key: str
    fingerprint: str  # of the request
    subject: str  # what a repeat is shown: a match's id
    created_at: int


_FIND = select(records).where(
    records.c.owner == bindparam("owner"),
    records.c.key == bindparam("key"),
    records.c.created_at > bindparam("expired"),
)
_INSERT = {
    name: statement.on_conflict_do_update(
        index_elements=["owner", "key"],
        set_={column: statement.excluded[column] for column in ("fingerprint", "subject", "created_at")},
        where=records.c.created_at <= statement.excluded.created_at - LIFE_MS,
    ).execution_options(preserve_rowcount=True)
    for name, statement in (("sqlite", sqlite.insert(records)), ("postgresql", postgresql.insert(records)))
}
_EXPIRED = select(records.c.owner, records.c.key).where(records.c.created_at <= bindparam("expired")).limit(1000)
_PURGE = delete(records).where(
    tuple_(records.c.owner, records.c.key).in_(_EXPIRED), records.c.created_at <= bindparam("expired")
)


def find(database: Database, owner: str, key: str, now: int) -> IdempotencyRecord | None:
    rows = database.rows(_FIND, owner=owner, key=key, expired=now - LIFE_MS)
    return IdempotencyRecord(*rows[0]) if rows else None


def insert(connection: Connection, record: IdempotencyRecord) -> bool:
    """False if the key is already in use."""
    return bool(connection.execute(_INSERT[connection.dialect.name], record._asdict()).rowcount)


def purge(connection: Connection, now: int) -> int:
    """Deletes a batch of expired records, and says how many."""
    return connection.execute(_PURGE, {"expired": now - LIFE_MS}).rowcount
