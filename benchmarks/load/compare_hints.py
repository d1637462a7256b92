"""What hints and reviews cost beside another built checkout: `python -m benchmarks.load.compare_hints CHECKOUT`.

The two take turns. Each figure is the processor time of a worker, on Linux.
"""

import os
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import click

from benchmarks.coach import games_between, turns
from harness import Server
from service.engine import Engine, Level, Tables
from service.notation.fen import write_fen
from service.notation.moves import write_move
from training.parallel import data_dir_option


def processor_seconds(server: Server) -> float:
    (worker,) = server.worker_ids()
    user, system = Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def compare(name: str, servers: list[Server], paths: Iterable[str]) -> None:
    before, count = [processor_seconds(server) for server in servers], 0
    for path in paths:
        count += 1
        assert [server.call("GET", path).status for server in servers] == [200, 200]
    ours, theirs = (
        1000 * (processor_seconds(server) - was) / count for server, was in zip(servers, before, strict=True)
    )
    click.echo(f"{name}: {ours:,.0f} ms against {theirs:,.0f}, ratio {ours / theirs:.2f}")


@click.command(help=__doc__)
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--positions", default=1000, show_default=True)
@click.option("--games", default=10, show_default=True)
@data_dir_option
def main(checkout: Path, positions: int, games: int, data_dir: Path) -> None:
    engine, levels = Engine(Tables.open(data_dir)), list(Level)[:-1]
    states = islice(turns(games_between(engine, levels, 3)), 0, 3 * positions, 3)
    long_games = islice((game for game in games_between(engine, levels, 4, 60) if len(game) == 60), games)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        servers = [Server(f"sqlite:///{folder}/{name}.sqlite3", data_dir) for name in ("ours", "theirs")]
        servers[1].command[0] = str(checkout / ".venv/bin/checkers")
        for server in servers:
            running.enter_context(server)
        compare("A hint", servers, (f"/v1/position/hint?fen={write_fen(state.position)}" for state, *_ in states))
        reviews = (f"/v1/position/review?moves={','.join(map(write_move, game))}" for game in long_games)
        compare("A review of 60 plies", servers, reviews)


if __name__ == "__main__":
    main()
