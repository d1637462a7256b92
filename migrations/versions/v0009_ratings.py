"""Ratings and their ledger, total times, players' own names, and a pool that holds any number of seeks."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Integer, Text, false, text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("players", Column("name", Text))
    op.add_column("players", Column("is_listed", Boolean, nullable=False, server_default=false()))
    op.add_column("games", Column("times_left", Text))
    op.add_column("games", Column("ratings", JSON))
    op.add_column("matches", Column("seek_rating", Integer))
    op.add_column("matches", Column("avoid", JSON))
    op.drop_index("matches_by_pool_key", "matches")
    _sparse("matches_in_pool", "matches", "pool_key", ["pool_key", "seek_rating", "created_at"])
    op.create_table(
        "ratings",
        Column("owner", Text, primary_key=True),
        Column("rule_set", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        *(Column(name, Double, nullable=False) for name in ("rating", "deviation", "volatility")),
        Column("standing", BigInteger),
    )
    _sparse("ratings_by_standing", "ratings", "standing", ["rule_set", "standing", "owner"])
    numbers = ("opponent_rating", "opponent_deviation", "points", "rating", "deviation", "volatility")
    op.create_table(
        "ledger",
        Column("owner", Text, primary_key=True),
        Column("rule_set", Text, primary_key=True),
        Column("games", Integer, primary_key=True),
        Column("game_id", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        *(Column(name, Double, nullable=False) for name in numbers),
        Column("change", Integer, nullable=False),
    )
    op.execute("INSERT INTO compatibility VALUES ('0009', '0009')")


def _sparse(name: str, table: str, present: str, columns: list[str]) -> None:
    where = text(f"{present} IS NOT NULL")
    op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)
