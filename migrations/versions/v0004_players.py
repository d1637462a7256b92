"""Changed tokens, players' records, the webhook outbox, the times of moves, and whether a seeker is there."""

import unicodedata

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Integer, Text, bindparam, text

from service.store.encodings import AnyText

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", Column("open_seconds", Integer))
    op.add_column("matches", Column("present_until", BigInteger))
    op.add_column("matches", Column("seek_id", Text))
    _sparse_index("matches_by_seek_id", "matches", "seek_id", unique=True)

    op.add_column("games", Column("times", Text))
    op.add_column("games", Column("finished_at", BigInteger))
    op.add_column("games", Column("names", Text))
    _mark_records_for_counting()
    for color in ("red", "white"):
        op.drop_index(f"games_of_{color}", "games")
    _fill_names()
    for color in ("red", "white"):
        key = [f"{color}_owner", "status", "created_at", "number", "match_id"]
        op.create_index(f"games_of_{color}", "games", [*key, "winner", "opening", "names"])

    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("owner", Text, nullable=False),
        Column("former_owner", Text),
    )
    op.create_index("tokens_by_owner", "tokens", ["owner"])
    _sparse_index("tokens_by_former_owner", "tokens", "former_owner")

    op.create_table(
        "outbox",
        Column("match_id", Text, primary_key=True),
        Column("sequence", BigInteger, primary_key=True),
        Column("body", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("due_at", BigInteger),
        Column("attempts", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    _sparse_index("outbox_due", "outbox", "due_at")
    op.create_index("outbox_by_age", "outbox", ["created_at"])


def _sparse_index(name: str, table: str, column: str, unique: bool = False) -> None:
    present = text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], unique=unique, sqlite_where=present, postgresql_where=present)


def _mark_records_for_counting() -> None:
    """A null record is counted from the player's games when it is first read."""
    op.create_table("records", Column("owner", Text, primary_key=True), Column("record", JSON))
    op.execute(
        "INSERT INTO records (owner) SELECT red_owner FROM games WHERE status = 'finished' "
        "UNION SELECT white_owner FROM games WHERE status = 'finished'"
    )


def _fill_names() -> None:
    """Neither database folds text as Python does, so each distinct name is folded here, and then joined in."""
    connection = op.get_bind()
    op.execute("CREATE TEMPORARY TABLE folded_names (name TEXT PRIMARY KEY, folded TEXT NOT NULL)")
    names = connection.scalars(text("SELECT red_name FROM matches UNION SELECT white_name FROM matches"))
    # Folding can give a letter that the database's encoding lacks, as it turns the micro sign into a Greek mu.
    insert = text("INSERT INTO folded_names VALUES (:name, :folded)").bindparams(bindparam("folded", type_=AnyText))
    for batch in names.partitions(5000):
        if rows := [{"name": name, "folded": _folded(name)} for name in batch if name]:
            connection.execute(insert, rows)
    update = """
        UPDATE games SET names = coalesce(red.folded, '') || :separator || coalesce(white.folded, '')
        FROM matches
        LEFT JOIN folded_names AS red ON red.name = matches.red_name
        LEFT JOIN folded_names AS white ON white.name = matches.white_name
        WHERE matches.id = games.match_id AND coalesce(red.name, white.name) IS NOT NULL
    """
    connection.execute(text(update), {"separator": "\n"})
    op.execute("DROP TABLE folded_names")


def _folded(name: str) -> str:
    """As `service.notation.typed.folded` was at this revision. A migration must not change when the service does."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())[:200]
