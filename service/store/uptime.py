"""When any node was last at work, so that one which starts can tell how long the whole service was down."""

from sqlalchemy import bindparam, exists, select, update

from service.match.clock import Outage
from service.store.database import Database
from service.store.tables import matches, uptime

_EVERY_MS = 1000
_DOWN_AFTER_MS = 1500

_now = bindparam("now", type_=uptime.c.alive_at.type)
# With nothing due there is no clock to give time back to, so an idle service writes nothing.
_ALIVE = (
    update(uptime)
    .where(uptime.c.alive_at <= _now - _EVERY_MS // 2, exists().where(matches.c.due_at.is_not(None)))
    .values(alive_at=_now)
)
_START = (
    update(uptime)
    .where(uptime.c.alive_at < _now - _DOWN_AFTER_MS)
    .values(down_from=uptime.c.alive_at, down_until=_now, alive_at=_now)
)
_DOWNTIME = select(uptime.c.down_from, uptime.c.down_until)


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._noted_at = 0

    def note_alive(self, now: int) -> None:
        if now - self._noted_at >= _EVERY_MS:
            with self._database.write() as connection:
                connection.execute(_ALIVE, {"now": now})
            self._noted_at = now

    def note_start(self, now: int) -> Outage:
        """The last time that no node was at work. The first worker to start stores it for those that follow."""
        with self._database.write() as connection:
            connection.execute(_START, {"now": now})
            return Outage(*connection.execute(_DOWNTIME).one())
