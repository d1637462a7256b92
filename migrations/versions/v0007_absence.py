"""What it takes to be fair to a player who is away: clocks that can stand still, and offers and seeks that lapse."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Integer, Text, text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("matches", Column("revision", BigInteger, nullable=False, server_default="0"))
    op.add_column("matches", Column("seek_color", Text))
    op.add_column("matches", Column("yet_to_move", Text))
    op.add_column("matches", Column("cancellation", JSON))
    op.add_column("matches", Column("rematch_ended", Text))
    op.add_column("games", Column("clock_since", BigInteger))
    op.add_column("games", Column("warn_at", BigInteger))
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("alive_at", BigInteger, nullable=False),
        Column("down_from", BigInteger, nullable=False),
        Column("down_until", BigInteger, nullable=False),
    )
    op.execute("INSERT INTO uptime SELECT 1, coalesce(max(changed_at), 0), 0, 0 FROM matches")
    _fill_seeks()
    _start_clocks_and_rematch_offers()
    _find_who_is_yet_to_move()
    _give_expired_matches_to_their_leaders()


def _fill_seeks() -> None:
    """A seek that was never watched was on offer until it expired. Who made a seek that is paired is not known."""
    op.execute("UPDATE matches SET open_seconds = NULL WHERE seek_id IS NOT NULL")
    op.execute(
        "UPDATE matches SET seek_color = CASE WHEN red_owner IS NULL THEN 'white' ELSE 'red' END, "
        "present_until = coalesce(present_until, expires_at, 0) "
        "WHERE seek_id IS NOT NULL OR (status = 'waiting' AND room_code IS NULL)"
    )


def _start_clocks_and_rematch_offers() -> None:
    query = "SELECT id, settings, changed_at, game_number, status FROM matches WHERE "
    query += "rematch_offer IS NOT NULL OR (status = 'active' AND due_at IS NOT NULL)"
    connection = op.get_bind()
    for match in connection.execute(text(query).columns(settings=JSON)).all():
        seconds = match.settings["move_seconds"] or 86_400
        if match.status == "active":
            update = "UPDATE games SET clock_since = deadline - :ms WHERE match_id = :id AND number = :number"
            connection.execute(text(update), {"ms": 1000 * seconds, "id": match.id, "number": match.game_number})
        else:
            due_at = match.changed_at + 1000 * min(max(seconds, 60), 86_400)
            connection.execute(text("UPDATE matches SET due_at = :at WHERE id = :id"), {"at": due_at, "id": match.id})


def _find_who_is_yet_to_move() -> None:
    """It matters only where a clock can still forfeit the match. A player's own move has the source `p`."""
    op.execute("UPDATE matches SET yet_to_move = 'red white' WHERE status = 'waiting'")
    query = """
        SELECT id, start_fen, sources FROM matches JOIN games ON games.match_id = matches.id
        WHERE matches.status = 'active' AND due_at IS NOT NULL
    """
    connection, waiting_for = op.get_bind(), dict[str, list[str]]()
    for match_id, start_fen, sources in connection.execute(text(query)).all():
        first, second = ("red", "white") if start_fen.startswith("B") else ("white", "red")
        moved = {color for color, own in ((first, sources[::2]), (second, sources[1::2])) if "p" in own}
        waiting_for[match_id] = [color for color in waiting_for.get(match_id, ("red", "white")) if color not in moved]
    if rows := [{"id": match_id, "colors": " ".join(colors)} for match_id, colors in waiting_for.items() if colors]:
        connection.execute(text("UPDATE matches SET yet_to_move = :colors WHERE id = :id"), rows)


def _give_expired_matches_to_their_leaders() -> None:
    """Those that the clock played out are left with no winner. Revision 0006 has marked the records for a recount."""
    query = "SELECT id, results FROM matches WHERE ending = 'abandoned' AND winner IS NULL AND clock_moves = 0"
    connection = op.get_bind()
    for match_id, results in connection.execute(text(query).columns(results=JSON)).all():
        if lead := sum((winner == "red") - (winner == "white") for winner, _ in results):
            update = text("UPDATE matches SET winner = :winner, version = version + 1 WHERE id = :id")
            connection.execute(update, {"winner": "red" if lead > 0 else "white", "id": match_id})
