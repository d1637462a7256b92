"""How late a timed hint arrives, and a worker's memory with every thread searching. Linux only.

python -m benchmarks.load.hints [--data-dir FOLDER]
"""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from benchmarks.load.material import COUNTED, percentile, varied_fens
from harness import Server, call

HINT_MS = 100


def endings(chance: random.Random, count: int) -> list[str]:
    """Of six pieces, from which a search reads the largest tables."""
    fens = []
    for _ in range(count):
        pieces = [chance.choice(("", "K")) + str(square) for square in chance.sample(range(5, 29), 6)]
        fens.append(f"B:W{','.join(pieces[:3])}:B{','.join(pieces[3:])}")
    return fens


@click.command()
@click.option("--data-dir", type=Path, help="A folder with built tables. By default, four-piece ones are built.")
def main(data_dir: Path | None) -> None:
    chance, times = random.Random(1), []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/checkers.sqlite3", data_dir or Path(folder), 1, COUNTED) as server,
    ):
        pieces, idle = server.call("GET", "/readyz").body["table_pieces"], server.worker_megabytes()
        connection = server.connect()
        for fen in varied_fens(chance, 200):
            started = time.perf_counter()
            assert call(connection, "GET", f"/v1/position/hint?time_ms={HINT_MS}&fen={fen}").status == 200
            times.append(1000 * (time.perf_counter() - started))
        spread = f"p50 {percentile(times, 50):.0f}, p99 {percentile(times, 99):.0f}, worst {max(times):.0f} ms"
        print(f"{len(times)} hints of {HINT_MS} ms: {spread}; the first took {times[0]:.0f}")

        def search(fen: str) -> None:
            assert server.call("GET", f"/v1/position/hint?time_ms=300&fen={fen}").status in (200, 409)
            assert server.call("POST", "/v1/games", {"fen": fen, "red": {"computer": "expert"}}).status == 201

        with ThreadPoolExecutor(6) as threads:
            list(threads.map(search, endings(chance, 50) + varied_fens(chance, 20)))
        resident, own = server.megabytes("VmRSS"), server.megabytes("RssAnon")
        print(
            f"{pieces}-piece tables: {idle:.0f} MB idle; searching, {resident:.0f} MB resident and {own:.0f} MB its own"
        )


if __name__ == "__main__":
    main()
