"""The same requests with a thousand stored games and with a million: `python -m benchmarks.load.scale`."""

import random
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import click
from sqlalchemy import Connection

from benchmarks.load.material import played_match, random_game
from harness import Postgres, Server, send
from service.match import Change, game_id
from service.store import Database, Store
from service.store.tables import games, matches

BASE = 1000
_TURNS = 300
TOKENS = [f"player{number}" * 5 for number in range(10)]


def multiply(connection: Connection, prefixes: list[str]) -> None:
    """Copies every game once for each prefix. A tenth keep their owner, whose list grows with the database."""
    rows = ", ".join(f"('{prefix}', {number})" for number, prefix in enumerate(prefixes, 1))
    for table, key in ((matches, "id"), (games, "match_id")):
        changed = {key: f"prefix || substr({key}, 9)", "created_at": "created_at - 60000 * CAST(copy AS BIGINT)"}
        for owner in ("red_owner", "white_owner"):
            changed[owner] = f"CASE WHEN copy / 10 * 10 = copy THEN {owner} ELSE prefix || substr({owner}, 9) END"
        names = table.c.keys()
        connection.exec_driver_sql(
            f"INSERT INTO {table.name} ({', '.join(names)}) WITH copies (prefix, copy) AS (VALUES {rows}) "
            f"SELECT {', '.join(changed.get(name, name) for name in names)} FROM copies CROSS JOIN {table.name}"
        )


def fill(url: str, copies: int) -> list[tuple[str, str, str, str]]:
    """For each of a thousand games spread over the database: its id, its token, a legal move, and another's id."""
    chance, store = random.Random(1), Store(Database(url))
    lines = [random_game(chance, 41)[0] for _ in range(BASE)]
    stored = [played_match(TOKENS[number % 10], line[:-1]) for number, line in enumerate(lines)]
    store.save([Change(None, match) for match in stored])
    prefixes = [f"{number:08x}" for number in chance.sample(range(2**32), copies)]
    if prefixes:
        with store.database.dedicated() as connection:
            if not store.database.is_sqlite:
                connection.exec_driver_sql("SET statement_timeout=0")
            multiply(connection, prefixes)
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)" if store.database.is_sqlite else "ANALYZE")
    store.database.close()

    def copy_of(match_id: str, among: list[str]) -> str:
        return game_id(chance.choice(among or [match_id[:8]]) + match_id[8:], 1)

    return [
        (copy_of(match.id, prefixes[9::10]), TOKENS[number % 10], line[-1], copy_of(chance.choice(stored).id, prefixes))
        for number, (match, line) in enumerate(zip(stored, lines, strict=True))
    ]


@click.command()
@click.option("--thousands", default=1000, show_default=True, help="Games in the larger database.")
@click.option("--postgresql", is_flag=True)
def main(thousands: int, postgresql: bool) -> None:
    times = defaultdict[tuple[str, int], list[float]](list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if postgresql else None
        urls = [cluster.new_database() if cluster else f"sqlite:///{folder}/{size}.sqlite3" for size in range(2)]
        samples = [fill(url, copies) for url, copies in zip(urls, (0, thousands - 1), strict=True)]
        connections = [stack.enter_context(Server(url, folder)).connect() for url in urls]
        # Turn about, so that whatever else the machine is doing slows both alike.
        for turn in range(_TURNS):
            for size, connection in enumerate(connections):
                game, token, move, other = samples[size][turn]
                for name, method, path, body in (
                    ("move", "POST", f"/v1/games/{game}/moves", {"move": move}),
                    ("read", "GET", f"/v1/games/{other}", None),
                    ("page of games", "GET", "/v1/games", None),
                    ("page of matches", "GET", "/v1/matches", None),
                ):
                    started = time.perf_counter()
                    send(connection, method, path, body, token)
                    content = (response := connection.getresponse()).read()
                    times[name, size].append(1000 * (time.perf_counter() - started))
                    assert response.status == 200, content
    for name in dict.fromkeys(name for name, _ in times):
        small, large = (median(times[name, size]) for size in range(2))
        print(f"{name:16} {small:.2f} ms with {BASE:,}, {large:.2f} ms with {BASE * thousands:,}: {large / small:.2f}")


if __name__ == "__main__":
    main()
