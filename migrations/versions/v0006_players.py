"""A row for each player, their replaced tokens, and a column that marks a record as stale.

Until now a token with no row in `tokens` led to the owner that is its own hash. A row led a new token to its owner, or
a replaced one to a fresh owner, with the `former_owner` that it had stood for.
"""

import json
from hashlib import blake2b

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Text, text

revision = "0006"
down_revision = "0005"

# An erasure that raced a write could leave two tokens for one owner, or none. Of two, the one with a row is the later.
_OWNERS = """
    SELECT owner, coalesce(
        (SELECT min(hash) FROM tokens WHERE tokens.owner = owners.owner),
        CASE WHEN NOT EXISTS (SELECT 1 FROM tokens WHERE hash = owners.owner) THEN owner END
    )
    FROM (
        SELECT red_owner AS owner FROM matches UNION SELECT white_owner FROM matches
        UNION SELECT owner FROM tokens WHERE former_owner IS NULL
    ) AS owners
    WHERE owner <> 'erased'
"""
# Their first token has lost its link to them, and was not taken over in a change of token. Only an erasure did that.
_FINISH_ERASURES = """
    UPDATE players SET is_being_erased = true WHERE token IS NULL AND EXISTS (
        SELECT 1 FROM tokens WHERE hash = players.owner AND former_owner IS NULL
        AND NOT EXISTS (SELECT 1 FROM tokens AS replaced WHERE replaced.former_owner = tokens.owner)
    )
"""
# A player's first token is listed even where a second change made its row forget them.
_REPLACED_TOKENS = """
    INSERT INTO replaced_tokens (hash, owner, successor, stand_in)
    SELECT former.hash, players.owner, players.token, coalesce(
        (SELECT owner FROM tokens WHERE hash = former.hash AND NOT EXISTS (
            SELECT 1 FROM players AS others WHERE others.owner = tokens.owner
        )),
        'replaced ' || former.hash
    )
    FROM (
        SELECT hash, former_owner AS owner FROM tokens UNION SELECT hash, owner FROM tokens
        UNION SELECT owner, owner FROM players
    ) AS former JOIN players ON players.owner = former.owner
    WHERE players.token IS NULL OR players.token <> former.hash
"""
# A game that was abandoned with no winner used to count as a draw.
_MARK_STALE = """
    UPDATE records SET stale = '', record = NULL
    WHERE record IS NULL OR CAST(record AS TEXT) LIKE '"%' OR owner IN (
        SELECT red_owner FROM games WHERE status = 'finished' AND reason = 'abandoned' AND winner IS NULL
        UNION SELECT white_owner FROM games WHERE status = 'finished' AND reason = 'abandoned' AND winner IS NULL
    )
"""


def upgrade() -> None:
    _create_tables()
    _fill_players()
    op.execute(_FINISH_ERASURES)
    op.execute(_REPLACED_TOKENS)
    op.drop_table("tokens")
    for table in ("records", "receipts"):
        op.execute(f"DELETE FROM {table} WHERE NOT EXISTS (SELECT 1 FROM players WHERE owner = {table}.owner)")
    _take_erased_players_out_of_webhooks()

    op.add_column("records", Column("stale", Text))
    op.execute(_MARK_STALE)
    # Fingerprints are now made in another way. An empty one matches any request, so a retry is still a repeat.
    op.execute("UPDATE receipts SET fingerprint = ''")


def _create_tables() -> None:
    op.create_table(
        "players",
        Column("owner", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("incarnation", BigInteger, nullable=False),
        Column("token", Text),
        Column("token_salt", Text),
        Column("is_being_erased", Boolean, nullable=False),
    )
    op.create_index("players_by_id", "players", ["id"], unique=True)
    op.create_index("players_by_token", "players", ["token"], unique=True)
    few = text("is_being_erased")
    op.create_index("players_being_erased", "players", ["owner"], sqlite_where=few, postgresql_where=few)
    player = ForeignKey("players.owner", name="replaced_tokens_player", ondelete="CASCADE")
    op.create_table(
        "replaced_tokens",
        Column("hash", Text, primary_key=True),
        Column("owner", Text, player, primary_key=True),
        Column("successor", Text),
        Column("stand_in", Text, nullable=False),
    )
    op.create_index("replaced_tokens_by_owner", "replaced_tokens", ["owner"])


def _fill_players() -> None:
    connection, insert = op.get_bind(), text("INSERT INTO players VALUES (:owner, :id, 0, :token, NULL, false)")
    for batch in connection.execute(text(_OWNERS)).partitions(5000):
        connection.execute(
            insert, [{"owner": owner, "id": _public_id(owner), "token": token} for owner, token in batch]
        )


def _public_id(owner: str) -> str:
    """As `service.match.player_id` was at this revision. A migration must not change when the service does."""
    return blake2b(owner.encode(), digest_size=16, person=b"player id").hexdigest()


def _take_erased_players_out_of_webhooks() -> None:
    connection = op.get_bind()
    queued = connection.execute(text("SELECT match_id, sequence, body FROM outbox")).all()
    kept = set(connection.scalars(text("SELECT id FROM players"))) if queued else set()
    update = text("UPDATE outbox SET body = :body WHERE match_id = :match AND sequence = :sequence")
    for match_id, sequence, body in queued:
        event = json.loads(body)
        if not kept.issuperset(named := event["data"]["players"]):
            event["data"]["players"] = [player for player in named if player in kept]
            body = json.dumps(event, separators=(",", ":"))
            connection.execute(update, {"body": body, "match": match_id, "sequence": sequence})
