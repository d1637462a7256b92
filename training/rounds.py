"""The training schedule, and one resumable round of it: play, then fit."""

import gc
import logging
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from service.engine import Tables
from training import model, samples
from training.fit import fit
from training.selfplay import SelfPlay

log = logging.getLogger(__name__)

SHARD = 250_000
HELD_OUT = 50_000


class Round(NamedTuple):
    name: str
    player: str | None  # the round whose network plays, and is then trained further; None for the rules of thumb
    shards: int
    nodes: int  # a move
    reuses: tuple[str, ...]  # earlier rounds whose positions are trained on too
    seen: int  # millions of samples
    rate: float
    flying_kings: bool = False


ROUNDS = [
    Round("e1", None, 6, 600, (), 12, 0.004),
    Round("e2", "e1", 12, 400, (), 25, 0.004),
    Round("e3", "e2", 32, 400, ("e2",), 80, 0.004),
    Round("e4", "e3", 48, 500, ("e3",), 160, 0.004),
    Round("f1", "e3", 6, 300, (), 12, 0.003, flying_kings=True),
    Round("f2", "f1", 12, 400, ("f1",), 30, 0.003, flying_kings=True),
]
# The round whose network ships, for English rules and for flying kings.
SHIPPED = {False: "e4", True: "f2"}


def weights_path(folder: Path, name: str) -> Path:
    return folder / name / "weights.npy"


def network(folder: Path, name: str) -> bytes:
    return model.quantise(np.load(weights_path(folder, name)))


def run(round_: Round, folder: Path, data_dir: Path, jobs: int) -> None:
    """Does whatever part of the round is not yet on disk."""
    result = weights_path(folder, round_.name)
    if result.exists():
        return
    result.parent.mkdir(parents=True, exist_ok=True)
    shards = [result.parent / f"{number:03}.shard" for number in range(round_.shards)]
    # Whole games are held out, since a game's positions resemble each other.
    held_out = result.parent / "held-out.samples"
    with ProcessPoolExecutor(jobs, initializer=gc.disable) as pool:
        missing = [path for path in [held_out, *shards] if not path.exists()]
        for path in pool.map(partial(_play, round_, folder, data_dir), missing):
            log.info("played %s", path)
    earlier = [path for name in round_.reuses for path in sorted((folder / name).glob("*.shard"))]
    training = samples.load(earlier + shards)
    log.info("fitting %s to %d distinct positions", round_.name, len(training))
    start = np.load(weights_path(folder, round_.player)) if round_.player else None
    weights = fit(start, training, samples.load([held_out]), round_.seen * 1_000_000, round_.rate, seed=len(training))
    np.save(result.with_suffix(".partial.npy"), weights)
    result.with_suffix(".partial.npy").replace(result)


def _play(round_: Round, folder: Path, data_dir: Path, path: Path) -> Path:
    weights = network(folder, round_.player) if round_.player else None
    play = SelfPlay(Tables.open(data_dir), weights, round_.flying_kings, round_.nodes, f"{round_.name} {path.name}")
    samples.save(path, play.shard(SHARD if path.suffix == ".shard" else HELD_OUT))
    return path
