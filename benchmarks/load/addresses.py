"""Uses up each default limit by address, then asks a thousand times more: `python -m benchmarks.load.addresses`."""

import itertools
import json
import tempfile
import time
from collections.abc import Callable
from http.client import HTTPResponse
from pathlib import Path

from benchmarks.load.edges import cap_memory
from harness import Server

FAR_OVER = 1000
_COMPUTERS = json.dumps({"red": {"computer": "hard"}, "white": {"computer": "hard"}, "first_to": 25})


def ask(server: Server, address: int, method: str, path: str, body: str | None = None) -> HTTPResponse:
    """The server takes this program for its proxy, so each limit is tried from an address of its own."""
    connection = server.connect(120)
    connection.request(method, path, body, {"X-Forwarded-For": f"192.0.2.{address}", "Connection": "close"})
    return connection.getresponse()


def use_up(name: str, send: Callable[[], HTTPResponse], far_over: int = FAR_OVER) -> None:
    granted = []
    while (response := send()).status != 429:
        assert response.status in (200, 201, 404), response.read()
        granted.append(response)
        if response.length is not None:  # a stream stays open
            response.read()
    started = time.perf_counter()
    assert all(send().status == 429 for _ in range(far_over))
    each = 1000 * (time.perf_counter() - started) / far_over
    print(
        f"{name:26} {len(granted):5,} granted, Retry-After {response.headers['Retry-After']}, {each:.1f} ms a refusal"
    )


def main() -> None:
    environment = {"CHECKERS_RATE_LIMIT": "on", "CHECKERS_PROXY_HOPS": "1"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/checkers.sqlite3", Path(folder), 1, environment) as server,
    ):
        cap_memory(server)
        events = f"/v1/matches/{server.call('POST', '/v1/matches').body['id']}/events"
        seeds = itertools.count()  # or the hints would share one search
        games = "11-15 *\n" * 10_000
        use_up("requests", lambda: ask(server, 1, "GET", "/v1/levels"))
        use_up("new matches", lambda: ask(server, 2, "POST", "/v1/games"))
        use_up("wrong room codes", lambda: ask(server, 3, "GET", "/v1/rooms/222222"))
        use_up("streams", lambda: ask(server, 4, "GET", events))
        use_up("5-second hints", lambda: ask(server, 5, "GET", f"/v1/position/hint?time_ms=5000&seed={next(seeds)}"))
        use_up("files of 10,000 games", lambda: ask(server, 6, "POST", "/v1/games/import", games), 3)
        use_up("matches between computers", lambda: ask(server, 7, "POST", "/v1/matches", _COMPUTERS))


if __name__ == "__main__":
    main()
