"""10,000 clients wait on one worker with the default limits, each from an address of its own, and are then woken.

Name the cases to run: `polls` (long polls, all on one game), `streams` (the same, by server-sent events) and `apart`
(long polls, each on its own game). The moves are made through the same worker, or with `--other-node` through another.
"""

import itertools
import resource
import selectors
import socket
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from ipaddress import IPv4Address
from pathlib import Path
from statistics import median

import click

from benchmarks.load.material import DEFAULT_LIMITS, played_match
from harness import HOST, Postgres, Server, receive
from service.match import Change
from service.store import Database, Store

CASES = ("polls", "streams", "apart")
MOST_SECONDS = 3
TOKEN = "crowd" * 7
_MOVED = b'"moves":["11-15"]'
_addresses = (str(IPv4Address("198.18.0.0") + number) for number in itertools.count())  # only ever sent as a header


class Waiter:
    def __init__(self, server: Server, match_id: str, by_stream: bool) -> None:
        self.match_id, self._by_stream, self._received = match_id, by_stream, b""
        path = f"/v1/matches/{match_id}/events" if by_stream else f"/v1/games/{match_id}-1?after=1&wait=55"
        self._request = f"GET {path} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {next(_addresses)}\r\n\r\n".encode()
        self.socket = socket.create_connection((HOST, server.port))
        self.socket.sendall(self._request)

    def read(self) -> bool:
        """Whether the move has come. A long poll whose time was up before that is sent again."""
        piece = self.socket.recv(65536)
        self._received += piece
        assert piece and self._received.startswith(b"HTTP/1.1 200"), self._received
        if not self._received.endswith(b"\n\n\r\n" if self._by_stream else b"}"):
            return False
        if _MOVED in self._received:
            return True
        if not self._by_stream:
            self._received = b""
            self.socket.sendall(self._request)
        return False


def wake_all(server: Server, mover: Server, match_ids: list[str], by_stream: bool) -> tuple[list[float], float]:
    """Each waiter's seconds from when its game's move was sent, and the worker's megabytes while they all waited."""
    sent: dict[str, float] = {}

    def move() -> None:
        with closing(mover.connect()) as connection:
            for match_id in dict.fromkeys(match_ids):
                headers = {"Authorization": f"Bearer {TOKEN}", "X-Forwarded-For": next(_addresses)}
                sent[match_id] = time.monotonic()
                connection.request("POST", f"/v1/games/{match_id}-1/moves", b'{"move": "11-15"}', headers)
                assert receive(connection).status == 200

    with ThreadPoolExecutor(1) as thread, selectors.DefaultSelector() as waiters:
        for number, match_id in enumerate(match_ids, 1):
            waiter = Waiter(server, match_id, by_stream)
            waiters.register(waiter.socket, selectors.EVENT_READ, waiter)
            while number % 250 == 0 and _waiting(server) < number:
                time.sleep(0.05)
        megabytes, moving, delays = server.megabytes("VmRSS"), thread.submit(move), []
        while waiters.get_map():
            for key, _ in waiters.select():
                if key.data.read():
                    delays.append(time.monotonic() - sent[key.data.match_id])
                    waiters.unregister(key.fileobj)
                    key.data.socket.close()
        moving.result()
    return delays, megabytes


def _waiting(server: Server) -> float:
    with closing(server.connect()) as connection:
        connection.request("GET", "/metrics")
        return float(connection.getresponse().read().partition(b"\ncheckers_waiting_clients ")[2].split()[0])


@contextmanager
def probing(server: Server) -> Iterator[list[float]]:
    """Gives the seconds that each probe took."""
    seconds, done = list[float](), threading.Event()

    def probe() -> None:
        while not done.wait(0.1):
            started = time.monotonic()
            assert server.call("GET", "/readyz").status == 200
            seconds.append(time.monotonic() - started)

    with ThreadPoolExecutor(1) as thread:
        probes = thread.submit(probe)
        try:
            yield seconds
        finally:
            done.set()
        probes.result()


def run(case: str, url: str, folder: Path, count: int, other_node: bool) -> bool:
    matches = [played_match(TOKEN, []) for _ in range(count if case == "apart" else 1)]
    with closing(Database(url)) as database:
        for first in range(0, len(matches), 1000):
            Store(database).save([Change(None, match) for match in matches[first : first + 1000]])
    match_ids = [match.id for match in matches] * (count // len(matches))
    with ExitStack() as running:
        nodes = [running.enter_context(Server(url, folder, 1, DEFAULT_LIMITS)) for _ in range(1 + other_node)]
        with probing(nodes[0]) as probes:
            delays, megabytes = wake_all(nodes[0], nodes[-1], match_ids, case == "streams")
    print(
        f"{case}: {len(delays):,} waiters in {megabytes:.0f} MB, woken in {median(delays):.3f} s at the median and "
        f"{max(delays):.2f} s at worst; slowest probe {max(probes):.2f} s",
        flush=True,
    )
    return max(delays) <= MOST_SECONDS


@click.command(help=__doc__)
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--count", default=10_000, show_default=True)
@click.option("--other-node", is_flag=True)
@click.option("--postgresql", is_flag=True)
def main(cases: tuple[str, ...], count: int, other_node: bool, postgresql: bool) -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, count + 1000), hard))
    in_time = True
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if postgresql else None
        for case in cases or CASES:
            url = cluster.new_database() if cluster else f"sqlite:///{folder}/{case}.sqlite3"
            in_time &= run(case, url, folder, count, other_node)
    raise SystemExit(not in_time)


if __name__ == "__main__":
    main()
