"""Players' ratings, their ledger and the leaderboard. A game is rated in the transaction that finishes it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, case, cast, exists, insert, select, tuple_, update

from service.match import Change, game_id
from service.match.glicko import PROVISIONAL_DEVIATION, Rating
from service.match.rating import RatedGame, owners_to_rate, rated
from service.store.database import Database, insert_unless_present
from service.store.tables import ledger, players, ratings


class Standing(NamedTuple):
    rule_set: str
    games: int
    rating: Rating


_of_player = ratings.c.owner == bindparam("player")
_of_rule_set = ratings.c.rule_set == bindparam("rules")
_ALL = select(ratings).where(_of_player, ratings.c.games > 0)
_LOCK = select(ratings).where(_of_player, _of_rule_set).with_for_update()
_SAVE = update(ratings).where(_of_player, _of_rule_set)
_is_listed = exists().where(players.c.owner == ratings.c.owner, players.c.is_listed)
_standing = case(
    (_is_listed & (ratings.c.deviation < PROVISIONAL_DEVIATION), cast(1000 * ratings.c.rating, BigInteger))
)
RANK = update(ratings).where(_of_player).values(standing=_standing)
_RANK_ONE = RANK.where(_of_rule_set)
_HISTORY = (
    select(ledger)
    .where(ledger.c.owner == bindparam("player"), ledger.c.rule_set == bindparam("rules"))
    .where(ledger.c.games < bindparam("before"))
    .order_by(ledger.c.games.desc())
    .limit(bindparam("limit"))
)
_place = tuple_(ratings.c.standing, ratings.c.owner)
_last_owner = select(players.c.owner).where(players.c.id == bindparam("last_id")).correlate(None).scalar_subquery()
_LEADERS = (
    select(ratings, players.c.id, players.c.name)
    .join_from(ratings, players, ratings.c.owner == players.c.owner)
    .where(_of_rule_set, ratings.c.standing.is_not(None))
    .where(_place < tuple_(bindparam("last_standing", type_=BigInteger), _last_owner))
    .order_by(ratings.c.standing.desc(), ratings.c.owner.desc())
    .limit(bindparam("limit"))
)


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, owner: str) -> list[Standing]:
        """One for each rule set that the player has a rated game in."""
        return sorted(
            Standing(row.rule_set, row.games, _rating(row)) for row in self._database.rows(_ALL, player=owner)
        )

    def rating(self, owner: str, rule_set: str) -> Rating:
        return next((each.rating for each in self.of(owner) if each.rule_set == rule_set), Rating())

    def history(self, owner: str, rule_set: str, before: int | None, limit: int) -> Sequence[Any]:
        """Rows of the ledger, newest first."""
        return self._database.rows(_HISTORY, player=owner, rules=rule_set, before=before or 2**31 - 1, limit=limit)

    def leaders(self, rule_set: str, after: tuple[int, str] | None, limit: int) -> Sequence[Any]:
        """`after` is the standing and the public id of the last player on the page before."""
        standing, last_id = after or (2**62, "")
        return self._database.rows(_LEADERS, rules=rule_set, last_standing=standing, last_id=last_id, limit=limit)


def rate(connection: Connection, changes: Sequence[Change]) -> Sequence[Change]:
    """Gives the changes with their ratings filled in. If a match's own update then fails, all of this is undone."""
    needed = [(change, owners_to_rate(change)) for change in changes]
    rows = {}
    # In one order on every node, so that two transactions cannot deadlock.
    for owner, rule_set in sorted(
        {(each, change.match.settings.rule_set) for change, owners in needed for each in owners}
    ):
        insert_unless_present(
            connection, ratings, {"owner": owner, "rule_set": rule_set, "games": 0, **Rating()._asdict()}
        )
        row = connection.execute(_LOCK, {"player": owner, "rules": rule_set}).one()
        rows[owner, rule_set] = Standing(rule_set, row.games, _rating(row))
    filled = []
    for change, owners in needed:
        if owners:
            rule_set = change.match.settings.rule_set
            change, entries = rated(change, {owner: rows[owner, rule_set].rating for owner in owners})
            for entry in entries:
                standing = rows[entry.owner, rule_set] = Standing(
                    rule_set, rows[entry.owner, rule_set].games + 1, entry.after
                )
                _enter(connection, change, entry, standing)
        filled.append(change)
    return filled


def _enter(connection: Connection, change: Change, entry: RatedGame, standing: Standing) -> None:
    whose, now = {"player": entry.owner, "rules": standing.rule_set}, {"games": standing.games, **entry.after._asdict()}
    connection.execute(_SAVE, whose | now)
    connection.execute(_RANK_ONE, whose)
    row = {
        "owner": entry.owner,
        "rule_set": standing.rule_set,
        "game_id": game_id(change.match.id, entry.number),
        "created_at": change.match.changed_at,
        "opponent_rating": entry.opponent.rating,
        "opponent_deviation": entry.opponent.deviation,
        "points": entry.points,
        "change": round(entry.after.rating) - round(entry.before.rating),
    }
    connection.execute(insert(ledger), row | now)


def _rating(row: Any) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility)
