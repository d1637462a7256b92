"""A player with 10,000 games beside one with 100, in a database of a million: `python -m benchmarks.load.players`.

The database is written as the first release would have left it, so the run also times its migration.
"""

import random
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path
from statistics import median
from urllib.parse import quote

import click
from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, MetaData

from benchmarks.load.material import random_game
from harness import Postgres, Server, send
from service.match import Match, MatchSettings, Seat, resigning, seating, turns
from service.play.caller import new_id, new_token, token_hash
from service.play.runtime.services import wall_clock
from service.store import Database
from service.store.rows import game_row, match_row

BASE = 1000
FEW, MANY = "few" * 11, "many" * 8
_TURNS = 200


def finished_match(chance: random.Random, number: int) -> Match:
    """A tenth of them are the first player's, and their opponents have a few names."""
    own = Seat(token_hash(FEW if number % 10 == 0 else new_token()), f"Player {number % 10}")
    other = Seat(token_hash(new_token()), chance.choice(["Ada", "Bjørn", "Chloé", "Dev"]))
    seats, now = chance.sample([own, other], 2), wall_clock() - number
    match = seating.create(new_id(), MatchSettings(), seats[0], seats[1], 0, now)
    for ply, move in enumerate(random_game(chance, 40)[0]):
        match = turns.play(match, 1, seats[ply % 2].owner, move, None, now)
    return resigning.resign_game(match, 1, chance.choice(seats).owner, None, now)


def write_first_release(connection: Connection, stored: list[Match], copies: int) -> None:
    """Every tenth copy of the first player's games is the second player's. Other copies get other owners."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("service.migrations")))
    command.upgrade(config, "0001")
    (schema := MetaData()).reflect(connection)
    rows = {
        "matches": [match_row(match) for match in stored],
        "games": [game_row(match, match.game) for match in stored if match.game],
    }
    prefixes = ", ".join(f"('{new_id()[:8]}', {number})" for number in range(copies))
    for name, key in (("matches", "id"), ("games", "match_id")):
        columns = schema.tables[name].c.keys()
        present = [column for column in columns if rows[name][0][column] is not None or column == "opening"]
        connection.execute(schema.tables[name].insert(), [{c: row[c] for c in present} for row in rows[name]])
        changed = {key: f"prefix || substr({key}, 9)", "created_at": "created_at - 60000 * CAST(copy + 1 AS BIGINT)"}
        for owner in ("red_owner", "white_owner"):
            changed[owner] = (
                f"CASE WHEN copy / 10 * 10 = copy AND {owner} = '{token_hash(FEW)}' THEN '{token_hash(MANY)}' "
                f"ELSE prefix || substr({owner}, 9) END"
            )
        connection.exec_driver_sql(
            f"INSERT INTO {name} ({', '.join(columns)}) WITH copies (prefix, copy) AS (VALUES {prefixes}) "
            f"SELECT {', '.join(changed.get(column, column) for column in columns)} FROM copies CROSS JOIN {name}"
        )


def fill(url: str, stored: list[Match], copies: int) -> None:
    database = Database(url)
    with database.dedicated() as connection:
        connection.exec_driver_sql("PRAGMA cache_size=-1000000" if database.is_sqlite else "SET statement_timeout=0")
        connection.exec_driver_sql("BEGIN")
        write_first_release(connection, stored, copies)
        connection.commit()
        if not database.is_sqlite:
            connection.exec_driver_sql("VACUUM ANALYZE")  # as autovacuum would have by then
        started = time.monotonic()
        database.migrate()
        print(f"migration of {BASE * (copies + 1):,} games: {time.monotonic() - started:.0f} s", flush=True)
        if not database.is_sqlite:
            connection.exec_driver_sql("VACUUM ANALYZE")
    database.close()


def milliseconds(node: Server, paths: list[str]) -> dict[tuple[str, str], list[float]]:
    """Turn about, so that whatever else the machine is doing slows both players alike."""
    times = defaultdict[tuple[str, str], list[float]](list)
    with closing(node.connect()) as connection:
        for path, token in [(path, token) for path in paths for token in (FEW, MANY)] * _TURNS:
            started = time.perf_counter()
            send(connection, "GET", path, token=token)
            content = (response := connection.getresponse()).read()
            times[path, token].append(1000 * (time.perf_counter() - started))
            assert response.status == 200, content
    return times


def export(node: Server, token: str) -> None:
    started, games, before = time.monotonic(), 0, node.megabytes("RssAnon")
    peak = before
    with closing(node.connect()) as connection:
        send(connection, "GET", "/v1/me/pdn", token=token)
        for line in connection.getresponse():
            if line.startswith(b"[Result ") and (games := games + 1) % 500 == 100:
                peak = max(peak, node.megabytes("RssAnon"))
    print(f"export of {games:,} games: {time.monotonic() - started:.1f} s, memory {before:.0f} to {peak:.0f} MB")


@click.command()
@click.option("--thousands", default=1000, show_default=True, help="Games in the database.")
@click.option("--postgresql", is_flag=True)
def main(thousands: int, postgresql: bool) -> None:
    chance = random.Random(1)
    stored = [finished_match(chance, number) for number in range(BASE)]
    openings = [match.game.opening for match in stored[::10] if match.game and match.game.opening]
    common = quote(max(openings, key=openings.count))
    # Pages are short enough for the first player to fill them too. The last three find nothing.
    filters = ["result=red", "player=chloe", f"opening={common}", "turn=mine", "result=draw", "player=nobody"]
    paths = ["/v1/me", *(f"/v1/games?limit=10&{each}" for each in filters)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database() if postgresql else f"sqlite:///{folder}/checkers.sqlite3"
        fill(url, stored, thousands - 1)
        node = stack.enter_context(Server(url, folder))
        times = milliseconds(node, paths)
        print(f"first /v1/me after the migration: {times['/v1/me', MANY][0]:.0f} ms")
        for path in paths:
            few, many = (median(times[path, token]) for token in (FEW, MANY))
            print(f"{path:50} {few:5.2f} ms, {many:5.2f} ms: {many / few:.2f}")
        for token in (FEW, MANY):
            export(node, token)


if __name__ == "__main__":
    main()
