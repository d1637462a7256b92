"""Rated play at scale: falling flags, a crowd of seekers, and a million players.

python -m benchmarks.ratings flags | seekers | million
"""

import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import Any

import click
from sqlalchemy import insert

from harness import Postgres, Server, call
from service.match import player_id
from service.play.caller import token_hash
from service.store import Database
from service.store.tables import players, ratings

COUNT = 1000


def token(number: int) -> str:
    return f"player{number:030}"


def enrol(url: str, count: int) -> None:
    """Listed players whose ratings are settled, and spread as a club's are."""
    chance = random.Random(1)
    with closing(Database(url)) as database:
        for first in range(0, count, COUNT):
            owners = {token_hash(token(number)): chance.gauss(1500, 300) for number in range(first, first + COUNT)}
            same = {"incarnation": 1, "is_being_erased": False, "is_listed": True}
            settled = {"rule_set": "english", "games": 40, "deviation": 60, "volatility": 0.06}
            with database.write() as connection:
                connection.execute(
                    insert(players), [{"owner": o, "id": player_id(o), "token": o} | same for o in owners]
                )
                rows = [{"owner": o, "rating": r, "standing": round(1000 * r)} | settled for o, r in owners.items()]
                connection.execute(insert(ratings), rows)


@click.group(help=__doc__)
@click.option("--postgresql", is_flag=True)
@click.pass_context
def main(context: click.Context, postgresql: bool) -> None:
    folder = Path(context.with_resource(tempfile.TemporaryDirectory()))
    postgres = context.with_resource(Postgres()) if postgresql else None
    urls = (postgres.new_database() if postgres else f"sqlite:///{folder}/{number}" for number in range(2))
    context.obj = urls, folder


def _seconds(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()


@main.command()
@click.pass_obj
def flags(given: tuple[Iterator[str], Path]) -> None:
    """How late a thousand unwatched total times run out, on two workers."""
    with Server(next(given[0]), given[1], workers=2) as server, closing(server.connect()) as connection:
        due = {}
        for _ in range(COUNT):
            path = f"/v1/games/{call(connection, 'POST', '/v1/games', {'clock_seconds': 30}, token(0)).body['id']}"
            for move in ("11-15", "24-20"):
                game = call(connection, "POST", f"{path}/moves", {"move": move}, token(0)).body
            due[path] = _seconds(game["clock"]["deadline"])
        time.sleep(max(due.values()) + 2 - time.time())
        late = sorted(_seconds(call(connection, "GET", path).body["finished_at"]) - at for path, at in due.items())
    median, p99, worst = (1000 * late[index] for index in (COUNT // 2, COUNT * 99 // 100, -1))
    click.echo(f"{COUNT:,} flags fell late by {median:.0f} ms at the median, {p99:.0f} at p99 and {worst:.0f} at worst")


@main.command()
@click.pass_obj
def seekers(given: tuple[Iterator[str], Path]) -> None:
    """A thousand rated seekers, sixteen at a time, on two nodes."""
    enrol(url := next(given[0]), COUNT)
    with Server(url, given[1]) as one, Server(url, given[1]) as other, ThreadPoolExecutor(16) as threads:

        def seek(number: int) -> None:
            body = {"rated": True, "open_seconds": 3600}
            assert (one, other)[number % 2].call("POST", "/v1/seeks", body, token(number)).status == 201

        def matches_of(number: int) -> Any:
            return one.call("GET", "/v1/matches", token=token(number)).body["items"]

        list(threads.map(seek, range(COUNT)))
        time.sleep(32)
        found = list(threads.map(matches_of, range(COUNT)))
    seats = [match["players"] for own in found for match in own if match["game"]]
    gaps = [abs(each["red"]["rating"] - each["white"]["rating"]) for each in seats]
    outcomes = Counter(" ".join(match["status"] for match in own) for own in found)
    click.echo(f"Each seeker's matches: {dict(outcomes)}. The median gap is {statistics.median(gaps):.0f}.")


@main.command()
@click.pass_obj
def million(given: tuple[Iterator[str], Path]) -> None:
    """A page of the leaderboard and a pairing, with a million players and with a thousand, in turn."""
    times: dict[str, dict[int, list[float]]] = {"A page": {}, "A pairing": {}}
    with ExitStack() as running:
        servers = {}
        for count, url in zip((COUNT, 1000 * COUNT), given[0], strict=True):
            enrol(url, count)
            servers[count] = running.enter_context(Server(url, given[1]))
        cursors = dict.fromkeys(servers, "")
        for number in range(COUNT // 2):
            for count, server in servers.items():
                started = time.perf_counter()
                cursor = server.call("GET", f"/v1/leaderboard?{cursors[count]}").body["next_cursor"]
                cursors[count], paged = f"cursor={cursor}" if cursor else "", time.perf_counter()
                seek = server.call("POST", "/v1/seeks", {"rated": True, "move_seconds": 600}, token(number)).body
                times["A page"].setdefault(count, []).append(paged - started)
                if seek["game"]:
                    times["A pairing"].setdefault(count, []).append(time.perf_counter() - paged)
    for name, by_count in times.items():
        few, many = (1000 * statistics.median(by_count[count]) for count in servers)
        click.echo(f"{name}: {few:.1f} ms with a thousand players, {many:.1f} with a million: {many / few:.2f}")


if __name__ == "__main__":
    main()
