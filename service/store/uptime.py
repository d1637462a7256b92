"""When any node was last at work, so that one which starts can tell how long the whole service was down."""

from sqlalchemy import bindparam, case, exists, select, update

from service.match.clock import Outage
from service.store.database import Database
from service.store.tables import matches, uptime

_EVERY_MS = 1000
_DOWN_AFTER_MS = 1500

_now = bindparam("now", type_=uptime.c.alive_at.type)
_was_down = uptime.c.alive_at < _now - _DOWN_AFTER_MS
# With nothing due there is no clock to give time back to, so an idle service writes nothing.
_ALIVE = (
    update(uptime)
    .where(uptime.c.alive_at <= _now - _EVERY_MS // 2, exists().where(matches.c.due_at.is_not(None)))
    .values(
        alive_at=_now,
        down_from=case((_was_down, uptime.c.alive_at), else_=uptime.c.down_from),
        down_until=case((_was_down, _now), else_=uptime.c.down_until),
    )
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

    def last_downtime(self) -> Outage:
        """The first worker to be back has stored it, for those that follow."""
        with self._database.read() as connection:
            return Outage(*connection.execute(_DOWNTIME).one())
