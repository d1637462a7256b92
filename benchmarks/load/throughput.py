"""Requests a second by wrk, against bare Flask in the same worker: `python -m benchmarks.load.throughput`."""

import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from benchmarks.live import TOKEN, new_games
from benchmarks.load.material import COUNTED, random_game, varied_fens
from harness import HOST, Server

CONNECTIONS = 16
GAMES, _PLIES = 80, 40

Request = tuple[str, str, str, str]  # method, path, token and body
_PROBE: Request = ("GET", "/readyz", "", "")


class Figures(NamedTuple):
    rate: float
    p50: float
    p99: float


def wrk(server: Server, requests: list[Request], seconds: int) -> Figures:
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines("\t".join(request) + "\n" for request in requests)
        file.flush()
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(Path(__file__).with_name("replay.lua"))]
        output = subprocess.check_output(["wrk", *options, server.url, "--", file.name], text=True)
    *figures, errors = map(float, output.splitlines()[-1].split())
    if errors:
        raise click.ClickException(f"{errors:.0f} requests failed, so the rate means nothing.")
    return Figures(*figures)


def fresh_moves(server: Server, chance: random.Random, games: int) -> list[Request]:
    """Each ply of every game in turn, so that no game has two moves under way at once."""
    lines = [(game["id"], random_game(chance, _PLIES)[0]) for game in new_games(server, games)]
    # wrk builds one request to check the script, and does not send it.
    return [_PROBE] + [
        ("POST", f"/v1/games/{game_id}/moves", TOKEN, json.dumps({"move": moves[ply]}))
        for ply in range(_PLIES)
        for game_id, moves in lines
    ]


@click.command()
@click.option("--rounds", default=15, show_default=True)
@click.option("--seconds", default=1, show_default=True)
def main(rounds: int, seconds: int) -> None:
    chance, measured = random.Random(1), defaultdict[str, list[Figures]](list)
    positions: list[Request] = [("GET", f"/v1/position?fen={fen}", "", "") for fen in varied_fens(chance, 50_000)]
    with tempfile.TemporaryDirectory() as folder:
        bare = Server("", Path(folder))
        bare.command = [sys.executable, "-m", "gunicorn", "-c", "python:service.server.config"]
        bare.command += ["--bind", f"{HOST}:{bare.port}", "benchmarks.load.bare:app"]
        with bare, Server(f"sqlite:///{folder}/ours.sqlite3", Path(folder), 1, COUNTED) as server:
            for _ in range(rounds):
                chance.shuffle(positions)
                measured["bare Flask"].append(wrk(bare, [_PROBE], seconds))
                measured["position"].append(wrk(server, positions, seconds))
                measured["durable move"].append(wrk(server, fresh_moves(server, chance, GAMES * seconds), seconds))
    for name, runs in measured.items():
        ratios = [run.rate / base.rate for run, base in zip(runs, measured["bare Flask"], strict=True)]
        rate, p50, p99 = map(median, zip(*runs, strict=True))
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:21} {rate:6,.0f} a second, ratio {spread}, p50 {p50:.1f} ms, p99 {p99:.1f} ms")


if __name__ == "__main__":
    main()
