"""Loading and saving matches. Every statement is built once; a move runs one read and two updates."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from sqlalchemy import Connection, Executable, Integer, bindparam, case, delete, exc, insert, select, update

from service.match import Change, Event, Game, Match, Status, events_of
from service.match.seeks import seek_of
from service.store import idempotency
from service.store.database import Database
from service.store.errors import Conflict, NewerRow
from service.store.idempotency import IdempotencyRecord
from service.store.lists import Lists
from service.store.notifier import Notifier
from service.store.outbox import Message
from service.store.players import Identity, Players, admit
from service.store.publishing import publish
from service.store.ratings import Ratings, rate
from service.store.records import Records
from service.store.rows import Row, game_row, match_row, read_game, read_match, seat_columns
from service.store.tables import games, matches
from service.store.usage import Usage

MessagesOf = Callable[[Sequence[Event]], Sequence[Message]]  # the webhooks that tell of some events

_IDS_PER_QUERY = 4
_SEEKS_PER_QUERY = 8

_previous = games.alias("previous")
_LOAD = select(matches, games, _previous).select_from(
    matches.outerjoin(games, (games.c.match_id == matches.c.id) & (games.c.number == matches.c.game_number)).outerjoin(
        _previous, (_previous.c.match_id == matches.c.id) & (_previous.c.number == matches.c.game_number - 1)
    )
)
_BY_ID = _LOAD.where(matches.c.id == bindparam("value"))
_BY_SEEK_ID = _LOAD.where(matches.c.seek_id == bindparam("value"))
_BY_IDS = _LOAD.where(matches.c.id.in_(bindparam("ids", expanding=True)))
_BY_ROOM_CODE = _LOAD.where(matches.c.room_code == bindparam("value"))
_offered_until = case((matches.c.open_seconds.is_(None), matches.c.present_until), else_=matches.c.expires_at)
_ON_OFFER = select(matches).where(matches.c.pool_key.is_not(None), _offered_until >= bindparam("now"))
_ON_OFFER = _ON_OFFER.where(matches.c.expires_at > bindparam("now"))
_IN_POOL = _ON_OFFER.where(matches.c.pool_key == bindparam("key")).limit(_SEEKS_PER_QUERY).offset(bindparam("offset"))
_seek_rating, _own = matches.c.seek_rating, bindparam("rating", type_=Integer)
_UNRATED = _IN_POOL.where(_seek_rating.is_(None)).order_by(matches.c.created_at)
_ABOVE = _IN_POOL.where(_seek_rating.between(_own, bindparam("most"))).order_by(_seek_rating, matches.c.created_at)
_BELOW = _IN_POOL.where(_seek_rating < _own, _seek_rating >= bindparam("least")).order_by(_seek_rating.desc())
_WIDENING = _ON_OFFER.where(_seek_rating.is_not(None), matches.c.created_at >= bindparam("since"))
_SLOTS = select(matches.c.computer_slot).where(matches.c.computer_slot.in_(bindparam("slots", expanding=True)))
_DUE = _LOAD.where(matches.c.due_at <= bindparam("now")).order_by(matches.c.due_at).limit(bindparam("limit"))
_DUE = _DUE.offset(bindparam("offset"))
_DUE_IDS = select(matches.c.id).where(matches.c.due_at <= bindparam("by"), matches.c.status == Status.ACTIVE.value)
_GAME = select(games).where(games.c.match_id == bindparam("match"), games.c.number == bindparam("game"))
_GAMES = select(games).where(games.c.match_id == bindparam("match")).order_by(games.c.number)
_UNCHANGED = (
    (matches.c.id == bindparam("match"))
    & (matches.c.version == bindparam("seen"))
    & (matches.c.revision == bindparam("seen_revision"))
)
_UPDATE_MATCH = update(matches).where(_UNCHANGED)
_DELETE = delete(matches).where(_UNCHANGED)
_UPDATE_GAME = update(games).where(games.c.match_id == bindparam("match"), games.c.number == bindparam("game"))
_UPDATE_GAMES = update(games).where(games.c.match_id == bindparam("match"))
_INSERT_MATCH, _INSERT_GAME = insert(matches), insert(games)
_PING = select(matches.c.id).limit(1)


class Store:
    def __init__(self, database: Database, messages_of: MessagesOf = lambda _: ()) -> None:
        self.database = database
        self.notifier = Notifier(database)
        self.usage = Usage(database)
        self.lists = Lists(database)
        self.players = Players(database)
        self.records = Records(database)
        self.ratings = Ratings(database)
        self._messages_of = messages_of

    def load(self, match_id: str) -> Match | None:
        return self._one(_BY_ID, match_id) or self._one(_BY_SEEK_ID, match_id)

    def room(self, code: str) -> Match | None:
        return self._one(_BY_ROOM_CODE, code)

    def seeks(self, pool_key: str, rating: int | None, window: int, now: int) -> Iterator[Match]:
        """Those on offer with these terms: the oldest first or, within a window round a rating, the nearest."""
        if rating is None:
            return self._seeks(_UNRATED, key=pool_key, now=now)
        bounds = {"key": pool_key, "now": now, "rating": rating, "least": rating - window, "most": rating + window}
        sides = (self._seeks(side, **bounds) for side in (_ABOVE, _BELOW))
        return heapq.merge(*sides, key=lambda match: abs((seek_of(match).rating or 0) - rating))

    def _seeks(self, statement: Executable, **parameters: Any) -> Iterator[Match]:
        for offset in count(0, _SEEKS_PER_QUERY):
            rows = self.database.rows(statement, offset=offset, **parameters)
            yield from _understood(rows)
            if len(rows) < _SEEKS_PER_QUERY:
                return

    def rated_seeks(self, since: int, now: int) -> list[Match]:
        """Those on offer that were made since then, oldest first."""
        found = _understood(self.database.paced(self.database.rows(_WIDENING, since=since, now=now)))
        return sorted(found, key=lambda match: match.created_at)

    def _one(self, statement: Executable, value: str) -> Match | None:
        rows = self.database.rows(statement, value=value)
        return read_match(rows[0]) if rows else None

    def load_many(self, ids: Sequence[str], whole: bool = False) -> Iterator[Match]:
        """Those that exist, in this order. A newer release's is passed over, unless the answer must be `whole`."""
        # An imported game's row can be large, so only a few are read at a time.
        for first in self.database.paced(range(0, len(ids), _IDS_PER_QUERY)):
            batch = ids[first : first + _IDS_PER_QUERY]
            by_id = {row[0]: row for row in self.database.rows(_BY_IDS, ids=batch)}
            rows = (by_id[match_id] for match_id in self.database.paced(batch) if match_id in by_id)
            yield from map(read_match, rows) if whole else _understood(rows)

    def slots_taken(self, slots: Sequence[str]) -> set[str]:
        return {row[0] for row in self.database.rows(_SLOTS, slots=slots)}

    def due(self, now: int, limit: int) -> list[Match]:
        """The first few that this release understands. Newer nodes see to the rest."""
        passed = 0
        while rows := self.database.rows(_DUE, now=now, limit=limit, offset=passed):
            if (found := list(_understood(rows))) or len(rows) < limit:
                return found
            passed += limit
        return []

    def due_ids(self, by: int) -> list[str]:
        """The running matches that will have come due by then."""
        return [row[0] for row in self.database.rows(_DUE_IDS, by=by)]

    def game(self, match: Match, number: int) -> Game | None:
        """Any game as of this version of the match: those before the current one never change."""
        if match.game is None or number > match.game.number:
            return None
        for game in (match.game, match.previous):
            if game and game.number == number:
                return game
        rows = self.database.rows(_GAME, match=match.id, game=number)
        return read_game(rows[0], match.settings.variant) if rows else None

    def games(self, match: Match) -> list[Game]:
        if match.game is None:
            return []
        rows = self.database.rows(_GAMES, match=match.id)[: match.game.number - 1]
        return [*(read_game(row, match.settings.variant) for row in self.database.paced(rows)), match.game]

    def idempotency_record(self, owner: str, key: str, now: int) -> IdempotencyRecord | None:
        return idempotency.find(self.database, owner, key, now)

    def ping(self) -> None:
        self.database.rows(_PING)
        self.database.require_writable()

    def save(
        self, changes: Sequence[Change], record: IdempotencyRecord | None = None, player: Identity | None = None
    ) -> tuple[Sequence[Change], list[Event]]:
        """Commits all of the changes and the record, or else none, and raises `Conflict`.

        It gives the changes as they were stored, which is with their ratings, and their events.
        Given a `player`, it is refused if they have been erased or their token has been replaced.
        """
        try:
            with self.database.write() as connection:
                if player:
                    admit(connection, player)
                changes = rate(connection, changes)
                events = [event for change in changes for event in events_of(change)]
                # In one order on every node, so that two transactions cannot deadlock.
                for old, new in sorted(changes, key=lambda change: change.match.id):
                    if old:
                        _replace(connection, old, new)
                if record and not idempotency.insert(connection, record):
                    raise Conflict
                _insert(connection, [new for old, new in changes if new and not old])
                self.records.write(connection, events)
                publish(connection, events, self._messages_of(events))
        except exc.IntegrityError as error:  # a room code or a computer slot has been taken
            raise Conflict from error
        return changes, events

    def purge_idempotency_records(self, now: int) -> int:
        with self.database.write() as connection:
            return idempotency.purge(connection, now)


def _understood(rows: Iterable[Sequence[Any]]) -> Iterator[Match]:
    for row in rows:
        with suppress(NewerRow):
            yield read_match(row)


def _insert(connection: Connection, new: Sequence[Match]) -> None:
    """A new match has at most one game."""
    if new:
        connection.execute(_INSERT_MATCH, [match_row(match) for match in new])
    if first_games := [game_row(match, match.game) for match in new if match.game]:
        connection.execute(_INSERT_GAME, first_games)


def _replace(connection: Connection, old: Match, new: Match | None) -> None:
    """The compare-and-swap: updates or deletes a match, unless it has changed since `old` was loaded."""
    unchanged = {"match": old.id, "seen": old.version, "seen_revision": old.revision}
    columns = _differences(match_row(old), match_row(new)) if new else {}
    if not connection.execute(_UPDATE_MATCH if new else _DELETE, columns | unchanged).rowcount:
        raise Conflict
    if new is None or new.game is None:
        return
    if old.game and (old.red, old.white) != (new.red, new.white):
        connection.execute(_UPDATE_GAMES, seat_columns(new) | {"match": old.id})
    if old.results and new.status is Status.CANCELLED:
        connection.execute(_UPDATE_GAMES, {"status": "aborted", "match": old.id})
    is_next_game = old.game is None or old.game.number != new.game.number
    continued = new.previous if is_next_game else new.game
    if old.game and continued and (columns := _differences(game_row(old, old.game), game_row(new, continued))):
        connection.execute(_UPDATE_GAME, columns | {"match": old.id, "game": continued.number})
    if is_next_game:
        connection.execute(_INSERT_GAME, game_row(new, new.game))


def _differences(old: Row, new: Row) -> Row:
    """Naming a column in an update rewrites its indexes in SQLite, so name only those that changed."""
    return {column: value for column, value in new.items() if value != old[column]}
