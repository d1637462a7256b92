"""An ordinary player beside each heavy client in turn, on one worker with the default limits.

Each heavy client gets a fresh server, where the player first plays alone. Give parts of names to run only those.
"""

import multiprocessing
import shutil
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click
from tqdm import tqdm

from benchmarks.fairness.client import Client, Refused
from benchmarks.fairness.heavy import HEAVY, TOKEN, Heavy, store_material
from benchmarks.fairness.player import KINDS, Player
from benchmarks.load.material import DEFAULT_LIMITS, percentile
from harness import NETWORK_ERRORS, Postgres, Server, megabytes_of
from service.tablebase import build_every_table

MOST_RATIO = 3
MOST_MEGABYTES = 300
_LONGEST_SECONDS = 300


class Outcome(NamedTuple):
    alone: Player
    beside: Player
    megabytes: float
    answers: Counter[str]  # to the heavy client


def be_heavy(heavy: Heavy, port: int, done_once: Any, stop: Any, report: Any) -> None:
    """Runs in a process of its own, so that its threads do not delay the player's stopwatch."""
    answers = Counter[str]()

    def connection() -> None:
        client = Client(port, "192.0.2.66", TOKEN)
        while True:
            try:
                heavy.act(client)
                answers["granted"] += 1
                done_once.set()
            except Refused as refusal:
                answers[refusal.code] += 1
                time.sleep(refusal.retry_after)
            except NETWORK_ERRORS:
                answers["cut off"] += 1
                return

    for _ in range(heavy.connections):
        threading.Thread(target=connection, daemon=True).start()
    stop.wait()
    report.put(answers.copy())


def run(heavy: Heavy, url: str, folder: Path, seconds: float) -> Outcome:
    with Server(url, folder, 1, DEFAULT_LIMITS) as server:
        Player(server.port).play(0.3)  # to warm up
        alone = Player(server.port).play(seconds / 3)
        processes = multiprocessing.get_context("fork")
        done_once, stop, report = processes.Event(), processes.Event(), processes.SimpleQueue()
        (load := processes.Process(target=be_heavy, args=(heavy, server.port, done_once, stop, report))).start()
        beside, megabytes, workers = Player(server.port), 0.0, server.worker_ids()
        until = partial(done_once.wait, _LONGEST_SECONDS if heavy.to_the_end else 0)
        (playing := threading.Thread(target=beside.play, args=(seconds, until))).start()
        while playing.is_alive():
            megabytes = max(megabytes, megabytes_of(workers, "RssAnon"))
            time.sleep(0.05)
        beside.faults["the heavy client never finished"] += heavy.to_the_end and not done_once.is_set()
        stop.set()
        answers = report.get()
        load.kill()
        load.join()
    return Outcome(alone, beside, megabytes, answers)


def _copies_of_material(folder: Path, cluster: Postgres | None) -> Iterator[str]:
    """The URL of a fresh copy each time."""
    store_material(url := cluster.new_database() if cluster else f"sqlite:///{folder}/material.sqlite3")
    while True:
        if cluster:
            yield cluster.new_database(f"TEMPLATE {url.rpartition('/')[2]}")
        else:
            with tempfile.TemporaryDirectory() as scratch:
                yield f"sqlite:///{shutil.copy(folder / 'material.sqlite3', scratch)}"


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--seconds", default=10.0, show_default=True, help="Beside each heavy client.")
@click.option("--postgresql", is_flag=True)
def main(names: tuple[str, ...], seconds: float, postgresql: bool) -> None:
    chosen = [heavy for heavy in HEAVY if any(name in heavy.name for name in names or [""])]
    with tempfile.TemporaryDirectory() as folder, Postgres() if postgresql else nullcontext() as cluster:
        build_every_table(Path(folder), 4)
        urls = _copies_of_material(Path(folder), cluster)
        outcomes = {heavy.name: run(heavy, next(urls), Path(folder), seconds) for heavy in tqdm(chosen, disable=None)}
    pooled = defaultdict[str, list[float]](list)
    for outcome in outcomes.values():
        for kind, times in outcome.alone.times.items():
            pooled[kind] += times
    alone, failed = {kind: percentile(pooled[kind], 95) for kind in KINDS}, False
    print("Alone, p95:", ", ".join(f"{kind} {ms:.1f} ms" for kind, ms in alone.items()))
    print(f"{'p95 as a multiple of that':28}", *(f"{kind:>6}" for kind in KINDS), "   MB")
    for name, (_, beside, megabytes, answers) in outcomes.items():
        ratios = [percentile(beside.times[kind], 95) / alone[kind] for kind in KINDS]
        fails = max(ratios) > MOST_RATIO or megabytes > MOST_MEGABYTES or any(beside.faults.values())
        notes = f"{'FAILS' * fails} {dict(+beside.faults) or ''} heavy: {dict(answers)}"
        print(f"{name:28}", *(f"{ratio:6.1f}" for ratio in ratios), f"{megabytes:5.0f}", notes)
        failed |= fails
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
