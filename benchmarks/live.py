"""Live play on real servers: how promptly clocks fire and waiters wake, and what waiters cost.

python -m benchmarks.live [clocks] [wake] [waiters]
"""

import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import Any

from harness import Postgres, Server, call, receive, send

TOKEN = "benchmark-" + "0" * 30


def new_games(server: Server, count: int, settings: Any = None) -> list[Any]:
    with closing(server.connect()) as connection:
        return [call(connection, "POST", "/v1/games", settings, TOKEN).body for _ in range(count)]


def clocks(url: str, data_dir: Path) -> str:
    """The next deadline runs from the moment that a clock fired, so it shows how late that was. Nobody is watching."""
    count, seconds = 1000, 12
    with Server(url, data_dir, workers=2) as server:
        games = new_games(server, count, {"move_seconds": seconds})
        due = {game["id"]: _deadline(game) for game in games}
        time.sleep(max(due.values()) + 2 - time.time())
        late, cursor = [], ""
        for _ in range(count // 100):
            page = server.call("GET", f"/v1/games?limit=100{cursor}", token=TOKEN).body
            cursor = f"&cursor={page['next_cursor']}"
            for game in page["items"]:
                assert len(game["moves"]) == 1, game
                late.append(1000 * (_deadline(game) - seconds - due[game["id"]]))
    late.sort()
    return (
        f"{len(late):,} clocks due within {max(due.values()) - min(due.values()):.1f} s fired late by "
        f"{median(late):.0f} ms at the median, {late[count * 99 // 100]:.0f} at p99, {late[-1]:.0f} at worst"
    )


def _deadline(game: Any) -> float:
    return datetime.fromisoformat(game["clock"]["deadline"]).timestamp()


def wake(url: str, data_dir: Path) -> str:
    """From sending a move to one node until a long poll on the other has its answer."""
    delays = []
    with Server(url, data_dir) as mover, Server(url, data_dir) as other:
        moving, waiting = mover.connect(), other.connect()
        for game in new_games(mover, 200):
            send(waiting, "GET", f"/v1/games/{game['id']}?after={game['version']}&wait=10")
            time.sleep(0.03)  # so that the poll is waiting, not still arriving
            started = time.perf_counter()
            send(moving, "POST", f"/v1/games/{game['id']}/moves", {"move": "11-15"}, TOKEN)
            assert receive(waiting).body["moves"] == ["11-15"]
            delays.append(1000 * (time.perf_counter() - started))
            receive(moving)
    return (
        f"{len(delays)} moves woke the other node in {median(delays):.0f} ms at the median, {max(delays):.0f} at worst"
    )


def waiters(url: str, data_dir: Path) -> str:
    count = 2000
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(count + 500, hard) if hard > 0 else count + 500, hard))
    with Server(url, data_dir) as server, ThreadPoolExecutor(1) as thread:
        games = new_games(server, count)
        idle, idle_megabytes = _position_ms(server), server.worker_megabytes()
        polls = [server.connect() for _ in games]
        for poll, game in zip(polls, games, strict=True):
            send(poll, "GET", f"/v1/matches/{game['match_id']}?after={game['version']}&wait=55")
        server.call("GET", f"/v1/games/{games[-1]['id']}?after=1&wait=2")  # by now the rest have been taken in
        hint = thread.submit(server.call, "GET", "/v1/position/hint?time_ms=3000")
        busy = _position_ms(server)
        assert not hint.done(), "the hint was over before the measurement"
        assert hint.result().status == 200
        megabytes = server.worker_megabytes()
        with closing(server.connect()) as connection:
            for game in games:
                call(connection, "POST", f"/v1/games/{game['id']}/moves", {"move": "11-15"}, TOKEN)
        woken = sum(receive(poll).body["game"]["moves"] == ["11-15"] for poll in polls)
    return (
        f"{woken:,} waiters held in {megabytes:.0f} MB ({idle_megabytes:.0f} idle); with them and a 3 s hint, the "
        f"median position took {busy:.2f} ms, {busy / idle:.2f} times its idle {idle:.2f} ms"
    )


def _position_ms(server: Server) -> float:
    times, end = [], time.monotonic() + 1.5
    with closing(server.connect()) as connection:
        while time.monotonic() < end:
            started = time.perf_counter()
            assert call(connection, "GET", "/v1/position?moves=11-15").status == 200
            times.append(1000 * (time.perf_counter() - started))
    return median(times)


def main() -> None:
    measures: dict[str, Callable[[str, Path], str]] = {
        "clocks": clocks,
        "wake": wake,
        "waiters": waiters,
    }
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or measures:
            for backend, url in {"SQLite": f"sqlite:///{folder}/{name}", "PostgreSQL": postgres.new_database()}.items():
                print(f"{backend}: {measures[name](url, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
