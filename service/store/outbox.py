"""The transactional outbox: webhook messages, stored with the change that they tell of until they are delivered.

A match's messages form a queue. Whoever leases the first of them sends that and those behind it, so they arrive in
order. The first message's `due_at` is when the queue may next be leased. A later message is due only until a claim has
seen that it must wait, so a long backlog is not read again and again.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_, update

from service.match import Event
from service.store.database import Database
from service.store.matches import EventWriter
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
    attempts: int  # that have failed, at the message which is now the first
    retry_at: int


_earlier = outbox.alias("earlier")
_of_match = outbox.c.match_id == bindparam("match")
_first = select(func.min(_earlier.c.sequence))
_INSERT = insert(outbox)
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
_SET_DUE = update(outbox).where(_of_match, outbox.c.sequence == bindparam("message"))
_SET_FIRST = update(outbox).where(
    _of_match, outbox.c.sequence == _first.where(_earlier.c.match_id == bindparam("match")).scalar_subquery()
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
_DELETE = delete(outbox).where(_of_match, outbox.c.sequence <= bindparam("delivered"))
_EXPIRED = select(*_key).where(outbox.c.created_at < bindparam("before")).limit(_PURGE_BATCH)
_DELETE_THESE = delete(outbox).where(tuple_(*_key) == tuple_(bindparam("match"), bindparam("message")))
_BACKLOG = select(
    select(func.count()).select_from(outbox).scalar_subquery(), select(func.min(outbox.c.created_at)).scalar_subquery()
)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def writer(self, messages_of: Callable[[Sequence[Event]], Sequence[Message]]) -> EventWriter:
        """For the `Store`, which runs it in the transaction of each change."""

        def write(connection: Connection, events: Sequence[Event]) -> None:
            if messages := messages_of(events):
                connection.execute(_INSERT, [message._asdict() for message in messages])

        return write

    def is_any_due(self, now: int) -> bool:
        with self._database.read() as connection:
            return connection.execute(_DUE, {"now": now, "limit": 1}).first() is not None

    def exchange(self, reports: Sequence[Report], now: int, until: int, limit: int) -> list[list[Message]]:
        """Ends some leases and takes up to `limit` new ones, in one transaction. Gives each leased match's queue."""
        with self._alone() as connection:
            if reports:
                connection.execute(_DELETE, [{"match": each.match_id, "delivered": each.delivered} for each in reports])
                firsts = [
                    {"match": each.match_id, "attempts": each.attempts, "due_at": each.retry_at} for each in reports
                ]
                connection.execute(_SET_FIRST, firsts)
            return _lease(connection, now, until, limit)

    def purge(self, before: int, now: int) -> int:
        """Drops a batch of the messages that were made before this time, and says how many."""
        with self._alone() as connection:
            keys = connection.execute(_EXPIRED, {"before": before}).all()
            if keys:
                connection.execute(_DELETE_THESE, [{"match": match_id, "message": number} for match_id, number in keys])
                connection.execute(_SET_FIRST, [{"match": match_id, "due_at": now} for match_id in dict(keys)])
            return len(keys)

    def backlog(self) -> tuple[int, int | None]:
        """How many messages wait, and when the oldest was made."""
        with self._database.read() as connection:
            count, oldest = connection.execute(_BACKLOG).one()
        return count, oldest

    @contextmanager
    def _alone(self) -> Iterator[Connection]:
        """Nodes take turns at leasing. Moves only insert, so they never wait for this lock."""
        with self._database.write() as connection:
            if not self._database.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_CLAIM_LOCK)))
            yield connection


def _lease(connection: Connection, now: int, until: int, limit: int) -> list[list[Message]]:
    due = {"now": now, "limit": limit}
    rows = map(Message._make, connection.execute(_QUEUES, due))
    queues = [list(queue) for _, queue in groupby(rows, lambda message: message.match_id)]
    if not queues:
        return []
    leased = [queue for queue in queues if queue[0].due_at is not None and queue[0].due_at <= now]
    if leased:
        firsts = [{"match": first.match_id, "message": first.sequence, "due_at": until} for first, *_ in leased]
        connection.execute(_SET_DUE, firsts)
    connection.execute(_SET_WAITING, due)
    return leased
