"""Stores word of a change in the change's own transaction: notifications for other workers, and webhook messages."""

from collections.abc import Sequence

from sqlalchemy import JSON, Connection, bindparam, func, insert, literal_column, select

from service.match import Event
from service.store.notifier import NOTIFY, payloads_of
from service.store.outbox import Message
from service.store.tables import outbox

_INSERT = insert(outbox)
_rows = func.json_populate_recordset(literal_column("NULL::outbox"), bindparam("messages", type_=JSON))
# One statement, because another round trip would add a tenth to a move.
_NOTIFY_AND_INSERT = NOTIFY.add_cte(
    _INSERT.from_select(outbox.c.keys(), select(_rows.table_valued(*outbox.c.keys()))).cte()
)


def publish(connection: Connection, events: Sequence[Event], messages: Sequence[Message]) -> None:
    rows = [message._asdict() for message in messages]
    if connection.dialect.name == "sqlite":
        if rows:
            connection.execute(_INSERT, rows)
    elif rows:
        connection.execute(_NOTIFY_AND_INSERT, {"payloads": payloads_of(events), "messages": rows})
    elif payloads := payloads_of(events):
        connection.execute(NOTIFY, {"payloads": payloads})
