"""Live play on real servers: how promptly clocks fire and waiters wake, and what waiters cost.

python -m benchmarks.live [clocks] [wake] [waiters] [crowd]
"""

import resource
import selectors
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import HOST, Postgres, Server, call, receive, send
from benchmarks.load.material import played_match
from service.match import Change
from service.store import Database, Store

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


def crowd(url: str, data_dir: Path, count: int = 10_000) -> str:
    """10,000 long polls on one worker: first ten on each of 1,000 games, and then all on one game."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, count + 1000), hard))
    matches = [played_match(TOKEN, []) for _ in range(count // 10 + 1)]
    Store(Database(url)).save([Change(None, match) for match in matches])
    spread, shared = [match.id for match in matches[1:]] * 10, [matches[0].id] * count
    with Server(url, data_dir) as server:
        figures = [_wake_all(server, ids) for ids in (spread, shared)]
        megabytes = server.worker_megabytes()
    return f"{count:,} waiters in {megabytes:.0f} MB. Ten to a game: {figures[0]}. All on one: {figures[1]}"


def _wake_all(server: Server, match_ids: list[str]) -> str:
    moved: dict[str, float] = {}
    probes, done = list[float](), threading.Event()

    def probe() -> None:
        while not done.wait(0.1):
            started = time.monotonic()
            assert server.call("GET", "/readyz").status == 200
            probes.append(time.monotonic() - started)

    def move() -> None:
        with closing(server.connect()) as connection:
            for match_id in dict.fromkeys(match_ids):
                moved[match_id] = time.monotonic()
                assert call(connection, "POST", f"/v1/games/{match_id}-1/moves", {"move": "11-15"}, TOKEN).status == 200

    with ThreadPoolExecutor(2) as threads, selectors.DefaultSelector() as polls:
        probing, delays = threads.submit(probe), []
        try:
            for number, match_id in enumerate(match_ids, 1):
                poll = socket.create_connection((HOST, server.port))
                _poll(poll, match_id)
                polls.register(poll, selectors.EVENT_READ, (poll, match_id))
                if number % 500 == 0:
                    server.call("GET", "/v1/levels")  # queues behind them, so they are all waiting when it answers
            moving = threads.submit(move)
            while polls.get_map():
                for key, _ in polls.select():
                    poll, match_id = key.data
                    if b'"moves":[]' in (answer := _answer(poll)).partition(b"start_fen")[2]:
                        _poll(poll, match_id)  # its 55 seconds were up before its game's move
                        continue
                    assert b'"moves":["11-15"]' in answer, answer
                    delays.append(time.monotonic() - moved[match_id])
                    polls.unregister(poll)
                    poll.close()
            moving.result()
        finally:
            done.set()
        probing.result()
    return f"median {median(delays):.3f} s, worst {max(delays):.2f} s, slowest probe {max(probes):.2f} s"


def _poll(poll: socket.socket, match_id: str) -> None:
    poll.sendall(f"GET /v1/games/{match_id}-1?after=1&wait=55 HTTP/1.1\r\nHost: x\r\n\r\n".encode())


def _answer(poll: socket.socket) -> bytes:
    answer = b""
    while not answer.endswith(b"}") and (piece := poll.recv(65536)):
        answer += piece
    return answer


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
        "crowd": crowd,
    }
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or measures:
            for backend, url in {"SQLite": f"sqlite:///{folder}/{name}", "PostgreSQL": postgres.new_database()}.items():
                print(f"{backend}: {measures[name](url, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
