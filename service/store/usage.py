"""How much is stored, and what has been left lying."""

from sqlalchemy import bindparam, func, select

from service.match import Status
from service.rules.errors import Refusal
from service.store.database import Database
from service.store.tables import games, matches

_SCAN_ROWS = 200
_BY_STATUS = select(matches.c.status, func.count()).group_by(matches.c.status).order_by(matches.c.status)
_GAMES = select(func.count()).select_from(games)
# An index on `changed_at` would be rewritten at every move, so this rare job walks the primary key instead.
_SCAN = (
    select(matches.c.id, matches.c.status, matches.c.changed_at)
    .where(matches.c.id > bindparam("after"))
    .order_by(matches.c.id)
    .limit(_SCAN_ROWS)
)


class DatabaseFull(Refusal):
    code = "database_unavailable"
    cause = "the database has reached CHECKERS_MAX_DATABASE_MEGABYTES"

    def __init__(self) -> None:
        super().__init__("The database has reached its size limit, and takes nothing new. Running games go on.")


class Usage:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.is_full = False  # as the housekeeper last found it

    def require_room(self) -> None:
        if self.is_full:
            raise DatabaseFull

    def counts(self) -> dict[str, int]:
        """This reads both tables from end to end."""
        with self._database.dedicated() as connection:
            if not self._database.is_sqlite:
                connection.exec_driver_sql("SET statement_timeout=0")
            by_status = {f"{status} matches": count for status, count in connection.execute(_BY_STATUS)}
            return by_status | {"games": connection.execute(_GAMES).scalar_one()}

    def idle_matches(self, after: str, before: int) -> tuple[list[str], str | None]:
        """Among the next few ids: the running matches last changed before a time, and the id to go on from."""
        rows = self._database.rows(_SCAN, after=after)
        idle = [match_id for match_id, status, changed_at in rows if status == Status.ACTIVE and changed_at < before]
        return idle, rows[-1].id if len(rows) == _SCAN_ROWS else None
