"""Tries each limit at its edge, one past it and far past it: `python -m benchmarks.load.edges`. Linux only.

The worker's memory is capped, and a bystander keeps asking for a position to show whether anything holds it up.
"""

import json
import resource
import socket
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPResponse
from pathlib import Path

from benchmarks.load.cases import CASES, MB, Case, Request
from harness import HOST, Server

TOKEN = "edge" * 8
MEMORY_CAP = 512 * MB
TIME_CAP = 120


def cap_memory(server: Server) -> None:
    for worker in server.worker_ids():
        resource.prlimit(worker, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


def refusal_of(server: Server, request: Request) -> str | None:
    """The `detail` of the refusal, if the request, or the PDN record in it, is refused for its size."""
    game = server.call("POST", "/v1/games", token=TOKEN).body["id"] if "{game}" in request.path else ""
    with closing(server.connect(TIME_CAP)) as connection:
        with suppress(ConnectionError):  # a server that has answered need not read the rest
            headers = {"Authorization": f"Bearer {TOKEN}", **request.headers}
            connection.request(request.method, request.path.replace("{game}", game), request.body, headers)
        response = connection.getresponse()
        content = response.read()
    assert response.status in (200, 201, 409, 413, 422), content
    if response.status in (413, 422):
        return str(json.loads(content)["detail"])
    fault = json.loads(content)["games"][0]["error"] if "import" in request.path else None
    return str(fault["detail"]) if fault else None


def try_case(server: Server, case: Case) -> list[float]:
    """Checks the three answers, and gives the seconds that each took."""
    times = []
    for size in (case.most, case.most + 1, case.far):
        request, started = case.request(size), time.perf_counter()
        detail = refusal_of(server, request)
        times.append(time.perf_counter() - started)
        expected = detail is None if size == case.most else (case.named or f"{case.most:,}") in (detail or "")
        assert expected and times[-1] < TIME_CAP, (case.name, size, detail)
    return times


def trickle(server: Server, start: str, seconds: int) -> str:
    """What comes of sending a byte a second after `start`, for at most so many seconds."""
    with socket.create_connection((HOST, server.port), 1) as connection:
        started = time.monotonic()
        connection.sendall(start.encode())
        for _ in range(seconds):
            with suppress(TimeoutError):
                if not connection.recv(1, socket.MSG_PEEK):
                    return f"closed after {time.monotonic() - started:.0f} s"
                break
            connection.sendall(b" ")
        connection.settimeout(TIME_CAP)
        (response := HTTPResponse(connection)).begin()
        return f"{response.status} after {time.monotonic() - started:.0f} s"


def slow_body(server: Server, path: str, start: str, seconds: int) -> str:
    head = f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(start) + seconds}\r\n\r\n"
    return trickle(server, head + start, seconds)


@contextmanager
def bystander(server: Server) -> Iterator[list[float]]:
    waits, done = list[float](), threading.Event()

    def ask() -> None:
        while not waits or not done.wait(0.05):
            started = time.perf_counter()
            assert server.call("GET", "/v1/position").status == 200
            waits.append(time.perf_counter() - started)

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(ask)
        try:
            yield waits
        finally:
            done.set()
        asking.result()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/checkers.sqlite3", Path(folder)) as server,
        ThreadPoolExecutor(7) as threads,
    ):
        cap_memory(server)
        slow = {"headers": threads.submit(trickle, server, "GET /v1/position HTTP/1.1\r\nSlow: a", 600)}
        for name, path, start, most in (("JSON", "/v1/games", "{}", 30), ("PDN", "/v1/games/import", "11-15 *", 120)):
            for seconds in (most * 9 // 10, 6000):
                slow[f"{name} over {seconds} s"] = threads.submit(slow_body, server, path, start, seconds)
        print(f"{'seconds':20} {'edge':>7} {'one over':>8} {'far over':>8} {'bystander':>9}")
        for case in CASES:
            with bystander(server) as waits:
                edge, over, far = try_case(server, case)
            print(f"{case.name:20} {edge:7.2f} {over:8.2f} {far:8.2f} {max(waits):9.2f}", flush=True)
        for name, outcome in slow.items():
            print(f"slow {name}: {outcome.result()}")
        print(f"peak memory {server.megabytes('VmHWM'):.0f} MB, workers started: {server.log.count('Booting worker')}")


if __name__ == "__main__":
    main()
