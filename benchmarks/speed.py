"""Perft and search speed on one core, beside samuel from PyPI, and how far a search overruns its time."""

import ctypes
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

import click

from benchmarks.duel.samuel import Samuel
from service.engine import Engine, Tables, vector_paths
from service.engine.analysis import Query
from service.rules import ENGLISH, GameState, perft, starting_position
from training.openings import random_ending

# The start's published count. samuel is right to this depth, where no king has yet captured in a ring.
PERFT_DEPTH, PERFT_LEAVES, PERFT_ROUNDS = 11, 85_242_128, 3
SEARCH_MS = 100
SEARCHES_BY_TIME_LIMIT = {1: 60, 10: 60, 30: 30, 100: 15, 1000: 3}


def timed(work: Callable[[], int]) -> tuple[int, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def samuel_perft(samuel: Samuel) -> Callable[[], int]:
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("speed_samuel.c"), Path(folder, "perft.so")
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", source, "-o", built], check=True)
        count = ctypes.CDLL(str(built)).perft
    count.restype = ctypes.c_long
    samuel.engine.newgame()
    board = ctypes.byref(ctypes.c_char.in_dll(samuel.library, "g_CBoard"))
    red, white = (samuel.library[f"_ZN9CMoveList14FindMoves{side}EPcR13SCheckerBoard"] for side in ("Black", "White"))
    return partial(count, board, PERFT_DEPTH, red, white, samuel.library["_ZN6CBoard6DoMoveER5SMovei"])


def report_perft(samuel: Samuel) -> None:
    counters: dict[str, Callable[[], int]] = {
        "ours": partial(perft, starting_position(), PERFT_DEPTH),
        "samuel": samuel_perft(samuel),
    }
    rates = dict.fromkeys(counters, 0.0)
    for name in [*counters] * PERFT_ROUNDS:
        leaves, seconds = timed(counters[name])
        if leaves != PERFT_LEAVES:
            raise click.ClickException(f"{name} counted {leaves:,} leaves, not {PERFT_LEAVES:,}.")
        rates[name] = max(rates[name], leaves / seconds)
    report_rates(f"Perft {PERFT_DEPTH}, best of {PERFT_ROUNDS}, in leaves", rates)


def report_rates(title: str, rates: dict[str, float]) -> None:
    click.echo(f"{title} a second")
    for name, rate in rates.items():
        click.echo(f"  {name:20}{rate / 1e6:8.2f} million  {rate / rates['samuel']:5.2f} x samuel")


def sample_states(count: int) -> list[GameState]:
    """Openings and middle games from seeded random play, with even material and a choice of plain moves."""
    random = Random(1)
    states: list[GameState] = []
    while len(states) < count:
        state = GameState(starting_position())
        for _ in range(random.randrange(4, 40)):
            if not state.result:
                state = state.play(random.choice(state.legal_moves))
        level = state.position.red.bit_count() == state.position.white.bit_count()
        if level and len(state.legal_moves) > 1 and not state.must_capture:
            states.append(state)
    return states


def drawn_out_states(count: int) -> list[GameState]:
    """Endings in and out of the tables after 55 quiet plies. Their history makes the work around a search slowest."""
    random = Random(1)
    states: list[GameState] = []
    while len(states) < count:
        state = GameState(random_ending(random, random.choice([4, 6]), ENGLISH))
        for _ in range(55):
            reached = [state.play(move) for move in state.legal_moves]
            if quiet := [each for each in reached if each.quiet_plies and not each.must_capture and not each.result]:
                state = random.choice(quiet)
        if state.quiet_plies == 55:
            states.append(state)
    return states


def search(engine: Engine, state: GameState, time_ms: float, lines: int = 1) -> int:
    return engine.analyse(state, Query(time_ms=time_ms, lines=lines)).nodes


def samuel_search(samuel: Samuel, state: GameState, time_ms: float) -> int:
    samuel.think(state, time_ms)
    return samuel.nodes


def report_search(tables: Tables, samuel: Samuel, states: Sequence[GameState]) -> None:
    searchers = {f"ours, {path}": partial(search, Engine(tables, path=path)) for path in vector_paths()}
    searchers["samuel"] = partial(samuel_search, samuel)
    runs: dict[str, list[tuple[int, float]]] = {name: [] for name in searchers}
    # Taking turns at each position spreads any change in the machine's load over all of them.
    for state in states:
        for name, searcher in searchers.items():
            runs[name].append(timed(partial(searcher, state, SEARCH_MS)))
    rates = {name: sum(nodes for nodes, _ in run) / sum(seconds for _, seconds in run) for name, run in runs.items()}
    report_rates(f"Search of {len(states)} positions for {SEARCH_MS} ms each, in nodes", rates)


def report_overruns(engine: Engine) -> None:
    click.echo("Longest search for five lines, by time_ms")
    for time_ms, count in SEARCHES_BY_TIME_LIMIT.items():
        states = sample_states(count) + drawn_out_states(count)
        longest = 1000 * max(timed(partial(search, engine, state, time_ms, lines=5))[1] for state in states)
        overrun = max(0, longest - time_ms)
        click.echo(f"  {time_ms:5} ms: {longest:7.1f} ms, an overrun of {overrun:.1f} ({len(states)} searches)")


@click.command(help=__doc__)
@click.option("--data-dir", type=click.Path(path_type=Path), default="data", envvar="CHECKERS_DATA_DIR")
def main(data_dir: Path) -> None:
    tables, samuel = Tables.open(data_dir), Samuel()
    report_perft(samuel)
    report_search(tables, samuel, sample_states(12))
    report_overruns(Engine(tables))


if __name__ == "__main__":
    main()
