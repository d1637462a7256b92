"""The transactional outbox: webhook messages, stored with the change that they tell of until they are delivered.

A match's messages form a queue. Whoever leases the first of them sends that and those behind it, so they arrive in
order. The first message's `due_at` is when the queue may next be leased. A later message is due only until a claim has
seen that it must wait, so a long backlog is not read again and again.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import (
    ARRAY,
    BigInteger,
    ColumnElement,
    Connection,
    Text,
    bindparam,
    delete,
    func,
    select,
    tuple_,
    update,
)

from service.store.database import Database
from service.store.tables import outbox

_CLAIM_LOCK = 0x6F7574626F78  # "outbox"
_LEASED_SEQUENCES = 256  # bounds how many messages of one match are read at a time
_PURGE_BATCH = 500


class Message(NamedTuple):
    match_id: str
    sequence: int  # rises within a match
    body: str
    created_at: int
    due_at: int | None
    attempts: int = 0  # that have failed


class Report(NamedTuple):
    """What became of a lease."""

    match_id: str
    delivered: int  # the last sequence that was delivered, or 0
    attempts: int = 0  # that have failed, at the message which is now the first
    retry_at: int | None = None  # None means at once


_earlier = outbox.alias("earlier")
_first = select(func.min(_earlier.c.sequence))
_DUE = (
    select(outbox.c.match_id, outbox.c.sequence)
    .where(outbox.c.due_at <= bindparam("now"))
    .order_by(outbox.c.due_at)
    .limit(bindparam("limit"))
)
_due = _DUE.subquery()
_heads = (
    select(_due.c.match_id, _first.where(_earlier.c.match_id == _due.c.match_id).scalar_subquery().label("first"))
    .distinct()
    .subquery()
)
_QUEUES = (
    select(outbox)
    .join(_heads, (outbox.c.match_id == _heads.c.match_id) & (outbox.c.sequence < _heads.c.first + _LEASED_SEQUENCES))
    .order_by(outbox.c.match_id, outbox.c.sequence)
)
# Each of these serves a whole round. On PostgreSQL, every statement of many would wait for a busy worker's event loop.
_SET_FIRST = update(outbox).where(
    outbox.c.match_id.in_(bindparam("matches", expanding=True)),
    outbox.c.sequence == _first.where(_earlier.c.match_id == outbox.c.match_id).scalar_subquery(),
)
_key = outbox.c.match_id, outbox.c.sequence
_SET_WAITING = (
    update(outbox)
    .where(
        tuple_(*_key).in_(select(_due)),
        outbox.c.sequence > _first.where(_earlier.c.match_id == outbox.c.match_id).scalar_subquery(),
    )
    .values(due_at=None)
)
_DELETE = delete(outbox).where(outbox.c.match_id == bindparam("match"), outbox.c.sequence <= bindparam("delivered"))
_ids, _sequences = bindparam("matches", type_=ARRAY(Text)), bindparam("sequences", type_=ARRAY(BigInteger))
_done = func.unnest(_ids, _sequences).table_valued("match_id", "sequence").render_derived()
_DELETE_ALL = delete(outbox).where(outbox.c.match_id == _done.c.match_id, outbox.c.sequence <= _done.c.sequence)
_EXPIRED = (
    select(*_key).where(outbox.c.created_at < bindparam("before")).order_by(outbox.c.created_at).limit(_PURGE_BATCH)
)
_BACKLOG = select(
    select(func.count()).select_from(outbox).scalar_subquery(), select(func.min(outbox.c.created_at)).scalar_subquery()
)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_any_due(self, now: int) -> bool:
        return bool(self._database.rows(_DUE, now=now, limit=1))

    def exchange(self, reports: Sequence[Report], now: int, until: int, limit: int) -> list[list[Message]]:
        """Ends some leases and takes up to `limit` new ones, in one transaction. Gives each leased match's queue."""
        with self._database.write() as connection:
            _lock(connection)
            _delete_up_to(connection, {report.match_id: report.delivered for report in reports if report.delivered})
            alike = defaultdict[tuple[int, int], list[str]](list)
            for report in reports:
                alike[report.attempts, report.retry_at or now].append(report.match_id)
            for (attempts, due_at), ids in alike.items():
                connection.execute(_SET_FIRST, {"matches": ids, "attempts": attempts, "due_at": due_at})
            return _lease(connection, now, until, limit)

    def purge(self, before: int, now: int) -> int:
        """Drops a batch of the messages that were made before this time, and says how many."""
        with self._database.write() as connection:
            _lock(connection)
            last = dict(sorted(map(tuple, connection.execute(_EXPIRED, {"before": before}))))
            if dropped := _delete_up_to(connection, last):
                connection.execute(_SET_FIRST, {"matches": list(last), "due_at": now})
            return dropped

    def backlog(self) -> tuple[int, int | None]:
        """How many messages wait, and when the oldest was made."""
        ((count, oldest),) = self._database.rows(_BACKLOG)
        return count, oldest


def _lock(connection: Connection) -> None:
    """Nodes take turns at leasing. Moves only insert, so they never wait for this lock."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_CLAIM_LOCK)))


def leave_out(connection: Connection, player_id: str) -> None:
    """Takes a player out of the `players` of every message that waits. The others in it are still told."""
    _lock(connection)
    body: ColumnElement[str] = outbox.c.body
    for entry in (f'"{player_id}",', f',"{player_id}"', f'"{player_id}"'):
        body = func.replace(body, entry, "")
    connection.execute(update(outbox).where(outbox.c.body.contains(player_id)).values(body=body))


def _delete_up_to(connection: Connection, last: dict[str, int]) -> int:
    """Deletes each match's messages as far as a sequence, and says how many."""
    if not last:
        return 0
    if connection.dialect.name == "sqlite":
        return connection.execute(_DELETE, [{"match": match, "delivered": last[match]} for match in last]).rowcount
    return connection.execute(_DELETE_ALL, {"matches": list(last), "sequences": list(last.values())}).rowcount


def _lease(connection: Connection, now: int, until: int, limit: int) -> list[list[Message]]:
    due = {"now": now, "limit": limit}
    rows = map(Message._make, connection.execute(_QUEUES, due))
    queues = [list(queue) for _, queue in groupby(rows, lambda message: message.match_id)]
    if not queues:
        return []
    leased = [queue for queue in queues if queue[0].due_at is not None and queue[0].due_at <= now]
    if leased:
        connection.execute(_SET_FIRST, {"matches": [first.match_id for first, *_ in leased], "due_at": until})
    connection.execute(_SET_WAITING, due)
    return leased
