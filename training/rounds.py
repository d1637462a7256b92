"""The training schedule, and one resumable round of it: play, then fit."""

import gc
import logging
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training import model, samples
from training.fit import fit
from training.selfplay import BEFORE_ENDINGS, ENDINGS, WHOLE_GAME, SelfPlay
from training.solved import WiderTables, table_samples

log = logging.getLogger(__name__)

SHARD = 250_000
HELD_OUT = 50_000


class Round(NamedTuple):
    name: str
    player: str | None  # the round whose network plays, and is then trained further; None for the rules of thumb
    shards: int
    nodes: int  # a move
    reuses: tuple[str, ...]  # earlier rounds whose positions are trained on too
    seen: float  # millions of samples
    rate: float
    flying_kings: bool = False
    stage: range = WHOLE_GAME  # ENDINGS trains a second network, and BEFORE_ENDINGS the first of the two
    from_tables: float = 0  # samples, for each one that is played


ROUNDS = [
    Round("e1", None, 6, 600, (), 12, 0.004, from_tables=0.06),
    Round("e2", "e1", 12, 400, (), 25, 0.004, from_tables=0.06),
    Round("e3", "e2", 32, 400, ("e2",), 80, 0.004, from_tables=0.06),
    Round("e4", "e3", 48, 500, ("e3",), 160, 0.004, from_tables=0.06),
    Round("e5", "e4", 4, 400, (), 24, 0.003, stage=ENDINGS, from_tables=8),
    Round("e6", "e5", 14, 400, ("e5",), 70, 0.003, stage=ENDINGS, from_tables=1),
    Round("e7", "e6", 32, 500, (), 56, 0.0015, stage=BEFORE_ENDINGS),
    Round("e8", "e7", 24, 500, ("e7",), 64, 0.0015, stage=BEFORE_ENDINGS),
    Round("f1", "e3", 6, 300, (), 12, 0.003, flying_kings=True),
    Round("f2", "f1", 12, 400, ("f1",), 30, 0.003, flying_kings=True),
]
# The round whose network ships, for English rules and for flying kings.
SHIPPED = {False: "e8", True: "f2"}


def weights_path(folder: Path, name: str) -> Path:
    return folder / name / "weights.npy"


def network(folder: Path, name: str) -> bytes:
    return b"".join(map(model.quantise, np.load(weights_path(folder, name))))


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
    networks = list(np.load(weights_path(folder, round_.player))) if round_.player else []
    start = networks[-1 if round_.stage == ENDINGS else 0] if networks else None
    fitted = fit(start, training, samples.load([held_out]), int(round_.seen * 1e6), round_.rate, seed=len(training))
    networks = [networks[0], fitted] if round_.stage == ENDINGS else [fitted, *networks[1:]]
    np.save(result.with_suffix(".partial.npy"), networks)
    result.with_suffix(".partial.npy").replace(result)


_tables = cache(WiderTables.open)


def _play(round_: Round, folder: Path, data_dir: Path, path: Path) -> Path:
    weights = network(folder, round_.player) if round_.player else None
    tables, size = _tables(data_dir), SHARD if path.suffix == ".shard" else HELD_OUT
    play = SelfPlay(tables, weights, round_.flying_kings, round_.nodes, f"{round_.name} {path.name}", round_.stage)
    solved = table_samples(tables, int(size * round_.from_tables), np.random.default_rng(play.dice.getrandbits(64)))
    samples.save(path, np.concatenate([play.shard(size), solved]))
    return path
