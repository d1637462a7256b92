"""Matches, their games, and the receipts of idempotent requests."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("status", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("settings", JSON, nullable=False),
        Column("seed", BigInteger, nullable=False),
        Column("red_owner", Text),
        Column("red_name", Text),
        Column("red_computer", Text),
        Column("white_owner", Text),
        Column("white_name", Text),
        Column("white_computer", Text),
        Column("game_number", Integer),
        Column("results", JSON, nullable=False),
        Column("winner", Text),
        Column("ending", Text),
        Column("red_timeouts", Integer, nullable=False),
        Column("white_timeouts", Integer, nullable=False),
        Column("clock_moves", Integer, nullable=False),
        Column("room_code", Text),
        Column("pool_key", Text),
        Column("computer_slot", Text),
        Column("expires_at", BigInteger),
        Column("rematch_offer", Text),
        Column("rematch_id", Text),
        Column("due_at", BigInteger),
    )
    op.create_index("matches_of_red", "matches", ["red_owner", "status", "created_at", "id"])
    op.create_index("matches_of_white", "matches", ["white_owner", "status", "created_at", "id"])
    for name, column, unique in (
        ("matches_due", "due_at", False),
        ("matches_by_room_code", "room_code", True),
        ("matches_by_pool_key", "pool_key", True),
        ("matches_by_computer_slot", "computer_slot", True),
    ):
        present = text(f"{column} IS NOT NULL")
        op.create_index(name, "matches", [column], unique=unique, sqlite_where=present, postgresql_where=present)

    op.create_table(
        "games",
        Column("match_id", Text, ForeignKey("matches.id", name="games_match", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("status", Text, nullable=False),
        Column("red_owner", Text, nullable=False),
        Column("white_owner", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("start_fen", Text, nullable=False),
        Column("moves", Text, nullable=False),
        Column("sources", Text, nullable=False),
        Column("resume_fen", Text, nullable=False),
        Column("quiet_plies", Integer, nullable=False),
        Column("last_move", JSON),
        Column("winner", Text),
        Column("reason", Text),
        Column("opening", Text),
        Column("moved_version", BigInteger, nullable=False),
        Column("deadline", BigInteger),
        Column("offers", JSON),
        Column("tags", JSON),
    )
    op.create_index("games_of_red", "games", ["red_owner", "status", "created_at", "number", "match_id"])
    op.create_index("games_of_white", "games", ["white_owner", "status", "created_at", "number", "match_id"])

    op.create_table(
        "receipts",
        Column("owner", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("fingerprint", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"])
