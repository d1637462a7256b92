"""The keys of a player's matches and games, newest first and by the page."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, Select, Table, bindparam, exists, func, select, tuple_, union

from service.notation.typed import folded
from service.rules import ENGLISH, Color, Reason
from service.store.database import Database
from service.store.tables import games, matches

Cursor = tuple[int, int, str]  # the last item's created_at, game number (0 for a match) and match id
DRAW = "draw"
_NEWEST: Cursor = (2**62, 0, "")


class GameFilter(NamedTuple):
    status: str | None = None
    my_turn: bool = False
    result: str | None = None  # the winner's colour, or DRAW
    opening: str | None = None
    player: str | None = None  # part of a name
    rule_set: str | None = None

    @property
    def statuses(self) -> tuple[str, ...]:
        """An aborted game has neither of these, so it is never listed."""
        possible = {"active": not self.result, "finished": not self.my_turn}
        return tuple(status for status, may_be in possible.items() if may_be and self.status in (None, status))


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def matches(self, owner: str, statuses: tuple[str, ...], before: Cursor | None, limit: int) -> list[Cursor]:
        rows = self._page(_page_query(matches, statuses), owner, before, limit)
        return [(at, 0, match_id) for at, match_id in rows]

    def games(self, owner: str, wanted: GameFilter, before: Cursor | None, limit: int) -> list[Cursor]:
        if not wanted.statuses:
            return []
        by_opening, by_name = bool(wanted.opening), bool(wanted.player)
        query = _page_query(games, wanted.statuses, wanted.my_turn, wanted.result, by_opening, by_name, wanted.rule_set)
        name = folded(wanted.player or "").replace("/", "//").replace("%", "/%").replace("_", "/_")
        rows = self._page(query, owner, before, limit, opening=wanted.opening, name=f"%{name}%")
        return [(at, number, match_id) for at, number, match_id in rows]

    def moves(self, keys: list[Cursor]) -> Iterator[tuple[Cursor, str, str]]:
        """For each of these games: its key, its first position as a FEN, and its moves separated by spaces."""
        wanted = set(keys)
        rows = self._database.rows(_MOVES, ids=list({match_id for _, _, match_id in keys}))
        return ((key, fen, moves) for *parts, fen, moves in rows if (key := tuple(parts)) in wanted)

    def _page(self, query: Executable, owner: str, before: Cursor | None, limit: int, **more: Any) -> list[Any]:
        cursor = dict(zip(("at", "game", "match"), before or _NEWEST, strict=True))
        return list(self._database.rows(query, owner=owner, limit=limit, **cursor, **more))


_MOVES = select(*games.c["created_at", "number", "match_id", "start_fen", "moves"]).where(
    games.c.match_id.in_(bindparam("ids", expanding=True))
)


@cache
def _page_query(
    table: Table,
    statuses: tuple[str, ...],
    my_turn: bool = False,
    result: str | None = None,
    by_opening: bool = False,
    by_name: bool = False,
    rule_set: str | None = None,
) -> Executable:
    """Merges one index scan for each seat and status, so a page never costs more than the player's own rows.

    The index also holds a game's winner, opening and names, so those filters read no row that they leave out.
    """
    if table is games:
        key = {"at": games.c.created_at, "game": games.c.number, "match": games.c.match_id}
    else:
        key = {"at": matches.c.created_at, "match": matches.c.id}
    before = tuple_(*key.values()) < tuple_(*(bindparam(name, type_=column.type) for name, column in key.items()))

    def scan(color: Color, status: str) -> Select[Any]:
        query = select(*key.values()).where(table.c[f"{color}_owner"] == bindparam("owner"), table.c.status == status)
        if my_turn:
            query = query.where(_is_persons_turn(color))
        if result == DRAW:
            query = query.where(games.c.winner.is_(None), games.c.reason != Reason.ABANDONED.value)
        elif result:
            query = query.where(games.c.winner == result)
        if by_opening:
            query = query.where(games.c.opening == bindparam("opening"))
        if by_name:
            query = query.where(games.c.names.like(bindparam("name"), escape="/"))
        if rule_set:
            stored = func.coalesce(matches.c.settings["rule_set"].as_string(), ENGLISH.name)
            query = query.where(exists().where(matches.c.id == games.c.match_id, stored == rule_set))
        newest_first = (column.desc() for column in key.values())
        return query.where(before).order_by(*newest_first).limit(bindparam("limit")).subquery().select()

    merged = union(*(scan(color, status) for color in Color for status in statuses)).subquery()
    return select(merged).order_by(*(column.desc() for column in merged.c)).limit(bindparam("limit"))


def _is_persons_turn(color: Color) -> ColumnElement[bool]:
    """Whoever moved first, which is the FEN's first letter, is to move again after an even number of plies."""
    moved_first = func.substr(games.c.start_fen, 1, 1) == ("B" if color is Color.RED else "W")
    is_person = exists().where(matches.c.id == games.c.match_id, matches.c[f"{color}_computer"].is_(None))
    return (moved_first == (func.length(games.c.sources) % 2 == 0)) & is_person
