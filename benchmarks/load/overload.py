"""One search thread, asked for ten times the hints that it can give: `python -m benchmarks.load.overload`."""

import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from benchmarks.load.material import COUNTED, percentile, random_game, varied_fens
from harness import Server, call

TOKEN = "load" * 8
HINT_MS = 200
HINTS_A_SECOND = 10 * 1000 // HINT_MS


def ticks(seconds: float, each_second: float) -> Iterator[int]:
    started = time.monotonic()
    for tick in range(int(seconds * each_second)):
        time.sleep(max(0, started + tick / each_second - time.monotonic()))
        yield tick


def timed(server: Server, seconds: float, path: Callable[[int], str]) -> list[float]:
    """Milliseconds for each of 20 requests a second."""
    connection, times = server.connect(), []
    for tick in ticks(seconds, 20):
        started = time.perf_counter()
        assert call(connection, "GET", path(tick)).status == 200
        times.append(1000 * (time.perf_counter() - started))
    return times


def ask_for_hints(server: Server, seconds: float) -> Counter[str]:
    """At a fixed rate, whatever the answers, and in openings with a choice, so that each takes its full time."""
    chance = random.Random(2)
    fens = [random_game(chance, 6)[1][-1] for _ in range(1000)]
    fens = [fen for fen in fens if len(server.call("GET", f"/v1/position?fen={fen}").body["legal_moves"]) > 1]

    def ask(tick: int) -> str:
        reply = server.call("GET", f"/v1/position/hint?time_ms={HINT_MS}&fen={fens[tick % len(fens)]}")
        return str(reply.body.get("code", "answered"))

    with ThreadPoolExecutor(40) as threads:
        return Counter(threads.map(ask, ticks(seconds, HINTS_A_SECOND)))


def play(server: Server, seconds: float) -> tuple[list[float], Counter[str]]:
    """A move a second against the computer."""
    chance, times, counts, game = random.Random(3), [], Counter[str](), None
    for _ in ticks(seconds, 1):
        game = game or server.call("POST", "/v1/games", {"white": {"computer": "hard"}}, TOKEN).body
        move, started = chance.choice(game["legal_moves"])["notation"], time.perf_counter()
        status, game = server.call("POST", f"/v1/games/{game['id']}/moves", {"move": move}, TOKEN)
        times.append(1000 * (time.perf_counter() - started))
        assert status == 200, game
        counts["games finished" if game["result"] else "replies" if game["turn"] == "red" else "replies delayed"] += 1
        game = game if game["turn"] == "red" and not game["result"] else None
    return times, counts


def _spread(times: list[float]) -> str:
    return (
        f"{len(times):,}: p50 {percentile(times, 50):.1f}, p99 {percentile(times, 99):.1f}, worst {max(times):.1f} ms"
    )


@click.command()
@click.option("--seconds", default=600, show_default=True)
def main(seconds: int) -> None:
    fens, environment = varied_fens(random.Random(1), 20 * seconds), COUNTED | {"CHECKERS_SEARCH_THREADS": "1"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/checkers.sqlite3", Path(folder), 1, environment) as server,
        ThreadPoolExecutor(3) as threads,
    ):
        hints, games = threads.submit(ask_for_hints, server, seconds), threads.submit(play, server, seconds)
        positions = threads.submit(timed, server, seconds, lambda tick: f"/v1/position?fen={fens[tick]}")
        memory = []
        for _ in range(10):
            time.sleep(seconds / 10)
            memory.append(f"{server.worker_megabytes():.1f}")
        print("hints", dict(hints.result()))
        print("positions", _spread(positions.result()))
        print("moves", _spread(games.result()[0]), dict(games.result()[1]))
        print("worker MB, at each tenth of the run:", ", ".join(memory))


if __name__ == "__main__":
    main()
