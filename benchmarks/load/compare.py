"""This checkout beside another that has been built: `python -m benchmarks.load.compare CHECKOUT`.

The two take turns, and each figure is the median of the rounds' ratios.
"""

import random
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import click

from benchmarks.load.material import COUNTED, varied_fens
from benchmarks.load.throughput import GAMES, Request, fresh_moves, wrk
from harness import Server


def restart_seconds(server: Server) -> float:
    server.kill()
    started = time.perf_counter()
    server.start(ready="/v1/position/hint")
    return time.perf_counter() - started


@click.command(help=__doc__)
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--rounds", default=9, show_default=True, help="Of one second for each rate.")
@click.option("--restarts", default=3, show_default=True)
def main(checkout: Path, rounds: int, restarts: int) -> None:
    chance, measured = random.Random(1), defaultdict[str, list[list[float]]](list)
    positions: list[Request] = [("GET", f"/v1/position?fen={fen}", "", "") for fen in varied_fens(chance, 20_000)]
    with ExitStack() as running:
        folders = [Path(running.enter_context(tempfile.TemporaryDirectory())) for _ in range(2)]
        servers = [Server(f"sqlite:///{folder}/games.sqlite3", folder, 1, COUNTED) for folder in folders]
        servers[1].command[0] = str(checkout / ".venv/bin/checkers")
        for server in servers:
            running.enter_context(server)
        for _ in range(rounds):
            chance.shuffle(positions)
            measured["position requests a second"].append([wrk(server, positions, 1).rate for server in servers])
            moves = [wrk(server, fresh_moves(server, chance, GAMES), 1).rate for server in servers]
            measured["durable moves a second"].append(moves)
        for _ in range(restarts):
            measured["ms from a restart to a hint"].append([1000 * restart_seconds(server) for server in servers])
    for name, pairs in measured.items():
        ratios = [ours / theirs for ours, theirs in pairs]
        ours, theirs = map(median, zip(*pairs, strict=True))
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:28} {ours:6,.0f} against {theirs:6,.0f}, ratio {spread}")


if __name__ == "__main__":
    main()
