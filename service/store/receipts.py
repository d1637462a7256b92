"""The record of a request that carried an Idempotency-Key. It commits with the change that the request made."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from service.store.tables import receipts

LIFE_MS = 24 * 3_600_000


class Receipt(NamedTuple):
    owner: str
    key: str
    fingerprint: str  # of the request
    subject: str  # what a repeat is shown: a match's id
    created_at: int


_FIND = select(receipts).where(
    receipts.c.owner == bindparam("owner"),
    receipts.c.key == bindparam("key"),
    receipts.c.created_at > bindparam("expired"),
)
_FILE = {
    name: statement.on_conflict_do_update(
        index_elements=["owner", "key"],
        set_={column: statement.excluded[column] for column in ("fingerprint", "subject", "created_at")},
        where=receipts.c.created_at <= statement.excluded.created_at - LIFE_MS,
    ).execution_options(preserve_rowcount=True)
    for name, statement in (("sqlite", sqlite.insert(receipts)), ("postgresql", postgresql.insert(receipts)))
}
_EXPIRED = select(receipts.c.owner, receipts.c.key).where(receipts.c.created_at <= bindparam("expired")).limit(1000)
_PURGE = delete(receipts).where(
    tuple_(receipts.c.owner, receipts.c.key).in_(_EXPIRED), receipts.c.created_at <= bindparam("expired")
)


def find(connection: Connection, owner: str, key: str, now: int) -> Receipt | None:
    row = connection.execute(_FIND, {"owner": owner, "key": key, "expired": now - LIFE_MS}).first()
    return Receipt(*row) if row else None


def file(connection: Connection, receipt: Receipt) -> bool:
    """False if the key is already in use."""
    return bool(connection.execute(_FILE[connection.dialect.name], receipt._asdict()).rowcount)


def purge(connection: Connection, now: int) -> int:
    """Deletes a batch of expired receipts, and says how many."""
    return connection.execute(_PURGE, {"expired": now - LIFE_MS}).rowcount
