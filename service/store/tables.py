"""The schema as the queries see it. migrations/ builds it, and a test checks that the two agree.

Times are milliseconds since the epoch, because SQLite drops time zones. An owner is a player's key: see players.py.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

from service.store.encodings import AnyText

metadata = MetaData()
Json = JSON(none_as_null=True)
_being_erased = text("is_being_erased")


def _sparse(name: str, *columns: str, where: str = "", unique: bool = False) -> Index:
    """An index over the few rows that have a value, so that finished matches cost it nothing."""
    present = text(f"{where or columns[0]} IS NOT NULL")
    return Index(name, *columns, unique=unique, sqlite_where=present, postgresql_where=present)


matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("settings", Json, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("red_owner", Text),
    Column("red_name", AnyText),
    Column("red_computer", Text),
    Column("white_owner", Text),
    Column("white_name", AnyText),
    Column("white_computer", Text),
    Column("game_number", Integer),
    Column("results", Json, nullable=False),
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
    Column("payer", Text),
    Column("open_seconds", Integer),
    Column("present_until", BigInteger),
    Column("seek_id", Text),
    Column("changed_at", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("seek_color", Text),
    Column("yet_to_move", Text),
    Column("cancellation", Json),
    Column("rematch_ended", Text),
    Column("seek_rating", Integer),
    Column("avoid", Json),
    Index("matches_of_red", "red_owner", "status", "created_at", "id"),
    Index("matches_of_white", "white_owner", "status", "created_at", "id"),
    _sparse("matches_due", "due_at"),
    _sparse("matches_by_room_code", "room_code", unique=True),
    _sparse("matches_in_pool", "pool_key", "seek_rating", "created_at"),
    _sparse("matches_by_seek_id", "seek_id", unique=True),
    _sparse("matches_by_computer_slot", "computer_slot", unique=True),
)

games = Table(
    "games",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", name="games_match", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    # Status and owners repeat what the match knows, so that a page of a player's games is read from one index.
    Column("status", Text, nullable=False),
    Column("red_owner", Text, nullable=False),
    Column("white_owner", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("start_fen", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("sources", Text, nullable=False),
    Column("resume_fen", Text, nullable=False),
    Column("quiet_plies", Integer, nullable=False),
    Column("last_move", Json),
    Column("winner", Text),
    Column("reason", Text),
    Column("opening", AnyText),
    Column("moved_version", BigInteger, nullable=False),
    Column("deadline", BigInteger),
    Column("offers", Json),
    Column("tags", Json),
    Column("annotations", AnyText),
    Column("times", Text),
    Column("finished_at", BigInteger),
    Column("names", AnyText),  # both players', folded for searching
    Column("clock_since", BigInteger),
    Column("warn_at", BigInteger),
    Column("times_left", Text),
    Column("ratings", Json),
    Index("games_of_red", "red_owner", "status", "created_at", "number", "match_id", "winner", "opening", "names"),
    Index("games_of_white", "white_owner", "status", "created_at", "number", "match_id", "winner", "opening", "names"),
)

idempotency_records = Table(
    "receipts",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("key", AnyText, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("receipts_by_age", "created_at"),
)

players = Table(
    "players",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("id", Text, nullable=False),  # the public `player_id`
    # Random. It tells a player from an erased one who began with the same token, and so had the same owner.
    Column("incarnation", BigInteger, nullable=False),
    Column("token", Text),  # its hash. Null for a player whom 1.1.0 left without one.
    Column("token_salt", Text),  # from which the service made the token, until the token is first used
    Column("is_being_erased", Boolean, nullable=False),
    Column("name", AnyText),  # used where a request gives none
    Column("is_listed", Boolean, nullable=False, default=False),
    Index("players_by_id", "id", unique=True),
    Index("players_by_token", "token", unique=True),
    Index("players_being_erased", "owner", sqlite_where=_being_erased, postgresql_where=_being_erased),
)

replaced_tokens = Table(
    "replaced_tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column(
        "owner", Text, ForeignKey("players.owner", name="replaced_tokens_player", ondelete="CASCADE"), primary_key=True
    ),
    Column("successor", Text),  # the hash of the token that replaced it
    Column("stand_in", Text, nullable=False),  # the owner that it reads as, who holds nothing
    Index("replaced_tokens_by_owner", "owner"),
)

records = Table(
    "records",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("record", Json),
    Column("stale", Text),  # a mark, while `record` must be counted again
)

ratings = Table(
    "ratings",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("rule_set", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("rating", "deviation", "volatility")),
    Column("standing", BigInteger),  # the rating in thousandths, for a player who is on the leaderboard
    _sparse("ratings_by_standing", "rule_set", "standing", "owner", where="standing"),
)

# An entry for each player of each rated game, with all that its rating was worked out from. It never changes.
ledger = Table(
    "ledger",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("rule_set", Text, primary_key=True),
    Column("games", Integer, primary_key=True),  # with this one
    Column("game_id", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("opponent_rating", "opponent_deviation", "points")),
    *(Column(name, Double, nullable=False) for name in ("rating", "deviation", "volatility")),
    Column("change", Integer, nullable=False),
)

# It has no foreign key, because a message outlives a match that is erased.
outbox = Table(
    "outbox",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("sequence", BigInteger, primary_key=True),
    Column("body", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("attempts", Integer, nullable=False),
    _sparse("outbox_due", "due_at"),
    Index("outbox_by_age", "created_at"),
    sqlite_with_rowid=False,
)

# It has one row.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", BigInteger, nullable=False),
    Column("down_from", BigInteger, nullable=False),
    Column("down_until", BigInteger, nullable=False),
)

# Each migration says here how old a node may be, by its own last revision, and still use the schema that results.
compatibility = Table(
    "compatibility", metadata, Column("revision", Text, primary_key=True), Column("oldest", Text, nullable=False)
)
