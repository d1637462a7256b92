"""Loading and saving matches. Every statement is built once; a move runs one read and two updates."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Table, bindparam, delete, exc, insert, select, tuple_, union, update

from service.match import Game, Match
from service.store import receipts
from service.store.changes import Changes
from service.store.database import Database
from service.store.receipts import Receipt
from service.store.rows import Row, game_row, match_row, read_game, read_match
from service.store.tables import games, matches

Cursor = tuple[int, int, str]  # the last item's created_at, game number (0 for a match) and match id
_NEWEST: Cursor = (2**62, 0, "")

_LOAD = select(matches, games).outerjoin_from(
    matches, games, (games.c.match_id == matches.c.id) & (games.c.number == matches.c.game_number)
)
_BY_ID = _LOAD.where(matches.c.id == bindparam("value"))
_BY_IDS = _LOAD.where(matches.c.id.in_(bindparam("ids", expanding=True)))
_BY_ROOM_CODE = _LOAD.where(matches.c.room_code == bindparam("value"))
_BY_POOL_KEY = _LOAD.where(matches.c.pool_key == bindparam("value"))
_SLOTS = select(matches.c.computer_slot).where(matches.c.computer_slot.in_(bindparam("slots", expanding=True)))
_DUE = _LOAD.where(matches.c.due_at <= bindparam("now")).order_by(matches.c.due_at).limit(bindparam("limit"))
_GAME = select(games).where(games.c.match_id == bindparam("match"), games.c.number == bindparam("game"))
_GAMES = select(games).where(games.c.match_id == bindparam("match")).order_by(games.c.number)
_UNCHANGED = (matches.c.id == bindparam("match")) & (matches.c.version == bindparam("seen"))
_UPDATE_MATCH = update(matches).where(_UNCHANGED)
_CLAIM = _UPDATE_MATCH.where(matches.c.due_at == bindparam("was_due"))
_DELETE = delete(matches).where(_UNCHANGED)
_UPDATE_GAME = update(games).where(games.c.match_id == bindparam("match"), games.c.number == bindparam("game"))
_INSERT_MATCH, _INSERT_GAME = insert(matches), insert(games)
_PING = select(matches.c.id).limit(1)


class Conflict(Exception):
    """Someone else got there first, and nothing was saved: load again and decide again."""


class Change(NamedTuple):
    old: Match
    new: Match


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.changes = Changes(database)

    def load(self, match_id: str) -> Match | None:
        return self._one(_BY_ID, match_id)

    def room(self, code: str) -> Match | None:
        return self._one(_BY_ROOM_CODE, code)

    def seek(self, pool_key: str) -> Match | None:
        return self._one(_BY_POOL_KEY, pool_key)

    def _one(self, statement: Executable, value: str) -> Match | None:
        rows = self._rows(statement, {"value": value})
        return read_match(rows[0]) if rows else None

    def load_many(self, ids: Sequence[str]) -> dict[str, Match]:
        return {row[0]: read_match(row) for row in self._rows(_BY_IDS, {"ids": ids})}

    def slots_taken(self, slots: Sequence[str]) -> set[str]:
        return {row[0] for row in self._rows(_SLOTS, {"slots": slots})}

    def due(self, now: int, limit: int) -> list[Match]:
        return [read_match(row) for row in self._rows(_DUE, {"now": now, "limit": limit})]

    def game(self, match: Match, number: int) -> Game | None:
        """Any game as of this version of the match: those before the current one never change."""
        if match.game is None or number > match.game.number:
            return None
        for game in (match.game, match.previous):
            if game and game.number == number:
                return game
        rows = self._rows(_GAME, {"match": match.id, "game": number})
        return read_game(rows[0], match.settings.flying_kings) if rows else None

    def games(self, match: Match) -> list[Game]:
        if match.game is None:
            return []
        rows = self._rows(_GAMES, {"match": match.id})[: match.game.number - 1]
        return [*(read_game(row, match.settings.flying_kings) for row in rows), match.game]

    def match_page(self, owner: str, statuses: tuple[str, ...], before: Cursor | None, limit: int) -> list[Cursor]:
        return [(at, 0, match_id) for at, match_id in self._page(matches, owner, statuses, before, limit)]

    def game_page(self, owner: str, statuses: tuple[str, ...], before: Cursor | None, limit: int) -> list[Cursor]:
        return [(at, number, match_id) for at, number, match_id in self._page(games, owner, statuses, before, limit)]

    def _page(
        self, table: Table, owner: str, statuses: tuple[str, ...], before: Cursor | None, limit: int
    ) -> Sequence[Sequence[Any]]:
        cursor = dict(zip(("at", "game", "match"), before or _NEWEST, strict=True))
        return self._rows(_page_query(table, statuses), {"owner": owner, "limit": limit, **cursor})

    def receipt(self, owner: str, key: str, now: int) -> Receipt | None:
        with self.database.read() as connection:
            return receipts.find(connection, owner, key, now)

    def ping(self) -> None:
        self._rows(_PING, {})

    def _rows(self, statement: Executable, parameters: Row) -> Sequence[Sequence[Any]]:
        with self.database.read() as connection:
            return connection.execute(statement, parameters).all()

    def save(self, change: Change | None = None, new: Sequence[Match] = (), receipt: Receipt | None = None) -> None:
        """Commits a change, new matches (of at most one game each) and a receipt: all, or none and `Conflict`."""
        try:
            with self.database.write() as connection:
                if change and not self._update(connection, *change):
                    raise Conflict
                if receipt and not receipts.file(connection, receipt):
                    raise Conflict
                if new:
                    connection.execute(_INSERT_MATCH, [match_row(match) for match in new])
                if first_games := [game_row(match, match.game) for match in new if match.game]:
                    connection.execute(_INSERT_GAME, first_games)
        except exc.IntegrityError as error:  # a room code, a pool key or a computer slot has been taken
            raise Conflict from error
        if change:
            self.changes.wake(change.new.id, change.new.version)

    def save_each(self, changes: Iterable[Change]) -> list[Match]:
        """Commits independent changes together, leaving out those that someone else got to first."""
        # In one order on every node, so that two such transactions cannot deadlock.
        ordered = sorted(changes, key=lambda change: change.old.id)
        with self.database.write() as connection:
            saved = [new for old, new in ordered if self._update(connection, old, new)]
        for match in saved:
            self.changes.wake(match.id, match.version)
        return saved

    def _update(self, connection: Connection, old: Match, new: Match) -> bool:
        # `due_at` is always written, because a claim moves it without a new version.
        header = _differences(match_row(old), match_row(new)) | {"due_at": new.due_at}
        if not connection.execute(_UPDATE_MATCH, header | {"match": old.id, "seen": old.version}).rowcount:
            return False
        if old.game and new.game:
            game = new.game if new.game.number == old.game.number else new.previous
            assert game
            if differences := _differences(game_row(old, old.game), game_row(new, game)):
                connection.execute(_UPDATE_GAME, differences | {"match": old.id, "game": game.number})
        if new.game and not (old.game and old.game.number == new.game.number):
            connection.execute(_INSERT_GAME, game_row(new, new.game))
        self.changes.publish(connection, new.id, new.version)
        return True

    def keep_waiting(self, match: Match, until: int) -> None:
        """Puts off a seek's expiry. The version stays, so that watching a seek does not wake its watchers."""
        values = {"match": match.id, "seen": match.version, "expires_at": until, "due_at": until}
        with self.database.write() as connection:
            connection.execute(_UPDATE_MATCH, values)

    def claim(self, match: Match, until: int) -> bool:
        """Takes over a due match, which no other node will then find due before `until`."""
        values = {"match": match.id, "seen": match.version, "was_due": match.due_at, "due_at": until}
        with self.database.write() as connection:
            return bool(connection.execute(_CLAIM, values).rowcount)

    def erase(self, match: Match) -> None:
        with self.database.write() as connection:
            if not connection.execute(_DELETE, {"match": match.id, "seen": match.version}).rowcount:
                raise Conflict
            self.changes.publish(connection, match.id, match.version + 1)
        self.changes.wake(match.id, match.version + 1)

    def purge_receipts(self, now: int) -> int:
        with self.database.write() as connection:
            return receipts.purge(connection, now)


def _differences(old: Row, new: Row) -> Row:
    """Naming a column in an update rewrites its indexes in SQLite, so name only those that changed."""
    return {column: value for column, value in new.items() if value != old[column]}


@cache
def _page_query(table: Table, statuses: tuple[str, ...]) -> Executable:
    """Merges one short index scan for each seat and status, so a page costs the same however much is stored."""
    if table is games:
        key = {"at": games.c.created_at, "game": games.c.number, "match": games.c.match_id}
    else:
        key = {"at": matches.c.created_at, "match": matches.c.id}
    before = tuple_(*key.values()) < tuple_(*(bindparam(name, type_=column.type) for name, column in key.items()))
    scans = [
        select(*key.values())
        .where(seat == bindparam("owner"), table.c.status == status, before)
        .order_by(*(column.desc() for column in key.values()))
        .limit(bindparam("limit"))
        .subquery()
        .select()
        for seat in (table.c.red_owner, table.c.white_owner)
        for status in statuses
    ]
    merged = union(*scans).subquery()
    return select(merged).order_by(*(column.desc() for column in merged.c)).limit(bindparam("limit"))
