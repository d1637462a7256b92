"""Players' records, kept up to date in the transaction that finishes a game.

A finished game is added to the stored record. Whatever cannot be added, such as the erasure of a game that was counted,
marks the record as stale. The next read counts the player's games again, and the housekeeper then stores that count.
The mark is new at each change, which shows whether a count still holds. A player with no row has no results.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, bindparam, func, select, tuple_, update

from service.match import Event, EventType, Seat, Status
from service.match.records import CountedGame, Record, Tally, counted_seats
from service.rules import Color, Reason, Result
from service.store.database import Database, insert_unless_present
from service.store.tables import games, matches, records

_PAGE = 200

_FIND = select(records).where(records.c.owner == bindparam("player"))
_LOCK = _FIND.with_for_update()
_SAVE = update(records).where(records.c.owner == bindparam("player"))
_SAVE_COUNT = _SAVE.where(records.c.stale == bindparam("mark")).values(stale=None)
_key = tuple(games.c["created_at", "number", "match_id"])
_FINISHED = [
    select(
        *_key,
        # A game that ended before its time was stored counts as of its start.
        func.coalesce(games.c.finished_at, games.c.created_at).label("ended_at"),
        *games.c["winner", "reason", "red_owner", "white_owner"],
        *matches.c["red_computer", "white_computer", "status", "game_number"],
        matches.c.winner.label("match_winner"),
    )
    .join_from(games, matches)
    .where(seat == bindparam("player"), games.c.status == "finished")
    .where(tuple_(*_key) > tuple_(*(bindparam(f"after_{column.name}", type_=column.type) for column in _key)))
    .order_by(*_key)
    .limit(bindparam("limit"))
    for seat in (games.c.red_owner, games.c.white_owner)
]


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[tuple[str, str], Record] = {}  # by owner and stale mark

    def of(self, owner: str) -> Record:
        if not (rows := self._database.rows(_FIND, player=owner)):
            return Record()
        if (row := rows[0]).stale is None:
            return _read(row.record)
        record = self._unsaved.get((owner, row.stale)) or self._count(owner)
        self._unsaved[owner, row.stale] = record
        return record

    def save_counts(self) -> None:
        """If this fails, nothing is lost but the counting."""
        counts, self._unsaved = self._unsaved, {}
        for (owner, mark), record in self._database.paced(counts.copy().items()):
            with self._database.write() as connection:
                connection.execute(_SAVE_COUNT, {"player": owner, "mark": mark, "record": _stored(record)})

    def _count(self, owner: str) -> Record:
        # Counting may take a while, so it holds no lock. A game against the computer is found by both of its seats.
        counted = {
            game.order: game
            for each in self._database.paced(self._finished_rows(owner))
            for game in _counted(each, owner)
        }
        return reduce(Record.plus, self._database.paced(sorted(counted.values())), Record())

    def _finished_rows(self, owner: str) -> Iterator[Any]:
        for query in _FINISHED:
            after: Sequence[Any] = (-1, 0, "")
            while after:
                cursor = {f"after_{column.name}": value for column, value in zip(_key, after, strict=False)}
                rows = self._database.rows(query, player=owner, limit=_PAGE, **cursor)
                yield from rows
                after = rows[-1] if len(rows) == _PAGE else ()

    def write(self, connection: Connection, events: Sequence[Event]) -> None:
        added, stale = defaultdict[str, list[CountedGame]](list), set[str]()
        for event in events:
            if event.type is EventType.GAME_FINISHED:
                for owner, game in _finished(event):
                    added[owner].append(game)
            elif event.type is EventType.RESULT_WITHDRAWN and (old := event.change.old) and old.red and old.white:
                stale |= {owner for owner, color, _ in counted_seats(old.red, old.white) if color in event.colors}
        for owner in sorted(added.keys() | stale):  # in one order on every node, so that two writers cannot deadlock
            insert_unless_present(connection, records, {"owner": owner, "record": _stored(Record())})
            row, new_games = connection.execute(_LOCK, {"player": owner}).one(), sorted(added[owner])
            if row.stale is None and owner not in stale and (before := _read(row.record)).last < new_games[0].order:
                connection.execute(_SAVE, {"player": owner, "record": _stored(reduce(Record.plus, new_games, before))})
            else:
                connection.execute(_SAVE, {"player": owner, "record": None, "stale": uuid4().hex})


def _finished(event: Event) -> Iterator[tuple[str, CountedGame]]:
    match, game = event.change.match, event.game
    assert match.red and match.white and game and game.result and game.finished_at is not None
    order, ends_match = (game.finished_at, match.id, game.number), match.status is Status.FINISHED
    for owner, color, opponent in counted_seats(match.red, match.white):
        yield owner, CountedGame(order, color, opponent, game.result, ends_match, match.winner)


def _counted(row: Any, player: str) -> Iterator[CountedGame]:
    order = (row.ended_at, row.match_id, row.number)
    winner, match_winner = (name and Color(name) for name in (row.winner, row.match_winner))
    ends_match = row.status == Status.FINISHED and row.number == row.game_number
    red, white = Seat(row.red_owner, None, row.red_computer), Seat(row.white_owner, None, row.white_computer)
    for owner, color, opponent in counted_seats(red, white):
        if owner == player:
            yield CountedGame(order, color, opponent, Result(winner, Reason(row.reason)), ends_match, match_winner)


def _stored(record: Record) -> dict[str, Any]:
    return {
        "by_opponent": {opponent: list(tally) for opponent, tally in record.by_opponent.items()},
        "matches": list(record.matches),
        "streak": record.streak,
        "best_streak": record.best_streak,
        "last": record.last,
    }


def _read(stored: dict[str, Any]) -> Record:
    by_opponent = {opponent: Tally(*counts) for opponent, counts in stored["by_opponent"].items()}
    matches, last = Tally(*stored["matches"]), tuple(stored["last"])
    return Record(by_opponent, matches, stored["streak"], stored["best_streak"], last)
